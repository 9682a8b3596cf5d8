#pragma once

#include "core/base/File.h"

#include <vector>

namespace arcferry {

/// A report, in the words of one language. All of it is plain text.
struct Document {
    using Line = std::vector<std::string>;

    struct Section {
        std::string title;
        std::string text;
        /// Without headings, each row is a name and its value. A heading that begins with "#" stands over numbers.
        Line headings;
        std::vector<Line> rows;
    };

    std::string title;
    std::vector<Section> sections;
    bool isChinese = false;

    /// Self-contained, and plain enough for Qt's own text engine to print.
    std::string toHtml() const;
    /// For a terminal.
    std::string toText() const;
    /// As HTML or as a workbook, by the file's ending. Throws BadCall for any other.
    void write(const Path& file) const;
    static void requireEnding(const Path& file);
};

} // namespace arcferry
