#pragma once

#include "core/jobs/load/Load.h"
#include "tests/sheets/Sheets.h"
#include "tests/support/TestDatabase.h"
#include "tests/support/TestSite.h"

#include <QJsonArray>

namespace arcferry::test {

inline QJsonObject lastRun(const CliResult& result)
{
    const QJsonArray runs = result.json()["runs"].toArray();
    return runs.isEmpty() ? QJsonObject() : runs.last().toObject();
}

/// "0 imported added=2", followed by each fault as "; code@line column".
inline QString gist(const CliResult& result)
{
    const QJsonObject run = lastRun(result);
    QString text = QString::number(result.exitCode) + " " + run["outcome"].toString();
    for (const char* name : {"added", "replaced", "unchanged", "removed"}) {
        const int count = run["rows"][QLatin1String(name)].toInt();
        text += count > 0 ? QString(" %1=%2").arg(name).arg(count) : "";
    }
    for (const QJsonValue& faults : {result.json().value("faults"), run.value("faults")}) {
        for (const QJsonValue fault : faults.toArray()) {
            text +=
                QString("; %1@%2 %3")
                    .arg(fault["code"].toString(), QString::number(fault["line"].toInt()), fault["column"].toString())
                    .trimmed();
        }
    }
    return text;
}

/// A site, and another database whose table "t" is loaded through the command line.
class Loads {
public:
    explicit Loads(Engine engine) : database(newDatabase(engine)) {}

    Path write(const std::string& name, std::string_view bytes) const
    {
        writeFile(site.scratch() / name, bytes);
        return site.scratch() / name;
    }

    QString loadFile(const Path& file, const QStringList& options = {}, const QStringList& environment = {})
    {
        last = site.cli(QStringList{"load", file.c_str(), "--to", toQString(database->url()), "--json"} +
                            (options.contains("--table") ? QStringList() : QStringList{"--table", "t"}) + options,
                        environment);
        return gist(last);
    }

    QString load(std::string_view text, const QStringList& options = {}, const QStringList& environment = {})
    {
        return loadFile(write("rows.csv", text), options, environment);
    }

    QString lastId() const { return lastRun(last)["id"].toString(); }
    QString undo(const QString& run) const { return gist(site.cli({"undo", run, "--json"})); }
    QString rows(const std::string& sql = "SELECT * FROM t ORDER BY 1, 2") const
    {
        return database->query(sql).join(u'\n');
    }

    QString tables() const
    {
        return rows(database->engine() == Engine::Sqlite
                        ? "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1"
                        : std::string("SELECT table_name FROM information_schema.tables WHERE table_schema = ") +
                              (database->engine() == Engine::Mysql ? "database()" : "'public'") + " ORDER BY 1");
    }

    TestSite site;
    std::unique_ptr<TestDatabase> database;
    CliResult last;
};

} // namespace arcferry::test
