#include "core/rules/Mapper.h"

#include "core/base/Text.h"

#include <absl/container/flat_hash_map.h>

namespace arcferry {

/// Where each key first stood. Only digests are kept, so a row costs the same few bytes whatever its key.
class Mapper::SeenKeys {
public:
    struct First {
        std::int64_t line : 48;
        std::int64_t file : 16;
    };

    std::optional<First> add(const RowDigest& key, const std::string& file, std::int64_t line)
    {
        if (m_files.empty() || m_files.back() != file) {
            m_files.push_back(file);
        }
        const auto [entry, isNew] = m_lines.try_emplace(key, First{line, std::ssize(m_files) - 1});
        return isNew ? std::nullopt : std::optional(entry->second);
    }

    const std::string& fileOf(const First& first) const { return m_files.at(static_cast<std::uint16_t>(first.file)); }

private:
    absl::flat_hash_map<RowDigest, First, RowDigest::Hash> m_lines;
    std::vector<std::string> m_files;
};

Mapper::Mapper(RowSource& source, const Plan& plan, Intake& intake, ScanFinder* scans)
    : m_source(source), m_plan(plan), m_intake(intake), m_scans(scans), m_aggregator(plan.aggregates),
      m_keys(std::make_unique<SeenKeys>()), m_cells(plan.rules.size())
{
}

Mapper::~Mapper() = default;

std::optional<Batch> Mapper::next()
{
    std::optional<Batch> input = m_sourceEnded ? std::nullopt : m_source.next();
    if (!input) {
        m_sourceEnded = true;
        return nextGroups();
    }
    // Copied cells go on pointing into the input's text, so the output takes that over.
    Batch output{.file = input->file, .width = m_cells.size(), .text = std::move(input->text)};
    output.cells.reserve(input->size() * output.width);
    for (std::size_t at = 0; at < input->size(); ++at) {
        Current row{output.file, input->origins[at], {input->row(at), input->origins[at].line, output.text}};
        if (!admit(row)) {
            continue;
        }
        if (m_plan.aggregates.empty()) {
            emitRow(row, output);
        } else {
            aggregate(row);
        }
    }
    return output;
}

std::optional<Batch> Mapper::nextGroups()
{
    if (!m_nextGroup) {
        m_nextGroup = m_aggregator.takeGroup();
    }
    if (!m_nextGroup) {
        return std::nullopt;
    }
    Batch output{.file = std::string(m_nextGroup->file), .width = m_cells.size()};
    while (m_nextGroup && m_nextGroup->file == output.file && output.size() < Batch::UsualRows) {
        const Aggregator::Group& group = *m_nextGroup;
        Current row{output.file, group.origin, {group.firstRow, group.origin.line, output.text, nullptr, group.values}};
        emitRow(row, output);
        m_nextGroup = m_aggregator.takeGroup();
    }
    return output;
}

template<typename Work> void Mapper::guarded(Current& row, std::optional<std::size_t> column, Work work)
{
    try {
        work();
    } catch (const Failure& failure) {
        Fault fault = failure.fault();
        // A filter or an aggregate may have stumbled over any field.
        fault.sensitive = !column && m_plan.mapping->input.layout.sensitive;
        report(row, std::move(fault), column);
    }
}

/// False for a row that is held or filtered, or whose filter cannot be evaluated.
bool Mapper::admit(Current& row)
{
    if (m_plan.dossierColumn && m_intake.holds(row.file, row.origin.line, row.origin.dossier)) {
        return false;
    }
    bool wanted = !m_plan.filter;
    if (m_plan.filter) {
        guarded(row, std::nullopt, [&] { wanted = m_plan.filter->holds(row.context); });
    }
    if (m_plan.scanName) {
        guarded(row, std::nullopt, [&] {
            const Value name = m_plan.scanName->evaluate(row.context);
            Result<ScanValues> scan = m_scans->claim(row.origin, isNull(name) ? "" : std::get<std::string_view>(name));
            if (scan) {
                m_scan = std::move(*scan);
                row.context.scan = &m_scan;
                row.origin.scan = m_scan.index;
            } else if (wanted) {
                Fault fault = scan.error();
                fault.column = m_plan.mapping->scanName.text;
                report(row, std::move(fault), std::nullopt);
            }
        });
    }
    if (!wanted && row.faulty) {
        reject(row);
    } else if (!wanted) {
        ++m_intake.counts.filtered;
    }
    return wanted;
}

/// As in SQL, a group is the rows that agree in every column that holds no aggregate.
void Mapper::aggregate(Current& row)
{
    fillCells(row, false);
    if (!row.faulty) {
        guarded(row, std::nullopt, [&] {
            const bool isFirst =
                m_aggregator.add(RowDigest::of(m_cells, m_plan.compared), row.context, row.file, row.origin);
            m_intake.counts.aggregated += isFirst ? 0 : 1;
        });
    }
    if (row.faulty) {
        reject(row);
    }
}

void Mapper::emitRow(Current& row, Batch& output)
{
    fillCells(row, true);
    runChecks(row);
    checkKey(row);
    if (row.faulty) {
        reject(row);
    } else {
        m_intake.totals.add(m_cells, m_plan.moneyColumn, m_plan.businessColumn);
        // A group's text belongs to the aggregator, which the batch may outlive.
        m_plan.aggregates.empty() ? output.append(m_cells, row.origin) : output.appendCopy(m_cells, row.origin);
    }
}

void Mapper::fillCells(Current& row, bool withAggregates)
{
    const std::vector<Column>& columns = m_plan.target.columns;
    m_failedColumns.clear();
    for (std::size_t column = 0; column < m_cells.size(); ++column) {
        if (const std::optional<std::size_t>& field = m_plan.rules[column].copiedField) {
            const Cell& copied = row.context.row[*field];
            if (copied ? columns[column].type.holdsAsItIs(*copied) : !columns[column].required) {
                m_cells[column] = copied;
                continue;
            }
        }
        m_cells[column].reset();
        if (withAggregates || !m_plan.rules[column].aggregated) {
            guarded(row, column, [&] { m_cells[column] = cellFor(row, column); });
        }
    }
}

Cell Mapper::cellFor(Current& row, std::size_t column)
{
    const ColumnRule& rule = m_plan.rules[column];
    const Column& target = m_plan.target.columns[column];
    const auto fitted = [&](const auto& value) -> Cell {
        const Result<std::string_view, FaultCode> text = target.type.fit(value, row.context.buffer);
        if (text) {
            return *text;
        }
        Fault fault{.code = text.error(), .details = {target.type.toString()}};
        if constexpr (requires { value.toString(); }) {
            fault.value = value.toString();
        } else {
            fault.value = shortened(value, 1000);
        }
        report(row, std::move(fault), column);
        return std::nullopt;
    };
    const Cell copied = rule.copiedField ? row.context.row[*rule.copiedField] : Cell();
    if (!copied.value_or("").empty()) {
        return fitted(copied.value_or(""));
    }
    const Value value = rule.copiedField ? Value() : rule.expression.evaluate(row.context);
    if (const auto* text = std::get_if<std::string_view>(&value)) {
        return fitted(*text);
    }
    if (const auto* number = std::get_if<Decimal>(&value)) {
        return fitted(*number);
    }
    if (const auto* date = std::get_if<Date>(&value)) {
        return fitted(*date);
    }
    // The scan's own values are missing only because the scan is, and that has been said.
    if (target.required && (!m_plan.scanName || row.context.scan != nullptr || rule.copiedField)) {
        report(row, {.code = FaultCode::Required}, column);
    }
    return target.type.kind == ColumnType::Kind::Text && !target.type.emptyIsNull ? copied : Cell();
}

void Mapper::runChecks(Current& row)
{
    const RowContext mapped{m_cells, row.origin.line, row.context.buffer};
    const auto failed = [this](std::size_t column) { return std::ranges::count(m_failedColumns, column) > 0; };
    for (const Check& check : m_plan.checks) {
        if (row.faulty && ((check.column && failed(*check.column)) || std::ranges::any_of(check.shown, failed))) {
            continue;
        }
        try {
            if ((!check.when || check.when->holds(mapped)) && !check.passes(mapped)) {
                report(row,
                       {.code = check.code,
                        .value = cellsText(m_cells, check.shown),
                        .details = {check.detail},
                        .warning = check.warning,
                        .sensitive = check.code == FaultCode::BadResidentId || m_plan.anySensitive(check.shown)},
                       check.column);
            }
        } catch (const Failure& failure) {
            Fault fault = failure.fault();
            fault.warning = check.warning;
            report(row, std::move(fault), check.column);
        }
    }
}

void Mapper::checkKey(Current& row)
{
    const std::vector<std::size_t>& key = m_plan.target.key;
    if (key.empty() || !m_plan.checksKeys ||
        (row.faulty && std::ranges::any_of(key, [this](std::size_t column) { return !m_cells[column]; }))) {
        return;
    }
    if (const auto first = m_keys->add(RowDigest::of(m_cells, key), row.file, row.origin.line)) {
        report(row,
               {.code = FaultCode::DuplicateKey,
                .value = cellsText(m_cells, key),
                .details = {std::to_string(first->line), m_keys->fileOf(*first)},
                .sensitive = m_plan.anySensitive(key)},
               key.front());
    }
}

void Mapper::reject(const Current& row)
{
    m_intake.reject(m_plan.dossierColumn ? Cell(row.origin.dossier) : std::nullopt);
}

void Mapper::report(Current& row, Fault fault, std::optional<std::size_t> column)
{
    if (!fault.warning) {
        row.faulty = true;
        if (column) {
            m_failedColumns.push_back(*column);
        }
    }
    m_intake.faults.add(m_plan.fault(std::move(fault), row.file, row.origin, column));
}

} // namespace arcferry
