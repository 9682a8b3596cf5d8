#include "core/base/TomlTable.h"

#include "core/base/Json.h"
#include "core/base/Language.h"

#include <QObject>

#include <toml++/toml.h>

#include <sstream>

namespace arcferry {

struct TomlTable::Node {
    std::shared_ptr<const toml::table> document;
    const toml::table* table;
    std::string file;
    FaultCode code;

    TomlTable child(const toml::table* inner) const
    {
        return TomlTable(std::make_shared<const Node>(Node{document, inner, file, code}));
    }
};

TomlTable TomlTable::parse(std::string_view text, const std::string& file, FaultCode code)
{
    try {
        auto document = std::make_shared<const toml::table>(toml::parse(text));
        return TomlTable(std::make_shared<const Node>(Node{document, document.get(), file, code}));
    } catch (const toml::parse_error& error) {
        throw Failure({.code = code,
                       .file = file,
                       .line = error.source().begin.line,
                       .column = std::to_string(error.source().begin.column),
                       .value = worded(QObject::tr("This is not valid TOML in UTF-8 (%1)."), error.description())});
    }
}

void TomlTable::allowOnly(const std::vector<std::string_view>& keys) const
{
    for (const std::string& key : this->keys()) {
        if (std::ranges::find(keys, key) == keys.end()) {
            const std::string known = joinedAsList({keys.begin(), keys.end()});
            fail(key, worded(QObject::tr("%1 is no setting here; these are: %2."), key, known));
        }
    }
}

void TomlTable::requireFormat(int newestKnown) const
{
    const std::int64_t format = count("format", 0);
    if (format == 0) {
        fail({}, worded(QObject::tr("The line \"format = %1\" is missing."), newestKnown));
    }
    if (format > newestKnown) {
        throw Failure({.code = FaultCode::NewerFormat, .file = m_node->file, .value = std::to_string(format)});
    }
}

std::vector<std::string> TomlTable::keys() const
{
    std::vector<std::string> keys;
    for (const auto& [key, value] : *m_node->table) {
        keys.emplace_back(key.str());
    }
    return keys;
}

bool TomlTable::has(std::string_view key) const
{
    return m_node->table->contains(key);
}

bool TomlTable::hasText(std::string_view key) const
{
    return (*m_node->table)[key].is_string();
}

std::string TomlTable::text(std::string_view key) const
{
    if (!has(key)) {
        fail(key, worded(QObject::tr("%1 is missing."), key));
    }
    if (!hasText(key)) {
        fail(key, worded(QObject::tr("%1 must be text in quotes."), key));
    }
    return (*m_node->table)[key].ref<std::string>();
}

std::string TomlTable::text(std::string_view key, std::string_view fallback) const
{
    return has(key) ? text(key) : std::string(fallback);
}

bool TomlTable::flag(std::string_view key, bool fallback) const
{
    if (has(key) && !(*m_node->table)[key].is_boolean()) {
        fail(key, worded(QObject::tr("%1 must be true or false."), key));
    }
    return (*m_node->table)[key].value_or(fallback);
}

std::int64_t TomlTable::count(std::string_view key, std::int64_t fallback) const
{
    const auto value = (*m_node->table)[key];
    if (has(key) && (!value.is_integer() || value.ref<std::int64_t>() < 0)) {
        fail(key, worded(QObject::tr("%1 must be a whole number, 0 or more."), key));
    }
    return value.value_or(fallback);
}

std::size_t TomlTable::choice(std::string_view key, std::initializer_list<std::string_view> options) const
{
    const auto* chosen = std::ranges::find(options, text(key, *options.begin()));
    if (chosen == options.end()) {
        fail(key, worded(QObject::tr("%1 must be one of: %2."), key, joinedAsList({options.begin(), options.end()})));
    }
    return static_cast<std::size_t>(chosen - options.begin());
}

std::vector<std::string> TomlTable::texts(std::string_view key) const
{
    std::vector<std::string> texts;
    const toml::array* list = (*m_node->table)[key].as_array();
    if (list == nullptr) {
        return has(key) ? std::vector{text(key)} : texts;
    }
    for (const toml::node& item : *list) {
        if (!item.is_string()) {
            fail(key, worded(QObject::tr("%1 must be a list of texts in quotes."), key));
        }
        texts.push_back(item.ref<std::string>());
    }
    return texts;
}

TomlTable TomlTable::table(std::string_view key) const
{
    static const toml::table empty;
    const toml::table* inner = (*m_node->table)[key].as_table();
    if (has(key) && inner == nullptr) {
        fail(key, worded(QObject::tr("%1 must be a table of settings."), key));
    }
    return m_node->child(inner != nullptr ? inner : &empty);
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const
{
    std::vector<TomlTable> tables;
    if (!has(key)) {
        return tables;
    }
    const toml::array* list = (*m_node->table)[key].as_array();
    if (list == nullptr || !(list->empty() || list->is_array_of_tables())) {
        fail(key, worded(QObject::tr("%1 must be a list of tables."), key));
    }
    for (const toml::node& item : *list) {
        tables.push_back(m_node->child(item.as_table()));
    }
    return tables;
}

QJsonObject TomlTable::toJson() const
{
    std::ostringstream json;
    json << toml::json_formatter(*m_node->table);
    return parseJson(json.str());
}

Place TomlTable::place(std::string_view key) const
{
    const toml::node* node = m_node->table->get(key);
    return {m_node->file, (node != nullptr ? node : m_node->table)->source().begin.line};
}

void TomlTable::fail(std::string_view key, const std::string& problem) const
{
    throw Failure({.code = m_node->code, .file = m_node->file, .line = place(key).line, .value = problem});
}

std::string tomlList(const std::vector<std::string>& texts)
{
    std::vector<std::string> quoted;
    std::ranges::transform(texts, std::back_inserter(quoted), tomlString);
    return "[" + joined(quoted, ", ") + "]";
}

std::string tomlString(std::string_view text)
{
    std::ostringstream quoted;
    quoted << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
    return quoted.str();
}

} // namespace arcferry
