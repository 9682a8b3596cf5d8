#pragma once

#include "core/base/FileSystem.h"
#include "core/base/Json.h"
#include "tests/packets/Containers.h"
#include "tests/support/TestProgram.h"
#include "tests/support/TestSite.h"

// What a test can see of an import, in forms that QCOMPARE prints.
namespace arcferry::test {

/// Two contributions and a loan, with three pages in two dossiers.
TestPacket usualPacket(const std::string& day = "20140609");

/// Delivers the members to the inbox and imports.
JobResult importMembers(const TestSite& site, const RawMembers& members, const QString& container = "stored.zip");
JobResult importPacket(const TestSite& site, const TestPacket& packet);

/// Of all runs: "refused, waiting".
QString outcomes(const JobResult& result);
/// Each error of the job and its runs as "code file:line column", without the parts that it lacks.
QStringList errors(const JobResult& result);
/// The rows of the tables that usualPacket() fills, and the digests of the stored files, without run values.
QStringList archived(const TestSite& site);
/// The scans in the store, by their stored paths.
QStringList storedScans(const TestSite& site);
/// DataFlag.txt, or nothing.
QString flag(const TestSite& site);
/// Makes the inbox's files older than any upload can take.
void ageInbox(const TestSite& site);

} // namespace arcferry::test
