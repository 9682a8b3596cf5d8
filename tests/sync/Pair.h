#pragma once

#include "core/base/Text.h"
#include "tests/support/TestDatabase.h"
#include "tests/support/TestProgram.h"

Q_DECLARE_METATYPE(arcferry::Engine)

/// Shows what the program said if it ends otherwise.
#define VERIFY_EXIT(answer, code)                                                                                      \
    do {                                                                                                               \
        const Answer& given = (answer);                                                                                \
        QVERIFY2(given.exitCode == (code), qPrintable(given.told()));                                                  \
    } while (false)

/// The sync succeeds, and the two clients then give the same rows.
#define VERIFY_SYNCS(pair, ...)                                                                                        \
    do {                                                                                                               \
        VERIFY_EXIT((pair).sync({__VA_ARGS__}), 0);                                                                    \
        QCOMPARE((pair).differences(), "");                                                                            \
    } while (false)

namespace arcferry::test {

/// What `arcferry-cli sync --json` printed.
struct Answer {
    int exitCode = -1;
    RunReport run; ///< The last, with the faults that belong to no run.

    QString told() const;
    /// "added/replaced/removed". This and ddl() give told() after a failure, which must not pass for an idle sync.
    QString changes() const;
    QString ddl() const { return exitCode != 0 ? told() : toQString(joined(run.statements, ";\n")); }
    QString method(const std::string& table) const;
    /// "file: value" of each fault with this code, sorted.
    QStringList faults(FaultCode code) const;
};

Answer answerOf(const CliResult& result);

/// Two empty databases and a site that syncs them.
struct Pair {
    Pair(Engine from, Engine to) : source(newDatabase(from)), target(newDatabase(to)) {}
    /// Of the test's row of data.
    Pair();

    /// The text of a file in syncs/ for these two databases.
    std::string definition(const std::string& rest = {}) const;
    QStringList call(const QStringList& options = {}) const;
    Answer sync(const QStringList& options = {}) const { return answerOf(site.cli(call(options))); }
    /// Empty if the target has all rows of the source, in the source's columns, and no others.
    QString differences() const;

    TestSite site;
    std::unique_ptr<TestDatabase> source;
    std::unique_ptr<TestDatabase> target;
};

void addAllPairs();
/// Each engine once as the source and once as the target.
void addThreePairs();

/// The columns of each table but the ledger.
std::map<QString, QStringList> columnsOf(const TestDatabase& database);
/// Sorted, each behind its table's name. Zeros at the end of a fraction are left out.
QStringList rowsOf(const TestDatabase& database, const std::map<QString, QStringList>& tables);
/// Sorted, as "table|unique|a,b", "table|index|a" and "table|foreign|a|parent".
QStringList keysOf(const TestDatabase& database);

} // namespace arcferry::test
