#pragma once

#include "core/formats/sheet/Lines.h"
#include "core/formats/sheet/Notation.h"
#include "core/rows/ColumnType.h"

namespace arcferry {

/// Sees every value of a column once, and chooses a type from which each reads back as the same value. In doubt that
/// is text.
class TypeChooser {
public:
    explicit TypeChooser(const Notation& notation) : m_notation(&notation) {}

    void see(std::string_view text, CellKind kind);
    void demandText() { m_numbers = m_dates = false; }
    ColumnType type() const;

private:
    bool takeNumber(std::string_view text, CellKind kind);
    bool takePlainNumber(std::string_view text);
    bool takeDate(std::string_view text, CellKind kind);
    bool isNumber() const;

    const Notation* m_notation;
    std::size_t m_length = 0;
    bool m_hasValues = false;
    bool m_numbers = true;
    bool m_dates = true;
    bool m_hasTime = false;
    std::size_t m_wholeDigits = 0;
    std::size_t m_mostDecimals = 0;
    std::size_t m_fewestDecimals = SIZE_MAX;
    bool m_hasTrailingZero = false;
    bool m_allAreMonths = true;
    bool m_hasGroups = false;
    bool m_hasGroupsAndDecimals = false;
};

} // namespace arcferry
