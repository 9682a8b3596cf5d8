#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/Terminal.h"
#include "core/jobs/Import.h"

namespace arcferry::cli {

Command setAsideCommand()
{
    const auto run = [](const Call& call) {
        const std::string packet = call.arguments().front();
        const JobResult result =
            runInTerminal([&](RunControl& control) { return setPacketAside(call.site(), packet, control); });
        if (result.exitCode() == 0) {
            call.tell(worded(QObject::tr("%1 is set aside, and holds nothing back any more."), printable(packet)));
        }
        return printResult(result, call.wantsJson());
    };
    return {"set-aside",
            QObject::tr("PACKET"),
            QObject::tr("Move a packet out of the inbox, so that later days go on."),
            1,
            1,
            {},
            run};
}

} // namespace arcferry::cli
