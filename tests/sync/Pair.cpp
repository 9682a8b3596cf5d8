#include "tests/sync/Pair.h"

#include "core/base/Json.h"

#include <QRegularExpression>

namespace arcferry::test {

namespace {

constexpr std::array Engines{Engine::Sqlite, Engine::Postgres, Engine::Mysql};

void addPairs(const std::function<bool(std::size_t, std::size_t)>& isWanted)
{
    QTest::addColumn<Engine>("from");
    QTest::addColumn<Engine>("to");
    for (std::size_t from = 0; from < Engines.size(); ++from) {
        for (std::size_t to = 0; to < Engines.size(); ++to) {
            if (isWanted(from, to)) {
                QTest::newRow((engineName(Engines.at(from)) + "-" + engineName(Engines.at(to))).c_str())
                    << Engines.at(from) << Engines.at(to);
            }
        }
    }
}

Engine fetched(const char* column)
{
    return *static_cast<Engine*>(QTest::qData(column, qMetaTypeId<Engine>()));
}

QStringList ask(const TestDatabase& database, const char* sqlite, const char* postgres, const char* mysql)
{
    const Engine engine = database.engine();
    QStringList rows = database.query(engine == Engine::Sqlite     ? sqlite
                                      : engine == Engine::Postgres ? postgres
                                                                   : mysql);
    rows.removeIf([](const QString& row) { return row.startsWith("arcferry_"); });
    return rows;
}

} // namespace

QString Answer::told() const
{
    QStringList lines{"exit " + toQString(exitCode)};
    std::ranges::transform(run.faults, std::back_inserter(lines),
                           [](const Fault& fault) { return toQString(fault.sentence()); });
    return lines.join(u'\n');
}

QString Answer::changes() const
{
    const RowCounts rows = run.rows();
    return exitCode != 0 ? told() : QStringLiteral("%1/%2/%3").arg(rows.added).arg(rows.replaced).arg(rows.removed);
}

QString Answer::method(const std::string& table) const
{
    const auto found = std::ranges::find(run.tables, table, &TableReport::table);
    return found == run.tables.end() ? told() : toQString(found->method);
}

QStringList Answer::faults(FaultCode code) const
{
    QStringList found;
    for (const Fault& fault : run.faults) {
        if (fault.code == code) {
            found << toQString(fault.file + ": " + fault.value);
        }
    }
    found.sort();
    return found;
}

Answer answerOf(const CliResult& result)
{
    const QJsonObject json = result.json();
    const QJsonArray runs = json["runs"].toArray();
    Answer answer{result.exitCode, reportFrom(runs.isEmpty() ? QJsonObject() : runs.last().toObject())};
    std::ranges::transform(objectsOf(json["faults"]), std::back_inserter(answer.run.faults), faultFrom);
    return answer;
}

Pair::Pair() : Pair(fetched("from"), fetched("to")) {}

std::string Pair::definition(const std::string& rest) const
{
    return "format = 1\nfrom = '" + source->url() + "'\nto = '" + target->url() + "'\n" + rest;
}

QStringList Pair::call(const QStringList& options) const
{
    return QStringList{"sync", "--json", "--from", toQString(source->url()), "--to", toQString(target->url())} +
           options;
}

QString Pair::differences() const
{
    const std::map<QString, QStringList> tables = columnsOf(*source);
    if (tables.empty()) {
        return "the source has no tables";
    }
    const QStringList wanted = rowsOf(*source, tables);
    const QStringList held = rowsOf(*target, tables);
    const auto [left, right] = std::ranges::mismatch(wanted, held);
    return wanted == held ? "" : wanted.value(left - wanted.begin()) + " <> " + held.value(right - held.begin());
}

void addAllPairs()
{
    addPairs([](std::size_t, std::size_t) { return true; });
}

void addThreePairs()
{
    addPairs([](std::size_t from, std::size_t to) { return (from + 1) % Engines.size() == to; });
}

std::map<QString, QStringList> columnsOf(const TestDatabase& database)
{
    std::map<QString, QStringList> tables;
    for (const QString& row :
         ask(database, "SELECT m.name, c.name FROM sqlite_schema m, pragma_table_info(m.name) c WHERE m.type = 'table'",
             "SELECT table_name, column_name FROM information_schema.columns JOIN pg_tables ON tablename = table_name "
             "WHERE table_schema = 'public' ORDER BY ordinal_position",
             "SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = DATABASE() "
             "ORDER BY ordinal_position")) {
        tables[row.section(u'|', 0, 0)] << row.section(u'|', 1);
    }
    return tables;
}

QStringList rowsOf(const TestDatabase& database, const std::map<QString, QStringList>& tables)
{
    static const QRegularExpression zeros(R"((?<=\d)(?:\.0+|(\.\d*[1-9])0+)(?=\||$))");
    const auto quoted = [](QString name) { return '"' + name.replace("\"", "\"\"") + '"'; };
    QString sql;
    for (const auto& [table, columns] : tables) {
        QStringList names;
        std::ranges::transform(columns, std::back_inserter(names),
                               [&](const QString& name) { return "t." + quoted(name); });
        sql += "SELECT '" + table + "', " + names.join(u',') + " FROM " + quoted(table) + " t;\n";
    }
    QStringList rows = database.query(sql.toStdString());
    rows.replaceInStrings(zeros, "\\1").sort();
    return rows;
}

QStringList keysOf(const TestDatabase& database)
{
    QStringList keys = ask(database, R"(
        SELECT m.name, iif(l."unique", 'unique', 'index'), (SELECT group_concat(name) FROM pragma_index_info(l.name))
            FROM sqlite_schema m, pragma_index_list(m.name) l WHERE m.type = 'table';
        SELECT m.name, 'unique', c.name FROM sqlite_schema m, pragma_table_info(m.name) c
            WHERE m.type = 'table' AND pk GROUP BY m.name HAVING count(*) = 1;
        SELECT m.name, 'foreign', group_concat(k."from"), k."table"
            FROM sqlite_schema m, pragma_foreign_key_list(m.name) k WHERE m.type = 'table' GROUP BY m.name, k.id;)",
                           R"(
        SELECT tablename, CASE WHEN indexdef LIKE 'CREATE UNIQUE%' THEN 'unique' ELSE 'index' END,
            translate(substring(indexdef FROM '\((.*)\)'), '" ', '') FROM pg_indexes WHERE schemaname = 'public';
        SELECT translate(conrelid::regclass::text, '"', ''), 'foreign',
            translate(substring(pg_get_constraintdef(oid) FROM '\((.*?)\)'), '" ', ''),
            translate(confrelid::regclass::text, '"', '') FROM pg_constraint WHERE contype = 'f';)",
                           R"(
        SELECT table_name, IF(non_unique, 'index', 'unique'), GROUP_CONCAT(column_name ORDER BY seq_in_index)
            FROM information_schema.statistics WHERE table_schema = DATABASE() GROUP BY table_name, index_name;
        SELECT table_name, 'foreign', GROUP_CONCAT(column_name ORDER BY ordinal_position), referenced_table_name
            FROM information_schema.key_column_usage WHERE table_schema = DATABASE()
            AND referenced_table_name IS NOT NULL GROUP BY table_name, constraint_name;)");
    keys.removeDuplicates();
    keys.sort();
    return keys;
}

} // namespace arcferry::test
