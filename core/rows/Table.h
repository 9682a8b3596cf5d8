#pragma once

#include "core/rows/ColumnType.h"

namespace arcferry {

/// Some columns of a table, and which of them pick a row.
struct TableView {
    std::string table;
    std::vector<Column> columns;
    std::vector<std::size_t> key;

    std::optional<std::size_t> position(std::string_view name) const;
    std::vector<std::size_t> allColumns() const;
    /// Those that an update sets. Setting a key to the value that it has would still fire the actions of foreign
    /// keys, so the key is left out unless there is nothing else.
    std::vector<std::size_t> updatedColumns() const;
    std::vector<std::string> namesOf(std::span<const std::size_t> positions) const;
    /// The key alone.
    TableView keyView() const;
};

/// Some of a row's cells for a message: "D02..., 01".
std::string cellsText(Row row, std::span<const std::size_t> columns);
std::string cellsText(Row row);

/// A stored row in the spelling that the view's types give its values.
std::vector<Cell> respelt(const TableView& view, Row stored, TextBuffer& buffer);

/// Does the same row after row. Each result has the columns that were given, and is valid until the next.
class Respeller {
public:
    explicit Respeller(std::span<const Column> columns);
    Row operator()(Row stored);

private:
    std::vector<ColumnType> m_types;
    std::vector<Cell> m_cells;
    TextBuffer m_buffer;
};

struct Index {
    enum class Use {
        Primary,
        Unique,
        Plain,
        Search, ///< People look single values up in it. An engine may trade some of that speed for cheaper inserts.
    };

    std::vector<std::string> columns;
    Use use = Use::Plain;
    bool deferrable = false; ///< A duplicate may go unnoticed until the commit.

    bool isUnique() const { return use == Use::Primary || use == Use::Unique; }
};

struct ForeignKey {
    std::string table;
    std::vector<std::string> columns;
    std::string parent;
    std::vector<std::string> parentColumns;
    std::string onDelete; ///< "CASCADE", "SET NULL" or "SET DEFAULT"; empty if a row that is referred to cannot go.
    std::string name;     ///< Only where the engine needs it to drop the key.
};

/// A table as the data dictionary has it, or as it is to be made.
struct TableInfo {
    std::string name;
    std::vector<Column> columns;
    std::vector<Index> indexes; ///< Those over whole columns and all rows; the primary key first.
    std::vector<ForeignKey> foreignKeys;
    std::vector<std::string> generated; ///< The columns that number the rows.
    /// What else there is to the table, as "trigger NAME", "check NAME" or "index NAME".
    std::vector<std::string> extras;
    /// Why a rollback or a crash would not leave it whole, such as "MyISAM"; empty for a table that is safe.
    std::string unsafe;
    std::string schema;                  ///< Empty if the name alone finds it.
    std::vector<std::string> definition; ///< The statements that made it, where the engine keeps them.

    /// In any letter case; null if there is none.
    const Column* column(std::string_view wanted) const;
    /// The tables that its foreign keys point at.
    std::vector<std::string> parents() const;
    /// The columns of a unique key that is not generated, if it has one.
    std::vector<std::string> uniqueKey() const;
    /// True if no two rows can agree in all these columns.
    bool isUniqueIn(const std::vector<std::string>& names) const;
    /// True if the column is part of an index or a foreign key.
    bool hasKeyOn(const std::string& column) const;
    bool hasInPrimaryKey(const std::string& column) const;
    /// True if an index begins with one of these columns.
    bool isIndexedBy(const std::vector<std::string>& names) const;
    /// False if asking for a range of the view's first key column would read the table, where a look-up need not.
    bool findsRangeOf(const TableView& view) const;
    bool hasTrigger() const;
};

} // namespace arcferry
