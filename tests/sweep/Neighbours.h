#pragma once

#include "tests/sweep/FaultySite.h"

// For tests in which several sites import into one archive.
namespace arcferry::test {

/// Gives the site in `folder` this target, and the store of the FaultySite that it is or lies beside.
void writeSettings(const Path& folder, const std::string& target, int lockSeconds);
/// Another site with the same target and store. nextPacket() waits in its inbox.
Path neighbourOf(const FaultySite& site, const std::string& name, int lockSeconds);
/// The arguments that import there, and answer in JSON.
QStringList importAt(const Path& folder);
/// Starts an importer for each entry, and only then waits for them.
std::vector<CliResult> importAtOnce(const std::vector<Path>& folders);
/// The archive after one undisturbed import of the packet, which then waits again.
QStringList stateAfterImporting(const FaultySite& site, const TestPacket& packet = nextPacket());

} // namespace arcferry::test
