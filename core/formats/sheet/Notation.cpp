#include "core/formats/sheet/Notation.h"

#include "core/base/Text.h"

#include <QLocale>
#include <QObject>

namespace arcferry {

namespace {

constexpr auto None = std::string_view::npos;

bool beginsWithYear(std::string_view text)
{
    return text.size() > 4 && allDigits(text.substr(0, 4)) && !isDigit(text[4]);
}

/// Without what an accounting format or an input method adds.
std::string bareNumber(std::string_view text)
{
    text = trimmed(text);
    if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80 && c != '('; })) {
        return std::string(text);
    }
    QString narrow = toQString(halfWidth(text)).trimmed().replace(u'−', u'-').replace(u'’', u'\'');
    if (narrow.startsWith(u'(') && narrow.endsWith(u')')) {
        narrow = u'-' + narrow.sliced(1).chopped(1);
    }
    const qsizetype first = narrow.startsWith(u'-') ? 1 : 0;
    if (narrow.size() > first && (narrow[first] == u'¥' || narrow[first] == u'￥')) {
        narrow = narrow.first(first) + narrow.sliced(first + 1).trimmed();
    }
    return narrow.toStdString();
}

/// The number in plain spelling, if it is one when `mark` stands before its decimals.
std::optional<std::string> readWith(char mark, std::string_view text)
{
    std::string plain(text.substr(0, text.starts_with('-') || text.starts_with('+') ? 1 : 0));
    text.remove_prefix(plain.size());
    const std::string_view exponent = text.substr(std::min(text.find_first_of("Ee"), text.size()));
    text.remove_suffix(exponent.size());
    const std::string_view whole = text.substr(0, text.find(mark));
    const std::string_view fraction = text.substr(std::min(whole.size() + 1, text.size()));
    if (const std::size_t sign = whole.find_first_not_of("0123456789"); sign == None) {
        plain += whole;
    } else {
        if (sign == 0 || sign > 3 || whole.front() == '0' || std::string_view(".,' ").find(whole[sign]) == None) {
            return std::nullopt;
        }
        plain += whole.substr(0, sign);
        for (const std::string_view group : split(whole.substr(sign + 1), whole[sign])) {
            if (group.size() != 3 || !allDigits(group)) {
                return std::nullopt;
            }
            plain += group;
        }
    }
    if (fraction.empty() ? whole.empty() : !allDigits(fraction)) {
        return std::nullopt;
    }
    return plain.append(whole.size() < text.size() ? "." : "").append(fraction).append(exponent);
}

/// The format alone, and with the times of day that may follow it.
std::vector<DateMask> masksFor(const std::string& format)
{
    std::vector<DateMask> masks;
    for (const char* time : {"", " HH24:MI:SS.FF", " HH:MI:SS AM", " HH:MI AM"}) {
        const auto mask = DateMask::compile(format + time);
        if (mask && mask->hasYear() && !mask->repeatsElement()) {
            masks.push_back(*mask);
        }
    }
    return masks;
}

std::optional<Date> readBy(const std::vector<DateMask>& masks, std::string_view text)
{
    for (const DateMask& mask : masks) {
        if (const auto date = mask.parse(text)) {
            return *date;
        }
    }
    return std::nullopt;
}

/// 25/04/2014 can be read in one way only.
std::optional<Date> onlyReading(std::string_view text)
{
    static const std::vector<DateMask> dayFirst = masksFor("DD/MM/YYYY");
    static const std::vector<DateMask> monthFirst = masksFor("MM/DD/YYYY");
    const std::optional<Date> one = readBy(dayFirst, text);
    const std::optional<Date> other = readBy(monthFirst, text);
    return !one ? other : !other || one == other ? one : std::nullopt;
}

/// Oracle takes 9-Jun-45 for 2045, but in an old register it is more likely a day of birth.
bool mayBeOfLastCentury(const Date& date, std::string_view text)
{
    static const Date now = Date::now();
    return date > now && halfWidth(text).find(date.toString().substr(0, 4)) == None;
}

std::optional<Date> withMonthName(std::string_view text)
{
    static const std::vector<DateMask> dayFirst = masksFor("DD MON YYYY");
    static const std::vector<DateMask> monthFirst = masksFor("MON DD YYYY");
    QString spelling = toQString(text).replace(", ", " ");
    for (int month = 1; month <= 12; ++month) {
        const QString name = QLocale::c().monthName(month);
        spelling.replace(name, name.first(3), Qt::CaseInsensitive);
    }
    const std::optional<Date> date = readBy(dayFirst, spelling.toStdString());
    return date ? date : readBy(monthFirst, spelling.toStdString());
}

} // namespace

Notation::Notation(const SheetOptions& options, std::string_view separator)
    : m_mark(options.decimalMark), m_semicolons(separator == ";"),
      m_commaIsUnclear(!separator.empty() && separator != ",")
{
    if (options.dateFormat && (m_masks = masksFor(*options.dateFormat)).empty()) {
        refuseCall(worded(QObject::tr("%1 is no date format with a year, such as DD/MM/YYYY."), *options.dateFormat));
    }
}

bool Notation::isPlain(std::string_view text, ColumnType::Kind kind) const
{
    if (kind != ColumnType::Kind::Number) {
        return m_masks.empty() && beginsWithYear(text);
    }
    const bool pointIsSure = m_mark ? m_mark == DecimalMark::Point : !m_semicolons;
    return std::ranges::all_of(text, [&](char c) { return isDigit(c) || c == '-' || (c == '.' && pointIsSure); });
}

Notation::Spelt Notation::number(std::string_view text, TextBuffer& buffer) const
{
    if (isPlain(text, ColumnType::Kind::Number)) {
        return text;
    }
    const std::string bare = bareNumber(text);
    const std::optional<std::string> byPoint = readWith('.', bare);
    const std::optional<std::string> byComma = readWith(',', bare);
    if (!byPoint && !byComma) {
        return text;
    }
    if (m_mark) {
        const std::optional<std::string>& stated = m_mark == DecimalMark::Point ? byPoint : byComma;
        return stated ? Spelt(buffer.keep(*stated)) : FaultCode::BadNumber;
    }
    const bool hasTwoReadings = byPoint && byComma && byPoint != byComma;
    if (m_semicolons ? hasTwoReadings : !byPoint || (hasTwoReadings && m_commaIsUnclear && bare.find(',') != None)) {
        return FaultCode::UnclearNumber;
    }
    return buffer.keep(byPoint ? *byPoint : *byComma);
}

std::optional<Date> Notation::statedDate(std::string_view text) const
{
    return readBy(m_masks, text);
}

Notation::Spelt Notation::date(std::string_view text, TextBuffer& buffer) const
{
    if (const std::optional<Date> stated = statedDate(text)) {
        return buffer.keep(stated->toString());
    }
    if (beginsWithYear(text)) {
        return text;
    }
    const Result<Date, FaultCode> parsed = Date::parse(text);
    if (parsed) {
        return mayBeOfLastCentury(*parsed, text) ? Spelt(FaultCode::UnclearDate) : text;
    }
    const std::string narrow = halfWidth(text);
    if (parsed.error() != FaultCode::AmbiguousDate) {
        const std::optional<Date> named = withMonthName(narrow);
        return named ? buffer.keep(named->toString()) : text;
    }
    const std::optional<Date> date = m_masks.empty() ? onlyReading(narrow) : statedDate(narrow);
    if (!date) {
        return m_masks.empty() ? FaultCode::UnclearDate : FaultCode::BadDate;
    }
    return buffer.keep(date->toString());
}

} // namespace arcferry
