#include "core/jobs/load/Load.h"

#include "core/base/FileSystem.h"
#include "core/base/Rights.h"
#include "core/base/Text.h"
#include "core/jobs/Run.h"
#include "core/jobs/TableDesigns.h"
#include "core/jobs/TableSink.h"
#include "core/jobs/load/SheetMapping.h"
#include "core/rules/Mapper.h"

#include <QObject>

namespace arcferry {

namespace {

/// Before the target is opened, so that a slip in the call makes no database and no ledger.
void checkCall(const LoadOptions& options)
{
    // A pipe will not do, since the file is read more than once.
    if (!isPresent(options.file) || !std::filesystem::is_regular_file(options.file)) {
        refuseCall(worded(QObject::tr("There is no file %1."), options.file.string()));
    }
    if (sameIgnoringCase(options.table, Ledger::design().table.name)) {
        refuseCall(worded(QObject::tr("Nothing can be loaded into the ledger.")));
    }
}

/// A file, and the table that it goes to, as far as both can be worked out without writing to the target.
class Preparation {
public:
    Preparation(const Site& site, const LoadOptions& options, Database& target, RunControl& control)
        : m_options(options), m_target(target), m_mapping(chosenMapping(site, options)),
          m_table(target.describe(options.table))
    {
        SheetOptions sheet = options.sheet;
        sheet.expectedNames = expectedNames(m_mapping, m_table);
        sheet.maxLineBytes = maxLineBytes(site.settings());
        m_file = std::make_unique<SheetFile>(options.file, sheet, control);
    }

    SheetFile& file() const { return *m_file; }
    const std::optional<Mapping>& mapping() const { return m_mapping; }

    /// Nothing if the table is there.
    std::optional<TableDesign> tableToMake() const
    {
        if (!m_table && !m_options.create) {
            refuseCall(worded(QObject::tr("There is no table %1. Add --create to make it."), m_options.table));
        }
        return m_table     ? std::nullopt
               : m_mapping ? std::optional(designFor(*m_mapping, m_options.table, {*m_mapping}))
                           : std::optional(designForSheet(*m_file, m_target.dialect(), m_options));
    }

private:
    const LoadOptions& m_options;
    Database& m_target;
    std::optional<Mapping> m_mapping;
    std::optional<TableInfo> m_table;
    std::unique_ptr<SheetFile> m_file;
};

/// A table that is only planned, in a database that lives in memory.
std::unique_ptr<Database> sketchOf(const TableDesign& design)
{
    std::unique_ptr<Database> sketch = openSketch(design);
    sketch->begin();
    return sketch;
}

RunValues runValues(const std::string& runId, const LoadOptions& options)
{
    return {runId, options.file.filename(), {}, {}, Date::now(), userName()};
}

class FileLoad {
public:
    FileLoad(Session& session, const LoadOptions& options, RunControl& control)
        : m_session(session), m_options(options), m_control(control), m_run(session, control, "load", options.dryRun),
          m_report(m_run.report())
    {
        m_report.packet = toQString(options.file.filename().string()).toStdString();
        m_report.bytes = static_cast<std::int64_t>(sizeOf(options.file));
    }

    RunReport execute()
    {
        return m_run.execute([this] { load(); }, [this] { prepare(); });
    }

private:
    void prepare()
    {
        m_control.enter(Stage::Check);
        m_stamp = stampOf(m_options.file);
        m_prepared = std::make_unique<Preparation>(m_session.site, m_options, *m_session.target, m_control);
        m_prepared->file().layout();
        if (const std::optional<TableDesign> design = m_prepared->tableToMake()) {
            m_report.statements = m_session.target->dialect().createTable(*design);
            if (m_options.dryRun) {
                m_sketch = sketchOf(*design);
            } else {
                m_run.makeTable(*design);
            }
        }
    }

    void load()
    {
        Database& target = m_sketch ? *m_sketch : *m_session.target;
        SheetFile& file = m_prepared->file();
        const SheetMapping mapping =
            mapSheet(file.layout(), m_prepared->mapping(), liveTable(target, m_options.table, {}),
                     m_session.target->dialect(), m_options, m_faults);
        if (m_faults.errorCount() > 0) {
            m_report.setFaults(m_faults);
            m_report.outcome = Outcome::Refused;
            return;
        }
        Plan plan = makePlan(mapping.mapping, m_options.table, target, runValues(m_report.id, m_options));
        const bool wasEmpty = target.isEmpty(m_options.table);
        m_control.enter(Stage::Load);
        // While every row goes in as new, the table's own index shows that no key has come twice, and memory stays
        // flat.
        plan.checksKeys = !liveTable(target, m_options.table, {}).isUniqueIn(plan.target.namesOf(plan.target.key));
        target.mark();
        std::optional<std::string> loaded = loadRows(mapping, plan, target);
        if (!loaded) {
            target.rollBackToMark();
            plan.checksKeys = true;
            loaded = loadRows(mapping, plan, target);
        }
        const std::string digest = loaded.value_or("");
        // Where none of the rows is, nothing can be doubled: the table has been cleared, or made anew.
        const bool allKeysAreNew = !plan.target.key.empty() && m_faults.errorCount() == 0 &&
                                   m_report.rows().unchanged + m_report.rows().replaced == 0;
        if (!wasEmpty && !allKeysAreNew && !m_options.again && isLoadedAlready(digest)) {
            return;
        }
        m_report.setFaults(m_faults);
        nameCells(m_report.faults, file.layout(), mapping, plan);
        if (m_faults.errorCount() > 0) {
            m_report.outcome = Outcome::Refused;
            return;
        }
        m_run.commit(Outcome::Imported,
                     {.kind = LedgerEntry::Kind::Load,
                      .packet = m_report.packet,
                      .packetDigest = digest,
                      .rows = m_report.rows().read},
                     *m_record);
    }

    /// Gives a digest of the rows, which is the same however the file is saved, named or sorted. Nothing if the keys
    /// have to be checked after all.
    std::optional<std::string> loadRows(const SheetMapping& mapping, const Plan& plan, Database& target)
    {
        m_record.reset();
        RunRecordWriter& record = m_record.emplace(m_run.recordFolder());
        m_faults.clear();
        Intake intake{m_faults};
        const Corrections corrections{m_options.supersede, [](const TableView&, Row) { return std::nullopt; }};
        SheetFields fields(m_prepared->file(), mapping, plan, m_faults, m_control);
        Mapper mapper(fields, plan, intake);
        TableSink sink(plan, target, corrections, record, m_faults);
        const auto needsKeyCheck = [&] { return !plan.checksKeys && sink.metStoredRows(); };
        pump(mapper, sink, m_control, needsKeyCheck);
        sink.finish();
        if (needsKeyCheck()) {
            return std::nullopt;
        }
        if (stampOf(m_options.file) != m_stamp) {
            throw Failure({.code = FaultCode::FileChanged, .file = m_options.file});
        }
        RowCounts counts = fields.counts();
        (counts += intake.counts) += sink.counts();
        m_report.tables = {tableReport(plan, {m_prepared->file().layout().file}, counts, intake.totals)};
        std::string content =
            lowerAscii(liveTable(target, m_options.table, {}).name) + "\n" + std::to_string(counts.read) + "\n";
        sink.contentDigest().appendHexTo(content += joined(plan.target.namesOf(plan.compared), "\n"));
        return Sha256::of(content);
    }

    bool isLoadedAlready(const std::string& digest)
    {
        const std::optional<std::string> earlier =
            m_session.targetIdentity.empty() ? std::nullopt : m_session.ledger.standingRunOf(digest);
        if (earlier) {
            m_report.tables.clear();
            m_report.outcome = Outcome::AlreadyImported;
            m_report.earlierRun = *earlier;
        }
        return earlier.has_value();
    }

    Session& m_session;
    const LoadOptions& m_options;
    RunControl& m_control;
    Run m_run;
    RunReport& m_report;
    FaultList m_faults;
    std::optional<FileStamp> m_stamp;
    std::unique_ptr<Preparation> m_prepared;
    std::unique_ptr<Database> m_sketch;
    std::optional<RunRecordWriter> m_record;
};

std::map<std::string, std::string> labelsOf(const Mapping& mapping)
{
    std::map<std::string, std::string> labels;
    for (const MappedColumn& column : mapping.columns) {
        labels[column.name] = column.label;
    }
    const TextLayout& layout = mapping.input.layout;
    for (std::size_t field = 0; field < layout.labels.size(); ++field) {
        labels.emplace(layout.fields[field], layout.labels[field]);
    }
    return labels;
}

void fillPreview(LoadPreview& shown, const Site& site, const LoadOptions& options, RunControl& control,
                 FaultList& faults)
{
    checkCall(options);
    const std::unique_ptr<Database> target =
        openForJob(site, {.url = options.target, .create = options.create, .dryRun = true});
    const Preparation prepared(site, options, *target, control);
    shown.sheets = prepared.file().sheetNames();
    shown.header = prepared.file().header();
    const std::optional<TableDesign> design = prepared.tableToMake();
    shown.isNew = design.has_value();
    shown.labels = labelsOf(prepared.mapping().value_or(Mapping()));
    const std::unique_ptr<Database> sketch = design ? sketchOf(*design) : nullptr;
    Database& holder = sketch ? *sketch : *target;
    const TableInfo table = liveTable(holder, options.table, {});
    shown.places = prepared.mapping() ? prepared.mapping()->input.layout.fields : expectedNames({}, table);
    shown.matched = matchHeadings(shown.header, prepared.mapping(), table, target->dialect(), options);
    const SheetMapping mapping =
        mapSheet(prepared.file().layout(), prepared.mapping(), table, target->dialect(), options, faults);
    if (faults.errorCount() > 0) {
        return;
    }
    const Plan plan = makePlan(mapping.mapping, options.table, holder, runValues("run", options));
    FaultList rowFaults;
    Intake intake{rowFaults};
    SheetFields fields(prepared.file(), mapping, plan, rowFaults, control);
    Mapper mapper(fields, plan, intake);
    shown.preview = firstRows(mapper, plan);
    shown.preview.faults = rowFaults.kept();
    nameCells(shown.preview.faults, prepared.file().layout(), mapping, plan);
    std::ranges::transform(plan.target.columns, std::back_inserter(shown.types),
                           [](const Column& column) { return column.type.toString(); });
}

} // namespace

JobResult loadFile(const Path& siteFolder, const LoadOptions& options, RunControl& control)
{
    if (const auto checked = attempt([&] { checkCall(options); }); !checked) {
        return {.faults = {checked.error()}};
    }
    const auto job = [&](Session& session, JobResult& result) {
        const DryRunScope scope(session, options.dryRun);
        result.runs.push_back(FileLoad(session, options, control).execute());
    };
    return runJob(siteFolder, {.url = options.target, .create = options.create, .dryRun = options.dryRun}, control,
                  job);
}

LoadPreview previewLoad(const Site& site, const LoadOptions& options, RunControl& control)
{
    LoadPreview shown;
    FaultList faults;
    if (const auto filled = attempt([&] { fillPreview(shown, site, options, control, faults); }); !filled) {
        faults.add(filled.error());
    }
    std::ranges::copy(faults.kept(), std::back_inserter(shown.preview.faults));
    return shown;
}

} // namespace arcferry
