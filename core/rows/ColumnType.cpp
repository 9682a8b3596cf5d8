#include "core/rows/ColumnType.h"

#include "core/base/Text.h"

#include <re2/re2.h>

#include <map>

namespace arcferry {

namespace {

using Kind = ColumnType::Kind;
using Form = ColumnType::Form;

/// The types that have one name and no size.
const std::vector<std::pair<std::string_view, ColumnType>>& fixedTypes()
{
    static const std::vector<std::pair<std::string_view, ColumnType>> types{
        {"integer", ColumnType::integer()},
        {"boolean", {.kind = Kind::Number, .scale = 0, .binary = true, .form = Form::Boolean}},
        {"double", {.kind = Kind::Number, .binary = true, .floating = true}},
        {"single", {.kind = Kind::Number, .binary = true, .floating = true, .form = Form::Single}},
        {"json", {.form = Form::Json}},
        {"uuid", {.form = Form::Uuid}},
        {"time", {.form = Form::Time}},
        {"date", {.kind = Kind::Date}}};
    return types;
}

std::string sized(const std::string& name, std::optional<int> size, const std::string& rest = {})
{
    return size ? name + "(" + std::to_string(*size) + rest + ")" : name;
}

} // namespace

ColumnType ColumnType::integer(int bytes)
{
    return {.kind = Kind::Number, .scale = 0, .binary = true, .integerBytes = bytes};
}

std::optional<ColumnType> ColumnType::parse(std::string_view declaration)
{
    static const RE2 spelling(
        R"(\s*([a-z][a-z0-9_ ]*?)\s*(?:\(\s*(\d{1,9})\s*(byte|char)?\s*(?:,\s*(\d{1,4})\s*)?\))?\s*)");
    static const std::map<std::string, Kind> kinds{
        {"text", Kind::Text},          {"varchar", Kind::Text},        {"varchar2", Kind::Text},
        {"nvarchar", Kind::Text},      {"nvarchar2", Kind::Text},      {"char", Kind::Text},
        {"nchar", Kind::Text},         {"character", Kind::Text},      {"character varying", Kind::Text},
        {"clob", Kind::Text},          {"bytes", Kind::Text},          {"numeric", Kind::Number},
        {"decimal", Kind::Number},     {"number", Kind::Number},       {"numeric_text", Kind::Number},
        {"datetime", Kind::Timestamp}, {"timestamp", Kind::Timestamp}, {"timestamptz", Kind::Timestamp}};
    std::string name;
    std::string size;
    std::string unit;
    std::string scale;
    if (!RE2::FullMatch(lowerAscii(declaration), spelling, &name, &size, &unit, &scale)) {
        return std::nullopt;
    }
    name = name == "int" || name == "bigint" || name == "smallint" ? "integer" : name;
    for (const auto& [fixed, type] : fixedTypes()) {
        if (name == fixed) {
            return type;
        }
    }
    const auto known = kinds.find(name);
    if (known == kinds.end()) {
        return std::nullopt;
    }
    ColumnType type{.kind = known->second};
    type.form = name == "bytes" ? Form::Bytes : name == "timestamptz" ? Form::Zoned : Form::Plain;
    if (size.empty()) {
        return type;
    }
    if (type.kind == Kind::Text) {
        type.length = std::stoi(size);
        type.lengthInBytes = unit == "byte";
    } else if (type.isNumber()) {
        type.precision = std::stoi(size);
        type.scale = scale.empty() ? 0 : std::stoi(scale);
    } else {
        type.scale = std::stoi(size);
    }
    return type;
}

std::string ColumnType::toString() const
{
    for (const auto& [name, type] : fixedTypes()) {
        if (type.kind == kind && type.form == form && type.floating == floating && name != "integer") {
            return std::string(name);
        }
    }
    if (kind == Kind::Timestamp) {
        return sized(form == Form::Zoned ? "timestamptz" : "timestamp", scale);
    }
    if (form == Form::Bytes) {
        return sized("bytes", length);
    }
    if (kind == Kind::Text) {
        return sized(length ? "varchar" : "text", length, lengthInBytes ? " byte" : "");
    }
    return !precision && scale == 0 ? "integer" : sized("numeric", precision, "," + std::to_string(scale.value_or(0)));
}

} // namespace arcferry
