#include "core/base/Json.h"
#include "core/site/RunReport.h"

namespace arcferry {

namespace {

constexpr std::pair<const char*, std::string RunReport::*> TextFields[]{{"id", &RunReport::id},
                                                                        {"job", &RunReport::job},
                                                                        {"packet", &RunReport::packet},
                                                                        {"sender", &RunReport::sender},
                                                                        {"packet_date", &RunReport::packetDate},
                                                                        {"started", &RunReport::started},
                                                                        {"held_packet", &RunReport::heldPacket},
                                                                        {"earlier_run", &RunReport::earlierRun},
                                                                        {"undone_by", &RunReport::undoneBy},
                                                                        {"packet_digest", &RunReport::packetDigest},
                                                                        {"user", &RunReport::user},
                                                                        {"output", &RunReport::output}};

constexpr std::pair<const char*, std::int64_t RunReport::*> NumberFields[]{
    {"milliseconds", &RunReport::milliseconds},  {"bytes", &RunReport::bytes},
    {"packet_number", &RunReport::packetNumber}, {"scan_bytes", &RunReport::scanBytes},
    {"error_count", &RunReport::errorCount},     {"warning_count", &RunReport::warningCount},
    {"held_dossiers", &RunReport::heldDossiers}};

QJsonArray textsToJson(const std::vector<std::string>& texts)
{
    return jsonArray(texts, [](const std::string& text) { return toQString(text); });
}

std::vector<std::string> textsFrom(const QJsonValue& json)
{
    std::vector<std::string> texts;
    for (const auto& item : json.toArray()) {
        texts.push_back(textOf(item));
    }
    return texts;
}

QJsonObject countsToJson(const RowCounts& counts)
{
    QJsonObject json;
    for (const auto& [name, field] : RowCountFields) {
        json[name] = qint64{counts.*field};
    }
    return json;
}

QJsonObject tableToJson(const TableReport& table)
{
    QJsonObject json = countsToJson(table.counts);
    json["table"] = toQString(table.table);
    json["label"] = toQString(table.label);
    json["role"] = toQString(roleName(table.role));
    json["mapping"] = toQString(table.mapping);
    json["mapping_version"] = toQString(table.mappingVersion);
    json["method"] = toQString(table.method);
    json["files"] = textsToJson(table.files);
    json["money"] = table.totals.money ? QJsonValue(toQString(table.totals.money->toString(2))) : QJsonValue();
    if (table.declaredMoney) {
        json["declared_money"] = toQString(table.declaredMoney->toString(2));
    }
    QJsonObject businesses;
    for (const auto& [business, rows] : table.totals.rowsByBusiness) {
        businesses[toQString(business)] = qint64{rows};
    }
    json["by_business"] = businesses;
    return json;
}

TableReport tableFrom(const QJsonObject& json)
{
    TableReport table{textOf(json["table"]),   textOf(json["label"]),           roleNamed(textOf(json["role"])),
                      textOf(json["mapping"]), textOf(json["mapping_version"]), textsFrom(json["files"])};
    for (const auto& [name, field] : RowCountFields) {
        table.counts.*field = json[name].toInteger();
    }
    if (const Result<Decimal, FaultCode> money = Decimal::parse(textOf(json["money"]))) {
        table.totals.money = *money;
    }
    if (const Result<Decimal, FaultCode> money = Decimal::parse(textOf(json["declared_money"]))) {
        table.declaredMoney = *money;
    }
    table.method = textOf(json["method"]);
    const QJsonObject businesses = json["by_business"].toObject();
    for (const QString& business : businesses.keys()) {
        table.totals.rowsByBusiness[business.toStdString()] = businesses[business].toInteger();
    }
    return table;
}

QJsonObject checkToJson(const CheckReport& check)
{
    return {{"name", toQString(check.name)},
            {"ran", check.ran},
            {"checked", qint64{check.checked}},
            {"skipped", qint64{check.skipped}},
            {"faults", qint64{check.faults}}};
}

CheckReport checkFrom(const QJsonObject& json)
{
    return {textOf(json["name"]), json["checked"].toInteger(), json["skipped"].toInteger(), json["faults"].toInteger(),
            json["ran"].toBool()};
}

} // namespace

QJsonObject toJson(const Fault& fault)
{
    return {{"code", toQString(fault.name())},
            {"severity", fault.warning ? "warning" : "error"},
            {"stage", toQString(stageName(fault.stage()))},
            {"file", toQString(fault.file)},
            {"line", qint64{fault.line}},
            {"column", toQString(fault.column)},
            {"value", toQString(fault.value)},
            {"details", textsToJson(fault.details)},
            {"dossier", fault.dossier ? QJsonValue(toQString(*fault.dossier)) : QJsonValue()},
            {"message", toQString(fault.message())},
            {"remedy", toQString(fault.remedy())}};
}

Fault faultFrom(const QJsonObject& json)
{
    return {.code = faultCodeNamed(textOf(json["code"])).value_or(FaultCode::Unexpected),
            .file = textOf(json["file"]),
            .line = json["line"].toInteger(),
            .column = textOf(json["column"]),
            .value = textOf(json["value"]),
            .details = textsFrom(json["details"]),
            .dossier = json["dossier"].isString() ? std::optional(textOf(json["dossier"])) : std::nullopt,
            .warning = json["severity"] == "warning"};
}

QJsonObject toJson(const RunReport& report)
{
    QJsonObject json{{"outcome", toQString(outcomeName(report.outcome))},
                     {"dry_run", report.dryRun},
                     {"statements", textsToJson(report.statements)},
                     {"rows", countsToJson(report.rows())},
                     {"scans", countsToJson(report.scans())},
                     {"days", textsToJson(report.days)},
                     {"withdraws", textsToJson(report.withdraws)},
                     {"checks", jsonArray(report.checks, checkToJson)},
                     {"tables", jsonArray(report.tables, tableToJson)},
                     {"faults", jsonArray(report.faults, [](const Fault& fault) { return toJson(fault); })}};
    for (const auto& [name, field] : TextFields) {
        json[name] = toQString(report.*field);
    }
    for (const auto& [name, field] : NumberFields) {
        json[name] = qint64{report.*field};
    }
    return json;
}

RunReport reportFrom(const QJsonObject& json)
{
    RunReport report{.outcome = outcomeNamed(textOf(json["outcome"])), .dryRun = json["dry_run"].toBool()};
    for (const auto& [name, field] : TextFields) {
        report.*field = textOf(json[name]);
    }
    for (const auto& [name, field] : NumberFields) {
        report.*field = json[name].toInteger();
    }
    std::ranges::transform(objectsOf(json["checks"]), std::back_inserter(report.checks), checkFrom);
    report.withdraws = textsFrom(json["withdraws"]);
    report.days = textsFrom(json["days"]);
    report.statements = textsFrom(json["statements"]);
    std::ranges::transform(objectsOf(json["tables"]), std::back_inserter(report.tables), tableFrom);
    std::ranges::transform(objectsOf(json["faults"]), std::back_inserter(report.faults), faultFrom);
    return report;
}

} // namespace arcferry
