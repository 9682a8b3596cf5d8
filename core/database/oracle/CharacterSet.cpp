#include "core/database/oracle/CharacterSet.h"

#include "core/base/Text.h"
#include "core/database/oracle/OracleSql.h"

#include <QObject>

#include <re2/re2.h>
#include <unicode/ucnv.h>

#include <cmath>

namespace arcferry::oracle {

namespace {

/// ColumnType knows neither a scale below zero nor a FLOAT's precision, which is in bits.
bool wouldRound(const Column& column, std::string_view number)
{
    static const RE2 coarse(R"(NUMBER\(\d+,-(\d+)\))");
    static const RE2 floating(R"(FLOAT\((\d+)\))");
    const std::size_t last = number.find_last_of("123456789");
    std::size_t size = 0;
    if (!column.type.isNumber() || column.type.scale > 0 || last == std::string_view::npos) {
        return false;
    }
    if (column.declaration.find('-') != std::string::npos && RE2::FullMatch(column.declaration, coarse, &size)) {
        return number.size() - last - 1 < size;
    }
    const std::string_view digits = number.substr(0, last + 1).substr(number.find_first_of("123456789"));
    return column.declaration.starts_with('F') && RE2::FullMatch(column.declaration, floating, &size) &&
           static_cast<double>(std::ranges::count_if(digits, isDigit)) > std::ceil(static_cast<double>(size) * 0.30103);
}

} // namespace

CharacterSet::CharacterSet(std::string oracleName) : m_name(std::move(oracleName))
{
    static const std::map<std::string, const char*> names{
        {"ZHS16GBK", "GBK"},        {"ZHS16CGB231280", "GB2312"},   {"ZHS32GB18030", "GB18030"},
        {"ZHT16MSWIN950", "cp950"}, {"WE8ISO8859P1", "ISO-8859-1"}, {"WE8ISO8859P15", "ISO-8859-15"},
        {"WE8MSWIN1252", "cp1252"}};
    if (m_name == "AL32UTF8" || m_name == "UTF8") {
        return;
    }
    UErrorCode status = U_ZERO_ERROR;
    m_converter = {ucnv_open(names.contains(m_name) ? names.at(m_name) : "US-ASCII", &status), ucnv_close};
    ucnv_setFromUCallBack(m_converter.get(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status) != 0) {
        throw Failure({.code = FaultCode::Unexpected, .value = u_errorName(status)});
    }
}

std::optional<std::size_t> CharacterSet::storedBytes(std::string_view text) const
{
    if (isUtf8() || std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80U; })) {
        return text.size();
    }
    std::string bytes(2 * text.size() + 1, '\0');
    UErrorCode status = U_ZERO_ERROR;
    const int size = ucnv_fromAlgorithmic(m_converter.get(), UCNV_UTF8, bytes.data(), static_cast<int>(bytes.size()),
                                          text.data(), static_cast<int>(text.size()), &status);
    return U_FAILURE(status) != 0 ? std::nullopt : std::optional(static_cast<std::size_t>(size));
}

std::optional<std::string> CharacterSet::objectionTo(const TableView& view, Row row) const
{
    for (std::size_t position = 0; position < row.size(); ++position) {
        const Column& column = view.columns[position];
        const std::string_view text = row[position].value_or("");
        const std::optional<std::size_t> bytes = storedBytes(text);
        if (!bytes || text.find('\0') != std::string_view::npos) {
            return worded(QObject::tr("%1 holds a character that the character set %2 lacks"), column.name, m_name);
        }
        if (wouldRound(column, text)) {
            return worded(QObject::tr("%1 has the type %2, which would round the value"), column.name,
                          column.declaration);
        }
        const int most = column.declaration.ends_with("BYTE)") ? column.type.length.value_or(0) : LongestText;
        if (std::cmp_greater(*bytes, std::min(most, LongestText))) {
            return worded(QObject::tr("%1 takes %2 bytes, and has room for %3"), column.name, *bytes,
                          std::min(most, LongestText));
        }
    }
    return std::nullopt;
}

} // namespace arcferry::oracle
