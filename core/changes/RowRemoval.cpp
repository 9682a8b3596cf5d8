#include "core/changes/RowRemoval.h"

#include "core/base/FileSystem.h"
#include "core/base/RunControl.h"
#include "core/changes/Shadow.h"
#include "core/rules/Mapping.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <ranges>

namespace arcferry {

namespace {

Database::Rejected failing(const TableView& view, std::span<const Row> rows)
{
    return {[&view, rows](std::size_t at, const std::string& reason) {
        throw Failure({.code = FaultCode::RowRejected,
                       .file = view.table,
                       .value = cellsText(rows[at], view.key),
                       .details = {reason}});
    }};
}

/// Each cell as its size and its bytes.
class RowsOnDisk {
public:
    void add(Row row)
    {
        for (const Cell& cell : row) {
            const std::int64_t size = cell ? std::ssize(*cell) : -1;
            m_bytes.append(reinterpret_cast<const char*>(&size), sizeof size).append(cell.value_or(""));
        }
        if (++m_rows % Batch::UsualRows == 0 || m_bytes.size() >= Batch::UsualBytes) {
            flush();
        }
    }

    void replay(std::size_t width, const std::function<void(const Batch&)>& visit)
    {
        flush();
        m_file.close();
        File file = File::open(path());
        for (const std::size_t block : m_blocks) {
            std::string bytes(block, '\0');
            Batch batch{.width = width};
            for (std::string_view rest = file.fill(bytes); !rest.empty();) {
                std::int64_t size = 0;
                rest.remove_prefix(rest.copy(reinterpret_cast<char*>(&size), sizeof size));
                batch.cells.push_back(size < 0 ? Cell() : rest.substr(0, static_cast<std::size_t>(size)));
                rest.remove_prefix(batch.cells.back().value_or("").size());
            }
            batch.origins.resize(batch.cells.size() / width);
            visit(batch);
        }
    }

private:
    Path path() const { return m_folder.path() / "rows"; }

    void flush()
    {
        m_file.write(m_bytes);
        m_blocks.push_back(std::exchange(m_bytes, {}).size());
    }

    ScratchFolder m_folder;
    File m_file = File::create(path());
    std::string m_bytes;
    std::vector<std::size_t> m_blocks;
    std::size_t m_rows = 0;
};

/// Both readings are in one transaction, but the engine need not keep their order, so digests decide again.
void rewriteWithout(Database& database, const MatchedRows& matched, const RunControl& control)
{
    const TableView& whole = matched.view;
    absl::flat_hash_map<RowDigest, std::int64_t, RowDigest::Hash> unwanted;
    std::ranges::for_each(matched.rows.rows(), [&](Row row) { ++unwanted[RowDigest::of(row)]; });
    RowsOnDisk kept;
    database.takeOutAll(whole, [&](Row row) {
        control.throwIfCancelled();
        const auto found = unwanted.find(RowDigest::of(row));
        if (found == unwanted.end() || found->second-- <= 0) {
            kept.add(row);
        }
    });
    kept.replay(whole.columns.size(), [&](const Batch& batch) {
        control.throwIfCancelled();
        const std::vector<Row> rows = batch.rows();
        database.insert(whole, rows, failing(whole, rows));
    });
}

MatchedRows match(Database& database, const TableView& view, const std::vector<RowDigest>& digests,
                  const RunControl& control, bool wholeRows)
{
    const TableInfo table = liveTable(database, view.table, {});
    MatchedRows found{{view.table, view.columns}};
    for (const std::string& name : reliableKey(table)) {
        if (!found.view.position(name)) {
            found.view.columns.push_back(*table.column(name));
        }
        found.view.key.push_back(found.view.position(name).value_or(0));
    }
    // A value in a column that neither the rows' writer nor a default fills marks a row as somebody else's.
    std::vector<std::size_t> telling;
    for (const Column& column : wholeRows ? table.columns : std::vector<Column>()) {
        if (!column.computed && !found.view.position(column.name)) {
            if (column.defaultSql.empty()) {
                telling.push_back(found.view.columns.size());
            }
            found.view.columns.push_back(column);
        }
    }
    struct Wanted {
        std::size_t count = 0;
        std::vector<std::size_t> rows;
    };
    absl::flat_hash_map<RowDigest, Wanted, RowDigest::Hash> wanted;
    std::ranges::for_each(digests, [&](const RowDigest& digest) { ++wanted[digest].count; });
    Batch candidates{.width = found.rows.width = found.view.columns.size()};
    Respeller respeller(view.columns);
    database.readAll(found.view, [&](Row row) {
        control.throwIfCancelled();
        if (const auto same = wanted.find(RowDigest::of(respeller(row))); same != wanted.end()) {
            same->second.rows.push_back(candidates.size());
            candidates.appendCopy(row, {});
        }
    });
    std::vector<bool> chosen(candidates.size());
    for (auto& [digest, same] : wanted) {
        std::ranges::stable_partition(same.rows, [&](std::size_t row) {
            return std::ranges::any_of(telling, [&](std::size_t at) { return candidates.row(row)[at].has_value(); });
        });
        const std::size_t count = std::min(same.count, same.rows.size());
        found.missing += same.count - count;
        std::ranges::for_each(std::span(same.rows).last(count), [&](std::size_t row) { chosen[row] = true; });
    }
    // Last first, since a row that refers to another of its table usually comes after it.
    for (std::size_t row = chosen.size(); row-- > 0;) {
        if (chosen[row]) {
            found.rows.appendCopy(candidates.row(row), {});
        }
    }
    return found;
}

} // namespace

std::vector<std::string> reliableKey(const TableInfo& table)
{
    const auto isRequired = [&](const std::string& name) { return table.column(name)->required; };
    const auto found = std::ranges::find_if(table.indexes, [&](const Index& index) {
        return index.use == Index::Use::Primary || (index.isUnique() && std::ranges::all_of(index.columns, isRequired));
    });
    return found == table.indexes.end() ? std::vector<std::string>() : found->columns;
}

MatchedRows matchRows(Database& database, const TableView& view, const std::vector<RowDigest>& digests,
                      const RunControl& control)
{
    return match(database, view, digests, control, false);
}

Batch keysOf(Database& database, const TableView& view, const std::vector<RowDigest>& packed, const RunControl& control)
{
    Batch keys{.width = view.columns.size()};
    absl::flat_hash_set<RowDigest, RowDigest::Hash> unknown;
    // Last first, since a row that refers to another of its table usually comes after it.
    for (const RowDigest& key : packed | std::views::reverse) {
        if (!unpackKey(key, keys)) {
            unknown.insert(key);
        }
    }
    if (!unknown.empty()) {
        Respeller respeller(view.columns);
        database.readAll(view, [&](Row row) {
            control.throwIfCancelled();
            if (unknown.erase(packedKey(respeller(row), view.key)) > 0) {
                keys.appendCopy(row, {});
            }
        });
    }
    return keys;
}

std::size_t removeByDigest(Database& database, const TableView& view, const std::vector<RowDigest>& digests,
                           const RunControl& control)
{
    const MatchedRows found = match(database, view, digests, control, true);
    if (found.missing == 0 && found.view.key.empty()) {
        rewriteWithout(database, found, control);
    } else if (found.missing == 0) {
        const std::vector<Row> rows = found.rows.rows();
        database.remove(found.view, rows, failing(found.view, rows));
    }
    return found.missing;
}

} // namespace arcferry
