#pragma once

#include "core/base/File.h"
#include "core/base/TomlTable.h"
#include "core/formats/TextSource.h"
#include "core/rules/Pattern.h"

#include <map>

namespace arcferry {

/// An expression as it was typed.
struct Rule {
    std::string text;
    Place place;
};

struct MappedColumn {
    /// What the import needs to know about a column beyond its values.
    enum class Role { None, Dossier, Paper, Pages, Business, Money };

    std::string name;
    std::string label;
    std::optional<ColumnType> type; ///< Without one, the table's own type holds.
    Rule rule;                      ///< Empty: a copy of the field with the column's name.
    Rule fallback;                  ///< Stands in for NULL.
    Role role = Role::None;
    bool key = false;
    bool required = false;
    bool indexed = false;
    bool sensitive = false;
};

struct CheckRule {
    enum class Kind { Format, Length, Range, NotNull, List, Reference, ResidentId, Expression };

    Kind kind = Kind::Expression;
    std::string column;
    Rule argument;
    Rule when;
    bool warning = false;
};

struct CodeListSource {
    enum class Miss { Error, Null, Keep, Substitute };

    std::string name;
    Place place;
    std::vector<std::pair<std::string, std::string>> values; ///< Typed inline, or read from a CSV file.
    std::string table;
    std::string codeColumn;
    std::string valueColumn;
    Miss miss = Miss::Error;
    std::string missValue;
};

/// A kind of file in a packet.
struct Input {
    std::vector<std::string> names; ///< As typed, with {date} and *.
    std::vector<Pattern> patterns;
    TextLayout layout;

    bool matches(std::string_view fileName) const;
};

struct Join {
    std::string name;
    Input input;
    std::vector<std::size_t> ownFields;
    std::vector<std::size_t> joinedFields;
    bool required = true;     ///< Every row must find its partner.
    bool allowUnused = false; ///< Joined rows that no row asks for are filtered, not refused.
};

/// Sends the rows of a scan list to one table per business type.
struct Route {
    std::size_t field = 0;
    std::map<std::string, std::string, std::less<>> tables;
};

/// The columns that `init` adds to a table that it makes, for the database to fill.
struct DatabaseColumns {
    std::string id;
    std::string time;
    std::string user;
};

/// One mapping file: how one kind of input becomes rows of a table.
struct Mapping {
    enum class Kind { Records, ScanSummary, ScanDetail };

    std::string name;
    std::string label;
    Kind kind = Kind::Records;
    std::string table; ///< With a route, the table for the values that it does not list; may then be empty.
    Place tablePlace;
    Input input;
    Rule scanName;
    Rule filter;
    std::optional<Route> route;
    std::vector<Join> joins;
    std::vector<MappedColumn> columns;
    std::vector<CheckRule> checks;
    std::vector<CodeListSource> lists;
    DatabaseColumns databaseColumns;
    /// The mapping file and the code lists that it reads, by their paths below the mappings folder.
    std::map<std::string, std::string> files;
    /// Names this very content.
    std::string version;
    /// False only where something else tells a row that comes twice.
    bool needsKey = true;

    /// Null if there is none.
    const MappedColumn* columnWith(MappedColumn::Role role) const;
    /// The column that holds a page's stored path; null if there is none.
    const MappedColumn* pathColumn() const;
    std::vector<std::string> tables() const;
    /// Its own, then those of its joins.
    std::vector<const Input*> inputs() const;
    /// The input's fields, then those of each join as "name.field".
    std::vector<std::string> allFields() const;
};

/// `file` is where the text is, or would be, saved; code lists are found from there. Throws BadMapping.
Mapping parseMapping(std::string_view text, const Path& file);
std::vector<Path> mappingFilesIn(const Path& folder);
std::vector<Mapping> loadMappings(const Path& folder);

[[noreturn]] void failMapping(const Place& place, const std::string& problem);
/// The table that a mapping names at `place`. Throws BadMapping if the target lacks it.
TableInfo liveTable(RowLookup& target, const std::string& table, const Place& place);
Column liveColumn(const TableInfo& info, const std::string& table, const std::string& column, const Place& place);
Column liveColumn(RowLookup& target, const std::string& table, const std::string& column, const Place& place);

} // namespace arcferry
