#pragma once

#include <QStringList>
#include <QtEndian>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace arcferry::test {

/// A connection to the stand-in server on the loopback address; Listener.java has the protocol. A null QString is NULL.
class Wire {
public:
    explicit Wire(int port) : m_socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
    {
        const sockaddr_in address{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
        m_isConnected = ::connect(m_socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    }
    Wire(const Wire&) = delete;
    Wire& operator=(const Wire&) = delete;
    ~Wire() { ::close(m_socket); }

    QStringList exchange(const QStringList& texts)
    {
        if (!m_isConnected) {
            return {"error", "ORA-12541: TNS:no listener"};
        }
        QByteArray message = number(texts.size());
        for (const QString& text : texts) {
            const QByteArray bytes = text.toUtf8();
            message += number(text.isNull() ? -1 : bytes.size()) + bytes;
        }
        m_isBroken = ::send(m_socket, message.data(), static_cast<std::size_t>(message.size()), MSG_NOSIGNAL) < 0;
        QStringList answer;
        for (int count = takeNumber(); count > 0; --count) {
            const int length = takeNumber();
            answer << (length < 0 ? QString() : QString::fromUtf8(take(length)));
        }
        return m_isBroken ? QStringList{"error", "ORA-03113: end-of-file on communication channel"} : answer;
    }

private:
    static QByteArray number(qsizetype value)
    {
        QByteArray bytes(4, '\0');
        qToBigEndian(static_cast<qint32>(value), bytes.data());
        return bytes;
    }

    int takeNumber() { return qFromBigEndian<qint32>(take(4).leftJustified(4, '\0').constData()); }

    QByteArray take(int count)
    {
        while (m_input.size() < count && !m_isBroken) {
            char block[16'384];
            const ssize_t size = ::recv(m_socket, block, sizeof block, 0);
            m_isBroken = size == 0 || (size < 0 && errno != EINTR);
            m_input.append(block, std::max<ssize_t>(size, 0));
        }
        const QByteArray bytes = m_input.left(count);
        m_input.remove(0, count);
        return bytes;
    }

    int m_socket;
    bool m_isConnected = false;
    bool m_isBroken = false;
    QByteArray m_input;
};

} // namespace arcferry::test
