#pragma once

#include "core/formats/sheet/SheetOptions.h"
#include "core/rows/Batch.h"
#include "core/rows/ColumnType.h"
#include "core/rows/DateMask.h"

namespace arcferry {

/// How a file writes numbers and dates as text. What is plain already, or no number or date at all, passes unchanged:
/// judging that is left to the column's type.
class Notation {
public:
    using Spelt = Result<std::string_view, FaultCode>;

    /// The sign between the fields, if there is one, hints at the country: where it is a semicolon, 1.234,5 may be
    /// written, and where it is a comma, 1,234.5 is. Throws BadCall for a bad mask.
    explicit Notation(const SheetOptions& options, std::string_view separator = {});

    /// Without thousands separators, and with a decimal point.
    Spelt number(std::string_view text, TextBuffer& buffer) const;
    Spelt date(std::string_view text, TextBuffer& buffer) const;

    /// The mark that the options state.
    std::optional<DecimalMark> statedMark() const { return m_mark; }
    /// Reads by the format that the options state, if they do.
    std::optional<Date> statedDate(std::string_view text) const;
    /// True if number() or date() would leave the text as it is.
    bool isPlain(std::string_view text, ColumnType::Kind kind) const;

private:
    std::optional<DecimalMark> m_mark;
    bool m_semicolons;
    bool m_commaIsUnclear;
    std::vector<DateMask> m_masks;
};

} // namespace arcferry
