#include "core/jobs/Export.h"

#include "core/base/Clock.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Workers.h"
#include "core/jobs/Chore.h"
#include "core/jobs/StoredRows.h"
#include "core/jobs/TableSink.h"
#include "core/jobs/reports/WorkbookWriter.h"
#include "core/jobs/views/MappedTables.h"
#include "core/packet/Descriptor.h"
#include "core/store/ColdStore.h"

#include <QScopeGuard>

namespace arcferry {

namespace {

constexpr const char* LastExported = "export.sequence";

void beginSheet(WorkbookWriter& workbook, const TableView& view)
{
    // A whole number may be an identifier.
    std::vector<bool> amounts;
    std::ranges::transform(view.columns, std::back_inserter(amounts),
                           [](const Column& column) { return column.type.isNumber() && column.type.scale != 0; });
    workbook.beginSheet(view.table, view.namesOf(view.allColumns()), amounts);
}

class Bag {
public:
    Bag(const Site& site, Path folder, RunControl& control, RunReport& report)
        : m_site(site), m_store(site.path(&Settings::store)), m_archive(site), m_folder(std::move(folder)),
          m_control(control), m_report(report)
    {
        m_store.checkMarker();
        m_archive.target().beginReading();
        m_runs = Ledger(m_archive.target()).standingRuns();
    }

    void write(const ExportOptions& options)
    {
        std::set<std::string> dossiers(options.dossiers.begin(), options.dossiers.end());
        std::ranges::for_each(options.runs, [&](const std::string& run) { addDossiersOf(run, dossiers); });
        makeFoldersDurably(m_folder / "data");
        File disk = File::open(m_folder);
        writeRows({dossiers.begin(), dossiers.end()});
        m_archive.target().rollBack();
        copyScans();
        writeTags(dossiers.size());
        disk.syncFileSystem();
    }

private:
    RunRecord recordOf(const std::string& runId) const
    {
        const auto run = std::ranges::find(m_runs, runId, &LedgerEntry::runId);
        if (run == m_runs.end()) {
            refuseCall(worded(QObject::tr("%1 is no import or load that stands."), runId));
        }
        return {m_store.recordFolder(runId), run->recordDigest};
    }

    void addDossiersOf(const std::string& runId, std::set<std::string>& dossiers) const
    {
        const RunRecord record = recordOf(runId);
        for (const RecordedTable& table : record.tables()) {
            if (table.dossierColumn) {
                visitRowsOfRun(record, table.view.table, {table.view.columns[*table.dossierColumn]}, m_archive.target(),
                               [&](Row row) { dossiers.emplace(row.front().value_or("")); });
            }
        }
    }

    /// Twice: as JSON lines, which keep NULL and every digit, and as a workbook for people.
    void writeRows(const std::vector<std::string>& dossiers)
    {
        std::set<std::string> unknown(dossiers.begin(), dossiers.end());
        WorkbookWriter workbook(m_folder / "data" / "rows.xlsx");
        RecordFile lines(m_folder / "data" / "rows.jsonl");
        for (const auto kind : {Mapping::Kind::Records, Mapping::Kind::ScanSummary, Mapping::Kind::ScanDetail}) {
            for (const MappedTable& table : m_archive.tables(kind)) {
                const MappedColumn* dossier = table.mapping.columnWith(MappedColumn::Role::Dossier);
                TableReport counted{table.view.table, table.mapping.label, roleOf(table.mapping)};
                m_archive.find(table, dossier, dossiers, [&](Row row) {
                    m_control.throwIfCancelled();
                    if (counted.counts.read++ == 0) {
                        beginSheet(workbook, table.view);
                    }
                    workbook.addRow(row);
                    lines.text() += jsonLine(table.view, row);
                    lines.flushIfFull();
                    unknown.erase(table.text(row, dossier));
                    if (table.mapping.pathColumn() != nullptr) {
                        m_scans.emplace(PictureStore::belowRoot(table.text(row, table.mapping.pathColumn())), "");
                    }
                });
                if (counted.counts.read > 0) {
                    m_report.tables.push_back(counted);
                }
            }
        }
        if (!unknown.empty()) {
            refuseCall(worded(QObject::tr("The archive has no dossier %1."), *unknown.begin()));
        }
        workbook.finish();
        addPayload("data/rows.jsonl", lines.finish());
        addPayload("data/rows.xlsx", Sha256::ofFile(m_folder / "data" / "rows.xlsx"));
    }

    static std::string jsonLine(const TableView& view, Row row)
    {
        QJsonObject values;
        for (std::size_t at = 0; at < row.size(); ++at) {
            values[toQString(view.columns[at].name)] = row[at] ? QJsonValue(toQString(*row[at])) : QJsonValue();
        }
        return jsonText({{"table", toQString(view.table)}, {"row", values}}, QJsonDocument::Compact) + "\n";
    }

    /// A scan that no run of ours stored has no digest to be held against.
    void copyScans()
    {
        std::vector<FileDigests::value_type*> scans;
        FileDigests ofRun;
        Path runFolder;
        for (auto& scan : m_scans) {
            if (const Path folder = Path(scan.first).parent_path().parent_path();
                std::exchange(runFolder, folder) != folder) {
                ColdStore::requireOnline(m_store.root() / folder.parent_path());
                ofRun = std::ranges::count(m_runs, folder.string(), &LedgerEntry::folder) > 0
                            ? recordOf(folder.filename()).scans()
                            : FileDigests();
            }
            scan.second = ofRun[scan.first];
            std::filesystem::create_directories((m_folder / "data" / "scans" / scan.first).parent_path());
            scans.push_back(&scan);
        }
        m_control.expect(std::ssize(scans), 0);
        Workers workers;
        workers.share(scans.size(), 2 * coreCount(),
                      [&] { return [&](std::size_t at) { copyScan(scans[at]->first, scans[at]->second); }; });
        workers.finish();
        for (const auto& [path, digest] : m_scans) {
            addPayload("data/scans/" + path, digest);
        }
    }

    void copyScan(const std::string& path, std::string& digest) const
    {
        m_control.throwIfCancelled();
        const Path file = m_store.root() / path;
        const bool isThere = isPresent(file);
        const std::string bytes = isThere ? readFile(file) : "";
        if (const std::string stored = std::exchange(digest, Sha256::of(bytes));
            !isThere || (!stored.empty() && stored != digest)) {
            throw Failure({.code = isThere ? FaultCode::ScanAltered : FaultCode::ScanLost,
                           .file = file,
                           .value = file.parent_path().parent_path().filename()});
        }
        File copy = File::create(m_folder / "data" / "scans" / path);
        copy.write(bytes);
        copy.close();
        m_control.addScan();
    }

    void addPayload(const std::string& name, const std::string& digest)
    {
        m_manifest += manifestLine(
            digest, toQString(name).replace(u'%', "%25").replace(u'\r', "%0D").replace(u'\n', "%0A").toStdString());
        m_report.bytes += static_cast<std::int64_t>(sizeOf(m_folder / name));
        ++m_payloadFiles;
    }

    void writeTags(std::size_t dossiers) const
    {
        const std::string info = "Bagging-Date: " + localTime().substr(0, 10) +
                                 "\nBag-Software-Agent: Arcferry\nExternal-Description: " + std::to_string(dossiers) +
                                 " dossiers from " + printable(DatabaseUrl::parse(m_site.fullUrl({})).address()) +
                                 "\nInternal-Sender-Identifier: " + m_report.id +
                                 "\nPayload-Oxum: " + std::to_string(m_report.bytes) + "." +
                                 std::to_string(m_payloadFiles) + "\n";
        const std::pair<std::string_view, std::string_view> tags[]{
            {"bagit.txt", "BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n"},
            {"bag-info.txt", info},
            {ManifestName, m_manifest}};
        std::string manifest;
        for (const auto& [name, text] : tags) {
            replaceFile(m_folder / name, text);
            manifest += manifestLine(Sha256::of(text), name);
        }
        replaceFile(m_folder / "tagmanifest-sha256.txt", manifest);
    }

    const Site& m_site;
    PictureStore m_store;
    MappedTables m_archive;
    Path m_folder;
    RunControl& m_control;
    RunReport& m_report;
    std::vector<LedgerEntry> m_runs;
    FileDigests m_scans;
    std::string m_manifest;
    std::size_t m_payloadFiles = 0;
};

void writeBag(const Site& site, const ExportOptions& options, RunControl& control, RunReport& report)
{
    const Path folder = fullPath(options.folder);
    if (isPresent(folder) && (!std::filesystem::is_directory(folder) || !pathsIn(folder).empty())) {
        refuseCall(worded(QObject::tr("%1 is there already. Name a new folder."), folder.string()));
    }
    control.enter(Stage::Move);
    const Path partial = folder.string() + "." + report.id + ".part";
    const auto tidy = qScopeGuard([&] { std::ignore = attempt([&] { removeTree(partial); }); });
    Bag(site, partial, control, report).write(options);
    renameDurably(partial, folder);
    report.output = folder;
}

} // namespace

JobResult exportDossiers(const Path& siteFolder, const ExportOptions& options, RunControl& control)
{
    return runChore(siteFolder, control, {.job = "export", .packet = "export"},
                    [&](const Site& site, RunReport& report) { writeBag(site, options, control, report); });
}

JobResult exportNewDossiers(const Path& siteFolder, RunControl& control)
{
    return runChore(siteFolder, control, {.job = "export", .packet = "export"},
                    [&](const Site& site, RunReport& report) {
                        Journal journal(site.path(&Settings::journal));
                        const std::string last = journal.recall(LastExported);
                        ExportOptions options{.folder = site.folderSet(&Settings::exportFolder) / report.id};
                        std::int64_t newest = toQString(last).toLongLong();
                        // The first bag begins with today, not with the whole archive.
                        for (const LedgerEntry& run : Ledger(*site.openTarget()).standingRuns()) {
                            const bool isNew = last.empty() ? compactDay(run.time) == compactDay(report.started)
                                                            : run.sequence > newest;
                            if (isNew && run.kind == LedgerEntry::Kind::Import) {
                                options.runs.push_back(run.runId);
                            }
                            newest = std::max(newest, run.sequence);
                        }
                        if (!options.runs.empty()) {
                            writeBag(site, options, control, report);
                        }
                        journal.remember(LastExported, std::to_string(newest));
                    });
}

JobResult exportTable(const Path& siteFolder, const std::string& table, const Path& file, RunControl& control)
{
    return runChore(siteFolder, control, {.job = "export", .packet = table}, [&](const Site& site, RunReport& report) {
        const std::unique_ptr<Database> target = site.openTarget();
        const std::optional<TableInfo> info = target->describe(table);
        if (!info || !sameIgnoringCase(file.extension().string(), ".xlsx")) {
            refuseCall(info ? worded(QObject::tr("A table is exported to a file whose name ends in .xlsx."))
                            : worded(QObject::tr("The archive has no table %1."), table));
        }
        const TableView view{info->name, info->columns};
        WorkbookWriter workbook(fullPath(file));
        beginSheet(workbook, view);
        Respeller respeller(view.columns);
        RowCounts& counts = report.tables.emplace_back(TableReport{info->name, info->name}).counts;
        target->readAll(view, [&](Row row) {
            control.throwIfCancelled();
            workbook.addRow(respeller(row));
            ++counts.read;
        });
        workbook.finish();
        report.output = fullPath(file);
    });
}

} // namespace arcferry
