#include "core/jobs/sync/Sync.h"

#include "core/base/FileSystem.h"
#include "core/base/Rights.h"
#include "core/base/Text.h"
#include "core/jobs/Run.h"
#include "core/jobs/sync/TableSync.h"

#include <QObject>
#include <QScopeGuard>

#include <ranges>

namespace arcferry {

namespace {

class SyncRun {
public:
    SyncRun(Session& session, const SyncDefinition& definition, const SyncOptions& options, RunControl& control)
        : m_session(session), m_definition(definition), m_options(options), m_control(control),
          m_writes(!options.dryRun && !options.check), m_run(session, control, "sync", !m_writes),
          m_report(m_run.report())
    {
        m_report.packet = definition.name.empty() ? DatabaseUrl::parse(definition.from).address() : definition.name;
    }

    RunReport execute()
    {
        m_run.execute([this] { syncRows(); }, [this] { syncSchema(); }, [this] { addLateKeys(); });
        m_report.dryRun = m_options.dryRun;
        if (m_writes && m_report.outcome != Outcome::Undecided) {
            // A shadow that stays only takes room.
            std::ignore = attempt([this] { tidy(); });
        }
        return m_report;
    }

private:
    void syncSchema()
    {
        const Site& site = m_session.site;
        // As it is typed, so that a site which moves with its source keeps its shadows.
        const DatabaseUrl from = DatabaseUrl::parse(m_definition.from);
        m_control.enter(Stage::Check);
        m_source = site.openDatabase(m_definition.from, {.inUtc = true, .needsAllRows = true});
        m_source->beginReading();
        m_plan = planSchema(site, m_definition, *m_source, *m_session.target);
        m_report.statements = m_plan.allStatements();
        m_shadowFolder =
            site.path(&Settings::shadows) / Sha256::of(from.address() + m_session.targetIdentity).substr(0, 16);
        if (m_writes) {
            makeFolder(m_shadowFolder.parent_path());
            makeFolder(m_shadowFolder);
            forgetTablesThatGainColumns();
            m_session.target->define(m_plan.beforeRows);
        }
    }

    /// Such a column may be one that the target has lost, whose values the shadow takes for stored.
    void forgetTablesThatGainColumns() const
    {
        std::map<std::string, Path> needed;
        for (const TablePair& pair : m_plan.tables) {
            if (pair.gainsColumns()) {
                needed[shadowStem(pair.planned.name)] = Path();
            }
        }
        removeShadowsBut(needed);
        if (!needed.empty()) {
            syncFolder(m_shadowFolder);
        }
    }

    /// `needed` has, by their stems, the tables to be cleared, each with the one file that stays.
    void removeShadowsBut(const std::map<std::string, Path>& needed) const
    {
        for (const Path& file : needed.empty() ? std::vector<Path>() : filesIn(m_shadowFolder)) {
            const std::string name = file.filename();
            if (const auto found = needed.find(name.substr(0, name.find('-') + 1));
                found != needed.end() && found->second != file) {
                removeTree(file);
            }
        }
    }

    /// A foreign key's ON UPDATE action changes rows behind the shadow's back. It can fire only where a column that
    /// is referred to is not the key by which its row is known.
    void mendCascades(Backlog& backlog)
    {
        std::set<std::string> mended;
        for (TableSync& child : m_tables) {
            const auto mayHaveFired = [&](const ForeignKey& key) {
                const auto parent = std::ranges::find(m_tables, lowerAscii(key.parent),
                                                      [](const TableSync& table) { return lowerAscii(table.table()); });
                return parent != m_tables.end() &&
                       (mended.contains(parent->table()) || parent->mayHaveChanged(key.parentColumns));
            };
            if (m_context->faults.errorCount() == 0 && std::ranges::any_of(child.heldForeignKeys(), mayHaveFired)) {
                child.compareAgain();
                backlog.settle(m_context->faults);
                mended.insert(child.table());
            }
        }
    }

    void syncRows()
    {
        m_control.enter(Stage::Load);
        if (m_writes) {
            m_session.target->mark();
        }
        // A row may be refused because of a deleted one, which no stamp shows, or because the target was edited by
        // hand, which no shadow shows. So each further pass trusts less.
        Trust trust = m_options.full || m_options.check ? Trust::Nothing : Trust::Stamps;
        while (!pass(trust) && trust != Trust::Nothing) {
            m_session.target->rollBackToMark();
            trust = std::ranges::any_of(m_tables, &TableSync::wentByStamp) ? Trust::Shadows : Trust::Nothing;
        }
        m_source->rollBack();
        m_context->saver.finish();
        conclude();
    }

    /// False if the target refused rows, and a shadow may be to blame.
    bool pass(Trust trust)
    {
        Backlog& backlog = m_backlog.emplace(*m_session.target, m_control);
        std::vector<std::string> names;
        std::ranges::transform(m_plan.tables, std::back_inserter(names),
                               [](const TablePair& pair) { return pair.planned.name; });
        m_tables.clear();
        m_context.reset(
            new SyncContext{m_definition,
                            m_options,
                            trust,
                            *m_source,
                            *m_session.target,
                            m_control,
                            {m_report.id, m_report.packet, {}, {}, *Date::parse(m_report.started), userName()},
                            m_shadowFolder,
                            m_session.lastRunsOn(names),
                            m_writes ? &backlog : nullptr});
        FaultList& faults = m_context->faults;
        for (const TablePair& pair : m_plan.tables) {
            m_tables.emplace_back(pair, *m_context).copyChanges();
        }
        std::ranges::for_each(m_tables | std::views::reverse, &TableSync::removeDeleted);
        if (m_writes && faults.errorCount() == 0) {
            backlog.settle(faults);
            // Oracle has no such actions.
            if (m_session.target->dialect().engine() != Engine::Oracle) {
                mendCascades(backlog);
            }
        }
        return std::ranges::count(faults.kept(), FaultCode::RowRejected, &Fault::code) == 0 ||
               std::ranges::none_of(m_tables, &TableSync::trustedItsShadow);
    }

    void conclude()
    {
        FaultList& faults = m_context->faults;
        for (const Fault& fault : m_options.check ? m_plan.differences : m_plan.notCarried) {
            faults.add(fault);
        }
        for (const Fault& fault : m_writes ? std::vector<Fault>() : m_plan.surplus) {
            faults.add(fault);
        }
        m_report.setFaults(faults);
        std::vector<std::string> renewed;
        for (const TableSync& table : m_tables) {
            m_report.tables.push_back(table.report());
            if (table.hasNewShadow()) {
                renewed.push_back(table.table());
            }
        }
        if (faults.errorCount() > 0) {
            m_report.outcome = m_options.check ? Outcome::FaultsFound : Outcome::Refused;
        } else if (!m_writes || renewed.empty()) {
            m_report.outcome = m_options.check ? Outcome::Verified : Outcome::Synced;
        } else {
            m_session.ledger.follow(renewed, m_report.id);
            m_run.commit(Outcome::Synced,
                         {.kind = LedgerEntry::Kind::Sync, .packet = m_report.packet, .rows = m_report.rows().read});
        }
    }

    /// All at once if that works, since each statement by itself costs a commit.
    void addLateKeys()
    {
        Statements all;
        std::ranges::for_each(m_plan.afterRows,
                              [&](const auto& key) { std::ranges::copy(key.statements, std::back_inserter(all)); });
        const Engine engine = m_session.target->dialect().engine();
        if ((engine == Engine::Postgres || engine == Engine::Sqlite) &&
            attempt([&] { m_session.target->define(all); })) {
            return;
        }
        for (const SchemaPlan::LateKey& key : m_plan.afterRows) {
            if (const auto added = attempt([&] { m_session.target->define(key.statements); }); !added) {
                m_report.addFault({.code = FaultCode::NotCarried,
                                   .file = key.table,
                                   .value = key.description + " (" + added.error().message() + ")",
                                   .warning = true});
            }
        }
    }

    /// Each table needs only the shadow that the ledger names. Killed runs and those of other sites leave others.
    void tidy() const
    {
        std::map<std::string, Path> needed;
        for (const TableSync& table : m_tables) {
            needed[shadowStem(table.table())] = table.currentShadow(m_report.outcome == Outcome::Synced);
        }
        removeShadowsBut(needed);
    }

    Session& m_session;
    const SyncDefinition& m_definition;
    const SyncOptions& m_options;
    RunControl& m_control;
    bool m_writes;
    Run m_run;
    RunReport& m_report;
    std::unique_ptr<Database> m_source;
    SchemaPlan m_plan;
    Path m_shadowFolder;
    std::optional<Backlog> m_backlog;
    std::unique_ptr<SyncContext> m_context;
    std::deque<TableSync> m_tables;
};

void requireTwoDatabases(const Site& site, const SyncDefinition& definition)
{
    if (DatabaseUrl::parse(site.fullUrl(definition.from)).address() ==
        DatabaseUrl::parse(site.fullUrl(definition.to)).address()) {
        refuseCall(worded(QObject::tr("The source and the target are one database.")));
    }
}

} // namespace

SchemaPlan planSync(const Site& site, const SyncDefinition& definition)
{
    requireTwoDatabases(site, definition);
    const std::unique_ptr<Database> source = site.openDatabase(definition.from, {.inUtc = true});
    return planSchema(site, definition, *source,
                      *openForJob(site, {.url = definition.to, .create = true, .dryRun = true, .inUtc = true}));
}

JobResult syncTables(const Path& siteFolder, const SyncDefinition& definition, const SyncOptions& options,
                     RunControl& control)
{
    // Before the target gets its ledger. What else may be wrong is left to the job, which logs it.
    if (const auto apart = attempt([&] { requireTwoDatabases(Site::open(siteFolder), definition); });
        !apart && apart.error().code == FaultCode::BadCall) {
        return {.faults = {apart.error()}};
    }
    const bool writes = !options.dryRun && !options.check;
    const auto job = [&](Session& session, JobResult& result) {
        const auto rollBack = qScopeGuard([&] { session.target->rollBack(); });
        if (!writes) {
            session.target->beginReading();
        }
        result.runs.push_back(SyncRun(session, definition, options, control).execute());
    };
    return runJob(siteFolder, {.url = definition.to, .create = true, .dryRun = !writes, .inUtc = true}, control, job);
}

} // namespace arcferry
