#include "tests/sweep/CuttingProxy.h"

#include "tests/sweep/FaultPlan.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

namespace arcferry::test {

namespace {

sockaddr_in loopback(int port)
{
    return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
}

/// Empty at the end.
std::string receive(int socket)
{
    std::string bytes(1U << 16U, '\0');
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(::recv(socket, bytes.data(), bytes.size(), 0), 0)));
    return bytes;
}

void transmit(int socket, const std::string& bytes)
{
    const int on = 1;
    ::setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

} // namespace

CuttingProxy::CuttingProxy(int serverPort)
    : m_serverPort(serverPort), m_listener(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    sockaddr_in address = loopback(0);
    auto* general = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (::bind(m_listener, general, size) != 0 || ::listen(m_listener, 8) != 0 ||
        ::getsockname(m_listener, general, &size) != 0) {
        throw std::runtime_error("the proxy cannot listen");
    }
    m_port = ntohs(address.sin_port);
    m_thread = std::thread([this] { acceptClients(); });
}

CuttingProxy::~CuttingProxy()
{
    ::shutdown(m_listener, SHUT_RDWR);
    m_thread.join();
    ::close(m_listener);
    ::close(m_delayedTo);
}

void CuttingProxy::arm(Cut cut, bool staysDown)
{
    m_staysDown = staysDown;
    m_cut = cut;
}

void CuttingProxy::deliver()
{
    const int server = m_delayedTo;
    transmit(server, m_delayed);
    receive(server);
}

void CuttingProxy::acceptClients()
{
    std::vector<std::jthread> relays;
    for (int client = 0; (client = ::accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC)) >= 0 || errno == EINTR;) {
        relays.emplace_back([this, client] {
            if (client >= 0 && !m_isDown) {
                relay(client);
            }
            ::close(client);
        });
    }
}

void CuttingProxy::relay(int client)
{
    const int server = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const sockaddr_in address = loopback(m_serverPort);
    std::array<pollfd, 2> ends{{{client, POLLIN}, {server, POLLIN}}};
    Cut cut = Cut::None;
    for (bool open = ::connect(server, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
         open && cut == Cut::None;) {
        if (::poll(ends.data(), ends.size(), -1) < 0) {
            continue;
        }
        const bool fromClient = ends[0].revents != 0;
        const std::string bytes = receive(fromClient ? client : server);
        open = !bytes.empty();
        cut = fromClient && statementIn(bytes) == "COMMIT" ? m_cut.exchange(Cut::None) : Cut::None;
        if (cut == Cut::Delayed) {
            m_delayed = bytes;
        } else if (cut != Cut::Request) {
            transmit(fromClient ? server : client, bytes);
        }
    }
    if (cut == Cut::Reply) {
        receive(server);
    }
    if (cut != Cut::None) {
        m_isDown = m_staysDown.load();
    }
    if (cut == Cut::Delayed) {
        m_delayedTo = server;
    } else {
        ::close(server);
    }
}

} // namespace arcferry::test
