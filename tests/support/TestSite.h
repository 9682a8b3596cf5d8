#pragma once

#include "core/jobs/Import.h"
#include "core/jobs/Setup.h"

#include <QJsonObject>
#include <QTemporaryDir>

class QProcess;

namespace arcferry::test {

struct CliResult {
    int exitCode = -1; ///< -1 if a signal ended it.
    QString output;
    QString errors;

    QJsonObject json() const;
};

/// Waits for its end. Throws if it never started, for which QProcess would give the exit code 0.
CliResult resultOf(QProcess& process);
/// The built arcferry-cli.
QString cliPath();
/// Each of `environment` is NAME=value, added to this process's own.
CliResult runCli(const QStringList& arguments, const QStringList& environment = {});

/// The environment in which a program's clock is some days ahead. `library` is preloaded too.
QStringList clockAhead(int days, const QString& library = {});

/// A scratch folder, in memory where the system offers that: the tests sync thousands of times.
QString scratchTemplate();
void writeFile(const Path& path, std::string_view content);
/// Its values joined by "|", with NULL spelt out.
QString rowText(Row row);
/// The rows that a query gives, each as its rowText().
QStringList queryRows(const Path& database, const std::string& sql);
/// The files below a folder, by their relative paths, sorted.
QStringList filesBelow(const Path& folder);

/// Of all its runs, and those that belong to none.
std::vector<Fault> allFaults(const JobResult& result);
/// The first with this code. Throws, with those that there are, if there is none.
Fault faultOf(const JobResult& result, FaultCode code);

/// A new site with the housing-fund profile. It goes with the object.
class TestSite {
public:
    explicit TestSite(const SetupOptions& options = {});

    Path folder() const { return scratch() / "site"; }
    Path inbox() const { return folder() / "inbox"; }
    /// For the test's own files, beside the site.
    Path scratch() const { return m_scratch.path().toStdString(); }

    JobResult import(const ImportOptions& options = {}) const;
    /// Adds --site.
    CliResult cli(const QStringList& arguments, const QStringList& environment = {}) const;
    QStringList query(const std::string& sql) const { return queryRows(folder() / "archive.db", sql); }
    QString read(const Path& relative) const;
    /// Replaces text in one of the site's files, and throws if it is not there.
    void edit(const Path& relative, const QString& before, const QString& after) const;

private:
    QTemporaryDir m_scratch{scratchTemplate()};
};

/// Like QVERIFY(text.contains(part)), but it shows both, and fails for an empty part. `text` is worked out once.
#define VERIFY_HAS(text, part)                                                                                         \
    do {                                                                                                               \
        const QString wholeText = QString(text);                                                                       \
        const QString soughtPart = QString(part);                                                                      \
        QVERIFY2(!soughtPart.isEmpty() && wholeText.contains(soughtPart),                                              \
                 qPrintable("No \"" + soughtPart + "\" in: " + wholeText));                                            \
    } while (false)

/// Like QCOMPARE for a job's exit code, but it shows the job's faults.
#define VERIFY_JOB(job, code)                                                                                          \
    do {                                                                                                               \
        const arcferry::JobResult& ended = job;                                                                        \
        const auto itsFaults = arcferry::test::allFaults(ended);                                                       \
        QVERIFY2(ended.exitCode() == (code), itsFaults.empty() ? "No fault" : itsFaults.front().sentence().c_str());   \
    } while (false)

} // namespace arcferry::test
