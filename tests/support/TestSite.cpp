#include "tests/support/TestSite.h"

#include "core/base/Json.h"

#include <QDir>
#include <QProcess>
#include <QStorageInfo>

namespace arcferry::test {

QJsonObject CliResult::json() const
{
    return parseJson(output.toStdString());
}

CliResult resultOf(QProcess& process)
{
    process.waitForFinished(-1);
    if (process.error() == QProcess::FailedToStart) {
        throw std::runtime_error((process.program() + " did not start: " + process.errorString()).toStdString());
    }
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QString cliPath()
{
    return QStringLiteral(ARCFERRY_CLI);
}

CliResult runCli(const QStringList& arguments, const QStringList& environment)
{
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() + environment);
    process.start(cliPath(), arguments);
    return resultOf(process);
}

QStringList clockAhead(int days, const QString& library)
{
    return {"LD_PRELOAD=" + library + (days == 0 ? "" : " " FAKE_TIME), QString("FAKETIME=+%1d").arg(days),
            "FAKETIME_DONT_FAKE_MONOTONIC=1", "NO_FAKE_STAT=1",
            "ASAN_OPTIONS=" + qEnvironmentVariable("ASAN_OPTIONS") + ":verify_asan_link_order=0"};
}

QString scratchTemplate()
{
    const QString memory = QStringLiteral("/dev/shm");
    const bool roomy = QFileInfo(memory).isWritable() && QStorageInfo(memory).bytesAvailable() > 1'000'000'000;
    return (roomy ? memory : QDir::tempPath()) + "/arcferry-test-XXXXXX";
}

void writeFile(const Path& path, std::string_view content)
{
    std::filesystem::create_directories(path.parent_path());
    replaceFileDurably(path, content);
}

QString rowText(Row row)
{
    QStringList values;
    for (const Cell& cell : row) {
        values << toQString(cell.value_or("NULL"));
    }
    return values.join(u'|');
}

QStringList queryRows(const Path& database, const std::string& sql)
{
    QStringList rows;
    SqliteConnection(database, false, std::chrono::seconds(10)).run(sql, {}, [&](Row row) { rows << rowText(row); });
    return rows;
}

QStringList filesBelow(const Path& folder)
{
    QStringList files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, missing)) {
        if (entry.is_regular_file()) {
            files << toQString(entry.path().lexically_relative(folder).string());
        }
    }
    files.sort();
    return files;
}

std::vector<Fault> allFaults(const JobResult& result)
{
    std::vector<Fault> faults = result.faults;
    for (const RunReport& run : result.runs) {
        std::ranges::copy(run.faults, std::back_inserter(faults));
    }
    return faults;
}

Fault faultOf(const JobResult& result, FaultCode code)
{
    std::string others;
    for (const Fault& fault : allFaults(result)) {
        if (fault.code == code) {
            return fault;
        }
        others += "\n" + fault.sentence();
    }
    throw std::logic_error("The expected fault is not among these:" + others);
}

TestSite::TestSite(const SetupOptions& options)
{
    setUpSite(folder(), options);
}

JobResult TestSite::import(const ImportOptions& options) const
{
    RunControl control;
    return importPackets(folder(), options, control);
}

CliResult TestSite::cli(const QStringList& arguments, const QStringList& environment) const
{
    return runCli(arguments + QStringList{"--site", toQString(folder().string())}, environment);
}

QString TestSite::read(const Path& relative) const
{
    return toQString(readFile(folder() / relative));
}

void TestSite::edit(const Path& relative, const QString& before, const QString& after) const
{
    QString text = read(relative);
    if (!text.contains(before)) {
        throw std::logic_error(relative.string() + " does not hold " + before.toStdString());
    }
    writeFile(folder() / relative, text.replace(before, after).toStdString());
}

} // namespace arcferry::test
