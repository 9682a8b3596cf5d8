#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/SharedOptions.h"
#include "app/cli/Terminal.h"
#include "core/jobs/Undo.h"

namespace arcferry::cli {

Command undoCommand()
{
    const auto run = [](const Call& call) {
        const auto undo = [&](RunControl& control) {
            return undoRun(call.site(), call.arguments().front(), call.has("dry-run"), control);
        };
        return printResult(runInTerminal(undo), call.wantsJson());
    };
    return {"undo", QObject::tr("RUN"), QObject::tr("Take an import or a load back."), 1, 1, {dryRunOption()}, run};
}

} // namespace arcferry::cli
