#include "core/formats/sheet/TypeChooser.h"

namespace arcferry {

namespace {

constexpr auto None = std::string_view::npos;
/// Longer numbers are identifiers, and would not survive a way through a spreadsheet or a double.
constexpr std::size_t MaxDigits = 15;

/// 20140609 may be a number, 2014.6.9 a version, and 09-JUN-14 of another century.
bool isSurelyDate(std::string_view text)
{
    return text.size() > 4 && allDigits(text.substr(0, 4)) &&
           (text[4] == '-' || text[4] == '/' || text.substr(4).starts_with("年"));
}

} // namespace

void TypeChooser::see(std::string_view text, CellKind kind)
{
    if (text.size() > m_length) {
        m_length = std::max(m_length, characterCount(text));
    }
    if (text = trimmed(text); !text.empty()) {
        m_hasValues = true;
        m_numbers = m_numbers && takeNumber(text, kind);
        m_dates = m_dates && takeDate(text, kind);
    }
}

bool TypeChooser::takeNumber(std::string_view text, CellKind kind)
{
    if (kind != CellKind::Text) {
        return takePlainNumber(text);
    }
    TextBuffer buffer;
    const Notation::Spelt plain = m_notation->number(text, buffer);
    if (!plain || !takePlainNumber(*plain)) {
        return false;
    }
    if (*plain == text) {
        return true;
    }
    // Blanks group the digits of telephone numbers too, and a currency sign says something.
    const std::string narrow = halfWidth(text);
    if (narrow.find_first_not_of("0123456789-.,") != None) {
        return false;
    }
    if (!m_notation->statedMark() && narrow != *plain) {
        m_hasGroups = true;
        m_hasGroupsAndDecimals = m_hasGroupsAndDecimals || (narrow.find(',') != None && narrow.find('.') != None);
    }
    return true;
}

/// False for a spelling that a number would not give back: 007, +7, 7., .7, 7E2, -0.
bool TypeChooser::takePlainNumber(std::string_view text)
{
    if (!isPlainNumber(text)) {
        return false;
    }
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    const std::string_view whole(text.begin(), std::ranges::find_if_not(text, isDigit));
    const std::string_view fraction = text.substr(std::min(whole.size() + 1, text.size()));
    const std::size_t leadingZeros = whole == "0" ? std::min(fraction.find_first_not_of('0'), fraction.size()) + 1 : 0;
    const std::size_t digits = whole.size() + fraction.size() - leadingZeros;
    m_wholeDigits = std::max(m_wholeDigits, whole.size());
    m_mostDecimals = std::max(m_mostDecimals, fraction.size());
    m_fewestDecimals = std::min(m_fewestDecimals, fraction.size());
    m_allAreMonths = m_allAreMonths && whole.size() == 4 && whole >= "1900" && whole < "2100" && fraction.size() == 2 &&
                     fraction >= "01" && fraction <= "12";
    m_hasTrailingZero = m_hasTrailingZero || fraction.ends_with('0');
    return digits <= MaxDigits && (digits > 0 || !negative);
}

bool TypeChooser::takeDate(std::string_view text, CellKind kind)
{
    std::optional<Date> date = kind == CellKind::Text ? m_notation->statedDate(text) : std::nullopt;
    if (!date && isSurelyDate(text)) {
        const Result<Date, FaultCode> parsed = Date::parse(text);
        // In "2014-06-09 100234" the last part may be a serial number.
        const bool hasClock = text.find(':') != None;
        date = parsed && (hasClock || !parsed->hasTime()) ? std::optional(*parsed) : std::nullopt;
        m_hasTime = m_hasTime || hasClock;
    }
    m_hasTime = m_hasTime || (date && date->hasTime());
    return date.has_value();
}

bool TypeChooser::isNumber() const
{
    // 1.1 beside 1.10 may be two sections, 2014.10 a month, and 101,102 a list of rooms.
    const bool zerosCount = m_hasTrailingZero && (m_fewestDecimals != m_mostDecimals || m_allAreMonths);
    return m_numbers && !zerosCount && m_hasGroups == m_hasGroupsAndDecimals &&
           m_wholeDigits + m_mostDecimals <= Decimal::MaxDigits;
}

ColumnType TypeChooser::type() const
{
    using Kind = ColumnType::Kind;
    if (m_hasValues && m_dates) {
        return {.kind = m_hasTime ? Kind::Timestamp : Kind::Date};
    }
    if (!m_hasValues || !isNumber()) {
        return {.length = m_length == 0 ? std::nullopt : std::optional(static_cast<int>(m_length))};
    }
    if (m_mostDecimals == 0) {
        return ColumnType::integer();
    }
    return {.kind = Kind::Number,
            .precision = static_cast<int>(m_wholeDigits + m_mostDecimals),
            .scale = static_cast<int>(m_mostDecimals)};
}

} // namespace arcferry
