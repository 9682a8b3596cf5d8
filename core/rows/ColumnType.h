#pragma once

#include "core/rows/Batch.h"
#include "core/rows/Date.h"

namespace arcferry {

/// What a column can hold without changing it.
struct ColumnType {
    enum class Kind { Text, Number, Date, Timestamp };
    /// What sets a type apart from the plain one of its kind. Run records keep these numbers.
    enum class Form {
        Plain,
        // Text
        Padded, ///< CHAR(n), which forgets blanks at the end.
        Bytes,  ///< Spelt in lower-case hex. Its length counts the bytes.
        Json,
        Uuid,
        Time,
        Foreign, ///< Known to its own engine only, whose text for it travels.
        // Numbers
        Boolean,   ///< Spelt 0 and 1.
        Single,    ///< Floating, in four bytes.
        Unbounded, ///< Not limited to 38 digits.
        // Timestamps
        Zoned, ///< An instant, spelt as the wall clock of the connection's time zone.
    };

    Kind kind = Kind::Text;
    std::optional<int> length;    ///< Of text, or of a number or date that is stored as text.
    bool lengthInBytes = false;   ///< Bytes of UTF-8 instead of characters.
    std::optional<int> precision; ///< Of a number: all its digits.
    std::optional<int> scale;     ///< The digits after the point, of a number or of a timestamp's seconds.
    /// Stored as a 64-bit integer or a double, so a fraction keeps only 15 digits.
    bool binary = false;
    bool floating = false; ///< Binary, and floating even for whole numbers.
    Form form = Form::Plain;
    int integerBytes = 8;
    bool emptyIsNull = false; ///< As in Oracle.
    /// Its values go from one database to another of the same engine, and keep that engine's spelling. In SQLite, one
    /// that is not of its column's type keeps its own.
    bool verbatim = false;

    /// Reads SQL spellings such as "varchar(40)", "varchar2(40 byte)", "numeric(18,2)", "integer" and "date", and all
    /// that toString() gives.
    static std::optional<ColumnType> parse(std::string_view declaration);
    static ColumnType integer(int bytes = 8);
    std::string toString() const;
    bool isNumber() const { return kind == Kind::Number; }
    bool isInteger() const { return isNumber() && binary && scale == 0 && !precision && form == Form::Plain; }
    bool isDate() const { return kind == Kind::Date || kind == Kind::Timestamp; }

    /// The value in this type's one spelling, or why it does not fit. Nothing is ever cut or rounded.
    Result<std::string_view, FaultCode> fit(std::string_view text, TextBuffer& buffer) const;
    Result<std::string_view, FaultCode> fit(const Decimal& number, TextBuffer& buffer) const;
    Result<std::string_view, FaultCode> fit(const Date& date, TextBuffer& buffer) const;
    /// A quick look: true only if fit() would give the text back as it is, which most text is spelt for.
    bool holdsAsItIs(std::string_view text) const;
    /// Like fit(), for a value out of a database: text that looks like a damaged number is then just text.
    Result<std::string_view, FaultCode> fitStored(std::string_view text, TextBuffer& buffer) const;
    /// A stored value in this type's spelling; one that does not fit stays as it is.
    Cell respelt(const Cell& stored, TextBuffer& buffer) const;

    bool operator==(const ColumnType&) const = default;
};

/// True for a number that its exporter had no room for: 1.2346E+17, or a row of #.
bool hasLostDigits(std::string_view text);
/// True for digits with at most a minus and a point, which every engine reads exactly.
bool isPlainNumber(std::string_view text);

struct Column {
    std::string name;
    ColumnType type;
    bool required = false;
    // These are in the engine's own SQL.
    std::string declaration; ///< Empty if it would mean nothing in another database of the same engine.
    std::string defaultSql;
    bool computed = false; ///< From other columns, so it cannot be written.
    std::string clauses;   ///< What else the engine drops unless a new definition repeats it, such as a comment.
};

} // namespace arcferry
