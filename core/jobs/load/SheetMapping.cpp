#include "core/jobs/load/SheetMapping.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/database/TypeMap.h"

#include <QObject>

#include <set>

namespace arcferry {

namespace {

QString folded(std::string_view name)
{
    return toQString(halfWidth(name)).trimmed().toCaseFolded();
}

/// The exact name goes first, for a table with two that differ in letter case alone.
std::optional<std::size_t> findName(const std::vector<std::string>& names, const std::string& wanted)
{
    auto found = std::ranges::find(names, wanted);
    found = found != names.end() ? found : std::ranges::find(names, folded(wanted), folded);
    return found == names.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - names.begin()));
}

std::vector<std::string> namesOf(const TableInfo& table)
{
    std::vector<std::string> names;
    for (const Column& column : table.columns) {
        if (!column.computed) {
            names.push_back(column.name);
        }
    }
    return names;
}

/// Per heading, the name that it goes by; empty if it is to be left out.
std::vector<std::string> renamed(const std::vector<std::string>& header, const LoadOptions& options)
{
    std::vector<std::string> names = header;
    for (const auto& [heading, column] : options.columns) {
        const std::optional<std::size_t> at = findName(header, heading);
        if (!at) {
            refuseCall(worded(QObject::tr("The file has no column %1."), heading));
        }
        names[*at] = column;
    }
    return names;
}

/// Without one, every row is new.
std::vector<std::string> keyFor(const TableInfo& table, const std::vector<std::string>& loaded,
                                const LoadOptions& options)
{
    std::vector<std::string> key;
    for (const std::string& name : options.key) {
        const std::optional<std::size_t> at = findName(loaded, name);
        if (!at) {
            refuseCall(worded(QObject::tr("The key column %1 is not among those that are loaded."), name));
        }
        key.push_back(loaded[*at]);
    }
    for (const Index& index : table.indexes) {
        const auto serves = [&](const std::string& name) {
            return std::ranges::count(loaded, name) > 0 &&
                   (index.use == Index::Use::Primary || table.column(name)->required);
        };
        key = key.empty() && index.isUnique() && std::ranges::all_of(index.columns, serves) ? index.columns : key;
    }
    return key;
}

Mapping directMapping(const TableInfo& table, const std::vector<std::string>& matched, const LoadOptions& options)
{
    Mapping mapping{.label = options.table, .table = options.table, .needsKey = false};
    mapping.input.layout.dialect.trim = false;
    std::ranges::copy_if(matched, std::back_inserter(mapping.input.layout.fields), std::not_fn(&std::string::empty));
    const std::vector<std::string>& fields = mapping.input.layout.fields;
    const std::vector<std::string> key = keyFor(table, fields, options);
    // In the table's order, so that the file's does not change the rows' digests.
    for (const Column& column : table.columns) {
        if (std::ranges::count(fields, column.name) > 0) {
            mapping.columns.push_back({.name = column.name, .key = std::ranges::count(key, column.name) > 0});
        }
    }
    return mapping;
}

/// The table will get other files too, so its columns are as wide as that costs nothing.
ColumnType roomyType(ColumnType type, Engine engine)
{
    constexpr int UsualLength = 255;
    if (type.kind == ColumnType::Kind::Text) {
        type.length =
            engine == Engine::Oracle ? std::optional(std::max(type.length.value_or(0), UsualLength)) : std::nullopt;
    } else if (type.precision) {
        type.precision = std::max(*type.precision, 15);
    }
    return carriedType(type, engine);
}

/// Registers end in such a row, which would double every sum that is taken from the table.
bool namesTotal(std::string_view text)
{
    constexpr std::size_t Longest = 24;
    if (text.size() > Longest ||
        (text.find("计") == std::string_view::npos && text.find("otal") == std::string_view::npos &&
         text.find("OTAL") == std::string_view::npos)) {
        return false;
    }
    static const QStringList words{"合计", "总计", "小计", "共计", "total", "subtotal", "grandtotal"};
    return words.contains(folded(text).remove(u' ').remove(u':'));
}

} // namespace

std::optional<Mapping> chosenMapping(const Site& site, const LoadOptions& options)
{
    const Path folder = site.path(&Settings::mappings);
    std::optional<Mapping> chosen;
    if (options.mapping && !options.mapping->empty()) {
        const Path file = isPresent(*options.mapping) ? *options.mapping : folder / *options.mapping;
        if (!isPresent(file)) {
            refuseCall(worded(QObject::tr("There is no file %1."), options.mapping->string()));
        }
        chosen = parseMapping(readFile(file), file);
    } else if (!options.mapping && site.isOwnTarget(options.target)) {
        for (Mapping& mapping : loadMappings(folder)) {
            if (!chosen && positionOf(mapping.tables(), options.table)) {
                chosen = std::move(mapping);
            }
        }
    }
    if (chosen && (chosen->kind != Mapping::Kind::Records || !chosen->joins.empty())) {
        refuseCall(worded(QObject::tr("The mapping %1 needs the other files of a packet."), chosen->name));
    }
    return chosen;
}

std::vector<std::string> expectedNames(const std::optional<Mapping>& mapping, const std::optional<TableInfo>& table)
{
    if (!mapping) {
        return table ? namesOf(*table) : std::vector<std::string>();
    }
    std::vector<std::string> names = mapping->input.layout.fields;
    std::ranges::copy(mapping->input.layout.labels, std::back_inserter(names));
    return names;
}

std::vector<std::string> matchHeadings(const std::vector<std::string>& header, const std::optional<Mapping>& mapping,
                                       const TableInfo& table, const SqlDialect& dialect, const LoadOptions& options)
{
    const std::vector<std::string> places = mapping ? mapping->input.layout.fields : namesOf(table);
    std::vector<std::string> matched;
    for (const std::string& name : renamed(header, options)) {
        std::optional<std::size_t> place = findName(places, name);
        place = place ? place
                      : findName(mapping ? mapping->input.layout.labels : places,
                                 mapping ? name : dialect.derivedName(name));
        // A second heading for one column is left without a place, and never merged with the first.
        const bool isFree = !name.empty() && place && std::ranges::count(matched, places[*place]) == 0;
        matched.push_back(isFree ? places[*place] : "");
    }
    return matched;
}

SheetMapping mapSheet(const SheetLayout& layout, const std::optional<Mapping>& mapping, const TableInfo& table,
                      const SqlDialect& dialect, const LoadOptions& options, FaultList& faults)
{
    const std::vector<std::string>& header = layout.header.names;
    const std::vector<std::string> names = renamed(header, options);
    const std::vector<std::string> matched = matchHeadings(header, mapping, table, dialect, options);
    const auto report = [&](FaultCode code, const std::string& name) {
        faults.add(
            {.code = code, .file = layout.file, .line = layout.header.row, .value = name, .details = {options.table}});
    };
    const bool matchesNone = std::ranges::all_of(matched, &std::string::empty);
    const bool ignoresOthers = options.ignoresOtherColumns || (mapping && mapping->input.layout.ignoresOtherColumns);
    for (std::size_t at = 0; at < header.size(); ++at) {
        if (matched[at].empty() && (matchesNone || (!names[at].empty() && !ignoresOthers))) {
            report(FaultCode::UnmatchedHeading, header[at]);
        }
    }
    SheetMapping result{mapping ? *mapping : directMapping(table, matched, options)};
    for (const std::string& field : result.mapping.input.layout.fields) {
        result.headings.push_back(static_cast<std::size_t>(std::ranges::find(matched, field) - matched.begin()));
        if (result.headings.back() == matched.size()) {
            report(FaultCode::MissingHeading, field);
        }
    }
    // A trigger may fill any column.
    for (const Column& column : mapping || table.hasTrigger() ? std::vector<Column>() : table.columns) {
        if (column.required && column.defaultSql.empty() && !column.computed &&
            !positionOf(table.generated, column.name) && std::ranges::count(matched, column.name) == 0) {
            report(FaultCode::MissingHeading, column.name);
        }
    }
    return result;
}

TableDesign designForSheet(SheetFile& file, const SqlDialect& dialect, const LoadOptions& options)
{
    if (dialect.derivedName(options.table) != options.table) {
        refuseCall(worded(QObject::tr("The name %1 is too long for this database."), options.table));
    }
    const std::vector<std::string> names = renamed(file.header(), options);
    const std::vector<ColumnType> types = file.chooseTypes();
    TableDesign design{{options.table}};
    std::set<QString> taken;
    for (std::size_t at = 0; at < names.size(); ++at) {
        if (const std::string name = dialect.derivedName(names[at]);
            !name.empty() && taken.insert(toQString(name).toCaseFolded()).second) {
            design.table.columns.push_back({name, roomyType(types[at], dialect.engine())});
        }
    }
    if (design.table.columns.empty()) {
        refuseCall(worded(QObject::tr("Every column is left out.")));
    }
    if (const std::vector<std::string> key = keyFor({}, namesOf(design.table), options); !key.empty()) {
        design.table.indexes.push_back({key, Index::Use::Primary});
        for (Column& column : design.table.columns) {
            column.required = std::ranges::count(key, column.name) > 0;
        }
    }
    return design;
}

SheetFields::SheetFields(SheetFile& file, const SheetMapping& mapping, const Plan& plan, FaultList& faults,
                         RunControl& control)
    : m_mapping(mapping), m_faults(faults), m_control(control)
{
    ColumnKinds kinds(file.header().size());
    for (const std::size_t heading : mapping.headings) {
        kinds[heading] = ColumnType::Kind::Text;
    }
    for (std::size_t column = 0; column < plan.rules.size(); ++column) {
        const ColumnType& type = plan.target.columns[column].type;
        if (const std::optional<std::size_t> field = plan.rules[column].copiedField;
            field && type.form != ColumnType::Form::Boolean) {
            kinds[mapping.headings[*field]] = type.kind;
        }
    }
    for (const auto& [field, type] : plan.fieldUses) {
        kinds[mapping.headings.at(field)] =
            type == ValueType::Number ? ColumnType::Kind::Number : ColumnType::Kind::Timestamp;
    }
    m_inOrder = mapping.headings.size() == kinds.size() && std::ranges::is_sorted(mapping.headings);
    m_rows = file.rows(faults, kinds);
    control.expectMember(file.size(), false);
    control.addBytes(file.size());
}

std::optional<Batch> SheetFields::next()
{
    // There is no use in finding more faults than are shown.
    std::optional<Batch> batch = m_faults.errorCount() < FaultList::Kept ? m_rows->next() : std::nullopt;
    m_control.addTextRead(m_rows->bytesRead() - std::exchange(m_bytesReported, m_rows->bytesRead()));
    for (std::size_t at = 0; batch && at < batch->size(); ++at) {
        const Row row = batch->row(at);
        if (const auto first = std::ranges::find_if(row, &Cell::has_value);
            first != row.end() && namesTotal(first->value_or(""))) {
            m_faults.add({.code = FaultCode::TotalsRow,
                          .file = batch->file,
                          .line = batch->origins[at].line,
                          .value = std::string(first->value_or("")),
                          .warning = true});
        }
    }
    if (batch && !m_inOrder) {
        std::vector<Cell> cells;
        cells.reserve(batch->size() * m_mapping.headings.size());
        for (const Row row : batch->rows()) {
            std::ranges::transform(m_mapping.headings, std::back_inserter(cells),
                                   [row](std::size_t at) { return row[at]; });
        }
        batch->cells = std::move(cells);
        batch->width = m_mapping.headings.size();
    }
    // Otherwise a padded key would not meet the row that a packet brought.
    if (batch && m_mapping.mapping.input.layout.dialect.trim) {
        for (Cell& cell : batch->cells) {
            if (cell && !cell->empty()) {
                cell = isFilled(cell) ? Cell(trimmed(*cell)) : Cell();
            }
        }
    }
    return batch;
}

void nameCells(std::vector<Fault>& faults, const SheetLayout& layout, const SheetMapping& mapping, const Plan& plan)
{
    for (Fault& fault : faults) {
        const std::optional<std::size_t> column = plan.target.position(fault.column);
        if (const auto field = column ? plan.rules[*column].copiedField : std::nullopt; field && fault.line > 0) {
            fault.column = layout.label(mapping.headings[*field], fault.line);
        }
    }
}

} // namespace arcferry
