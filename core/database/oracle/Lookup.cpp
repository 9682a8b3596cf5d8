#include "core/database/oracle/Lookup.h"

#include <bit>

namespace arcferry::oracle {

namespace {

/// Oracle takes 1000 items in a list.
constexpr std::size_t ProbesPerQuery = 512;

/// A key that its columns cannot hold is not stored, and Oracle might refuse even to look for it.
std::vector<Row> storable(const TableView& view, std::span<const Row> probes)
{
    TextBuffer buffer;
    std::vector<Row> kept;
    std::ranges::copy_if(probes, std::back_inserter(kept), [&](Row probe) {
        return std::ranges::all_of(view.key, [&](std::size_t column) {
            const std::string_view text = probe[column].value_or("");
            return !text.empty() && view.columns[column].type.fitStored(text, buffer);
        });
    });
    return kept;
}

/// A day's keys usually lie in a range of their own, and then one probe of the index answers for a whole batch. Only
/// ASCII sorts alike here and in every character set.
bool mayHoldAny(Session& session, const std::string& table, const TableView& view, std::span<const Row> probes)
{
    const std::size_t first = view.key.front();
    const ColumnType& type = view.columns[first].type;
    const auto isAscii = [first](Row row) {
        return std::ranges::all_of(row[first].value_or(""), [](char c) { return c >= ' ' && c <= '~'; });
    };
    if (probes.size() < 16 || type.kind != ColumnType::Kind::Text || type.form != ColumnType::Form::Plain ||
        !std::ranges::all_of(probes, isAscii)) {
        return true;
    }
    const auto [least, most] = std::ranges::minmax(probes, {}, [first](Row row) { return row[first]; });
    Query query{{{"'1'"}}};
    query.from = table + " WHERE " + exact(view.columns[first].name) + " BETWEEN " + session.text(least[first], query);
    query.from += "\nAND " + session.text(most[first], query) + " AND ROWNUM = 1";
    return session.select(query)->next().has_value();
}

} // namespace

std::vector<Selected> textColumns(const TableView& view)
{
    std::vector<Selected> columns;
    for (const Column& column : view.columns) {
        columns.push_back(asText(exact(column.name), column));
    }
    return columns;
}

Query queryOf(const TableView& view, const std::string& table, const Selection& selection)
{
    TableView named = view;
    if (!selection.query.empty()) {
        for (Column& column : named.columns) {
            column.name = upperAscii(column.name);
            column.type.length.reset();
        }
    }
    // The line break ends a comment at the query's end.
    Query query{textColumns(named), selection.query.empty() ? table : "(" + selection.query + "\n) q"};
    if (selection.sinceColumn) {
        const Column& column = named.columns[*selection.sinceColumn];
        query.from +=
            selection.condition(exact(column.name), column.type, dialect().literal(selection.since, column.type));
    }
    return query;
}

void fetch(Session& session, const TableInfo& table, std::vector<Selected> columns, const TableView& view,
           std::span<const Row> probes, const std::function<void(Row)>& visit, const std::string& ending)
{
    const std::vector<Row> wanted = storable(view, probes);
    const Query query{std::move(columns), exact(table)};
    if (table.findsRangeOf(view) && !mayHoldAny(session, query.from, view, wanted)) {
        return;
    }
    for (std::size_t start = 0; start < wanted.size(); start += ProbesPerQuery) {
        const std::size_t count = std::min(ProbesPerQuery, wanted.size() - start);
        Query some = query;
        some.from += "\nWHERE (" + columnList(view, view.key) + ") IN (";
        // With bound values, which the first round shows, a few lengths of list spare the server a new plan for each
        // call.
        for (std::size_t at = 0; at < (some.values.empty() ? count : std::bit_ceil(count)); ++at) {
            const Row probe = wanted[start + std::min(at, count - 1)];
            const std::string key = listOf(view.key, [&](std::size_t column) {
                return comparable(session.text(probe[column], some), view.columns[column].type);
            });
            some.from.append(at == 0 ? "\n(" : ",\n(").append(key).append(")");
        }
        some.from += ")" + ending;
        session.each(some, visit);
    }
}

} // namespace arcferry::oracle
