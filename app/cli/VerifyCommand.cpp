#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/SharedOptions.h"
#include "app/cli/Terminal.h"
#include "core/base/Language.h"
#include "core/jobs/audit/Audit.h"
#include "core/jobs/reports/Reports.h"

namespace arcferry::cli {

namespace {

int runVerify(const Call& call)
{
    const AuditOptions options{.run = call.firstArgument().value_or(""),
                               .from = call.day("from"),
                               .to = call.day("to"),
                               .deep = call.has("deep"),
                               .restore = call.has("restore"),
                               .sample = call.number("sample").value_or(AuditOptions().sample)};
    const std::optional<std::string> file = call.value("report");
    const QString language = call.language();
    if (file) {
        Document::requireEnding(*file);
    }
    JobResult result = runInTerminal([&](RunControl& control) { return auditArchive(call.site(), options, control); });
    const bool hasAudit = !result.runs.empty() && !result.runs.back().checks.empty();
    if (hasAudit && file) {
        const SpokenLanguage spoken(language);
        const auto written = attempt([&] { auditReport(Site::open(call.site()), result.runs.back()).write(*file); });
        if (!written) {
            result.faults.push_back(written.error());
        }
    }
    for (const CheckReport& check : hasAudit ? result.runs.back().checks : std::vector<CheckReport>()) {
        const std::string verdict = worded(QObject::tr("%1: %2"), checkTitle(check.name), checkVerdict(check));
        call.tell(check.ran ? worded(QObject::tr("%1 (checked: %2, faults: %3)"), verdict, check.checked, check.faults)
                            : verdict);
    }
    return printResult(result, call.wantsJson());
}

} // namespace

Command verifyCommand()
{
    return {"verify",
            QObject::tr("[RUN]"),
            QObject::tr("Audit one run, some days, or the whole archive."),
            0,
            1,
            {{"from", QObject::tr("Only what was imported on this day or later."), QObject::tr("DAY")},
             {"to", QObject::tr("Only what was imported on this day or earlier."), QObject::tr("DAY")},
             {"deep", QObject::tr("Also decode each scan, and hash each kept packet.")},
             {"sample", QObject::tr("Rows of each run's tables to compare with its packet. Default: 20."),
              QObject::tr("COUNT")},
             {"restore", QObject::tr("Put lost and damaged scans back from their kept packets.")},
             reportOption("report"),
             languageOption()},
            runVerify};
}

} // namespace arcferry::cli
