#pragma once

#include "core/database/DatabaseUrl.h"
#include "core/rows/Table.h"

namespace arcferry {

using Statements = std::vector<std::string>;

/// A table to be made.
struct TableDesign {
    TableInfo table;
    // Further columns, which the database fills; an empty name means none.
    std::string idColumn;
    std::string timeColumn;
    std::string userColumn;
};

/// How an engine spells names, values, types and DDL. It needs no connection, so its statements can go to a DBA.
class SqlDialect {
public:
    virtual ~SqlDialect() = default;

    virtual Engine engine() const = 0;
    /// A name as SQL text, whatever it holds.
    virtual std::string quoted(std::string_view name) const;
    std::string quotedList(const std::vector<std::string>& names) const;
    std::string tableName(const TableInfo& table) const;
    /// A cell as SQL text, whatever it holds.
    virtual std::string literal(const Cell& cell, const ColumnType& type) const;
    /// The engine's type for all values of `type`. Some engines index only short values, hence `indexed`.
    virtual std::string typeName(const ColumnType& type, bool indexed) const = 0;
    /// The column's own declaration if it has one.
    std::string typeOf(const TableInfo& table, const Column& column) const;
    /// `stem` and `suffix` in at most longestName() bytes, and still different for each stem.
    std::string derivedName(const std::string& stem, const std::string& suffix = {}) const;
    /// A query with the column "one", and one row unless the table is empty.
    std::string firstRowOf(const TableInfo& table) const;
    /// The time on the wall clock, as a column's default.
    virtual std::string now() const = 0;
    virtual std::size_t longestName() const = 0;
    /// False if only createTable() can give a table its foreign keys.
    virtual bool addsForeignKeysLater() const { return true; }

    /// An expression that differs each time; empty if a script need not give the ledger its first row.
    virtual std::string randomText() const { return {}; }
    /// What the engine needs beside the ledger.
    virtual Statements supportTables() const { return {}; }

    virtual Statements createTable(const TableDesign& design) const;
    virtual Statements dropTable(const TableInfo& table) const;
    virtual Statements addIndex(const TableInfo& table, const Index& index) const;
    virtual Statements addForeignKey(const TableInfo& table, const ForeignKey& key) const;
    virtual Statements addColumn(const TableInfo& table, const Column& column) const;
    /// Gives a column of the table a wider type, or lets it be NULL, and keeps its values.
    virtual Statements widenColumn(const TableInfo& table, const Column& wider) const = 0;

    /// The statements as the engine's own command-line client reads them.
    virtual std::string script(const Statements& statements) const;

protected:
    /// What follows the name of the column that numbers the rows.
    virtual std::string idDeclaration() const = 0;
    /// What follows the list of columns.
    virtual std::string tableOptions() const { return {}; }

    std::string columnDefinition(const TableInfo& table, const Column& column) const;
    std::string foreignKeyClause(const ForeignKey& key) const;
    std::string indexName(const TableInfo& table, const Index& index) const;
};

const SqlDialect& dialectOf(Engine engine);

/// `text` between two `mark`s, which are doubled inside it.
std::string enclosed(std::string_view text, char mark);

} // namespace arcferry
