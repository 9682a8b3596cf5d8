#include "core/site/RunReport.h"

#include "core/base/Language.h"
#include "core/base/Masking.h"
#include "core/base/Text.h"

#include <QObject>

namespace arcferry {

namespace {

RowCounts totalOf(const std::vector<TableReport>& tables, RecordedTable::Role role)
{
    RowCounts total;
    for (const TableReport& table : tables) {
        if (table.role == role) {
            total += table.counts;
        }
    }
    return total;
}

} // namespace

std::string countsText(const RowCounts& counts)
{
    const std::pair<std::int64_t, QString> parts[]{
        {counts.added, QObject::tr("%1 added")},      {counts.replaced, QObject::tr("%1 replaced")},
        {counts.removed, QObject::tr("%1 removed")},  {counts.unchanged, QObject::tr("%1 unchanged")},
        {counts.held, QObject::tr("%1 held")},        {counts.filtered, QObject::tr("%1 filtered")},
        {counts.aggregated, QObject::tr("%1 merged")}};
    std::vector<std::string> shown;
    for (const auto& [count, words] : parts) {
        if (count > 0) {
            shown.push_back(worded(words, count));
        }
    }
    return shown.empty() ? worded(QObject::tr("none")) : joinedAsPhrases(shown);
}

std::string_view outcomeName(Outcome outcome)
{
    constexpr std::array Names{
        "running",   "imported", "partly-held", "already-imported", "undone",   "synced", "extracted",
        "withdrawn", "done",     "verified",    "faults-found",     "refused",  "failed", "postponed",
        "arriving",  "waiting",  "cancelled",   "interrupted",      "undecided"};
    return Names.at(static_cast<std::size_t>(outcome));
}

Outcome outcomeNamed(std::string_view name)
{
    auto outcome = Outcome::Running;
    while (outcome != Outcome::Undecided && outcomeName(outcome) != name) {
        outcome = static_cast<Outcome>(static_cast<int>(outcome) + 1);
    }
    return outcome;
}

std::string outcomeTitle(Outcome outcome)
{
    const std::array titles{QObject::tr("Running"),          QObject::tr("Imported"),     QObject::tr("Partly held"),
                            QObject::tr("Already imported"), QObject::tr("Undone"),       QObject::tr("Synced"),
                            QObject::tr("Extracted"),        QObject::tr("Withdrawn"),    QObject::tr("Done"),
                            QObject::tr("No faults"),        QObject::tr("Faults found"), QObject::tr("Refused"),
                            QObject::tr("Failed"),           QObject::tr("Postponed"),    QObject::tr("Still arriving"),
                            QObject::tr("Waiting"),          QObject::tr("Cancelled"),    QObject::tr("Interrupted"),
                            QObject::tr("Undecided")};
    return titles.at(static_cast<std::size_t>(outcome)).toStdString();
}

Outcome outcomeAfter(const Fault& fault)
{
    switch (fault.blame()) {
    case Blame::Data:
        return fault.code == FaultCode::Withdrawn ? Outcome::Withdrawn : Outcome::Refused;
    case Blame::Setup:
        return Outcome::Failed;
    case Blame::Operator:
        return Outcome::Cancelled;
    case Blame::Surroundings:
        break;
    }
    return fault.code == FaultCode::Arriving ? Outcome::Arriving : Outcome::Postponed;
}

bool isArchived(Outcome outcome)
{
    return outcome == Outcome::Imported || outcome == Outcome::PartlyHeld || outcome == Outcome::AlreadyImported;
}

bool wentIn(Outcome outcome)
{
    return outcome == Outcome::Imported || outcome == Outcome::PartlyHeld;
}

bool isArchivedWhole(Outcome outcome)
{
    return outcome == Outcome::Imported || outcome == Outcome::AlreadyImported;
}

bool isSuccess(Outcome outcome)
{
    return isArchived(outcome) || outcome == Outcome::Undone || outcome == Outcome::Synced ||
           outcome == Outcome::Extracted || outcome == Outcome::Done || outcome == Outcome::Verified;
}

RowCounts RunReport::rows() const
{
    return totalOf(tables, RecordedTable::Role::Records);
}

RowCounts RunReport::scans() const
{
    return totalOf(tables, RecordedTable::Role::ScanDetail);
}

bool RunReport::stands() const
{
    return wentIn(outcome) && !dryRun && undoneBy.empty();
}

void RunReport::setFaults(const FaultList& list)
{
    faults = list.kept();
    errorCount = static_cast<std::int64_t>(list.errorCount());
    warningCount = static_cast<std::int64_t>(list.warningCount());
}

void RunReport::forgetChanges()
{
    for (TableReport& table : tables) {
        table.counts.added = table.counts.replaced = table.counts.removed = 0;
    }
    // Those that were not kept are of the same kind, as far as anybody can tell.
    if (std::erase_if(faults, [](const Fault& fault) { return fault.code == FaultCode::RowReplaced; }) > 0) {
        warningCount = std::ranges::count(faults, true, &Fault::warning);
    }
    heldDossiers = 0;
    heldPacket.clear();
}

void RunReport::addFault(Fault fault)
{
    ++(fault.warning ? warningCount : errorCount);
    faults.insert(faults.begin(), std::move(fault));
}

std::string RunReport::summary() const
{
    if (outcome == Outcome::AlreadyImported) {
        return worded(job == "load" ? QObject::tr("Run %1 loaded these rows; nothing was added.")
                                    : QObject::tr("Run %1 imported this packet; nothing was added."),
                      earlierRun);
    }
    if (!days.empty() && (outcome == Outcome::Done || outcome == Outcome::FaultsFound)) {
        return worded(QObject::tr("Days: %1, from %2 to %3, with %4."), days.size(), days.front(), days.back(),
                      sizeText(static_cast<std::uint64_t>(bytes)));
    }
    if (job == "verify" && outcome == Outcome::FaultsFound) {
        return worded(QObject::tr("Faults: %1."), errorCount);
    }
    if (outcome == Outcome::Refused || outcome == Outcome::FaultsFound) {
        // The search for faults may stop once there are more than are shown.
        const bool mayBeMore = std::cmp_greater_equal(errorCount, FaultList::Kept);
        return worded(QObject::tr("Nothing was changed. Faults: %1."),
                      std::to_string(errorCount) + (mayBeMore ? "+" : ""));
    }
    if (outcome == Outcome::Interrupted) {
        return worded(QObject::tr("The run stopped before it was saved. Nothing was changed."));
    }
    if (!isSuccess(outcome)) {
        return faults.empty() ? "" : faults.front().message();
    }
    if (job == "verify") {
        return worded(QObject::tr("Checked: %1 rows, %2 scans."), rows().read, scans().read);
    }
    if (outcome == Outcome::Done) {
        return output.empty() ? worded(QObject::tr("Nothing was due."))
                              : worded(QObject::tr("Written: %1"), printable(output));
    }
    return joinedAsSentences(
        {worded(QObject::tr("Rows: %1."), countsText(rows())),
         job == "load" || job == "sync" ? "" : worded(QObject::tr("Scans: %1."), countsText(scans())),
         heldDossiers > 0 ? worded(QObject::tr("Dossiers held: %1."), heldDossiers) : "",
         warningCount > 0 ? worded(QObject::tr("Warnings: %1."), warningCount) : ""});
}

std::string subjectText(const RunReport& run)
{
    if (run.job == "verify") {
        return run.packet == "*" ? worded(QObject::tr("The whole archive"))
                                 : toQString(run.packet).replace("..", " – ").toStdString();
    }
    const std::map<std::string, QString> titles{{"tier", QObject::tr("Move to the cold store")},
                                                {"recall", QObject::tr("Recall from the cold store")},
                                                {"export", QObject::tr("Export")},
                                                {"backup", QObject::tr("Backup")},
                                                {"report", QObject::tr("Monthly register")},
                                                {"profile", QObject::tr("Data profile")}};
    return run.packet == run.job && titles.contains(run.job) ? titles.at(run.job).toStdString() : run.packet;
}

RunReport RunReport::masked() const
{
    RunReport copy = *this;
    for (Fault& fault : copy.faults) {
        fault = arcferry::masked(std::move(fault));
    }
    return copy;
}

} // namespace arcferry
