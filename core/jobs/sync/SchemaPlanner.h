#pragma once

#include "core/jobs/sync/SchemaPlan.h"

namespace arcferry {

/// The work behind planSchema().
class SchemaPlanner {
public:
    SchemaPlanner(const Site& site, const SyncDefinition& definition, Database& source, Database& target)
        : m_site(site), m_definition(definition), m_source(source), m_target(target), m_from(source.dialect()),
          m_to(target.dialect())
    {
    }

    SchemaPlan make();

private:
    static void append(Statements& statements, Statements more);

    // SchemaPlan.cpp
    std::string carriedName(const std::string& name) const;
    void leaveOut(const std::string& table, const std::string& what);
    void noteDifference(const std::string& table, const std::string& column, const std::string& what, bool warning);
    void noteSurplus(const std::string& table, const std::string& what);
    void chooseTables();
    void listOtherTables(const std::vector<std::string>& offered, const std::vector<std::string>& held);
    void planTable(TablePair& pair);

    // SchemaPlanColumns.cpp
    Column carriedColumn(const TablePair& pair, const Column& column) const;
    void keepOtherColumns(TablePair& pair, const TableInfo& held);
    void planColumn(TablePair& pair, const Column& column);
    void compareColumn(TablePair& pair, const Column held, const Column& wanted);
    void widen(TablePair& pair, Column column);

    // SchemaPlanKeys.cpp
    static std::vector<std::string> targetNames(const TablePair& pair, std::vector<std::string> names);
    void dropKeysOn(const TablePair& changed, const std::string& column);
    void planIndexes(TablePair& pair);
    void addLate(const TablePair& pair, const ForeignKey& key);
    std::optional<ForeignKey> carriedKey(const TablePair& pair, const ForeignKey& key) const;
    void planForeignKeys(TablePair& pair);
    void indexParentsFirst();
    TableInfo withoutLateKeys(const TableInfo& whole) const;

    const Site& m_site;
    const SyncDefinition& m_definition;
    Database& m_source;
    Database& m_target;
    const SqlDialect& m_from;
    const SqlDialect& m_to;
    SchemaPlan m_plan;
    Statements m_keyDrops;
    Statements m_additions; ///< Of the table in hand; they follow its widenings.
    std::vector<SchemaPlan::LateKey> m_lateForeignKeys;
};

} // namespace arcferry
