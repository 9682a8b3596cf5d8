#include "core/database/oracle/Storable.h"

#include "core/base/Text.h"
#include "core/database/EngineLimits.h"

#include <QObject>

#include <re2/re2.h>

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

std::optional<std::string> objectionTo(const TableView& view, Row row, const CharacterSet& characterSet)
{
    for (std::size_t position = 0; position < row.size(); ++position) {
        const Column& column = view.columns[position];
        const std::string_view text = row[position].value_or("");
        const std::optional<std::size_t> bytes = characterSet.storedBytes(text);
        if (!bytes || text.find('\0') != std::string_view::npos) {
            return worded(QObject::tr("%1 holds a character that the character set %2 lacks"), column.name,
                          characterSet.name());
        }
        if (wouldRound(column, text)) {
            return worded(QObject::tr("%1 has the type %2, which would round the value"), column.name,
                          column.declaration);
        }
        const int most = column.declaration.ends_with("BYTE)") ? column.type.length.value_or(0) : OracleTextLength;
        if (std::cmp_greater(*bytes, std::min(most, OracleTextLength))) {
            return worded(QObject::tr("%1 takes %2 bytes, and has room for %3"), column.name, *bytes,
                          std::min(most, OracleTextLength));
        }
    }
    return std::nullopt;
}

} // namespace arcferry::oracle
