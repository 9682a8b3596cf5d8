#include "core/jobs/MappingTools.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/rules/Plan.h"

#include <QRegularExpression>

namespace arcferry {

namespace {

/// The first line with more than one value, since a title above the header has one.
std::vector<std::string> firstFullLine(const Path& sample, const Dialect& dialect)
{
    constexpr int LinesLookedAt = 12;
    requireFile(sample);
    File file = File::open(sample);
    DelimitedReader reader(file, dialect, sample);
    std::vector<std::string> fields;
    for (const Record* record = reader.next(); record != nullptr && record->line <= LinesLookedAt;
         record = reader.next()) {
        if (record->problem) {
            throw Failure({.code = *record->problem,
                           .file = sample,
                           .line = record->line,
                           .value = Decoder::withoutMarks(record->text),
                           .details = {reader.encoding()}});
        }
        fields.clear();
        std::ranges::transform(record->fields, std::back_inserter(fields),
                               [](const Cell& cell) { return std::string(cell.value_or("")); });
        if (std::ssize(fields) - std::ranges::count(fields, "") > 1) {
            break;
        }
    }
    return fields;
}

/// For a sample without a header: the table's columns in their order, without those that the database fills.
std::vector<std::string> fieldsByPosition(std::size_t count, const TableInfo& table)
{
    std::vector<std::string> fields;
    for (const Column& column : table.columns) {
        if (fields.size() < count && !positionOf(table.generated, column.name)) {
            fields.push_back(column.name);
        }
    }
    while (fields.size() < count) {
        fields.push_back("field" + std::to_string(fields.size() + 1));
    }
    return fields;
}

std::string columnLines(const std::vector<std::string>& fields, const TableInfo& table)
{
    std::string lines;
    for (const Column& column : table.columns) {
        if (positionOf(fields, column.name)) {
            lines += "    { name = " + tomlString(column.name) +
                     (positionOf(table.uniqueKey(), column.name) ? ", key = true" : "") + " },\n";
        } else {
            lines += "    # " + worded(QObject::tr("%1 is left to the database."), printable(column.name)) + "\n";
        }
    }
    for (const std::string& field : fields) {
        if (table.column(field) == nullptr) {
            lines += "    # " + worded(QObject::tr("The field %1 goes to no column."), printable(field)) + "\n";
        }
    }
    return lines;
}

} // namespace

std::vector<MappingState> mappingStates(const Site& site)
{
    const std::unique_ptr<Database> target = site.openTarget();
    std::vector<MappingState> states;
    for (const Path& file : mappingFilesIn(site.path(&Settings::mappings))) {
        MappingState& state = states.emplace_back(MappingState{file});
        const auto checked = attempt([&] {
            const Mapping mapping = parseMapping(readFile(file), file);
            state = {file, mapping.label, joined(mapping.input.names, ", "), joined(mapping.tables(), ", ")};
            for (const std::string& table : mapping.tables()) {
                makePlan(mapping, table, *target, {});
            }
        });
        if (!checked) {
            state.fault = checked.error();
        }
    }
    return states;
}

std::vector<Fault> checkMappings(const Site& site)
{
    std::vector<Fault> faults;
    for (const MappingState& state : mappingStates(site)) {
        if (state.fault) {
            faults.push_back(*state.fault);
        }
    }
    return faults;
}

std::string proposeMapping(const Site& site, const ProposalOptions& options)
{
    const TableInfo table = liveTable(*site.openTarget(), options.table, {});
    std::vector<std::string> fields =
        firstFullLine(options.sample, {.separator = options.separator,
                                       .encoding = options.encoding.value_or(site.settings().encoding)});
    const bool hasHeader =
        std::ranges::any_of(fields, [&](const std::string& field) { return table.column(field) != nullptr; });
    if (hasHeader) {
        std::erase(fields, "");
    } else {
        fields = fieldsByPosition(fields.size(), table);
    }
    static const QRegularExpression date(QStringLiteral(R"(\d{8}(?!\d))"));
    const std::string files =
        toQString(options.sample.filename().string()).replace(date, QStringLiteral("{date}")).toStdString();
    return "format = 1\n\n[source]\nfiles = " + tomlList({files}) + "\nseparator = " + tomlString(options.separator) +
           (hasHeader ? "\nheader = \"always\"" : "") + "\nfields = " + tomlList(fields) + "\n# " +
           worded(QObject::tr("If the rows have scans, name the field with the archive number: dossier = \"...\"")) +
           "\n\n[target]\ntable = " + tomlString(options.table) + "\ncolumns = [\n" + columnLines(fields, table) +
           "]\n";
}

} // namespace arcferry
