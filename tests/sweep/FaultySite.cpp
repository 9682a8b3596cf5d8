#include "tests/sweep/FaultySite.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QProcess>

#include <sys/wait.h>

#include <csignal>

namespace arcferry::test {

namespace fs = std::filesystem;

namespace {

/// False if the process ended instead. It is left for QProcess to collect.
bool waitUntilPaused(const QProcess& process)
{
    siginfo_t change{};
    while (::waitid(P_PID, process.processId(), &change, WSTOPPED | WEXITED | WNOWAIT | __WALL) != 0 &&
           errno == EINTR) {
    }
    return change.si_code == CLD_STOPPED;
}

} // namespace

QStringList outcomesOf(const CliResult& result)
{
    QStringList outcomes;
    for (const QJsonObject& run : objectsOf(result.json()["runs"])) {
        outcomes << run["outcome"].toString();
    }
    return outcomes;
}

FaultPlan justBeforeCommit(Effect effect)
{
    return {.effect = effect, .at = 1, .from = "unlink archive.db-journal"};
}

FaultPlan justAfterCommit(Effect effect)
{
    return {.effect = effect, .at = 2, .from = "unlink archive.db-journal"};
}

TestPacket nextPacket()
{
    TestPacket packet;
    packet.addContribution("B1").addLoan("B2").addPages("B1", 2).addPages("B2", 1);
    // A picture may have bytes after its end.
    packet.members["B1/01-2.jpg"].append(70'001, 'x');
    return packet;
}

FaultySite::FaultySite(std::vector<std::string> mounts, Engine engine)
    : FaultySite(std::move(mounts), engine == Engine::Sqlite ? nullptr : std::make_unique<ServedArchive>(engine))
{
}

FaultySite::FaultySite(std::vector<std::string> mounts, std::unique_ptr<ServedArchive> served)
    : TestSite(served ? SetupOptions{served->database().url()} : SetupOptions()), m_mounts(std::move(mounts)),
      m_served(std::move(served))
{
    TestPacket{.day = "20140608"}.addContribution("A1").addPages("A1", 1).write(inbox());
    m_firstRun = toQString(import().runs.at(0).id);
}

FaultyRun FaultySite::run(const QStringList& arguments, FaultPlan plan, const std::function<void()>& meanwhile) const
{
    const Path site = fs::canonical(folder());
    plan.root = site;
    plan.mounts = m_mounts;
    plan.image = isPresent(scratch() / "image") ? fs::canonical(scratch() / "image") : "";
    plan.report = scratch() / "hit";
    removeTree(plan.report);

    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() + clockAhead(daysAhead, FAULTY_DISK) +
                           QStringList{FaultPlan::Variable + toQString("=" + plan.toText())});
    process.start(cliPath(), arguments + QStringList{"--site", toQString(site.string())});
    if (plan.effect == Effect::Pause && process.waitForStarted(-1) && waitUntilPaused(process)) {
        meanwhile();
        ::kill(static_cast<pid_t>(process.processId()), SIGCONT);
    }
    return {resultOf(process), isPresent(plan.report) ? toQString(readFile(plan.report)) : ""};
}

QString FaultySite::flag() const
{
    return isPresent(inbox() / "DataFlag.txt") ? read("inbox/DataFlag.txt") : "";
}

void FaultySite::save() const
{
    fs::copy(folder(), scratch() / "saved", fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    if (m_served) {
        m_served->save();
    }
}

void FaultySite::restore() const
{
    fs::remove_all(folder());
    fs::copy(scratch() / "saved", folder(), fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    if (m_served) {
        m_served->restore();
    }
}

} // namespace arcferry::test
