#pragma once

#include "core/formats/sheet/CellFormat.h"
#include "core/formats/sheet/Package.h"

namespace arcferry {

/// An .xlsx file: its sheets, and what their cells refer to.
class Workbook {
public:
    struct Sheet {
        std::string name;
        std::string part;
        bool hidden = false;
    };

    Workbook(const Path& path, const RunControl& control);

    const Package& package() const { return m_package; }
    /// Without those that hold only a chart.
    const std::vector<Sheet>& sheets() const { return m_sheets; }
    bool datesFrom1904() const { return m_datesFrom1904; }
    /// Its writer could not calculate, and asks whoever opens it to do so.
    bool awaitsCalculation() const { return m_awaitsCalculation; }

    /// Null if there is no such style.
    const CellFormat* format(std::size_t style) const { return style < m_formats.size() ? &m_formats[style] : nullptr; }

    Cell sharedString(std::size_t index) const
    {
        if (index >= m_stringStarts.size() - 1) {
            return std::nullopt;
        }
        return std::string_view(&m_strings[m_stringStarts[index]], m_stringStarts[index + 1] - m_stringStarts[index]);
    }

private:
    void readFormats(const std::string& part);
    void readStrings(const std::string& part);

    Package m_package;
    std::vector<Sheet> m_sheets;
    bool m_datesFrom1904 = false;
    bool m_awaitsCalculation = false;
    std::vector<CellFormat> m_formats;
    std::string m_strings;
    std::vector<std::uint32_t> m_stringStarts{0}; ///< And the end of the last.
};

} // namespace arcferry
