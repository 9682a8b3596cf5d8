#include "core/rules/Mapping.h"

#include "core/base/Text.h"

#include <QObject>

#include <set>

namespace arcferry {

bool Input::matches(std::string_view fileName) const
{
    return std::ranges::any_of(patterns, [&](const Pattern& pattern) { return pattern.matchesWhole(fileName); });
}

const MappedColumn* Mapping::columnWith(MappedColumn::Role role) const
{
    const auto found = std::ranges::find(columns, role, &MappedColumn::role);
    return found != columns.end() ? &*found : nullptr;
}

const MappedColumn* Mapping::pathColumn() const
{
    // A field may have the word in its name, and another column may keep a part of the path.
    static const Pattern word = *Pattern::compile(R"((^|[^\w.])scan_path\b)", "i");
    auto found = std::ranges::find_if(
        columns, [](const MappedColumn& column) { return sameIgnoringCase(trimmed(column.rule.text), "scan_path"); });
    if (found == columns.end()) {
        found = std::ranges::find_if(
            columns, [](const MappedColumn& column) { return word.find(column.rule.text, 0, 1, 0).has_value(); });
    }
    return found != columns.end() && kind == Kind::ScanDetail ? &*found : nullptr;
}

std::vector<std::string> Mapping::tables() const
{
    std::set<std::string> names{table};
    if (route) {
        for (const auto& [value, routed] : route->tables) {
            names.insert(routed);
        }
    }
    names.erase("");
    return {names.begin(), names.end()};
}

std::vector<const Input*> Mapping::inputs() const
{
    std::vector<const Input*> all{&input};
    std::ranges::transform(joins, std::back_inserter(all), [](const Join& join) { return &join.input; });
    return all;
}

std::vector<std::string> Mapping::allFields() const
{
    std::vector<std::string> fields = input.layout.fields;
    for (const Join& join : joins) {
        for (const std::string& field : join.input.layout.fields) {
            fields.push_back(join.name + "." + field);
        }
    }
    return fields;
}

void failMapping(const Place& place, const std::string& problem)
{
    throw Failure({.code = FaultCode::BadMapping, .file = place.file, .line = place.line, .value = problem});
}

TableInfo liveTable(RowLookup& target, const std::string& table, const Place& place)
{
    std::optional<TableInfo> info = target.describe(table);
    if (!info) {
        failMapping(
            place,
            worded(QObject::tr("The database has no table %1. \"arcferry-cli init\" makes missing tables."), table));
    }
    return std::move(*info);
}

Column liveColumn(const TableInfo& info, const std::string& table, const std::string& column, const Place& place)
{
    const Column* found = info.column(column);
    if (found == nullptr) {
        failMapping(place, worded(QObject::tr("The table %1 has no column %2."), table, column));
    }
    return *found;
}

Column liveColumn(RowLookup& target, const std::string& table, const std::string& column, const Place& place)
{
    return liveColumn(liveTable(target, table, place), table, column, place);
}

} // namespace arcferry
