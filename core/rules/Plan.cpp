#include "core/rules/Plan.h"

#include "core/base/Text.h"
#include "core/rules/CodeList.h"

#include <QObject>

namespace arcferry {

namespace {

using Role = MappedColumn::Role;

struct RunValue {
    Expression expression;
    bool fromPacket = false; ///< The same on every import of the packet.
    bool needsScan = false;
};

Expression constantDate(const std::optional<Date>& date)
{
    return {ValueType::Date, [value = date ? Value(*date) : Value()](const RowContext&) { return value; }};
}

RunValue scanValue(ValueType type, bool fromPacket, Value (*read)(const RowContext&, const ScanValues&))
{
    const auto evaluate = [read](const RowContext& row) {
        return row.scan != nullptr ? read(row, *row.scan) : Value();
    };
    return {{type, evaluate}, fromPacket, true};
}

std::map<std::string, RunValue> runValues(const RunValues& run)
{
    using Context = const RowContext&;
    using Scan = const ScanValues&;
    return {
        {"PACKET", {constantText(run.packet)}},
        {"PACKET_DATE", {constantDate(run.packetDate)}},
        {"SENDER", {constantText(run.sender), true}},
        {"RUN_ID", {constantText(run.runId)}},
        {"IMPORT_DATE", {constantDate(run.importTime.midnight())}},
        {"SYSDATE", {constantDate(run.importTime)}},
        {"OPERATOR", {constantText(run.user)}},
        {"LINE", {{ValueType::Number, [](Context row) { return Value(Decimal(row.line)); }}}},
        {"SCAN_PATH", scanValue(ValueType::Text, false,
                                [](Context row, Scan scan) { return Value(row.buffer.keep(scan.storedPath)); })},
        {"SCAN_SHA256", scanValue(ValueType::Text, true, [](Context, Scan scan) { return Value(scan.sha256); })},
        {"SCAN_SIZE",
         scanValue(ValueType::Number, true,
                   [](Context, Scan scan) { return Value(Decimal(static_cast<std::int64_t>(scan.size))); })},
    };
}

/// Lost digits are looked for here as well, since a rule such as SUBSTR or || would hide them from the column.
Expression fieldValue(std::size_t field, Plan& plan)
{
    Expression value{ValueType::Field, [field](const RowContext& row) {
                         const std::string_view text = row.row[field].value_or("");
                         if (hasLostDigits(text)) {
                             throw Failure({.code = FaultCode::LostDigits, .value = std::string(text)});
                         }
                         return textValue(text);
                     }};
    value.noteUse = [field, &plan](ValueType type) { plan.fieldUses[field] = type; };
    return value;
}

std::optional<int> lesser(std::optional<int> left, std::optional<int> right)
{
    return left && right ? std::min(left, right) : left ? left : right;
}

/// The type whose values suit both the mapping and the table; nothing if the table would change them.
std::optional<ColumnType> commonType(ColumnType declared, const ColumnType& live)
{
    if (declared.kind == ColumnType::Kind::Text && live.kind == ColumnType::Kind::Text) {
        declared.form = live.form;
        declared.emptyIsNull = live.emptyIsNull;
        return live.length && live.length <= declared.length.value_or(INT_MAX) &&
                       (live.lengthInBytes || !declared.lengthInBytes)
                   ? live
                   : declared;
    }
    if (declared.isNumber() && live.isNumber()) {
        if (live.form == ColumnType::Form::Boolean) {
            return live;
        }
        const auto wholeDigits = [](const ColumnType& type) {
            return type.precision ? std::optional(*type.precision - type.scale.value_or(0)) : std::nullopt;
        };
        const std::optional<int> whole = lesser(wholeDigits(declared), wholeDigits(live));
        declared.scale = lesser(declared.scale, live.scale);
        declared.precision = whole ? std::optional(*whole + declared.scale.value_or(0)) : std::nullopt;
        declared.binary = live.binary;
        declared.floating = live.floating;
        declared.form = declared.form == ColumnType::Form::Boolean ? declared.form : live.form;
        declared.integerBytes = live.integerBytes;
        return declared;
    }
    if (declared.isDate() && live.isDate()) {
        return live;
    }
    if (live.kind != ColumnType::Kind::Text) {
        return std::nullopt;
    }
    // A number or a date that the table keeps as text.
    declared.length = live.length;
    declared.binary = false;
    return declared;
}

/// Only such a column can be held against a file.
bool isWholeDigest(const Rule& rule)
{
    static const Pattern whole = *Pattern::compile(R"(\s*((UPPER|LOWER)\s*\(\s*)?SCAN_SHA256[\s)]*)", "i");
    return whole.matchesWhole(rule.text);
}

class Planner {
public:
    Planner(const Mapping& mapping, const std::string& table, RowLookup& target, const RunValues& run)
        : m_mapping(mapping), m_target(target), m_info(liveTable(target, table, mapping.tablePlace)),
          m_fields(mapping.allFields()), m_runValues(runValues(run)),
          m_plan{.mapping = &mapping, .target = {.table = table}, .parents = m_info.parents()}
    {
    }

    Plan make()
    {
        if (!m_info.unsafe.empty()) {
            throw Failure({.code = FaultCode::CannotRollBack, .value = m_info.name, .details = {m_info.unsafe}});
        }
        for (const CodeListSource& list : m_mapping.lists) {
            m_lists[list.name] = std::make_shared<const CodeList>(list, m_target);
        }
        if (!m_mapping.filter.text.empty()) {
            m_plan.filter = compileRule(m_mapping.filter, sourceScope(nullptr), ValueType::Truth);
        }
        if (m_mapping.kind == Mapping::Kind::ScanDetail) {
            m_plan.scanName = compileRule(m_mapping.scanName, sourceScope(nullptr), ValueType::Text);
        }
        for (const MappedColumn& column : m_mapping.columns) {
            addColumn(column);
        }
        for (const CheckRule& check : m_mapping.checks) {
            addCheck(check);
        }
        checkRoles();
        checkFieldsAreCompared();
        return std::move(m_plan);
    }

private:
    Scope sourceScope(std::vector<Aggregate>* aggregates)
    {
        const auto resolve = [this](std::string_view name) -> std::optional<Expression> {
            if (const std::optional<std::size_t> field = positionOf(m_fields, name)) {
                m_usedFields.insert(*field);
                return fieldValue(*field, m_plan);
            }
            const auto value = m_runValues.find(toQString(name).toUpper().toStdString());
            if (value == m_runValues.end() || (value->second.needsScan && !m_plan.scanName)) {
                return std::nullopt;
            }
            m_usesRunValue = m_usesRunValue || !value->second.fromPacket;
            return value->second.expression;
        };
        return {resolve, &m_lists, aggregates};
    }

    ColumnRule ruleFor(const MappedColumn& column, ValueType type)
    {
        const std::string& source = column.rule.text.empty() ? column.name : column.rule.text;
        const std::optional<std::size_t> field = positionOf(m_fields, source);
        if (!field && column.rule.text.empty()) {
            failMapping(column.rule.place,
                        worded(QObject::tr("The column %1 has no rule, and no field has its name."), column.name));
        }
        if (field) {
            m_usedFields.insert(*field);
        }
        const std::size_t aggregatesBefore = m_plan.aggregates.size();
        ColumnRule rule{.copiedField = field, .sensitive = column.sensitive};
        rule.expression = field ? cellValue(*field, ValueType::Text)
                                : compileRule(column.rule, sourceScope(&m_plan.aggregates), type, false);
        rule.aggregated = m_plan.aggregates.size() > aggregatesBefore;
        return rule;
    }

    void addColumn(const MappedColumn& mapped)
    {
        const std::size_t index = m_plan.rules.size();
        Column column = liveColumn(m_info, m_plan.target.table, mapped.name, mapped.rule.place);
        const std::optional<ColumnType> type = mapped.type ? commonType(*mapped.type, column.type) : column.type;
        if (!type) {
            failMapping(
                mapped.rule.place,
                worded(QObject::tr(
                           "The mapping makes %1 a %2, but the table has it as %3, which would change its values."),
                       mapped.name, mapped.type.value_or(ColumnType()).toString(), column.type.toString()));
        }
        column.type = *type;
        column.required = column.required || mapped.required || mapped.key;
        m_usesRunValue = false;
        m_usedFields.clear();
        ColumnRule rule = ruleFor(mapped, valueTypeOf(*type));
        const bool fromPacket = !m_usesRunValue;
        if (!mapped.fallback.text.empty()) {
            addFallback(rule, compileRule(mapped.fallback, sourceScope(nullptr), valueTypeOf(*type), false));
        }
        if (mapped.key && (m_usesRunValue || rule.aggregated)) {
            failMapping(
                mapped.rule.place,
                worded(
                    QObject::tr("The key column %1 cannot hold an aggregate, or a value that differs from run to run."),
                    mapped.name));
        }
        if (fromPacket && m_usesRunValue) {
            failMapping(
                mapped.fallback.place,
                worded(
                    QObject::tr("The default of %1 differs from run to run, so a row sent twice would seem changed."),
                    mapped.name));
        }
        if (fromPacket) {
            m_plan.compared.push_back(index);
        }
        for (const std::size_t field : m_usedFields) {
            const auto use = m_onlyBesideRunValue.try_emplace(field, &mapped).first;
            use->second = fromPacket ? nullptr : use->second;
        }
        if (mapped.key) {
            m_plan.target.key.push_back(index);
        }
        if (m_usesRunValue && &mapped == m_mapping.pathColumn()) {
            m_plan.pathColumn = index;
        } else if (m_usedFields.empty() && isWholeDigest(mapped.rule)) {
            m_plan.digestColumn = index;
        }
        assignRole(mapped.role, index);
        m_plan.target.columns.push_back(std::move(column));
        m_plan.rules.push_back(std::move(rule));
    }

    static void addFallback(ColumnRule& rule, Expression fallback)
    {
        rule.copiedField.reset();
        rule.expression.evaluate = [first = std::move(rule.expression.evaluate),
                                    second = std::move(fallback.evaluate)](const RowContext& row) {
            const Value value = first(row);
            return isNull(value) ? second(row) : value;
        };
    }

    void assignRole(Role role, std::size_t index)
    {
        // In the order of the roles.
        constexpr std::array Columns{&Plan::dossierColumn, &Plan::paperColumn, &Plan::pagesColumn,
                                     &Plan::businessColumn, &Plan::moneyColumn};
        if (role != Role::None) {
            m_plan.*Columns.at(static_cast<std::size_t>(role) - 1) = index;
        }
    }

    void addCheck(const CheckRule& rule)
    {
        const CheckBuilder builder(m_plan.target, m_lists);
        if (rule.kind != CheckRule::Kind::Reference) {
            m_plan.checks.push_back(builder.check(rule));
            return;
        }
        m_plan.references.push_back(builder.reference(rule, m_target));
        m_plan.parents.push_back(m_plan.references.back().view.table);
    }

    /// A column with a run value in it is not compared, so a field that is stored nowhere else could change unseen.
    void checkFieldsAreCompared() const
    {
        for (const auto& [field, column] : m_onlyBesideRunValue) {
            if (column != nullptr) {
                failMapping(
                    column->rule.place,
                    worded(QObject::tr(
                               "%1 mixes the field %2 with a value that differs from run to run, so a correction to "
                               "the field would go unnoticed. Store the field in a column without such a value too."),
                           column->name, m_fields[field]));
            }
        }
    }

    void checkRoles() const
    {
        const auto require = [this](bool met, const QString& problem) {
            if (!met) {
                failMapping(m_mapping.tablePlace, problem.toStdString());
            }
        };
        const bool isSummary = m_mapping.kind == Mapping::Kind::ScanSummary;
        const bool isDetail = m_mapping.kind == Mapping::Kind::ScanDetail;
        require(!m_plan.target.key.empty() || !m_mapping.needsKey,
                QObject::tr("No column has key = true, so a row sent twice could not be recognised."));
        require(m_plan.dossierColumn.has_value() == m_mapping.input.layout.dossierField.has_value(),
                QObject::tr("The source's dossier field and a column with role = \"dossier\" go together."));
        require(!m_plan.dossierColumn || !m_plan.rules[*m_plan.dossierColumn].aggregated,
                QObject::tr("The dossier's column cannot hold an aggregate."));
        require(isSummary == m_plan.pagesColumn.has_value(),
                QObject::tr("A scan summary, and nothing else, needs a column with role = \"pages\"."));
        require(!isDetail || m_plan.pathColumn,
                QObject::tr("A list of pages needs a column whose rule uses SCAN_PATH."));
        require(!isDetail || m_plan.aggregates.empty(), QObject::tr("A list of pages cannot hold aggregates."));
    }

    const Mapping& m_mapping;
    RowLookup& m_target;
    TableInfo m_info;
    std::vector<std::string> m_fields;
    std::map<std::string, RunValue> m_runValues;
    CodeLists m_lists;
    Plan m_plan;
    // Of the column being compiled.
    bool m_usesRunValue = false;
    std::set<std::size_t> m_usedFields;
    /// Per field, a column that mixes it with a run value; null once a compared column holds it.
    std::map<std::size_t, const MappedColumn*> m_onlyBesideRunValue;
};

} // namespace

Fault Plan::fault(Fault fault, const std::string& file, const Origin& origin, std::optional<std::size_t> column) const
{
    fault.file = file;
    fault.line = origin.line;
    fault.sensitive = fault.sensitive || (column && rules[*column].sensitive);
    if (column) {
        fault.column = target.columns[*column].name;
    }
    if (dossierColumn) {
        fault.dossier = origin.dossier;
    }
    return fault;
}

bool Plan::anySensitive(std::span<const std::size_t> columns) const
{
    return std::ranges::any_of(columns, [this](std::size_t column) { return rules[column].sensitive; });
}

Plan makePlan(const Mapping& mapping, const std::string& table, RowLookup& target, const RunValues& run)
{
    return Planner(mapping, table, target, run).make();
}

std::vector<std::string> runValueNames()
{
    std::vector<std::string> names;
    for (const auto& [name, value] : runValues({})) {
        names.push_back(name);
    }
    return names;
}

} // namespace arcferry
