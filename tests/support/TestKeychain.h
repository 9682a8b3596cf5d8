#pragma once

#include "tests/support/TestServer.h"

namespace arcferry::test {

/// A real GNOME Keyring, unlocked, on a session bus of its own. Both end with the object or the test program.
class TestKeychain {
public:
    TestKeychain();
    ~TestKeychain();

    /// For DBUS_SESSION_BUS_ADDRESS.
    QString address() const { return m_address; }

private:
    QProcess m_keeper;
    QString m_address;
};

} // namespace arcferry::test
