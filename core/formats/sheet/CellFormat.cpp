#include "core/formats/sheet/CellFormat.h"

#include "core/rows/ColumnType.h"
#include "core/rows/Date.h"

#include <charconv>
#include <chrono>
#include <cmath>

namespace arcferry {

namespace {

using Shows = CellFormat::Shows;
namespace chrono = std::chrono;

constexpr auto None = std::string_view::npos;
constexpr int KeptDigits = 15;
constexpr std::int64_t MillisecondsPerDay = 86'400'000;

/// The first section of a format in lower case, without literal text, colours and locales. "[" marks elapsed time.
std::string placeholdersOf(std::string_view code)
{
    const std::string lower = lowerAscii(code);
    std::string kept;
    for (std::size_t at = 0; at < lower.size() && lower[at] != ';'; ++at) {
        const char c = lower[at];
        if (c == '"' || c == '[') {
            const std::size_t end = std::min(lower.find(c == '"' ? '"' : ']', at + 1), lower.size());
            kept += c == '[' && end > at + 1 && lower.find_first_not_of("hms", at + 1) == end ? "[" : "";
            at = end;
        } else if (c == '\\' || c == '_' || c == '*') {
            ++at;
        } else {
            kept += c;
        }
    }
    return kept;
}

/// True for most stored numbers, which then need no arithmetic.
bool isAsTyped(std::string_view stored)
{
    const bool hasSpareZero = stored == "-0" || (stored.ends_with('0') && stored.find('.') != std::string_view::npos);
    return stored.size() <= KeptDigits && isPlainNumber(stored) && !hasSpareZero;
}

/// To the 15 digits that a spreadsheet takes and shows; any beyond them come from the binary form.
void appendRounded(double number, std::string& text)
{
    std::array<char, 32> buffer{};
    char* const end =
        std::to_chars(buffer.begin(), buffer.end(), std::abs(number), std::chars_format::scientific, KeptDigits - 1)
            .ptr;
    int exponent = 0;
    std::from_chars(&buffer[KeptDigits + 3], end, exponent);
    const int whole = 1 + (buffer[KeptDigits + 2] == '-' ? -exponent : exponent);
    buffer[1] = buffer[0];
    std::string_view digits(&buffer[1], KeptDigits);
    digits = digits.substr(0, digits.find_last_not_of('0') + 1);
    text += number < 0 ? "-" : "";
    if (whole <= 0) {
        text.append("0.").append(static_cast<std::size_t>(-whole), '0').append(digits);
    } else if (const auto split = static_cast<std::size_t>(whole); split >= digits.size()) {
        text.append(digits).append(split - digits.size(), '0');
    } else {
        text.append(digits.substr(0, split)).append(".").append(digits.substr(split));
    }
}

CellKind appendNumber(double number, std::string_view stored, std::string& text)
{
    constexpr double TooLong = 1e15;
    constexpr double ExactBelow = 0x1p53;
    if (std::abs(number) < TooLong) {
        appendRounded(number, text);
        return CellKind::Value;
    }
    // A spreadsheet turns the sixteenth digit into 0, so any other was written by a program that kept it.
    const bool isWhole = std::abs(number) < ExactBelow && allDigits(stored) && stored.back() != '0';
    text += stored;
    return isWhole ? CellKind::Value : CellKind::LongNumber;
}

void appendClock(std::int64_t milliseconds, std::string& text)
{
    const auto append = [&](const char* before, std::int64_t number, std::size_t width) {
        text.append(before).append(zeroPadded(number, width));
    };
    const chrono::hh_mm_ss time{chrono::milliseconds(milliseconds)};
    append(time.is_negative() ? "-" : "", time.hours().count(), 2);
    append(":", time.minutes().count(), 2);
    append(":", time.seconds().count(), 2);
    if (time.subseconds().count() != 0) {
        append(".", time.subseconds().count(), 3);
    }
}

std::optional<Date> dayOf(std::int64_t serial, bool from1904)
{
    using namespace std::chrono_literals;
    // The 1900 system counts a 29 February 1900, which never was.
    constexpr std::int64_t FalseLeapDay = 60;
    if (!from1904 && (serial == 0 || serial == FalseLeapDay)) {
        return std::nullopt;
    }
    const chrono::sys_days start = from1904 ? 1904y / 1 / 1 : serial < FalseLeapDay ? 1899y / 12 / 31 : 1899y / 12 / 30;
    const chrono::year_month_day day(start + chrono::days(serial));
    const auto date =
        Date::fromParts({static_cast<int>(day.year()), static_cast<int>(static_cast<unsigned>(day.month())),
                         static_cast<int>(static_cast<unsigned>(day.day()))});
    return date ? std::optional(*date) : std::nullopt;
}

bool appendMoment(double days, Shows shows, bool from1904, std::string& text)
{
    constexpr double BeyondAnyDate = 3e6;
    // Programs disagree by a day about the dates before 1900, and Excel shows none.
    if (std::abs(days) > BeyondAnyDate || (days < 0 && shows != Shows::Duration)) {
        return false;
    }
    const std::int64_t milliseconds = std::llround(days * MillisecondsPerDay);
    const std::int64_t time = milliseconds % MillisecondsPerDay;
    if (shows == Shows::Duration || (shows == Shows::Time && time == milliseconds)) {
        appendClock(milliseconds, text);
        return true;
    }
    const std::optional<Date> day = dayOf(milliseconds / MillisecondsPerDay, from1904);
    if (!day) {
        return false;
    }
    text += day->toString();
    if (time != 0 || shows == Shows::DateAndTime) {
        appendClock(time, text += ' ');
    }
    return true;
}

} // namespace

CellFormat CellFormat::builtIn(std::size_t id)
{
    const auto within = [id](std::size_t first, std::size_t last) { return id >= first && id <= last; };
    // 27 to 36 and 50 to 58 are East Asian, and taken in their Chinese meanings.
    if (within(18, 21) || within(32, 35) || id == 45 || id == 47 || within(55, 56)) {
        return {Shows::Time};
    }
    if (within(14, 17) || within(27, 36) || within(50, 58)) {
        return {Shows::Date};
    }
    return {id == 22 ? Shows::DateAndTime : id == 46 ? Shows::Duration : Shows::Number};
}

CellFormat CellFormat::fromCode(std::string_view code)
{
    const std::string signs = placeholdersOf(code);
    const auto has = [&](std::string_view any) { return signs.find_first_of(any) != None; };
    if (has("0") && signs.find_first_not_of("0- ") == None) {
        return {.leastDigits = static_cast<std::size_t>(std::ranges::count(signs, '0'))};
    }
    // "aaa" is the day of the week in East Asian formats.
    const std::size_t firstDateSign = std::min(signs.find_first_of("ymdhs["), signs.find("aaa"));
    if (signs.find_first_of("0#?@") <= firstDateSign) {
        return {};
    }
    if (has("[")) {
        return {Shows::Duration};
    }
    return {!has("hs") ? Shows::Date : has("yd") ? Shows::DateAndTime : Shows::Time};
}

std::optional<CellKind> CellFormat::append(std::string_view stored, bool from1904, std::string& text) const
{
    const std::size_t start = text.size();
    CellKind kind = CellKind::Value;
    if (shows == Shows::Number && isAsTyped(stored)) {
        text += stored;
    } else {
        stored.remove_prefix(stored.starts_with('+') ? 1 : 0);
        double number = 0;
        const auto [end, error] = std::from_chars(stored.begin(), stored.end(), number);
        if (error != std::errc() || end != stored.end() || !std::isfinite(number)) {
            return std::nullopt;
        }
        if (shows == Shows::Number) {
            kind = appendNumber(number, stored, text);
        } else if (!appendMoment(number, shows, from1904, text)) {
            text += stored;
            kind = CellKind::BadDate;
        }
    }
    if (const std::size_t length = text.size() - start;
        length < leastDigits && allDigits(std::string_view(text).substr(start))) {
        text.insert(start, leastDigits - length, '0');
    }
    return kind;
}

} // namespace arcferry
