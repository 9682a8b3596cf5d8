#include "tests/support/TestKeychain.h"

#include <unistd.h>

namespace arcferry::test {

namespace {

/// This bus starts no services, so nothing can put a prompt on the user's screen.
constexpr auto BusSettings = R"(<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><auth>EXTERNAL</auth>
    <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>)";

/// Prints the bus's address once the keyring is on it, and clears up when its input ends.
constexpr auto Keeper = R"(
    export DBUS_SESSION_BUS_ADDRESS="unix:path=$HOME/bus" XDG_RUNTIME_DIR="$HOME"
    trap 'kill $keyring $bus; wait; rm -rf "$HOME"' EXIT
    await() {
        for try in $(seq 600); do
            "$@" && return
            sleep 0.05
        done
        exit 1
    }
    dbus-daemon --config-file="$HOME/bus.conf" --address="$DBUS_SESSION_BUS_ADDRESS" --nofork >&2 & bus=$!
    await test -S "$HOME/bus"
    printf test | "$1" --foreground --unlock --components=secrets >&2 & keyring=$!
    await dbus-send --print-reply --dest=org.freedesktop.secrets /org/freedesktop/secrets/collection/login \
        org.freedesktop.DBus.Properties.Get string:org.freedesktop.Secret.Collection string:Locked >&2
    echo "$DBUS_SESSION_BUS_ADDRESS"
    read -r end)";

} // namespace

TestKeychain::TestKeychain()
{
    const QString daemon = packagedProgram("/usr/bin/gnome-keyring-daemon");
    QTemporaryDir home(scratchTemplate());
    writeFile(home.filePath("bus.conf").toStdString(), BusSettings);
    m_keeper.setEnvironment({"PATH=" + qEnvironmentVariable("PATH"), "HOME=" + home.path()});
    m_keeper.setChildProcessModifier([] { ::setsid(); });
    m_keeper.start("sh", {"-c", Keeper, "keeper", daemon});
    if (!m_keeper.waitForReadyRead(-1)) {
        throw std::runtime_error("the keyring did not start: " + m_keeper.readAllStandardError().toStdString());
    }
    m_address = m_keeper.readLine().trimmed();
    home.setAutoRemove(false);
}

TestKeychain::~TestKeychain()
{
    m_keeper.closeWriteChannel();
    m_keeper.waitForFinished();
}

} // namespace arcferry::test
