#include "core/jobs/views/DossierSearch.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/jobs/views/MappedTables.h"
#include "core/site/Journal.h"
#include "core/store/ColdStore.h"
#include "core/store/PictureStore.h"

#include <QCollator>

#include <set>
#include <unordered_set>

namespace arcferry {

namespace {

using Role = MappedColumn::Role;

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
std::map<std::string, std::string> paperNames(const MappedTables& reader, const std::string& number)
{
    std::map<std::string, std::string> names;
    for (const MappedTable& table : reader.tables(Mapping::Kind::ScanSummary)) {
        const auto name = std::ranges::find(table.mapping.columns, Role::None, &MappedColumn::role);
        reader.find(table, table.mapping.columnWith(Role::Dossier), {number}, [&](Row row) {
            names[table.text(row, table.mapping.columnWith(Role::Paper))] =
                table.text(row, name != table.mapping.columns.end() ? &*name : nullptr);
        });
    }
    return names;
}

std::vector<FoundPage> pagesOf(const MappedTables& reader, const std::string& number, Journal& journal,
                               const PictureStore& store)
{
    std::map<std::string, std::string> names = paperNames(reader, number);
    std::map<std::string, std::string> packetsOfRuns;
    std::vector<FoundPage> pages;
    for (const MappedTable& table : reader.tables(Mapping::Kind::ScanDetail)) {
        reader.find(table, table.mapping.columnWith(Role::Dossier), {number}, [&](Row row) {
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

/// Without those whose cold store is offline.
std::vector<Date> coldDaysOf(const std::vector<FoundPage>& pages, const Path& store)
{
    std::set<Path> names;
    for (const FoundPage& page : pages) {
        if (const Path below = page.file.lexically_relative(store); !below.empty()) {
            names.insert(*below.begin());
        }
    }
    std::vector<Date> days;
    for (const Path& name : names) {
        const Result<Date, FaultCode> day = Date::parse(name.string());
        if (day && linkTargetOf(store / name) && !ColdStore::offlineRootOf(store / name)) {
            days.push_back(*day);
        }
    }
    return days;
}

} // namespace

std::vector<FoundRow> searchRecords(const Site& site, const std::string& text)
{
    const MappedTables reader(site);
    // As it was typed, and as a Chinese input method or a small x would have been meant.
    const std::set<std::string> spellings{std::string(trimmed(text)),
                                          toQString(halfWidth(text)).trimmed().toUpper().toStdString()};
    std::vector<FoundRow> hits;
    std::unordered_set<RowDigest, RowDigest::Hash> seen;
    for (const MappedTable& table : reader.tables(Mapping::Kind::Records)) {
        for (const MappedColumn& column : table.mapping.columns) {
            for (const std::string& spelling :
                 column.indexed || column.role == Role::Dossier ? spellings : std::set<std::string>()) {
                reader.find(table, &column, {spelling}, [&](Row row) {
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
    const MappedTables reader(site);
    Journal journal(site.path(&Settings::journal));
    const PictureStore store(site.path(&Settings::store));
    Dossier dossier{.pages = pagesOf(reader, number, journal, store)};
    if (site.settings().recallOnOpen) {
        dossier.daysToRecall = coldDaysOf(dossier.pages, store.root());
    }
    for (const MappedTable& table : reader.tables(Mapping::Kind::Records)) {
        reader.find(table, table.mapping.columnWith(Role::Dossier), {number}, [&](Row row) {
            dossier.rows.push_back(foundRow(table, row));
            dossier.rows.back().packet = packetOfRow(table, keyOf(table, row), journal, store);
        });
    }
    return dossier;
}

} // namespace arcferry
