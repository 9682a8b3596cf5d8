#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "core/formats/DelimitedText.h"
#include "core/jobs/MappingTools.h"

namespace arcferry::cli {

Command proposeCommand()
{
    const auto run = [](const Call& call) {
        const std::vector<std::string> arguments = call.arguments();
        const std::string separator = typedSeparator(call.value("separator").value_or(","));
        const std::string mapping =
            proposeMapping(Site::open(call.site()), {arguments[0], arguments[1], separator, call.value("encoding")});
        call.tell(mapping);
        return printResult({}, call.wantsJson(), {{"mapping", toQString(mapping)}});
    };
    return {"propose",
            QObject::tr("FILE TABLE"),
            QObject::tr("Print a mapping from a sample file to a table."),
            2,
            2,
            {{"separator", QObject::tr("What stands between the fields; \\t is a tab. Default: a comma."),
              QObject::tr("TEXT")},
             {"encoding", QObject::tr("The sample's encoding. Default: the site's."), QObject::tr("NAME")}},
            run};
}

} // namespace arcferry::cli
