#pragma once

#include "core/database/oracle/CharacterSet.h"
#include "core/database/oracle/Session.h"

namespace arcferry::oracle {

/// What Oracle's data dictionary says of the database, its tables and our rights.
class Dictionary {
public:
    explicit Dictionary(Session& session);

    std::string version() const { return "Oracle " + m_release + " (" + m_characterSet.name() + ")"; }
    const CharacterSet& characterSet() const { return m_characterSet; }
    /// The owner of the tables that their name alone finds.
    const std::string& schema() const { return m_schema; }

    std::vector<std::string> tables();
    std::vector<std::string> views();
    /// The name may be OWNER.TABLE, or that of a synonym.
    std::optional<TableInfo> describe(const std::string& name);
    std::vector<ForeignKey> cascadesFrom(const TableInfo& table);
    std::vector<std::string> lackingRights(const TableInfo& table);

private:
    std::optional<TableInfo> locate(const std::string& name);
    void readColumns(TableInfo& table);
    void readIndexes(TableInfo& table);
    void readTriggers(TableInfo& table);
    std::vector<ForeignKey> foreignKeysWhere(const std::string& condition);
    /// The condition that these two columns of a view name the table.
    std::string isTable(const TableInfo& table, const std::string& owner, const std::string& name) const;

    Session& m_session;
    std::string m_release;
    CharacterSet m_characterSet;
    std::string m_schema;
};

} // namespace arcferry::oracle
