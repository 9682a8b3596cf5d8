#include "core/jobs/sync/SyncStates.h"

#include "core/base/FileSystem.h"
#include "core/base/Rights.h"
#include "core/base/Text.h"
#include "core/site/Journal.h"
#include "core/site/Versions.h"

#include <QObject>

namespace arcferry {

std::vector<SyncState> syncStates(const Site& site)
{
    Journal journal(site.path(&Settings::journal));
    std::vector<SyncState> states;
    for (const std::string& name : syncNames(site)) {
        const Path file = syncFile(site, name);
        SyncState& state = states.emplace_back(SyncState{.definition = {name}, .mayEdit = mayWrite(file)});
        const auto read = attempt([&] { state.definition = SyncDefinition::parse(state.text = readFile(file), file); });
        state.fault = read ? std::nullopt : std::optional(read.error());
        for (const RunReport& run : journal.runsOfJob("sync", name, 1)) {
            state.lastRun = run.outcome == Outcome::Running ? run : journal.find(run.id);
        }
    }
    return states;
}

void saveSyncDefinition(const Site& site, const std::string& name, const std::string& opened, const std::string& text,
                        const QDateTime& now)
{
    const Path file = syncFile(site, name);
    if (name.empty() || (opened.empty() && isPresent(file) && !readFile(file).empty())) {
        refuseCall(worded(QObject::tr("The sync needs a name of its own.")));
    }
    const std::string times = SyncDefinition::parse(text, file).times;
    makeFoldersDurably(file.parent_path());
    // First, so that no timer sees the new times without it.
    if (const auto before = attempt([&] { return SyncDefinition::parse(opened, file); });
        !before || before->times != times) {
        Journal(site.path(&Settings::journal)).remember(syncScheduleKey(name), std::to_string(now.toSecsSinceEpoch()));
    }
    saveVersion(site, file, opened, text);
}

void removeSyncDefinition(const Site& site, const std::string& name, const std::string& opened)
{
    const Path file = syncFile(site, name);
    saveVersion(site, file, opened, opened);
    removeTreeDurably(file);
}

} // namespace arcferry
