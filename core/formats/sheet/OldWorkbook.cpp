#include "core/formats/sheet/OldWorkbook.h"

#include "core/formats/archive/ByteCursor.h"
#include "core/formats/sheet/CellFormat.h"

#include <QRegularExpression>

#include <set>

namespace arcferry {

namespace {

using namespace std::string_view_literals;

constexpr auto None = std::string_view::npos;
/// The record that begins a workbook of Excel 97 to 2003.
constexpr auto Beginning = "\x09\x08\x10\x00\x00\x06\x05\x00"sv;
constexpr std::uint64_t EndRecord = 0x0A;
constexpr std::uint64_t PasswordRecord = 0x2F;
constexpr std::uint64_t StyleRecord = 0xE0;
constexpr std::uint64_t FormatRecord = 0x41E;
constexpr std::size_t StyleBytes = 20;

struct BiffRecord {
    std::uint64_t type;
    std::string_view data;
};

/// The records before the first sheet.
std::vector<BiffRecord> globalRecords(std::string_view bytes)
{
    std::vector<BiffRecord> records;
    for (ByteCursor cursor(bytes.substr(std::min(bytes.find(Beginning), bytes.size()))); cursor.left() >= 4;) {
        const std::uint64_t type = cursor.number(2);
        const std::uint64_t size = cursor.number(2);
        if (type == 0 || type == EndRecord || size > cursor.left()) {
            break;
        }
        records.push_back({type, cursor.take(size)});
    }
    return records;
}

} // namespace

bool isEncryptedPackage(std::string_view bytes)
{
    return bytes.find("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e\0\0\0"sv) != None;
}

bool hasEncryptedRecords(std::string_view bytes)
{
    return std::ranges::count(globalRecords(bytes), PasswordRecord, &BiffRecord::type) > 0;
}

void replaceEastAsianFormats(std::string& bytes)
{
    constexpr char General = 0;
    constexpr char WesternDate = 14;
    constexpr char WesternTime = 21;
    if (hasEncryptedRecords(bytes)) {
        return;
    }
    std::set<std::uint64_t> defined;
    for (const auto& [type, data] : globalRecords(bytes)) {
        if (type == FormatRecord && data.size() >= 2) {
            defined.insert(ByteCursor(data).number(2));
        }
        const std::uint64_t id =
            type == StyleRecord && data.size() == StyleBytes ? ByteCursor(data.substr(2)).number(2) : 0;
        if (((id >= 23 && id <= 36) || (id >= 50 && id <= 58)) && !defined.contains(id)) {
            using enum CellFormat::Shows;
            const CellFormat::Shows shows = CellFormat::builtIn(id).shows;
            bytes[static_cast<std::size_t>(data.data() - bytes.data()) + 2] = shows == Date   ? WesternDate
                                                                              : shows == Time ? WesternTime
                                                                                              : General;
        }
    }
}

bool tellsOfLostFormat(std::string_view messages)
{
    static const QRegularExpression warning(R"(Foreign undocumented format|Unknown format: 0x3[2-9a]\b)");
    return warning.match(toQString(messages)).hasMatch();
}

} // namespace arcferry
