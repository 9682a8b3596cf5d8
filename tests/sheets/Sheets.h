#pragma once

#include "core/formats/sheet/SheetFile.h"
#include "tests/support/TestProgram.h"

#include <QTemporaryDir>

#include <map>

namespace arcferry::test {

/// A file that goes with the object.
class ScratchFile {
public:
    ScratchFile(const std::string& name, std::string_view bytes);

    const Path& path() const { return m_path; }

private:
    QTemporaryDir m_folder;
    Path m_path;
};

/// All that a reading gives, a line each: the header, the rows as values joined by "|", and the faults as
/// "name@line column". `kinds` has a letter per column: t, n, d, or - for one that is not loaded.
QString readTable(const Path& path, const SheetOptions& options = {}, std::string_view kinds = {});
QString readCsv(std::string_view text, const SheetOptions& options = {}, std::string_view kinds = {});
/// The sentence of the first fault.
QString firstFault(const Path& path, const SheetOptions& options = {}, std::string_view kinds = {});

/// The parts of a workbook, which a test may change before it packs them.
struct TestBook {
    std::map<std::string, std::string> parts;

    /// With one sheet, "Sheet1". Style N has the Nth format, counted from 1: a code, or "id:" and a built-in number.
    explicit TestBook(const std::string& rows, const std::vector<std::string>& formats = {},
                      const std::string& sharedStrings = {});

    TestBook& addSheet(const std::string& name, const std::string& rows, const std::string& attributes = {});
    /// Throws if `before` is not there.
    TestBook& edit(const std::string& part, const std::string& before, const std::string& after);
    std::string packed() const;
    QString read(const SheetOptions& options = {}, std::string_view kinds = {}) const;
};

inline const std::string BookPart = "xl/workbook.xml";
inline const std::string SheetPart = "xl/worksheets/sheet1.xml";

std::string textCell(const std::string& text, const std::string& reference = {});
std::string numberCell(const std::string& stored, int style = 0);
std::string row(const std::string& cells);
std::string textRow(const std::vector<std::string>& texts);

} // namespace arcferry::test
