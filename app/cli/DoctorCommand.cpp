#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "core/base/Json.h"
#include "core/jobs/Doctor.h"

namespace arcferry::cli {

namespace {

QJsonObject findingToJson(const Diagnosis& found)
{
    return {{"check", toQString(found.check)},
            {"state", toQString(stateName(found.state))},
            {"remarks", jsonArray(found.remarks, [](const std::string& remark) { return toQString(remark); })}};
}

int runDoctor(const Call& call)
{
    const std::vector<Diagnosis> findings = examine(Site::open(call.site()));
    for (const Diagnosis& found : findings) {
        call.tell(worded(QObject::tr("%1: %2"), found.title, stateTitle(found.state)));
        std::ranges::for_each(found.remarks, [&](const std::string& remark) { call.tell("  " + printable(remark)); });
    }
    JobResult result;
    if (const auto bad = std::ranges::count(findings, Diagnosis::State::Bad, &Diagnosis::state); bad > 0) {
        result.faults.push_back(
            {.code = FaultCode::BadSettings, .value = worded(QObject::tr("Checks that failed: %1."), bad)});
    }
    return printResult(result, call.wantsJson(), {{"checks", jsonArray(findings, findingToJson)}});
}

} // namespace

Command doctorCommand()
{
    return {"doctor", {},       QObject::tr("Check the folders, tools, database and mappings, and try a load."), 0, 0,
            {},       runDoctor};
}

} // namespace arcferry::cli
