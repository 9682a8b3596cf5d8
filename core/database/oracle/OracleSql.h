#pragma once

#include "core/database/EngineLimits.h"
#include "core/database/SqlDialect.h"

// The SQL that both routes to Oracle share. All of it suits release 9.2, and every value travels as text.
namespace arcferry::oracle {

/// An expression that gives text.
struct Selected {
    std::string sql;
    int characters = 128; ///< At most.
};

struct Query {
    std::vector<Selected> columns;
    std::string from;         ///< All that follows FROM.
    std::vector<Cell> values; ///< One for each "?".
};

/// The loader route's staging table. It serves all tables, so a DBA makes it once, whatever the mappings become.
struct Staging {
    static constexpr const char* Name = "ARCFERRY_STAGE";
    static constexpr std::size_t Width = 200;

    /// The column for a row's value at this position.
    static std::string column(std::size_t position) { return "C" + std::to_string(position + 1); }
    static Statements creation();
};

const SqlDialect& dialect();

/// A name from the dictionary, in the very letter case that it has there.
std::string exact(std::string_view name);
std::string exact(const TableInfo& table);
std::string upperAscii(std::string_view text);
/// In short lines that each end in a quote or a bracket, so that SQL*Plus takes none for one of its commands.
std::string textLiteral(const Cell& text);

/// The value that the expression `text` spells, to be stored in a column of this type.
std::string fromText(const std::string& text, const ColumnType& type);
/// The same, to be compared with such a column.
std::string comparable(const std::string& text, const ColumnType& type);
/// False for a BLOB or a LONG.
bool isReadable(const Column& column);
/// The column, under the SQL name `name`, as text that loses nothing.
Selected asText(const std::string& name, const Column& column);

/// What `part` gives for each of the positions, one a line.
template<typename Part> std::string listOf(std::span<const std::size_t> positions, Part part, const char* joint = ",")
{
    std::string sql;
    for (const std::size_t position : positions) {
        sql.append(sql.empty() ? "" : std::string(joint) + "\n  ").append(part(position));
    }
    return sql;
}

/// The exact names of some of the view's columns.
std::string columnList(const TableView& view, std::span<const std::size_t> positions, const std::string& owner = {});

} // namespace arcferry::oracle
