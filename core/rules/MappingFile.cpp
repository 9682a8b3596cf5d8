#include "core/base/Digest.h"
#include "core/base/FileSystem.h"
#include "core/base/Language.h"
#include "core/base/Text.h"
#include "core/rules/Mapping.h"

#include <QObject>

namespace arcferry {

namespace {

constexpr int MappingFormat = 1;

Rule ruleAt(const TomlTable& table, std::string_view key)
{
    return {table.text(key, ""), table.place(key)};
}

std::size_t fieldAt(const TomlTable& table, std::string_view key, std::string_view name, const TextLayout& layout)
{
    const std::optional<std::size_t> field = positionOf(layout.fields, name);
    if (!field) {
        table.fail(key, worded(QObject::tr("%1 is not among the fields."), name));
    }
    return *field;
}

void requireDistinct(const TomlTable& table, std::string_view key, const std::vector<std::string>& names)
{
    if (names.empty()) {
        table.fail(key, worded(QObject::tr("%1 is missing."), key));
    }
    for (std::size_t at = 0; at < names.size(); ++at) {
        if (positionOf(names, names[at]) != at) {
            table.fail(key, worded(QObject::tr("%1 is named twice."), names[at]));
        }
    }
}

Input readInput(const TomlTable& table)
{
    Input input{.names = table.texts("files")};
    requireDistinct(table, "files", input.names);
    for (const std::string& name : input.names) {
        input.patterns.push_back(
            *Pattern::compile(Pattern::fromWildcards(name, {{"{date}", R"(\d{8})"}, {"*", ".*"}}), "i"));
    }
    TextLayout& layout = input.layout;
    layout.fields = table.texts("fields");
    requireDistinct(table, "fields", layout.fields);
    layout.header = static_cast<TextLayout::Header>(table.choice("header", {"if-present", "always", "never"}));
    layout.dialect.separator = table.text("separator", ",");
    layout.dialect.quoting = table.flag("quoting", true);
    layout.dialect.trim = table.flag("trim", true);
    layout.fixedColumns = table.flag("fixed_columns", false);
    if (layout.dialect.separator.empty() || layout.dialect.separator.find_first_of("\"\r\n") != std::string::npos) {
        table.fail("separator", worded(QObject::tr("The separator cannot be empty, or hold a quote or a line end.")));
    }
    return input;
}

Join readJoin(const TomlTable& table, const TextLayout& own)
{
    table.allowOnly({"name", "files", "fields", "header", "separator", "quoting", "trim", "fixed_columns", "on",
                     "required", "unused"});
    Join join{.name = table.text("name"),
              .input = readInput(table),
              .required = table.flag("required", true),
              .allowUnused = table.choice("unused", {"error", "filter"}) == 1};
    const TomlTable on = table.table("on");
    requireDistinct(table, "on", on.keys());
    for (const std::string& field : on.keys()) {
        join.ownFields.push_back(fieldAt(on, field, field, own));
        join.joinedFields.push_back(fieldAt(on, field, on.text(field), join.input.layout));
        // Then a fault in a joined line has a dossier too, which can be held.
        if (join.ownFields.back() == own.dossierField) {
            join.input.layout.dossierField = join.joinedFields.back();
        }
    }
    return join;
}

MappedColumn readColumn(const TomlTable& table)
{
    table.allowOnly({"name", "label", "type", "rule", "default", "key", "required", "index", "sensitive", "role"});
    MappedColumn column{.name = table.text("name"),
                        .label = table.text("label", ""),
                        .rule = ruleAt(table, "rule"),
                        .fallback = ruleAt(table, "default"),
                        .role = static_cast<MappedColumn::Role>(
                            table.choice("role", {"", "dossier", "paper", "pages", "business", "money"})),
                        .key = table.flag("key", false),
                        .required = table.flag("required", false),
                        .indexed = table.flag("index", false),
                        .sensitive = table.flag("sensitive", false)};
    if (table.has("type")) {
        column.type = ColumnType::parse(table.text("type"));
        if (!column.type) {
            table.fail(
                "type",
                worded(QObject::tr("%1 is no type. Use varchar(40), text, integer, numeric(18,2), date or timestamp."),
                       table.text("type")));
        }
    }
    return column;
}

CheckRule readCheck(const TomlTable& table)
{
    // In the order of CheckRule::Kind.
    constexpr std::array Kinds{"format", "length",    "range",       "not_null",
                               "list",   "reference", "resident_id", "expression"};
    table.allowOnly({"column", "format", "length", "range", "not_null", "list", "reference", "resident_id",
                     "expression", "when", "level"});
    const auto isFlag = [](std::string_view key) { return key == "not_null" || key == "resident_id"; };
    const auto isSet = [&](const char* key) { return isFlag(key) ? table.flag(key, false) : table.has(key); };
    if (std::ranges::count_if(Kinds, isSet) != 1) {
        table.fail(
            {}, worded(QObject::tr("A check needs exactly one of: %1."), joinedAsList({Kinds.begin(), Kinds.end()})));
    }
    const auto* key = std::ranges::find_if(Kinds, isSet);
    const auto kind = static_cast<CheckRule::Kind>(key - Kinds.begin());
    return {.kind = kind,
            .column = kind == CheckRule::Kind::Expression ? table.text("column", "") : table.text("column"),
            .argument = isFlag(*key) ? Rule{{}, table.place(*key)} : ruleAt(table, *key),
            .when = ruleAt(table, "when"),
            .warning = table.choice("level", {"error", "warning"}) == 1};
}

/// A code list's CSV file: the code, then what it stands for.
void readCodeFile(const TomlTable& table, const Path& folder, CodeListSource& list, Mapping& mapping)
{
    const std::string name = table.text("file");
    if (!isPresent(folder / name)) {
        table.fail("file", worded(QObject::tr("There is no file %1."), (folder / name).string()));
    }
    MemorySource bytes(mapping.files[name] = readFile(folder / name));
    const TextLayout layout{
        .dialect = {.separator = table.text("separator", ","), .encoding = table.text("encoding", "UTF-8")},
        .fields = {table.text("code", "code"), table.text("value", "value")},
        .ignoresOtherColumns = true};
    const auto refuse = [](const Fault& fault) {
        if (!fault.warning) {
            failMapping({fault.file, fault.line}, joinedAsSentences({fault.message(), fault.remedy()}));
        }
    };
    FaultList faults(refuse);
    TextSource source(bytes, layout, (folder / name).string(), faults, refuse);
    for (const Batch& batch : readAll(source)) {
        for (const Row row : batch.rows()) {
            list.values.emplace_back(row[0].value_or(""), row[1].value_or(""));
        }
    }
}

CodeListSource readList(const std::string& name, const TomlTable& table, const Path& folder, Mapping& mapping)
{
    table.allowOnly({"values", "file", "separator", "encoding", "table", "code", "value", "miss", "miss_value"});
    CodeListSource list{.name = name, .place = table.place()};
    if (std::ranges::count(std::array{table.has("values"), table.has("file"), table.has("table")}, true) != 1) {
        table.fail({}, worded(QObject::tr("A code list needs exactly one of: values, file, table.")));
    }
    if (table.has("miss") && table.has("miss_value")) {
        table.fail("miss", worded(QObject::tr("Give either miss or miss_value.")));
    }
    list.missValue = table.text("miss_value", "");
    list.miss = table.has("miss_value")
                    ? CodeListSource::Miss::Substitute
                    : static_cast<CodeListSource::Miss>(table.choice("miss", {"error", "null", "keep"}));
    const TomlTable values = table.table("values");
    for (const std::string& code : values.keys()) {
        list.values.emplace_back(code, values.text(code));
    }
    if (table.has("file")) {
        readCodeFile(table, folder, list, mapping);
    } else if (table.has("table")) {
        list.table = table.text("table");
        list.codeColumn = table.text("code");
        list.valueColumn = table.text("value", list.codeColumn);
    }
    return list;
}

void readSource(const TomlTable& source, Mapping& mapping)
{
    source.allowOnly(
        {"files", "fields", "header", "separator", "quoting", "trim", "fixed_columns", "dossier", "scan", "filter"});
    mapping.input = readInput(source);
    if (source.has("dossier") || mapping.kind != Mapping::Kind::Records) {
        mapping.input.layout.dossierField = fieldAt(source, "dossier", source.text("dossier"), mapping.input.layout);
    }
    if (mapping.kind == Mapping::Kind::ScanDetail) {
        mapping.scanName = {source.text("scan"), source.place("scan")};
    }
    mapping.filter = ruleAt(source, "filter");
}

void readTarget(const TomlTable& target, Mapping& mapping)
{
    target.allowOnly({"table", "columns", "route", "create"});
    mapping.table = target.has("route") ? target.text("table", "") : target.text("table");
    mapping.tablePlace = target.place("table");
    if (const TomlTable route = target.table("route"); target.has("route")) {
        route.allowOnly({"field", "tables"});
        if (mapping.kind == Mapping::Kind::Records) {
            target.fail("route",
                        worded(QObject::tr(
                            "Only scan lists take a route. Give records a mapping per table, each with a filter.")));
        }
        mapping.route = {.field = fieldAt(route, "field", route.text("field"), mapping.input.layout)};
        for (const std::string& value : route.table("tables").keys()) {
            mapping.route->tables[value] = route.table("tables").text(value);
        }
    }
    std::vector<std::string> names;
    for (const TomlTable& column : target.tables("columns")) {
        names.push_back(mapping.columns.emplace_back(readColumn(column)).name);
        if (const MappedColumn& added = mapping.columns.back();
            added.role != MappedColumn::Role::None && mapping.columnWith(added.role) != &added) {
            column.fail("role", worded(QObject::tr("%1 is named twice."), column.text("role")));
        }
    }
    requireDistinct(target, "columns", names);
    const TomlTable create = target.table("create");
    create.allowOnly({"id", "time", "user"});
    mapping.databaseColumns = {create.text("id", ""), create.text("time", ""), create.text("user", "")};
}

/// Fills in what follows from the columns: the labels that a header may use, and which column is the dossier's.
void relateColumnsToFields(Mapping& mapping)
{
    TextLayout& layout = mapping.input.layout;
    layout.labels.resize(layout.fields.size());
    for (MappedColumn& column : mapping.columns) {
        layout.sensitive = layout.sensitive || column.sensitive;
        const auto field = positionOf(layout.fields, column.rule.text.empty() ? column.name : column.rule.text);
        if (field && layout.labels[*field].empty()) {
            layout.labels[*field] = column.label;
        }
        if (field && field == layout.dossierField && mapping.columnWith(MappedColumn::Role::Dossier) == nullptr) {
            column.role = MappedColumn::Role::Dossier;
        }
    }
    for (Join& join : mapping.joins) {
        join.input.layout.sensitive = layout.sensitive;
    }
}

} // namespace

Mapping parseMapping(std::string_view text, const Path& file)
{
    const TomlTable root = TomlTable::parse(text, file, FaultCode::BadMapping);
    root.requireFormat(MappingFormat);
    root.allowOnly({"format", "label", "note", "kind", "source", "join", "target", "check", "list"});
    Mapping mapping{.name = file.stem(),
                    .label = root.text("label", file.stem().string()),
                    .kind = static_cast<Mapping::Kind>(root.choice("kind", {"records", "scan-summary", "scan-detail"})),
                    .files = {{file.filename(), std::string(text)}}};
    readSource(root.table("source"), mapping);
    for (const TomlTable& join : root.tables("join")) {
        mapping.joins.push_back(readJoin(join, mapping.input.layout));
    }
    readTarget(root.table("target"), mapping);
    for (const TomlTable& check : root.tables("check")) {
        mapping.checks.push_back(readCheck(check));
    }
    for (const std::string& name : root.table("list").keys()) {
        mapping.lists.push_back(readList(name, root.table("list").table(name), file.parent_path(), mapping));
    }
    relateColumnsToFields(mapping);
    Sha256 version;
    for (const auto& [name, content] : mapping.files) {
        version.add(content);
    }
    mapping.version = version.finish().substr(0, 12);
    return mapping;
}

std::vector<Path> mappingFilesIn(const Path& folder)
{
    std::vector<Path> files = filesIn(folder);
    std::erase_if(files, [](const Path& file) {
        return !sameIgnoringCase(file.extension().string(), ".toml") || file.filename().string().starts_with('.');
    });
    return files;
}

std::vector<Mapping> loadMappings(const Path& folder)
{
    std::vector<Mapping> mappings;
    for (const Path& file : mappingFilesIn(folder)) {
        mappings.push_back(parseMapping(readFile(file), file));
    }
    return mappings;
}

} // namespace arcferry
