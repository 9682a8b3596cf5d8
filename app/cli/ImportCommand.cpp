#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/SharedOptions.h"
#include "app/cli/Terminal.h"
#include "core/jobs/Import.h"

namespace arcferry::cli {

Command importCommand()
{
    const auto run = [](const Call& call) {
        const std::vector<std::string> packets = call.arguments();
        const ImportOptions options{{packets.begin(), packets.end()},
                                    call.has("dry-run"),
                                    call.has("supersede"),
                                    call.has("hold-bad"),
                                    call.has("accept-gap")};
        const JobResult result =
            runInTerminal([&](RunControl& control) { return importPackets(call.site(), options, control); });
        if (result.runs.empty() && result.faults.empty()) {
            call.tell(worded(QObject::tr("No packet is waiting.")));
        }
        return printResult(result, call.wantsJson());
    };
    return {"import",
            QObject::tr("[PACKET...]"),
            QObject::tr("Import the packets named, or all that wait in the inbox."),
            0,
            SIZE_MAX,
            {dryRunOption(),
             supersedeOption(),
             {"hold-bad", QObject::tr("Hold back each faulty dossier, and import the rest.")},
             {"accept-gap", QObject::tr("Go on although an earlier packet of the sender has not come.")}},
            run};
}

} // namespace arcferry::cli
