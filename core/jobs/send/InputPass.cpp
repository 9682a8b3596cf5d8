#include "core/jobs/send/InputPass.h"

#include "core/base/Clock.h"
#include "core/base/Digest.h"
#include "core/base/Text.h"
#include "core/changes/ChangeScan.h"
#include "core/jobs/TableSink.h"

namespace arcferry {

namespace {

using Role = MappedColumn::Role;

[[noreturn]] void refuse(const SentInput& input, const std::string& problem)
{
    throw Failure(
        {.code = FaultCode::BadSettings, .file = input.place.file, .line = input.place.line, .value = problem});
}

std::optional<std::size_t> fieldOf(const Mapping& mapping, const MappedColumn& column)
{
    return positionOf(mapping.input.layout.fields, column.rule.text.empty() ? column.name : trimmed(column.rule.text));
}

std::vector<std::size_t> keyOf(const Mapping& mapping, const SentInput& input)
{
    std::vector<std::optional<std::size_t>> fields;
    for (const std::string& name : input.key) {
        fields.push_back(positionOf(mapping.input.layout.fields, name));
    }
    for (const MappedColumn& column :
         input.key.empty() ? std::span(mapping.columns) : std::span<const MappedColumn>()) {
        if (column.key) {
            fields.push_back(fieldOf(mapping, column));
        }
    }
    if (fields.empty() || std::ranges::count(fields, std::optional<std::size_t>()) > 0) {
        refuse(input, worded(QObject::tr("Name the fields that tell one row from another: key = [\"%1\"]."),
                             mapping.input.layout.fields.front()));
    }
    std::vector<std::size_t> key;
    std::ranges::transform(fields, std::back_inserter(key), [](const auto& field) { return *field; });
    // The order in which a run's record gives them back.
    std::ranges::sort(key);
    return key;
}

std::string fileNameOf(const Mapping& mapping, const Date& day)
{
    return toQString(mapping.input.names.front())
        .replace("{date}", toQString(compactDay(day.toString())))
        .remove(u'*')
        .toStdString();
}

/// The header has the mapping's spelling, whatever the source's.
TableView headed(TableView view, const Mapping& mapping)
{
    for (std::size_t at = 0; at < mapping.input.layout.fields.size(); ++at) {
        view.columns[at].name = mapping.input.layout.fields[at];
    }
    return view;
}

} // namespace

/// The columns of a query have no known types, and travel as the text that the engine makes of them.
TableView viewOf(const Mapping& mapping, const SentInput& input, Database& source, std::vector<std::string> others)
{
    const std::optional<TableInfo> table = input.query.empty() ? source.describe(input.table) : TableInfo{mapping.name};
    if (!table || !mapping.joins.empty()) {
        refuse(input,
               table ? worded(QObject::tr("The mapping %1 joins several files. Join the tables in a query instead."),
                              mapping.name)
                     : worded(QObject::tr("The source has no table %1."), input.table));
    }
    TableView view{table->name, {}, keyOf(mapping, input)};
    others.insert(others.begin(), mapping.input.layout.fields.begin(), mapping.input.layout.fields.end());
    others.insert(others.end(), {input.stamp, input.day});
    for (const std::string& name : others) {
        const Column* column = table->column(name);
        if (name.empty() || view.position(name)) {
            continue;
        }
        if (column == nullptr && input.query.empty()) {
            refuse(input,
                   worded(QObject::tr("The table %1 has no column %2. A query can give its columns other names."),
                          table->name, name));
        }
        view.columns.push_back(column != nullptr ? *column : Column{name});
    }
    return view;
}

InputPass::InputPass(const Mapping& mapping, const SentInput& input, ExtractContext& context,
                     const std::vector<std::string>& otherColumns)
    : m_mapping(mapping), m_input(input), m_context(context),
      m_view(viewOf(mapping, input, context.source, otherColumns)), m_dayColumn(m_view.position(input.day)),
      m_sent(context.session.store, mapping.name, context.runs, context.shadowsBefore / mapping.name),
      m_text(context.midfiles, fileNameOf(mapping, context.day), headed(m_view, mapping),
             mapping.input.layout.fields.size(), fieldWith(Role::Money), context.sending.oldForm)
{
    // A summary's page count follows its pages, and is no change of its own.
    for (std::size_t field = 0; field < mapping.input.layout.fields.size(); ++field) {
        if (field != fieldWith(Role::Pages)) {
            m_compared.push_back(field);
        }
    }
    m_sent.rewind(context.dueRuns);
    const std::string layout = Sha256::of(
        joined({input.table, input.query, input.stamp, joined(m_view.namesOf(m_view.allColumns()), ",")}, "\n"));
    Shadow::Facts& facts = shadow().facts;
    facts = facts.layout == layout ? facts : Shadow::Facts{layout};
    if (!input.stamp.empty() && mapping.kind != Mapping::Kind::ScanSummary && context.dueRuns.empty() &&
        !context.repeatsDay && facts.allowsStamp(context.now, context.sending.sweepHours)) {
        m_since = Watermark::since(facts.watermark, input.overlap, true);
        m_mark = Watermark(facts.watermark);
    }
}

std::optional<std::size_t> InputPass::fieldWith(Role role) const
{
    if (role == Role::Dossier) {
        return m_mapping.input.layout.dossierField;
    }
    const MappedColumn* column = m_mapping.columnWith(role);
    return column != nullptr ? fieldOf(m_mapping, *column) : std::nullopt;
}

void InputPass::read(const Visit& visit)
{
    const std::optional<std::size_t> stamp = m_view.position(m_input.stamp);
    TableView asked = m_view;
    if (!m_input.query.empty() && isPlainNumber(m_since)) {
        asked.columns[*stamp].type = ColumnType::integer();
    }
    const auto rows = attempt(
        [&] { return m_context.source.read(asked, {m_input.query, m_since.empty() ? std::nullopt : stamp, m_since}); });
    if (!rows) {
        Fault fault = rows.error();
        fault.file = m_input.place.file;
        fault.line = m_input.place.line;
        throw Failure(fault);
    }
    Respeller respeller(m_view.columns);
    for (std::int64_t count = 1; const std::optional<Row> stored = (*rows)->next(); ++count) {
        const Row row = respeller(*stored);
        const RowDigest key = packedKey(row, m_view.key);
        if (stamp) {
            m_mark.see(row[*stamp]);
        }
        if (!m_context.repeatsDay || isOfDay(row) || shadow().valuesOf(key) == SentRows::Due ||
            m_mapping.kind == Mapping::Kind::ScanSummary) {
            visit(row, key);
        }
        if (count % std::int64_t{Batch::UsualRows} == 0) {
            m_context.control.throwIfCancelled();
            m_context.control.addRows(Batch::UsualRows);
        }
    }
}

bool InputPass::isOfDay(Row row) const
{
    if (!m_context.repeatsDay) {
        return false;
    }
    if (const std::optional<std::size_t> dossier = fieldWith(Role::Dossier);
        dossier && m_mapping.kind != Mapping::Kind::Records &&
        m_context.dossiersOfDay.contains(row[*dossier].value_or(""))) {
        return true;
    }
    const Result<Date, FaultCode> day = Date::parse(m_dayColumn ? row[*m_dayColumn].value_or("") : "");
    return day && day->midnight() == m_context.day;
}

bool InputPass::see(Row row, const RowDigest& key, const RowDigest& values, bool forced)
{
    using enum Shadow::Change;
    const Shadow::Change change = shadow().see(key, values);
    m_lastWasKnown = change != Added;
    ++m_counts.read;
    if (change == Repeated) {
        ++m_counts.rejected;
        m_context.faults.add({.code = FaultCode::RepeatedKey, .file = m_view.table, .value = keyText(m_view, row)});
        return false;
    }
    ++(change == Added ? m_counts.added : change == Changed || forced ? m_counts.replaced : m_counts.unchanged);
    return change != Same || forced;
}

void InputPass::write(Row row)
{
    if (const std::optional<Fault> fault = m_text.add(row, m_lastWasKnown)) {
        report(*fault, row);
    }
}

void InputPass::report(Fault fault, Row row)
{
    fault.file = m_view.table + " [" + keyText(m_view, row) + "]";
    fault.sensitive = std::ranges::any_of(m_mapping.columns, [&](const MappedColumn& column) {
        return column.sensitive && sameIgnoringCase(column.name, fault.column);
    });
    m_context.faults.add(std::move(fault));
}

void InputPass::beginRecord()
{
    m_context.record.beginTable({.view = m_view,
                                 .role = roleOf(m_mapping),
                                 .compared = m_compared,
                                 .mapping = m_mapping.name,
                                 .mappingVersion = m_mapping.version});
}

void InputPass::record(Row row, const RowDigest& values)
{
    m_context.record.addRow(RowAction::Added, row, values);
}

TableReport InputPass::finish(Descriptor& descriptor)
{
    if (readsAll()) {
        std::vector<Cell> row(m_view.columns.size());
        m_sent.findGone([&](Row key) {
            // With another key than it was sent under, the row can be neither recorded nor told from a new one.
            if (key.size() == m_view.key.size()) {
                for (std::size_t part = 0; part < key.size(); ++part) {
                    row[m_view.key[part]] = key[part];
                }
                m_context.record.addRow(RowAction::Removed, row, SentRows::Gone);
                m_context.faults.add(
                    {.code = FaultCode::SourceDeleted, .file = m_view.table, .value = cellsText(key), .warning = true});
            }
        });
        shadow().facts.swept = m_context.now.toString(true);
    }
    shadow().facts.watermark = m_context.repeatsDay ? shadow().facts.watermark : m_mark.text();
    shadow().save(m_context.shadowsAfter / m_mapping.name);
    const Descriptor::Text text = m_text.finish();
    TableReport table{m_view.table, m_mapping.label, roleOf(m_mapping), m_mapping.name, m_mapping.version,
                      {},           m_counts};
    table.method = m_since.empty() ? "digest" : "stamp";
    if (text.rows > 0) {
        descriptor.texts[m_text.name()] = text;
        table.files = {m_text.name()};
        table.totals.money = text.totals.empty() ? std::nullopt : std::optional(text.totals.begin()->second);
    }
    return table;
}

} // namespace arcferry
