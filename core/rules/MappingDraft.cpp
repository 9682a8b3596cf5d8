#include "core/rules/MappingDraft.h"

#include "core/base/Json.h"
#include "core/base/Result.h"
#include "core/base/TomlTable.h"

#include <QRegularExpression>

namespace arcferry {

namespace {

/// As people expect to read them; any others follow by name.
QStringList orderedKeys(const QJsonObject& table)
{
    static const QStringList usual =
        QStringLiteral(
            "name column format label note kind files fields dossier scan type table create route key required "
            "index sensitive role rule default columns source join target check list")
            .split(u' ');
    QStringList keys = table.keys();
    std::ranges::stable_sort(keys, {}, [](const QString& key) { return static_cast<std::size_t>(usual.indexOf(key)); });
    return keys;
}

QString keyText(const QString& key)
{
    static const QRegularExpression bare(QStringLiteral(R"(^[A-Za-z0-9_-]+\z)"));
    return bare.match(key).hasMatch() ? key : toQString(tomlString(key.toStdString()));
}

QString valueText(const QJsonValue& value);

QStringList assignments(const QJsonObject& table, const QStringList& except = {})
{
    QStringList lines;
    for (const QString& key : orderedKeys(table)) {
        if (!except.contains(key)) {
            lines << keyText(key) + " = " + valueText(table[key]);
        }
    }
    return lines;
}

QString valueText(const QJsonValue& value)
{
    if (value.isObject()) {
        return "{ " + assignments(value.toObject()).join(", ") + " }";
    }
    if (!value.isArray()) {
        return value.isString() ? toQString(tomlString(textOf(value))) : value.toVariant().toString();
    }
    QStringList items;
    for (const auto& item : value.toArray()) {
        items << valueText(item);
    }
    return value[0].isObject() ? "[\n    " + items.join(",\n    ") + ",\n]" : "[" + items.join(", ") + "]";
}

QString section(const QString& heading, const QStringList& lines)
{
    return "\n" + heading + "\n" + lines.join(u'\n') + (lines.isEmpty() ? "" : "\n");
}

} // namespace

QJsonObject draftOf(std::string_view text, const std::string& file)
{
    return TomlTable::parse(text, file, FaultCode::BadMapping).toJson();
}

int columnAtLine(std::string_view text, const std::string& file, std::int64_t line)
{
    const auto columns =
        attempt([&] { return TomlTable::parse(text, file, FaultCode::BadMapping).table("target").tables("columns"); });
    for (std::size_t at = 0; columns && at < columns->size(); ++at) {
        const TomlTable& column = (*columns)[at];
        if (column.place().line == line || column.place("rule").line == line) {
            return static_cast<int>(at);
        }
    }
    return -1;
}

std::string textOfDraft(const QJsonObject& draft)
{
    const QStringList sections{"source", "join", "target", "check", "list"};
    QString text = assignments(draft, sections).join(u'\n') + "\n";
    for (const QString& name : sections.first(4)) {
        if (draft[name].isObject()) {
            text += section("[" + name + "]", assignments(draft[name].toObject()));
        }
        for (const QJsonObject& item : objectsOf(draft[name])) {
            text += section("[[" + name + "]]", assignments(item));
        }
    }
    const QJsonObject lists = draft["list"].toObject();
    for (const QString& name : lists.keys()) {
        const QJsonObject list = lists[name].toObject();
        if (const QStringList settings = assignments(list, {"values"});
            !settings.isEmpty() || !list.contains(u"values")) {
            text += section("[list." + keyText(name) + "]", settings);
        }
        if (list.contains(u"values")) {
            text += section("[list." + keyText(name) + ".values]", assignments(list["values"].toObject()));
        }
    }
    return text.toStdString();
}

} // namespace arcferry
