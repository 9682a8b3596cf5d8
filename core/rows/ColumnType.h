#pragma once

#include "core/rows/Batch.h"
#include "core/rows/Date.h"

namespace arcferry {

/// What a column can hold without changing it.
struct ColumnType {
    enum class Kind { Text, Number, Date, Timestamp };

    Kind kind = Kind::Text;
    std::optional<int> length;    ///< Of text, or of a number or date that is stored as text.
    bool lengthInBytes = false;   ///< Bytes of UTF-8 instead of characters.
    std::optional<int> precision; ///< Of a number: all its digits.
    std::optional<int> scale;     ///< Of a number: the digits after the point.
    /// Stored as a 64-bit integer or a double, so a fraction keeps only 15 digits.
    bool binary = false;
    bool floating = false; ///< Binary, and a double even for whole numbers.

    /// Reads SQL spellings such as "varchar(40)", "varchar2(40 byte)", "numeric(18,2)", "integer" and "date".
    static std::optional<ColumnType> parse(std::string_view declaration);
    std::string toString() const;
    bool isNumber() const { return kind == Kind::Number; }
    bool isDate() const { return kind == Kind::Date || kind == Kind::Timestamp; }

    /// The value in this type's one spelling, or why it does not fit. Nothing is ever cut or rounded.
    Result<std::string_view, FaultCode> fit(std::string_view text, TextBuffer& buffer) const;
    Result<std::string_view, FaultCode> fit(const Decimal& number, TextBuffer& buffer) const;
    Result<std::string_view, FaultCode> fit(const Date& date, TextBuffer& buffer) const;
    /// A stored value in this type's spelling; one that does not fit stays as it is.
    Cell respelt(const Cell& stored, TextBuffer& buffer) const;

    bool operator==(const ColumnType&) const = default;
};

/// True for a number that its exporter had no room for: 1.2346E+17, or a row of #.
bool hasLostDigits(std::string_view text);

struct Column {
    std::string name;
    ColumnType type;
    bool required = false;
};

} // namespace arcferry
