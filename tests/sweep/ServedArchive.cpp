#include "tests/sweep/ServedArchive.h"

namespace arcferry::test {

const std::map<std::string, std::string>& ServedArchive::tables() const
{
    if (m_tables.empty()) {
        const std::string schema = m_database->engine() == Engine::Mysql ? "database()" : "current_schema()";
        for (const QString& column : m_database->query(
                 "SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = " + schema +
                 " AND column_name NOT IN ('id', 'czrq') ORDER BY ordinal_position")) {
            m_tables[column.section(u'|', 0, 0).toStdString()] += ", " + column.section(u'|', 1).toStdString();
        }
    }
    return m_tables;
}

void ServedArchive::save() const
{
    std::string sql;
    for (const auto& [table, columns] : tables()) {
        sql += "CREATE TABLE saved_" + table + " AS SELECT * FROM " + table + ";";
    }
    m_database->query(sql);
}

void ServedArchive::restore() const
{
    std::string sql = "BEGIN;";
    for (const auto& [table, columns] : tables()) {
        sql += "DELETE FROM " + table + "; INSERT INTO " + table + " SELECT * FROM saved_" + table + ";";
    }
    m_database->query(sql + "COMMIT");
}

QStringList ServedArchive::rows(const std::string& more) const
{
    std::string sql;
    for (const auto& [table, columns] : tables()) {
        sql += table == "arcferry_ledger" ? "" : "SELECT '" + table + "'" + columns + " FROM " + table + ";";
    }
    return m_database->query(sql + more);
}

} // namespace arcferry::test
