#include "core/jobs/sync/Backlog.h"

#include "core/base/RunControl.h"
#include "core/base/Text.h"
#include "core/changes/ChangeScan.h"
#include "core/rules/Mapping.h"

namespace arcferry {

namespace {

bool isIn(const auto& parts, const std::string& column, const auto& counts)
{
    return std::ranges::any_of(parts,
                               [&](const auto& part) { return counts(part) && positionOf(part.columns, column); });
}

/// A value that no row is likely to have, for a unique column to hold in passing.
Cell standIn(const Column& column, std::int64_t number, TextBuffer& buffer)
{
    if (!column.required) {
        return std::nullopt;
    }
    const ColumnType& type = column.type;
    const std::string digits = std::to_string(number);
    if (type.isNumber()) {
        const bool isUnsigned = column.declaration.find("unsigned") != std::string::npos;
        return buffer.keep(std::to_string((isUnsigned ? std::int64_t{1} << (4 * type.integerBytes) : 0) - number));
    }
    constexpr std::size_t Digits = 12;
    const std::string hex = std::string(Digits - digits.size(), 'f') + digits;
    return buffer.keep(type.isDate() ? Date::fromParts({1000})->plusDays(Decimal(number)).toString()
                       : type.form == ColumnType::Form::Uuid  ? "ffffffff-ffff-ffff-ffff-" + hex
                       : type.form == ColumnType::Form::Bytes ? hex
                                                              : "~" + digits);
}

} // namespace

void Backlog::apply(Action action, const TableView& view, std::span<const Row> rows, const Database::Rejected& rejected)
{
    for (std::size_t start = 0; start < rows.size(); start += 4 * Batch::UsualRows) {
        m_control.throwIfCancelled();
        const std::span<const Row> some = rows.subspan(start, std::min(4 * Batch::UsualRows, rows.size() - start));
        const Database::Rejected shifted{
            [&](std::size_t row, const std::string& reason) { rejected.report(start + row, reason); }};
        (m_target.*std::array{&Database::insert, &Database::update, &Database::remove}.at(
                       static_cast<std::size_t>(action)))(view, some, shifted);
    }
}

void Backlog::write(Action action, const TableView& view, std::span<const Row> rows)
{
    Waiting refused{action, {}, {.width = view.columns.size()}};
    apply(action, view, rows, {[&](std::size_t row, const std::string& reason) {
              refused.rows.appendCopy(rows[row], {});
              refused.reasons.push_back(reason);
          }});
    if (!refused.reasons.empty()) {
        refused.view = view;
        m_waiting.push_back(std::move(refused));
    }
}

/// Gives the number of rows that still wait.
std::size_t Backlog::retry()
{
    for (const Waiting& waiting : std::exchange(m_waiting, {})) {
        write(waiting.action, waiting.view, waiting.rows.rows());
    }
    std::size_t left = 0;
    std::ranges::for_each(m_waiting, [&](const Waiting& waiting) { left += waiting.rows.size(); });
    return left;
}

/// Rows can wait for each other: they swap a unique value, refer to one another, or one takes the place of another
/// that is still referred to. Each is then written with those columns emptied first, and waits for its real values or
/// its removal.
void Backlog::untangle(Waiting waiting)
{
    const TableInfo table = liveTable(m_target, waiting.view.table, {});
    TableView view = waiting.view;
    std::vector<std::size_t> loose;
    for (const Column& column : table.columns) {
        const bool refers = isIn(table.foreignKeys, column.name, [](const ForeignKey&) { return true; });
        const bool isUnique =
            waiting.action != Action::Insert && isIn(table.indexes, column.name, std::mem_fn(&Index::isUnique));
        // A stand-in would refer to nothing.
        if (column.computed || !(refers ? !column.required : isUnique)) {
            continue;
        }
        if (waiting.action == Action::Remove && !view.position(column.name)) {
            view.columns.push_back(column);
        }
        if (const auto at = view.position(column.name); at && std::ranges::count(view.key, *at) == 0) {
            loose.push_back(*at);
        }
    }
    if (loose.empty() || view.key.empty()) {
        m_waiting.push_back(std::move(waiting));
        return;
    }
    Batch loosened{.width = view.columns.size()};
    for (const Row row : waiting.rows.rows()) {
        std::vector<Cell> cells(row.begin(), row.end());
        cells.resize(loosened.width);
        std::ranges::for_each(
            loose, [&](std::size_t at) { cells[at] = standIn(view.columns[at], ++m_standIns, loosened.text); });
        loosened.append(cells, {});
    }
    std::vector<bool> stuck(loosened.size());
    const bool inserts = waiting.action == Action::Insert;
    apply(inserts ? Action::Insert : Action::Update, view, loosened.rows(),
          {[&](std::size_t row, const std::string&) { stuck[row] = true; }});
    part(waiting, stuck, inserts ? Action::Update : waiting.action);
}

/// Where no stand-in will do, as for a unique reference that is required, a changed row is taken out and put in again.
/// That must not lose the values of columns that only the target has.
void Backlog::replace(Waiting waiting)
{
    const auto isKept = [&](const Column& column) { return column.computed || waiting.view.position(column.name); };
    if (waiting.action != Action::Update ||
        !std::ranges::all_of(liveTable(m_target, waiting.view.table, {}).columns, isKept)) {
        m_waiting.push_back(std::move(waiting));
        return;
    }
    std::vector<bool> stuck(waiting.rows.size());
    apply(Action::Remove, waiting.view, waiting.rows.rows(),
          {[&](std::size_t row, const std::string&) { stuck[row] = true; }});
    part(waiting, stuck, Action::Insert);
}

/// The rows that are stuck wait as before, and the others for `next`.
void Backlog::part(const Waiting& waiting, const std::vector<bool>& stuck, Action next)
{
    Waiting same{waiting.action, waiting.view, {.width = waiting.rows.width}};
    Waiting others{next, waiting.view, {.width = waiting.rows.width}};
    for (std::size_t row = 0; row < stuck.size(); ++row) {
        (stuck[row] ? same : others).rows.appendCopy(waiting.rows.row(row), {});
    }
    m_waiting.push_back(std::move(same));
    m_waiting.push_back(std::move(others));
}

void Backlog::settle(FaultList& faults)
{
    // A chain of rows that each wait for the next would take a round per row, so untangling does not wait for a halt.
    std::size_t left = retry();
    for (std::size_t idleRounds = 0; left > 0 && idleRounds < 3;) {
        for (Waiting& waiting : std::exchange(m_waiting, {})) {
            idleRounds < 2 ? untangle(std::move(waiting)) : replace(std::move(waiting));
        }
        const std::size_t before = std::exchange(left, retry());
        idleRounds = left < before ? 0 : idleRounds + 1;
    }
    for (const Waiting& waiting : m_waiting) {
        for (std::size_t row = 0; row < waiting.rows.size(); ++row) {
            faults.add({.code = FaultCode::RowRejected,
                        .file = waiting.view.table,
                        .value = keyText(waiting.view, waiting.rows.row(row)),
                        .details = {waiting.reasons[row]}});
        }
    }
}

} // namespace arcferry
