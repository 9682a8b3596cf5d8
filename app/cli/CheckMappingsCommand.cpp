#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "core/jobs/MappingTools.h"

namespace arcferry::cli {

Command checkMappingsCommand()
{
    const auto run = [](const Call& call) {
        const JobResult result{.faults = checkMappings(Site::open(call.site()))};
        if (result.faults.empty()) {
            call.tell(worded(QObject::tr("All mappings suit their tables.")));
        }
        return printResult(result, call.wantsJson());
    };
    return {"check-mappings", {}, QObject::tr("Check every mapping against the archive's tables."), 0, 0, {}, run};
}

} // namespace arcferry::cli
