#pragma once

#include "core/base/FaultList.h"
#include "core/formats/DelimitedText.h"
#include "core/formats/Spool.h"
#include "core/rows/RowStream.h"

namespace arcferry {

/// What a text file is expected to hold.
struct TextLayout {
    enum class Header { IfPresent, Always, Never };

    Dialect dialect;
    bool fixedColumns = false; ///< A spool file without separators: the dashes under its headings give the columns.
    Header header = Header::IfPresent;
    std::vector<std::string> fields;
    std::vector<std::string> labels; ///< Per field, another name that a header may use; may be empty.
    std::optional<std::size_t> dossierField;
    bool ignoresOtherColumns = false; ///< A header may name more columns than the fields.
    bool sensitive = false;           ///< Lines may hold ID numbers.

    /// How its records are to be split.
    Dialect lineDialect() const;
};

/// Reads a text file as rows of the layout's fields. It finds the header, and passes over what is not data: blank
/// lines, titles above the header, and SQL*Plus's prompts, repeated headings and footer.
class TextSource : public RowSource {
public:
    /// Takes each line that is data but no row.
    using BrokenLineHandler = std::function<void(Fault)>;

    TextSource(ByteSource& bytes, TextLayout layout, std::string file, FaultList& faults, BrokenLineHandler onBroken);

    std::optional<Batch> next() override;

    /// Data lines so far, broken ones too.
    std::int64_t rowsRead() const { return m_rowsRead; }
    /// The lines that a copy of some rows needs to be read the same way: the header and its underline.
    const std::vector<std::int64_t>& headerLines() const { return m_headerLines; }

private:
    void take(const Record& record, Batch& batch);
    bool passOver(const Record& record, Row fields);
    bool takeHeader(const Record& record, Row fields, Batch& batch);
    bool takeTitle(const Record& record, Row fields);
    bool isHeader(Row names) const;
    bool isCutHeading(std::string_view name, std::size_t position) const;
    void matchHeader(const Record& record, Row names);
    std::optional<std::size_t> fieldNamed(std::string_view name) const;
    void startData(Batch& batch);
    void addRow(const Record& record, Row fields, Batch& batch);
    Fault brokenLine(const Record& record, Row fields, FaultCode code) const;
    Fault badEncoding(const Record& record) const;
    void failFile(Fault fault);

    TextLayout m_layout;
    std::string m_file;
    FaultList& m_faults;
    BrokenLineHandler m_onBroken;
    DelimitedReader m_reader;
    std::optional<SpoolColumns> m_columns;
    /// Per field of the layout, its position in a line.
    std::vector<std::size_t> m_positions;
    std::size_t m_lineWidth;
    std::string m_headerText;
    std::vector<std::int64_t> m_headerLines;
    /// Lines of one value at the top. They are titles if a header follows, and faults or rows if none does.
    std::vector<Fault> m_titles;
    Batch m_titleRows;
    bool m_inData = false;
    bool m_finished = false;
    std::int64_t m_rowsRead = 0;
    std::int64_t m_rowsAtFooter = 0;
};

} // namespace arcferry
