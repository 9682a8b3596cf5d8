#include "core/jobs/sync/Sync.h"

#include "core/base/FileSystem.h"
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
        const DatabaseUrl from = DatabaseUrl::parse(site.fullUrl(m_definition.from));
        if (from.address() == DatabaseUrl::parse(site.fullUrl(m_definition.to)).address()) {
            throw Failure({.code = FaultCode::BadCall,
                           .value = worded(QObject::tr("The source and the target are one database."))});
        }
        m_control.enter(Stage::Check);
        m_source = site.openDatabase(m_definition.from, {.inUtc = true});
        m_source->beginReading();
        m_plan = planSchema(site, m_definition, *m_source, *m_session.target);
        m_report.statements = m_plan.allStatements();
        m_shadowFolder =
            site.path(&Settings::shadows) / Sha256::of(from.address() + m_session.targetIdentity).substr(0, 16);
        if (m_writes) {
            m_session.target->define(m_plan.beforeRows);
            makeFolder(m_shadowFolder.parent_path());
            makeFolder(m_shadowFolder);
        }
    }

    void syncRows()
    {
        m_control.enter(Stage::Load);
        if (m_writes) {
            m_session.target->mark();
        }
        // The target may have been edited by hand. A shadow made from its rows then mends that.
        if (SyncOptions full = m_options; !pass(m_options)) {
            m_session.target->rollBackToMark();
            std::ranges::for_each(m_tables, [](const TableSync& table) { table.tidy(false); });
            full.full = true;
            pass(m_fullOptions = full);
        }
        m_source->rollBack();
        conclude();
    }

    /// False if the target refused rows, and a shadow may be to blame.
    bool pass(const SyncOptions& options)
    {
        Backlog backlog(*m_session.target, m_control);
        std::vector<std::string> names;
        std::ranges::transform(m_plan.tables, std::back_inserter(names),
                               [](const TablePair& pair) { return pair.planned.name; });
        m_tables.clear();
        m_context.reset(
            new SyncContext{m_definition,
                            options,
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
        }
        return std::ranges::none_of(faults.kept(), [this](const Fault& fault) {
            const auto table = std::ranges::find(m_tables, fault.file, &TableSync::table);
            return fault.code == FaultCode::RowRejected && table != m_tables.end() && table->trustedItsShadow();
        });
    }

    void conclude()
    {
        FaultList& faults = m_context->faults;
        for (const Fault& fault : m_options.check ? m_plan.differences : m_plan.notCarried) {
            faults.add(fault);
        }
        m_report.setFaults(faults);
        std::vector<std::string> renewed;
        for (const TableSync& table : m_tables) {
            m_report.tables.push_back(table.report());
            renewed.insert(renewed.end(), table.hasNewShadow() ? 1 : 0, table.table());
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

    void tidy() const
    {
        std::ranges::for_each(m_tables,
                              [this](const TableSync& table) { table.tidy(m_report.outcome == Outcome::Synced); });
    }

    Session& m_session;
    const SyncDefinition& m_definition;
    const SyncOptions& m_options;
    SyncOptions m_fullOptions;
    RunControl& m_control;
    bool m_writes;
    Run m_run;
    RunReport& m_report;
    std::unique_ptr<Database> m_source;
    SchemaPlan m_plan;
    Path m_shadowFolder;
    std::unique_ptr<SyncContext> m_context;
    std::deque<TableSync> m_tables;
};

} // namespace

JobResult syncTables(const Path& siteFolder, const SyncDefinition& definition, const SyncOptions& options,
                     RunControl& control)
{
    const bool writes = !options.dryRun && !options.check;
    const auto job = [&](Session& session, JobResult& result) {
        const auto rollBack = qScopeGuard([&] { session.target->rollBack(); });
        if (!writes) {
            session.target->beginReading();
        }
        result.runs.push_back(SyncRun(session, definition, options, control).execute());
    };
    return runJob(siteFolder, {definition.to, true, !writes, true}, control, job);
}

} // namespace arcferry
