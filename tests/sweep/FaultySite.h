#pragma once

#include "tests/support/TestPacket.h"
#include "tests/support/TestSite.h"
#include "tests/sweep/DiskImage.h"
#include "tests/sweep/FaultPlan.h"
#include "tests/sweep/ServedArchive.h"
#include "tests/sweep/SiteState.h"

namespace arcferry::test {

struct FaultyRun : CliResult {
    QString hit; ///< The operation at which the fault came. Empty if the program ended before it.
};

/// Of each run in an answer in JSON.
QStringList outcomesOf(const CliResult& result);

/// SQLite commits by removing its rollback journal. Right after that, the commit is visible but not yet durable.
FaultPlan justBeforeCommit(Effect effect);
FaultPlan justAfterCommit(Effect effect);

/// Two dossiers with three pages, one of them large enough to be written past the page cache.
TestPacket nextPacket();
inline const std::string NextPacketName = "SY0120140609.zip";

/// A site on a disk that fails as planned. It has imported one packet already.
class FaultySite : public TestSite {
public:
    /// `mounts` are the site's folders that lie on file systems of their own.
    explicit FaultySite(std::vector<std::string> mounts = {"store"}, Engine engine = Engine::Sqlite);

    QString firstRun() const { return m_firstRun; }
    /// Runs the real program. If the plan pauses it, `meanwhile` is called before it goes on.
    FaultyRun run(const QStringList& arguments, FaultPlan plan = {}, const std::function<void()>& meanwhile = {}) const;
    /// Empty if there is none.
    QString flag() const;

    bool isServed() const { return m_served != nullptr; }
    /// The target, if it is on a server.
    const TestDatabase& served() const { return m_served->database(); }
    QStringList archiveState() const { return test::archiveState(folder(), m_served.get()); }
    QStringList wholeState() const { return test::wholeState(folder(), m_served.get()); }

    /// Keeps the site as it is now, for restore().
    void save() const;
    void restore() const;
    /// Takes the site as it is for durable, and follows its syncs until the power is cut.
    void watchSyncs() const { image().reset(); }
    void cutPower(Loss loss = Loss::Everything) const { image().cutPower(loss); }

    /// How far the clock of the programs that run() starts is ahead.
    int daysAhead = 0;

private:
    FaultySite(std::vector<std::string> mounts, std::unique_ptr<ServedArchive> served);

    DiskImage image() const { return {folder(), scratch() / "image"}; }

    std::vector<std::string> m_mounts;
    std::unique_ptr<ServedArchive> m_served;
    QString m_firstRun;
};

} // namespace arcferry::test
