#include "tests/sweep/Neighbours.h"

#include "core/base/Text.h"

#include <QProcess>

#include <deque>

namespace arcferry::test {

void writeSettings(const Path& folder, const std::string& target, int lockSeconds)
{
    writeFile(folder / "arcferry.toml",
              Settings{.target = target, .lockSeconds = lockSeconds, .store = "../site/store"}.toToml());
}

Path neighbourOf(const FaultySite& site, const std::string& name, int lockSeconds)
{
    const Path folder = site.scratch() / name;
    writeSettings(folder, site.isServed() ? site.served().url() : "sqlite:../site/archive.db", lockSeconds);
    std::filesystem::copy(site.folder() / "mappings", folder / "mappings");
    std::filesystem::create_directory(folder / "inbox");
    nextPacket().write(folder / "inbox");
    return folder;
}

QStringList importAt(const Path& folder)
{
    return {"import", "--json", "--site", toQString(folder.string())};
}

std::vector<CliResult> importAtOnce(const std::vector<Path>& folders)
{
    std::deque<QProcess> importers;
    for (const Path& folder : folders) {
        importers.emplace_back().start(cliPath(), importAt(folder));
    }
    std::vector<CliResult> results;
    std::ranges::transform(importers, std::back_inserter(results), resultOf);
    return results;
}

QStringList stateAfterImporting(const FaultySite& site, const TestPacket& packet)
{
    packet.write(site.inbox());
    site.save();
    if (site.import().exitCode() != 0) {
        throw std::logic_error("the undisturbed import fails");
    }
    const QStringList state = site.archiveState();
    site.restore();
    return state;
}

} // namespace arcferry::test
