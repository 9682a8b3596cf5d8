#include "core/base/Text.h"
#include "core/database/Ledger.h"
#include "core/database/oracle/Dictionary.h"
#include "core/database/oracle/Lookup.h"
#include "core/database/oracle/OracleDatabase.h"
#include "core/database/oracle/StagedLoad.h"
#include "core/rows/RowDigest.h"

#include <QObject>

#include <unordered_map>

namespace arcferry::oracle {

namespace {

using Kind = Step::Kind;
using Identity = PendingWrites::Identity;

/// Oracle reads a step's staged rows anew for each row that it updates.
constexpr std::int64_t RowsPerUpdate = 256;

const Selected RowId{"ROWIDTOCHAR(ROWID)", 18};

bool isLedger(const TableInfo& table)
{
    static const std::string name = Ledger::design().table.name;
    return sameIgnoringCase(table.name, name);
}

RowDigest keyOf(const TableView& view, Row row, TextBuffer& buffer)
{
    std::vector<Cell> key;
    for (const std::size_t column : view.key) {
        key.push_back(view.columns[column].type.respelt(row[column], buffer));
    }
    return RowDigest::of(key);
}

/// The stored rows that the transaction has left alone, and then its own.
class MergedCursor : public Cursor {
public:
    MergedCursor(std::unique_ptr<Cursor> stored, std::unique_ptr<Cursor> own, std::function<bool(Row)> isHidden)
        : m_stored(std::move(stored)), m_own(std::move(own)), m_isHidden(std::move(isHidden))
    {
    }

    std::optional<Row> next() override
    {
        while (const std::optional<Row> row = m_stored->next()) {
            if (!m_isHidden(*row)) {
                return row->first(row->size() - 1);
            }
        }
        return m_own->next();
    }

private:
    std::unique_ptr<Cursor> m_stored;
    std::unique_ptr<Cursor> m_own;
    std::function<bool(Row)> m_isHidden;
};

/// Oracle through its own command-line tools. Nothing reaches the target's tables before the commit, so no lock is held
/// until then either; instead, the commit fails if another writer has come between.
class LoaderDatabase : public Database {
public:
    explicit LoaderDatabase(Login login) : m_login(std::move(login)), m_session(m_login), m_dictionary(m_session) {}

    const SqlDialect& dialect() const override { return oracle::dialect(); }
    std::string version() override { return m_dictionary.version() + ", SQL*Loader"; }
    std::vector<std::string> tables() override { return m_dictionary.tables(); }
    std::vector<std::string> views() override { return m_dictionary.views(); }

    std::vector<std::string> concerns(const std::vector<std::string>& tables) override
    {
        std::vector<std::string> names = tables;
        if (describe(Staging::Name)) {
            names.push_back(Staging::Name);
        }
        std::vector<std::string> found;
        for (const std::string& table : names) {
            std::ranges::move(m_dictionary.lackingRights(live(table)), std::back_inserter(found));
        }
        return found;
    }

    void begin() override
    {
        rollBack();
        m_session.refresh();
        m_transaction.emplace();
    }

    void beginReading() override
    {
        rollBack();
        m_session.refresh();
        m_session.execute("SET TRANSACTION READ ONLY");
        m_isReading = true;
    }

    void prepareCommit(const Workspace& workspace) override
    {
        Transaction& now = transaction();
        now.load.reset();
        if (now.writes.steps().empty()) {
            return;
        }
        auto load = std::make_unique<StagedLoad>(StagedLoad::Target{m_login, m_session, stagingTable(), now.lock},
                                                 now.writes, workspace);
        load->stage();
        if (workspace.dryRun) {
            load->rehearse();
        } else {
            now.load = std::move(load);
        }
    }

    void commit() override
    {
        Transaction& now = transaction();
        if (!now.load || !now.load->isCurrent()) {
            prepareCommit({});
        }
        if (now.load) {
            now.load->commit();
        }
        m_transaction.reset();
    }

    void rollBack() noexcept override
    {
        m_transaction.reset();
        if (std::exchange(m_isReading, false)) {
            std::ignore = attempt([this] { m_session.execute("ROLLBACK"); });
        }
    }

    void mark() override
    {
        if (!m_isReading) {
            transaction().writes.mark();
        }
    }
    void rollBackToMark() override
    {
        if (m_transaction) {
            m_transaction->writes.rollBackToMark();
        }
    }

    void find(const TableView& view, std::span<const Row> probes, const Found& found) override
    {
        if (m_transaction) {
            m_transaction->lookedUp.insert(lookUpName(view));
        }
        // The caller may ask the database again while it is being told.
        Batch rows{.width = view.columns.size()};
        match(liveView(view), probes,
              [&](std::size_t probe, const Identity&, Row row) { rows.appendCopy(row, {.scan = probe}); });
        for (std::size_t row = 0; row < rows.size(); ++row) {
            found(rows.origins[row].scan, rows.row(row));
        }
    }

    std::unique_ptr<Cursor> read(const TableView& view, const Selection& selection) override
    {
        if (!selection.query.empty()) {
            return m_session.select(queryOf(view, {}, selection));
        }
        const TableInfo& table = live(view.table);
        const TableView own = liveView(view);
        Query query = queryOf(own, exact(table), selection);
        if (!isTouched(table)) {
            return m_session.select(query);
        }
        if (selection.sinceColumn) {
            throw Failure({.value = "held-back rows cannot be read by a watermark"});
        }
        PendingWrites& writes = m_transaction->writes;
        query.columns.push_back(RowId);
        return std::make_unique<MergedCursor>(m_session.select(query), writes.read(table, own),
                                              [&](Row row) { return writes.hides(table, row.back().value_or("")); });
    }

    void insert(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override
    {
        if (rows.empty()) {
            return;
        }
        Step step = stepFor(Kind::Insert, view);
        step.expectsNewKeys = !view.key.empty() && transaction().lookedUp.contains(lookUpName(view));
        PendingWrites& writes = transaction().writes;
        std::vector<Row> taken;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (isStorable(step.view, rows, row, rejected)) {
                if (taken.empty() || step.isInline) {
                    writes.open(step, true);
                }
                writes.addLine(rows[row], placeOf(rejected, row));
                taken.push_back(rows[row]);
            }
        }
        writes.insert(live(view.table), step.view, taken);
    }

    void update(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override
    {
        changeStored(Kind::Update, view, rows, rejected);
    }

    void removeAll(const std::string& table) override
    {
        transaction().writes.open(stepFor(Kind::Clear, {table}), false);
        transaction().writes.removeAll(live(table));
    }

private:
    struct Transaction {
        PendingWrites writes;
        std::set<std::string> lookedUp;
        std::optional<WriterLock> lock;
        std::unique_ptr<StagedLoad> load;
    };

    std::optional<TableInfo> readSchema(const std::string& table) override { return m_dictionary.describe(table); }
    std::vector<ForeignKey> cascadesFrom(const TableInfo& table) override { return m_dictionary.cascadesFrom(table); }

    void runDefinitions(const Statements& statements) override
    {
        std::ranges::for_each(statements, [this](const std::string& sql) { m_session.execute(sql); });
    }

    void removeRows(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override
    {
        changeStored(Kind::Remove, view, rows, rejected);
    }

    Transaction& transaction()
    {
        if (!m_transaction) {
            throw Failure(
                {.code = FaultCode::DatabaseError, .value = worded(QObject::tr("the transaction has ended"))});
        }
        return *m_transaction;
    }

    bool isTouched(const TableInfo& table) const { return m_transaction && m_transaction->writes.touches(table); }

    static Place placeOf(const Rejected& rejected, std::size_t row)
    {
        return rejected.placeOf ? rejected.placeOf(row) : Place();
    }

    static std::string lookUpName(const TableView& view)
    {
        return lowerAscii(view.table + "\n" + joined(view.namesOf(view.key), "\n"));
    }

    /// SQL*Loader knows nothing of a session's current schema. DDL is safe here, since the session holds no changes.
    std::string stagingTable()
    {
        if (!describe(Staging::Name)) {
            if (std::ranges::none_of(transaction().writes.steps(), &Step::isStaged)) {
                return {};
            }
            runDefinitions(Staging::creation());
        }
        const TableInfo& table = live(Staging::Name);
        return exact({.name = table.name, .schema = table.schema.empty() ? m_dictionary.schema() : table.schema});
    }

    /// The ledger's few rows go into the script, so that recovery needs no SQL*Loader.
    Step stepFor(Kind kind, const TableView& view)
    {
        if (view.columns.size() > Staging::Width) {
            throw Failure({.code = FaultCode::BadSettings,
                           .value = worded(QObject::tr("SQL*Loader's staging table has room for %1 columns of %2."),
                                           Staging::Width, view.table)});
        }
        const TableInfo& table = writable(view.table);
        return {.kind = kind,
                .table = exact(table),
                .view = liveView(view),
                .isInline = isLedger(table) && kind != Kind::Clear};
    }

    bool isStorable(const TableView& view, std::span<const Row> rows, std::size_t row, const Rejected& rejected) const
    {
        const std::optional<std::string> objection = m_dictionary.characterSet().objectionTo(view, rows[row]);
        if (objection) {
            rejected.report(row, *objection);
        }
        return !objection;
    }

    /// Visits the rows that the transaction sees under each probe's key. Of a probe, only the key is looked at.
    void match(const TableView& view, std::span<const Row> probes, const PendingWrites::Visit& visit,
               bool needsIdentity = false)
    {
        const TableInfo& table = live(view.table);
        const bool touched = isTouched(table);
        TextBuffer buffer;
        std::unordered_map<RowDigest, std::vector<std::size_t>, RowDigest::Hash> askers;
        std::vector<Row> distinct;
        for (std::size_t probe = 0; probe < probes.size(); ++probe) {
            std::vector<std::size_t>& same = askers[keyOf(view, probes[probe], buffer)];
            if (same.empty()) {
                distinct.push_back(probes[probe]);
            }
            same.push_back(probe);
        }
        Query query = queryOf(view, exact(table));
        // A view may have no ROWID.
        query.columns.push_back(touched || needsIdentity ? RowId : Selected{"NULL", 0});
        fetch(m_session, query, view, distinct, [&](Row row) {
            const Identity identity{.rowId = std::string(row.back().value_or(""))};
            const auto same = askers.find(keyOf(view, row, buffer));
            if (same != askers.end() && !(touched && m_transaction->writes.hides(table, identity.rowId))) {
                std::ranges::for_each(same->second,
                                      [&](auto probe) { visit(probe, identity, row.first(row.size() - 1)); });
            }
        });
        if (touched) {
            m_transaction->writes.find(table, view, probes, visit);
        }
    }

    /// For each row, our own copies of those that have its key. They are whole, so that any look-up can be answered.
    std::vector<std::vector<std::string>> adoptMatches(const TableView& view, std::span<const Row> rows)
    {
        const TableInfo& table = live(view.table);
        TableView whole = view;
        std::ranges::copy_if(table.columns, std::back_inserter(whole.columns),
                             [&](const Column& column) { return isReadable(column) && !view.position(column.name); });
        std::vector<std::vector<std::string>> copies(rows.size());
        std::map<std::string, std::string> adopted;
        Batch stored{.width = whole.columns.size()};
        const auto note = [&](std::size_t probe, const Identity& identity, Row row) {
            identity.own ? copies[probe].push_back(*identity.own) : stored.appendCopy(row, {0, identity.rowId, probe});
        };
        match(whole, rows, note, true);
        for (std::size_t at = 0; at < stored.size(); ++at) {
            const auto [copy, isNew] = adopted.try_emplace(std::string(stored.origins[at].dossier));
            if (isNew) {
                copy->second = transaction().writes.adopt(table, whole, copy->first, stored.row(at));
                noteLock(table, whole, stored.row(at));
            }
            copies[stored.origins[at].scan].push_back(copy->second);
        }
        return copies;
    }

    /// The first change to the ledger is the one that would take the writer lock.
    void noteLock(const TableInfo& table, const TableView& whole, Row stored)
    {
        const auto value = [&](const char* name) { return stored[whole.position(name).value_or(0)]; };
        if (isLedger(table) && !transaction().lock) {
            transaction().lock = {exact(table) + " WHERE run_id = " + textLiteral(value("run_id")),
                                  std::string(value("run_sequence").value_or("0"))};
        }
    }

    void changeStored(Kind kind, const TableView& view, std::span<const Row> rows, const Rejected& rejected)
    {
        if (rows.empty()) {
            return;
        }
        PendingWrites& writes = transaction().writes;
        Step step = stepFor(kind, view);
        const TableView own = step.view;
        const std::vector<std::vector<std::string>> copies = adoptMatches(own, rows);
        if (kind == Kind::Remove) {
            step.view = keyView(own);
        }
        std::set<std::string> inStep;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const bool isRepeat = !copies[row].empty() && inStep.contains(copies[row].front());
            if (const std::size_t hits = isRepeat && kind == Kind::Remove ? 0 : copies[row].size(); hits != 1) {
                rejected.report(row, worded(QObject::tr("it changed %1 rows instead of one"), hits));
            } else if (kind == Kind::Remove) {
                if (inStep.empty() || step.isInline) {
                    writes.open(step, true);
                }
                inStep.insert(copies[row].front());
                std::vector<Cell> key;
                std::ranges::transform(own.key, std::back_inserter(key), [&](auto at) { return rows[row][at]; });
                writes.addLine(key, placeOf(rejected, row));
                writes.remove(live(view.table), copies[row].front());
            } else if (isStorable(own, rows, row, rejected)) {
                if (inStep.empty() || isRepeat || step.isInline || std::ssize(inStep) == RowsPerUpdate) {
                    inStep.clear();
                    writes.open(step, false);
                }
                inStep.insert(copies[row].front());
                writes.addLine(rows[row], placeOf(rejected, row));
                writes.update(live(view.table), own, copies[row].front(), rows[row]);
            }
        }
    }

    Login m_login;
    SqlPlusSession m_session;
    Dictionary m_dictionary;
    std::optional<Transaction> m_transaction;
    bool m_isReading = false;
};

} // namespace

std::unique_ptr<Database> openThroughLoader(const Login& login)
{
    Tool::locate(login, "sqlldr");
    return std::make_unique<LoaderDatabase>(login);
}

} // namespace arcferry::oracle
