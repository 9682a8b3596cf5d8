#include "core/base/FileSystem.h"
#include "core/database/oracle/StagedLoad.h"

// The second half of a commit: the script that moves the staged rows into their tables.
namespace arcferry::oracle {

namespace {

using Kind = Step::Kind;

constexpr int DivisorIsZero = 1476;

/// Plain SQL has no other way to fail on a condition.
std::string demandCount(std::int64_t count, const std::string& from)
{
    return "SELECT 1 / DECODE(COUNT(*), " + std::to_string(count) + ", 1, 0) FROM " + from;
}

std::string staged(std::size_t column)
{
    return "s." + Staging::column(column);
}

std::string stagedValues(const TableView& view, std::span<const std::size_t> columns)
{
    return listOf(columns, [&](std::size_t column) { return fromText(staged(column), view.columns[column].type); });
}

} // namespace

std::vector<StagedLoad::Part> StagedLoad::wholeSteps() const
{
    std::vector<Part> parts;
    for (const Step& step : m_writes.steps()) {
        parts.push_back({&step, step.first, step.last});
    }
    return parts;
}

std::string StagedLoad::sourceOf(const Part& part) const
{
    if (const Step& step = *part.step; step.isInline) {
        const auto value = [&](std::size_t column) {
            return "CAST(" + textLiteral(step.inlineRow[column]) + " AS VARCHAR2(4000)) " + Staging::column(column);
        };
        return "(SELECT " + listOf(step.view.allColumns(), value) + ",\n  0 line_no FROM dual) s";
    }
    // ROWNUM keeps the optimiser from converting other lines' values, which are of other types, before it filters.
    return "(SELECT * FROM " + ownRows() + "\n  AND line_no BETWEEN " + std::to_string(part.first) + " AND " +
           std::to_string(part.last) + " AND ROWNUM > 0) s";
}

void StagedLoad::addPart(Script& script, const Part& part) const
{
    const Step& step = *part.step;
    const TableView& view = step.view;
    const auto key = [&](std::size_t column) { return comparable(staged(column), view.columns[column].type); };
    const std::string source = sourceOf(part);
    const std::string withKeys = "\nWHERE (" + columnList(view, view.key, "t.") + ") IN (SELECT " +
                                 listOf(view.key, key) + "\nFROM " + source + ")";
    const std::string table = step.table + " t";
    if (step.kind == Kind::Update || step.kind == Kind::Remove) {
        script.text.add("SELECT NULL FROM " + table + withKeys + m_target.login.lockClause());
        script.checks.insert(script.text.add(demandCount(part.last - part.first + 1, table + withKeys)));
    } else if (step.kind == Kind::Clear) {
        script.text.add("SELECT NULL FROM " + table + m_target.login.lockClause());
        script.checks.insert(script.text.add(demandCount(static_cast<std::int64_t>(step.clearedRows), table)));
    } else if (step.expectsNewKeys) {
        script.checks.insert(script.text.add(demandCount(0, table + withKeys)));
    }
    std::string sql = "DELETE FROM " + table + (step.kind == Kind::Clear ? "" : withKeys);
    if (step.kind == Kind::Insert) {
        sql = "INSERT INTO " + step.table + " (" + columnList(view, view.allColumns()) + ")\nSELECT " +
              stagedValues(view, view.allColumns()) + "\nFROM " + source + " ORDER BY s.line_no";
    } else if (step.kind == Kind::Update) {
        const auto equation = [&](std::size_t at) { return "t." + exact(view.columns[at].name) + " = " + key(at); };
        sql = "UPDATE " + table + " SET (" + columnList(view, view.updatedColumns()) + ") = (SELECT " +
              stagedValues(view, view.updatedColumns()) + "\nFROM " + source + "\nWHERE " +
              listOf(view.key, equation, " AND") + ")" + withKeys;
    }
    script.changes[script.text.add(sql)] = part;
}

StagedLoad::Script StagedLoad::scriptFor(const std::vector<Part>& parts) const
{
    Script script;
    // Once another run or a recovery has committed, this fails; so it does in a child process that outlived us.
    if (const std::optional<WriterLock>& lock = m_target.lock) {
        script.text.add("SELECT NULL FROM " + lock->row + m_target.login.lockClause());
        script.checks.insert(script.text.add(demandCount(1, lock->row + " AND run_sequence = " + lock->sequence)));
    }
    if (m_staged > 0) {
        script.checks.insert(script.text.add(demandCount(m_staged, ownRows())));
    }
    std::ranges::for_each(parts, [&](const Part& part) { addPart(script, part); });
    script.text.add("SET CONSTRAINTS ALL IMMEDIATE");
    return script;
}

void StagedLoad::rehearse()
{
    Script script = scriptFor(wholeSteps());
    script.text.add("ROLLBACK");
    run(script, newFile("sqlplus-rehearsal.sql"));
}

void StagedLoad::commit()
{
    Script script = scriptFor(wholeSteps());
    if (!m_target.staging.empty()) {
        // With ours go those of loads that were killed: they have seen an earlier ledger, and can never commit.
        script.text.add(
            "DELETE FROM " + ownRows() + " OR staged_at < SYSDATE - 7" +
            (m_target.lock ? "\nOR seen_sequence < (SELECT run_sequence FROM " + m_target.lock->row + ")" : ""));
    }
    script.text.add("COMMIT");
    run(script, newFile("sqlplus-commit.sql"));
    m_staged = 0;
    // The commit stands, whatever becomes of these.
    std::ignore = attempt([this] {
        std::ranges::for_each(m_files, removeTree);
        removeFolderIfEmpty(m_folder);
    });
}

void StagedLoad::run(const Script& script, const Path& file)
{
    script.text.save(m_target.login, file);
    const std::optional<SqlPlusScript::Stop> stop = SqlPlusScript::run(m_target.login, file);
    if (!stop) {
        return;
    }
    if (script.checks.contains(stop->statement) && stop->error.number() == DivisorIsZero) {
        throw Failure({.code = FaultCode::DatabaseBusy});
    }
    const Fault fault = stop->error.fault();
    const auto change = script.changes.find(stop->statement);
    throw Failure(fault.code == FaultCode::RowRejected && change != script.changes.end()
                      ? traceRefusal(change->second, fault)
                      : fault);
}

/// Oracle does not say which row of a statement it refuses. So the statement is rehearsed in slices, and then the
/// slice that fails.
Fault StagedLoad::traceRefusal(Part part, Fault refusal)
{
    constexpr std::int64_t Slices = 256;
    const Step& step = *part.step;
    refusal.file = step.view.table;
    while (part.first < part.last) {
        std::vector<Part> parts = wholeSteps();
        parts.resize(static_cast<std::size_t>(&step - m_writes.steps().data()));
        if (part.first > step.first) {
            parts.push_back({&step, step.first, part.first - 1});
        }
        const std::int64_t size = (part.last - part.first) / Slices + 1;
        for (std::int64_t first = part.first; first <= part.last; first += size) {
            parts.push_back({&step, first, std::min(first + size - 1, part.last)});
        }
        const Script script = scriptFor(parts);
        const Path file = newFile("sqlplus-trace.sql");
        script.text.save(m_target.login, file);
        const std::optional<SqlPlusScript::Stop> stop = SqlPlusScript::run(m_target.login, file);
        const auto change = script.changes.find(stop ? stop->statement : 0);
        if (change == script.changes.end() || change->second.first < part.first ||
            stop->error.fault().code != FaultCode::RowRejected) {
            return refusal;
        }
        part = change->second;
        refusal.details = stop->error.fault().details;
    }
    return part.first == part.last ? m_writes.refusalOf(part.first, refusal.details.front()) : refusal;
}

} // namespace arcferry::oracle
