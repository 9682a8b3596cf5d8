#include "tests/sweep/Sweep.h"

#include "core/base/Digest.h"
#include "core/base/Text.h"
#include "core/jobs/Status.h"
#include "core/jobs/Undo.h"
#include "tests/sweep/SiteState.h"

#include <QDebug>

#include <set>

namespace arcferry::test {

namespace {

constexpr int TryLater = 3;
constexpr int Cancelled = 130;
constexpr int Killed = -1;

void require(bool holds, const QString& complaint)
{
    if (!holds) {
        throw std::runtime_error(complaint.toStdString());
    }
}

void requireExit(const CliResult& run, std::initializer_list<int> codes, const QString& what)
{
    require(std::ranges::count(codes, run.exitCode) > 0,
            what + " exited with " + QString::number(run.exitCode) + ": " + run.errors + run.output);
}

int exitCodeAfter(Effect effect)
{
    return effect == Effect::Kill ? Killed : effect == Effect::Interrupt ? Cancelled : TryLater;
}

/// Does the job in this process, which spares thousands of program starts.
CliResult runHere(const TestSite& site, const QStringList& command)
{
    RunControl control;
    const JobResult result =
        command.front() == u"undo"
            ? undoRun(site.folder(), command.back().toStdString(), false, control)
            : site.import({.supersede = command.contains(u"--supersede"), .holdBad = command.contains(u"--hold-bad")});
    return {result.exitCode(), toQString(result.runs.empty() ? "" : result.runs.back().summary())};
}

/// The digests of the packets and scans, wherever they may rightly be.
QStringList keptFiles(const Path& site)
{
    QStringList digests;
    for (const char* place : {"inbox", "done", "store", "undone"}) {
        for (const QString& file : filesBelow(site / place)) {
            if ((file.endsWith(u".zip") || file.endsWith(u".jpg")) && !file.startsWith(u'.')) {
                digests << toQString(Sha256::ofFile(site / place / file.toStdString()));
            }
        }
    }
    return digests;
}

} // namespace

Sweep::Sweep(const QString& scenario, Engine engine, int stride)
    : m_scenario(Scenario::named(scenario)), m_stride(stride), m_site(m_scenario.mounts, engine),
      m_command(m_scenario.prepare(m_site)), m_flagBefore(m_site.flag()), m_before(m_site.archiveState()),
      m_kept(keptFiles(m_site.folder()))
{
    require(!m_kept.isEmpty(), "No packet or scan is there to be kept");
    m_site.save();
    requireExit(m_site.cli(m_command), {m_scenario.exitCode}, "The undisturbed job");
    m_flagAfter = m_site.flag();
    m_after = m_site.archiveState();
    m_finished = m_site.wholeState();
    require((m_before != m_after) == m_scenario.changesArchive, "The undisturbed job does not do what is expected");
    require(m_after.filter("missing or damaged").isEmpty(), "The undisturbed job leaves rows without their files");
}

QString Sweep::ofJob(FaultPlan plan, std::optional<Loss> loss)
{
    std::set<bool> ends;
    const QString broken = repeat(plan, [&](FaultyRun& run) {
        run = m_site.run(m_command, plan);
        requireExit(run, {m_scenario.exitCode, exitCodeAfter(plan.effect)}, "The job");
        require(plan.effect != Effect::Kill || run.hit.isEmpty() == (run.exitCode != Killed), "The kill went astray");
        const bool claimed = run.exitCode == m_scenario.exitCode || m_site.flag() != m_flagBefore;
        const bool committed = judge(loss);
        require(committed || !claimed || !m_scenario.changesArchive, "Success was reported, but nothing is saved");
        require(!committed || run.exitCode != Cancelled, "A cancelled job is saved");
        ends.insert(committed);
    });
    const bool sawAll = ends.size() == (m_scenario.changesArchive ? 2 : 1);
    return broken.isEmpty() && !sawAll ? "The faults all fell on one side of the commit" : broken;
}

QString Sweep::ofRecovery(const FaultPlan& death, bool committed, FaultPlan plan, std::optional<Loss> loss)
{
    return repeat(plan, [&](FaultyRun& run) {
        requireExit(m_site.run(m_command, death), {Killed}, "The job");
        run = m_site.run({"status"}, plan);
        requireExit(run, {0, exitCodeAfter(plan.effect)}, "The first recovery");
        // A commit that nobody has been told of may still go with the power.
        const bool mayBeLost = loss && run.exitCode != 0 && m_site.flag() == m_flagBefore;
        const bool stands = judge(loss);
        require(stands == committed || (committed && mayBeLost), "Recovery decided the wrong way");
    });
}

QString Sweep::repeat(FaultPlan& plan, const std::function<void(FaultyRun&)>& trial)
{
    // Even a refusal syncs more often than this.
    constexpr int FewestOperations = 8;
    for (plan.at = 1;; plan.at += m_stride) {
        FaultyRun run;
        const auto kept = attempt([&] {
            m_site.restore();
            m_site.watchSyncs();
            trial(run);
        });
        if (!kept) {
            return QString("At operation %1 (%2): %3")
                .arg(plan.at)
                .arg(run.hit, toQString(kept.error().place() + kept.error().value));
        }
        if (run.hit.isEmpty()) {
            qInfo() << (plan.at - 1) / m_stride << "faults";
            return plan.at - m_stride >= FewestOperations ? "" : "Most operations escape the sweep";
        }
    }
}

bool Sweep::judge(std::optional<Loss> loss)
{
    if (loss) {
        m_site.cutPower(*loss);
        m_site.watchSyncs();
    }
    requireKeptFiles();
    requireExit(m_site.run({"status"}), {0}, "Recovery");
    const bool committed = isCommitted();
    // The dead process may have left things unsynced that recovery then took for done.
    m_site.cutPower();
    requireKeptFiles();
    require(readStatus(m_site.folder(), 0).faults.empty() && (committed || !isCommitted()),
            "A power cut overturned the recovery");
    if (committed) {
        requireFinished("Recovery did not finish the run:");
    } else {
        require(m_site.flag() == m_flagBefore || (m_site.flag() == m_flagAfter && !m_scenario.changesArchive),
                "The sender was told: " + m_site.flag());
    }
    requireExit(runHere(m_site, m_command), {committed ? m_scenario.exitCodeWhenRepeated : m_scenario.exitCode},
                "The rerun");
    requireFinished("The rerun ended in another state:");
    return committed;
}

bool Sweep::isCommitted() const
{
    const QStringList state = m_site.archiveState();
    require(state == m_before || state == m_after,
            "A third state. Against the one before:" + difference(state, m_before) +
                "\nAgainst the one after:" + difference(state, m_after));
    return state != m_before;
}

void Sweep::requireFinished(const QString& complaint) const
{
    QStringList actual = m_site.wholeState();
    QStringList expected = m_finished;
    // Midfiles that are kept beside a commit are mere copies from the packet in done/, and are not made durable.
    if (const QString folder = "midfiles/RUN/"; m_scenario.changesArchive && expected.contains(folder)) {
        for (QStringList* state : {&actual, &expected}) {
            state->removeOne(folder);
            state->removeIf([&](const QString& line) { return line.startsWith(folder) && line != folder; });
        }
    }
    require(actual == expected, complaint + difference(actual, expected));
}

void Sweep::requireKeptFiles() const
{
    const QStringList present = keptFiles(m_site.folder());
    require(std::ranges::all_of(m_kept, [&](const QString& digest) { return present.contains(digest); }),
            "A packet or a stored scan is lost");
}

} // namespace arcferry::test
