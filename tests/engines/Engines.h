#pragma once

#include "core/base/Text.h"
#include "tests/support/TestDatabase.h"
#include "tests/support/TestPacket.h"
#include "tests/support/TestProgram.h"

namespace arcferry::test {

using Lines = QStringList;

/// All that the conformance tests know of one engine. Their own SQL keeps to what every engine takes.
struct EngineKind {
    const char* name;
    std::function<std::unique_ptr<TestDatabase>()> make;
    /// Makes the table item (no, id, v, state, stamp). A sequence fills `no`, a default gives `state` the value "new",
    /// and a trigger gives `stamp` the value of `v`. Another trigger refuses the row whose `v` is "forbidden".
    std::string busyTable;
    bool hasDeferredKeys = true;
    bool emptyIsNull = false;
    /// It may report a refused row only at the commit, and then only the first.
    bool refusesAtCommit = false;
};

/// For initTestCase_data(): each test function then runs once on every engine.
void addEngineRows();
const EngineKind& currentEngine();
/// A MariaDB that forbids LOAD DATA LOCAL, has no strict mode, speaks GBK whatever a client asks for, and ends the
/// whole transaction when a lock times out.
TestServer& lenientMariadb();

/// What arcferry-cli said.
struct Answer {
    int exitCode = -1;
    QString run;    ///< The last run's id.
    QString counts; ///< Of its records, those that are not zero: "read 3, added 2, held 1".
    Lines faults;   ///< The errors, each as "code:file:line".
    QString text;

    explicit Answer(const CliResult& result);
};

/// A site whose target is a database of the test's own.
class TargetSite {
public:
    /// `tables` is run before the site is made. `urlOptions` follow the URL.
    explicit TargetSite(std::unique_ptr<TestDatabase> database, const std::string& tables = {},
                        const std::string& urlOptions = {});

    /// Maps the fields of the file `name`, the first of which is the key and the dossier, to columns of their names.
    void map(const std::string& table = "item", const std::vector<std::string>& fields = {"id", "v"},
             const std::string& name = "T01") const;
    /// Imports from outside the inbox, so that a refused packet is in no later one's way.
    Answer send(const TestPacket& packet, const QStringList& options = {}, const QStringList& environment = {}) const;
    /// A packet of the file T01.
    Answer send(const std::string& text, const QStringList& options = {}, const std::string& day = "20140609") const;
    Answer cli(const QStringList& arguments, const QStringList& environment = {}) const;
    Lines query(const std::string& sql) const { return database->query(sql); }
    int count(const std::string& table = "item") const;
    void setTarget(const std::string& url, int lockSeconds = 10) const;

    std::unique_ptr<TestDatabase> database;
    TestSite site;
};

/// The doctor's exit code, and each finding that is not good as "check state: remarks".
QString diagnosis(const TargetSite& target, const QStringList& environment = {});
/// Lines of "number,usual", with other values on some lines.
std::string numberedLines(int count, const std::string& usual, const std::map<int, std::string>& odd = {});
/// "row-rejected:T0120140609.txt:7"
QString faultAt(const char* code, int line);

} // namespace arcferry::test
