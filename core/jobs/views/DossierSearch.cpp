#include "core/jobs/views/DossierSearch.h"

#include "core/base/Text.h"
#include "core/rules/Mapping.h"
#include "core/site/Journal.h"
#include "core/store/PictureStore.h"

#include <QCollator>

#include <set>
#include <unordered_set>

namespace arcferry {

namespace {

using Role = MappedColumn::Role;

/// A table as its mapping sees it: the columns stand in the mapping's order.
struct MappedTable {
    const Mapping& mapping;
    TableView view;

    std::size_t positionOf(const MappedColumn& column) const
    {
        return static_cast<std::size_t>(&column - mapping.columns.data());
    }
    std::string text(Row row, const MappedColumn* column) const
    {
        return column != nullptr ? std::string(row[positionOf(*column)].value_or("")) : "";
    }
};

class Reader {
public:
    explicit Reader(const Site& site)
        : m_target(site.openTarget()), m_mappings(loadMappings(site.path(&Settings::mappings)))
    {
    }

    std::vector<MappedTable> tables(Mapping::Kind kind) const
    {
        std::vector<MappedTable> tables;
        for (const Mapping& mapping : m_mappings) {
            for (const std::string& name : mapping.kind == kind ? mapping.tables() : std::vector<std::string>()) {
                if (const std::optional<TableInfo> info = m_target->describe(name)) {
                    MappedTable& table = tables.emplace_back(MappedTable{mapping, {name}});
                    for (const MappedColumn& column : mapping.columns) {
                        table.view.columns.push_back(liveColumn(*info, name, column.name, column.rule.place));
                    }
                }
            }
        }
        return tables;
    }

    void find(const MappedTable& table, const MappedColumn* column, const std::string& value,
              const std::function<void(Row)>& visit) const
    {
        if (column == nullptr) {
            return;
        }
        TableView view = table.view;
        view.key = {table.positionOf(*column)};
        const std::vector<Cell> probe(view.columns.size(), value);
        TextBuffer buffer;
        m_target->find(view, std::array{Row(probe)}, [&](std::size_t, Row row) { visit(respelt(view, row, buffer)); });
    }

private:
    std::unique_ptr<Database> m_target;
    std::vector<Mapping> m_mappings;
};

FoundRow foundRow(const MappedTable& table, Row row)
{
    FoundRow found{table.text(row, table.mapping.columnWith(Role::Dossier)), table.mapping.label};
    std::vector<std::string> summary;
    bool dated = false;
    for (const MappedColumn& column : table.mapping.columns) {
        const std::string value =
            found.values.emplace_back(column.label.empty() ? column.name : column.label, table.text(row, &column))
                .second;
        const bool isFirstDate =
            table.view.columns[table.positionOf(column)].type.isDate() && !std::exchange(dated, true);
        if ((isFirstDate || column.indexed) && !value.empty()) {
            summary.push_back(value);
        }
    }
    found.summary = joined(summary, "  ");
    return found;
}

std::vector<Cell> keyOf(const MappedTable& table, Row row)
{
    std::vector<Cell> key;
    for (const MappedColumn& column : table.mapping.columns) {
        if (column.key) {
            key.push_back(row[table.positionOf(column)]);
        }
    }
    return key;
}

std::string packetOfRow(const MappedTable& table, Row key, Journal& journal, const PictureStore& store)
{
    for (const RunOfRow& run :
         key.empty() ? std::vector<RunOfRow>() : journal.runsNear(table.view.table, key.front().value_or(""))) {
        if (recordWroteRow(store.recordFolder(run.runId), run.table, key)) {
            return run.packet;
        }
    }
    return {};
}

/// Per code of a kind of paper, the texts of the dossier's summary row that no role claims: its name.
std::map<std::string, std::string> paperNames(const Reader& reader, const std::string& number)
{
    std::map<std::string, std::string> names;
    for (const MappedTable& table : reader.tables(Mapping::Kind::ScanSummary)) {
        const auto name = std::ranges::find(table.mapping.columns, Role::None, &MappedColumn::role);
        reader.find(table, table.mapping.columnWith(Role::Dossier), number, [&](Row row) {
            names[table.text(row, table.mapping.columnWith(Role::Paper))] =
                table.text(row, name != table.mapping.columns.end() ? &*name : nullptr);
        });
    }
    return names;
}

std::vector<FoundPage> pagesOf(const Reader& reader, const std::string& number, Journal& journal,
                               const PictureStore& store)
{
    std::map<std::string, std::string> names = paperNames(reader, number);
    std::map<std::string, std::string> packetsOfRuns;
    std::vector<FoundPage> pages;
    for (const MappedTable& table : reader.tables(Mapping::Kind::ScanDetail)) {
        reader.find(table, table.mapping.columnWith(Role::Dossier), number, [&](Row row) {
            const Path file = store.fileAt(table.text(row, table.mapping.pathColumn()));
            const auto [run, isNew] = packetsOfRuns.try_emplace(file.parent_path().parent_path().filename());
            if (isNew) {
                run->second = journal.find(run->first).value_or(RunReport()).packet;
            }
            const std::string paper = table.text(row, table.mapping.columnWith(Role::Paper));
            const std::vector<Cell> key = keyOf(table, row);
            pages.push_back(
                {joined({paper, names[paper], std::string(key.empty() ? "" : key.back().value_or(""))}, " "), file,
                 run->second});
        });
    }
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::stable_sort(pages, collator, [](const FoundPage& page) { return toQString(page.title); });
    return pages;
}

} // namespace

std::vector<FoundRow> searchRecords(const Site& site, const std::string& text)
{
    const Reader reader(site);
    // As it was typed, and as a Chinese input method or a small x would have been meant.
    const std::set<std::string> spellings{std::string(trimmed(text)),
                                          toQString(halfWidth(text)).trimmed().toUpper().toStdString()};
    std::vector<FoundRow> hits;
    std::unordered_set<RowDigest, RowDigest::Hash> seen;
    for (const MappedTable& table : reader.tables(Mapping::Kind::Records)) {
        for (const MappedColumn& column : table.mapping.columns) {
            for (const std::string& spelling :
                 column.indexed || column.role == Role::Dossier ? spellings : std::set<std::string>()) {
                reader.find(table, &column, spelling, [&](Row row) {
                    if (hits.size() < MaxSearchHits && seen.insert(RowDigest::of(row)).second) {
                        hits.push_back(foundRow(table, row));
                    }
                });
            }
        }
    }
    return hits;
}

Dossier readDossier(const Site& site, const std::string& number)
{
    const Reader reader(site);
    Journal journal(site.path(&Settings::journal));
    const PictureStore store(site.path(&Settings::store));
    Dossier dossier{.pages = pagesOf(reader, number, journal, store)};
    for (const MappedTable& table : reader.tables(Mapping::Kind::Records)) {
        reader.find(table, table.mapping.columnWith(Role::Dossier), number, [&](Row row) {
            dossier.rows.push_back(foundRow(table, row));
            dossier.rows.back().packet = packetOfRow(table, keyOf(table, row), journal, store);
        });
    }
    return dossier;
}

} // namespace arcferry
