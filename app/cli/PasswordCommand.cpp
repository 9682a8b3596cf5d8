#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "core/base/Secrets.h"

namespace arcferry::cli {

Command passwordCommand()
{
    const auto run = [](const Call& call) {
        const std::vector<std::string> arguments = call.arguments();
        const std::string url = arguments.empty() ? Site::open(call.site()).settings().target : arguments.front();
        const std::string address = keychainEntryFor(url);
        call.tell(worded(QObject::tr("Password for %1 (an empty one removes it):"), address));
        keepInKeychain(address, readSecretLine());
        return printResult({}, call.wantsJson());
    };
    return {"password",
            QObject::tr("[URL]"),
            QObject::tr("Keep a server's password, read from standard input, in the keychain."),
            0,
            1,
            {},
            run};
}

} // namespace arcferry::cli
