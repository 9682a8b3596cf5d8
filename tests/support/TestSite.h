#pragma once

#include "core/jobs/Import.h"
#include "core/jobs/Setup.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace arcferry::test {

struct CliResult {
    int exitCode = -1; ///< -1 if a signal ended it.
    QString output;
    QString errors;

    QJsonObject json() const;
};

/// The built arcferry-cli.
QString cliPath();
/// Each of `environment` is NAME=value, added to this process's own.
CliResult runCli(const QStringList& arguments, const QStringList& environment = {});

/// A scratch folder, in memory where the system offers that: the tests sync thousands of times.
QString scratchTemplate();
void writeFile(const Path& path, std::string_view content);
/// The rows that a query gives, each as its values joined by "|", with NULL spelt out.
QStringList queryRows(const Path& database, const std::string& sql);
/// The files below a folder, by their relative paths, sorted.
QStringList filesBelow(const Path& folder);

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

} // namespace arcferry::test
