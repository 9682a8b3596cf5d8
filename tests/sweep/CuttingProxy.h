#pragma once

#include <atomic>
#include <string>
#include <thread>

namespace arcferry::test {

/// Stands between a client and a test's server on the loopback address, and cuts the connection at a COMMIT.
class CuttingProxy {
public:
    enum class Cut {
        None,
        Request, ///< The server never hears of the COMMIT.
        Reply,   ///< It commits, and the client never hears of that.
        Delayed, ///< Only the client's side is cut. The COMMIT is on its way until deliver().
    };

    explicit CuttingProxy(int serverPort);
    CuttingProxy(const CuttingProxy&) = delete;
    CuttingProxy& operator=(const CuttingProxy&) = delete;
    ~CuttingProxy();

    int port() const { return m_port; }
    /// For the next COMMIT. With `staysDown`, new connections are then closed at once, until mend().
    void arm(Cut cut, bool staysDown);
    bool hasCut() const { return m_cut == Cut::None; }
    void mend() { m_isDown = false; }
    /// Sends the delayed COMMIT, and waits for the server's answer.
    void deliver();

private:
    void acceptClients();
    void relay(int client);

    int m_serverPort;
    int m_listener;
    int m_port = 0;
    std::atomic<Cut> m_cut = Cut::None;
    std::atomic<bool> m_staysDown = false;
    std::atomic<bool> m_isDown = false;
    std::string m_delayed;
    std::atomic<int> m_delayedTo = -1;
    std::thread m_thread;
};

} // namespace arcferry::test
