// Stands in for the calls through which libpq and libmariadb talk to their servers.

#include "tests/sweep/preload/FaultyDisk.h"

#include <dlfcn.h>
#include <sys/socket.h>

#include <utility>

using namespace arcferry::test;

namespace {

/// The statement whose answer has not been asked for yet. How many calls it takes to read one is a matter of chance,
/// so only the first counts.
thread_local std::optional<std::string> unanswered;

bool isCut(int socket, const std::string& description)
{
    if (FaultyDisk::instance().countExchange(description) == 0) {
        return false;
    }
    ::shutdown(socket, SHUT_RDWR);
    errno = ECONNRESET;
    return true;
}

} // namespace

extern "C" {

ssize_t send(int socket, const void* bytes, size_t count, int flags)
{
    static const auto real = reinterpret_cast<decltype(&::send)>(::dlsym(RTLD_NEXT, "send"));
    const std::string statement = statementIn({static_cast<const char*>(bytes), count});
    unanswered = statement;
    return isCut(socket, "send " + statement) ? -1 : real(socket, bytes, count, flags);
}

ssize_t recv(int socket, void* bytes, size_t count, int flags)
{
    static const auto real = reinterpret_cast<decltype(&::recv)>(::dlsym(RTLD_NEXT, "recv"));
    const std::optional<std::string> statement = std::exchange(unanswered, std::nullopt);
    return statement && isCut(socket, "await " + *statement) ? -1 : real(socket, bytes, count, flags);
}

} // extern "C"
