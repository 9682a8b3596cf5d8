#include "tests/sync/Business.h"

#include "core/base/Text.h"

#include <set>

namespace arcferry::test {

namespace {

constexpr std::size_t StandingTables = 6;

} // namespace

Business::Business(unsigned seed) : m_random(seed)
{
    using enum Type;
    const Field id{"id", Whole, true};
    m_tables = {
        {"region", {id, {"name", Text, true}, {"boss", Whole, false, "person"}}, {{0}, {1}}, 3},
        {"person",
         {id,
          {"region", Whole, true, "region"},
          {"mentor", Whole, false, "person"},
          {"badge", Whole, true},
          {"pay", Money, true},
          {"born", Day},
          {"note", Text}},
         {{0}, {3}},
         4},
        {"line", {{"person", Whole, true, "person"}, {"n", Whole, true}, {"seat", Whole, true}}, {{0, 1}, {0, 2}}, 3},
        {"code", {{"code", Text, true}, {"meaning", Text, true}}, {{0}}, 1},
        {"desk", {id, {"person", Whole, true, "person"}}, {{0}, {1}}, 2},
        {"event", {{"what", Text}, {"region", Whole, false, "region"}}, {}, 2}};
    editRows();
    editRows();
}

Business::Table& Business::table(const std::string& name)
{
    return *std::ranges::find(m_tables, name, &Table::name);
}

/// Only a widened column gets the values that need it.
std::string Business::valueFor(const Field& field)
{
    if (!field.required && pick(4) == 0) {
        return "NULL";
    }
    if (!field.parent.empty()) {
        const std::vector<Values>& parents = table(field.parent).rows;
        return parents.empty() ? "NULL" : parents[pick(parents.size())].front();
    }
    const bool isWide = field.size > 0 && pick(2) == 0;
    const std::string number = std::to_string(1 + pick(28));
    const std::array<std::string, 12> words{"", "a", "A", "a ", "ä", "ab", "aB", "b", "007", "7", "𠮷''", "\\t"};
    switch (field.type) {
    case Type::Whole:
        return isWide ? number + "000000000" : number;
    case Type::Text:
        return "'" + words.at(pick(words.size())) +
               std::string(isWide ? 4 * static_cast<std::size_t>(field.size) : 0, 'w') + "'";
    case Type::Money:
        return isWide ? number + "00000.125" : "-" + number + ".5";
    default:
        return "'1988-07-" + std::to_string(10 + pick(20)) + (field.size > 0 ? " 23:59:59'" : "'");
    }
}

void Business::addRow(Table& table)
{
    Values row;
    std::ranges::transform(table.fields, std::back_inserter(row),
                           [this](const Field& field) { return valueFor(field); });
    table.rows.insert(table.rows.begin() + static_cast<std::ptrdiff_t>(pick(table.rows.size() + 1)), row);
}

void Business::edit(Table& table)
{
    const std::size_t what = table.rows.size() < 4 ? 0 : pick(7);
    if (what < 2) {
        return addRow(table);
    }
    const std::size_t row = pick(table.rows.size());
    const std::size_t field = pick(table.fields.size());
    if (what == 2) {
        table.rows.erase(table.rows.begin() + static_cast<std::ptrdiff_t>(row));
    } else if (what == 3) {
        table.rows.push_back(Values(table.rows[row]));
        table.rows.back()[field] = table.unique.empty() ? table.rows[row][field] : valueFor(table.fields[field]);
    } else if (what == 4) {
        table.rows[row][field] = valueFor(table.fields[field]);
    } else {
        std::swap(table.rows[row][field], table.rows[pick(table.rows.size())][field]);
    }
}

/// False if it had to change something.
bool Business::mend(Table& own)
{
    const std::vector<Values> before = own.rows;
    for (std::size_t at = 0; at < own.fields.size(); ++at) {
        const Field& field = own.fields[at];
        for (Values& row : field.parent.empty() ? std::span<Values>() : std::span(own.rows)) {
            const auto isParent = [&](const Values& parent) { return parent.front() == row[at]; };
            if (row[at] != "NULL" && std::ranges::none_of(table(field.parent).rows, isParent)) {
                row[at] = valueFor(field);
            }
        }
    }
    for (const std::vector<std::size_t>& key : own.unique) {
        std::set<Values> seen;
        std::erase_if(own.rows, [&](const Values& row) {
            Values values;
            std::ranges::transform(key, std::back_inserter(values), [&](std::size_t at) { return row[at]; });
            return !seen.insert(values).second;
        });
    }
    return own.rows == before;
}

void Business::editRows()
{
    for (Table& table : m_tables) {
        for (int count = 0; count < 12; ++count) {
            edit(table);
        }
    }
    while (!std::ranges::all_of(m_tables, [this](Table& table) { return mend(table); })) {
    }
}

/// A key is widened together with all that refers to it.
void Business::widen(Table& own, std::size_t field)
{
    if (!own.fields[field].parent.empty()) {
        return widen(table(own.fields[field].parent), 0);
    }
    for (Values& row : own.rows) {
        if (own.fields[field].type == Type::Day && own.fields[field].size == 0 && row[field] != "NULL") {
            row[field].insert(row[field].size() - 1, " 00:00:00");
        }
    }
    ++own.fields[field].size;
    for (Table& table : m_tables) {
        for (Field& other : table.fields) {
            other.size += field == 0 && other.parent == own.name ? 1 : 0;
        }
    }
}

void Business::changeSchema()
{
    Table& own = m_tables[pick(m_tables.size())];
    const std::size_t at = pick(own.fields.size());
    const Field added{"more" + std::to_string(++m_names), static_cast<Type>(pick(4)), pick(2) == 0};
    const std::size_t what = pick(8);
    // A required reference that is unique cannot change places once its table has a column in the target alone.
    if (what < 2 && own.name != "desk") {
        own.fields.push_back(added);
        std::ranges::for_each(own.rows, [&](Values& row) { row.push_back(valueFor(added)); });
    } else if (what == 2 && own.fields.size() > own.fixed) {
        own.fields.pop_back();
        std::ranges::for_each(own.rows, [](Values& row) { row.pop_back(); });
    } else if (what == 3 && (own.unique.empty() || std::ranges::count(own.unique.front(), at) == 0)) {
        own.fields[at].required = false;
    } else if (what == 4 && m_tables.size() > StandingTables) {
        m_tables.pop_back();
    } else if (what == 4) {
        m_tables.push_back({added.name, {{"id", Type::Text, true}, added}, {{0}}, 1});
    } else {
        widen(own, what == 5 ? 0 : at);
    }
}

std::string Business::typeName(const Field& field, Engine engine)
{
    switch (field.type) {
    case Type::Whole:
        return field.size > 0 ? "bigint" : "int";
    case Type::Text:
        return "varchar(" + std::to_string(4 + 4 * field.size) + ")" +
               (engine == Engine::Mysql ? " CHARACTER SET utf8mb4 COLLATE utf8mb4_nopad_bin" : "");
    case Type::Money:
        return field.size > 0 ? "numeric(14,3)" : "numeric(4,1)";
    default:
        return field.size == 0 ? "date" : engine == Engine::Postgres ? "timestamp" : "datetime";
    }
}

/// Only PostgreSQL needs its foreign keys added after the rows.
std::string Business::creation(const Table& table, Engine engine, std::string& foreignKeys)
{
    std::vector<std::string> parts;
    for (const Field& field : table.fields) {
        parts.push_back(field.name + " " + typeName(field, engine) + (field.required ? " NOT NULL" : ""));
    }
    for (const std::vector<std::size_t>& key : table.unique) {
        std::vector<std::string> names;
        std::ranges::transform(key, std::back_inserter(names), [&](std::size_t at) { return table.fields[at].name; });
        parts.push_back((&key == table.unique.data() ? "PRIMARY KEY (" : "UNIQUE (") + joined(names, ",") + ")");
    }
    for (const Field& field : table.fields) {
        const std::string key = "FOREIGN KEY (" + field.name + ") REFERENCES " + field.parent + " (id)";
        if (!field.parent.empty() && engine == Engine::Postgres) {
            foreignKeys += "ALTER TABLE " + table.name + " ADD " + key + ";\n";
        } else if (!field.parent.empty()) {
            parts.push_back(key);
        }
    }
    std::string sql = "CREATE TABLE " + table.name + " (" + joined(parts, ", ") + ");\n";
    std::vector<std::string> rows;
    std::ranges::transform(table.rows, std::back_inserter(rows), [](const Values& row) { return joined(row, ","); });
    return rows.empty() ? sql : sql + "INSERT INTO " + table.name + " VALUES (" + joined(rows, "),(") + ");\n";
}

void Business::writeTo(const TestDatabase& database)
{
    const Engine engine = database.engine();
    std::string sql = engine == Engine::Sqlite  ? "PRAGMA foreign_keys = OFF;\n"
                      : engine == Engine::Mysql ? "SET foreign_key_checks = 0;\n"
                                                : "";
    for (const std::string& name : std::exchange(m_written, {})) {
        sql += "DROP TABLE " + name + (engine == Engine::Postgres ? " CASCADE;\n" : ";\n");
    }
    std::string foreignKeys;
    for (const Table& table : m_tables) {
        sql += creation(table, engine, foreignKeys);
        m_written.push_back(table.name);
    }
    database.query(sql + foreignKeys);
}

} // namespace arcferry::test
