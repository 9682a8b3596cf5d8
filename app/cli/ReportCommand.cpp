#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/SharedOptions.h"
#include "core/base/FileSystem.h"
#include "core/base/Language.h"
#include "core/jobs/Status.h"
#include "core/jobs/reports/Reports.h"

namespace arcferry::cli {

namespace {

int runReport(const Call& call)
{
    const std::vector<std::string> arguments = call.arguments();
    const std::optional<std::size_t> kind = positionOf({"receipt", "register", "audit"}, arguments.front());
    if (!kind) {
        refuse(QObject::tr("The reports are receipt, register and audit."));
    }
    // It brings a journal that was lost back from the ledger.
    readStatus(call.site(), 0);
    const Document document = [&] {
        const SpokenLanguage spoken(call.language());
        return makeReport(Site::open(call.site()), static_cast<ReportKind>(*kind),
                          arguments.size() > 1 ? arguments.back() : "");
    }();
    const Path file = fullPath(call.required("to"));
    document.write(file);
    call.tell(worded(QObject::tr("Written: %1"), printable(file.string())));
    return printResult({}, call.wantsJson(), {{"output", toQString(file.string())}});
}

} // namespace

Command reportCommand()
{
    return {"report",
            QObject::tr("KIND [WHICH]"),
            QObject::tr("Write a packet's receipt, a month's register or an audit."),
            1,
            2,
            {reportOption("to"), languageOption()},
            runReport};
}

} // namespace arcferry::cli
