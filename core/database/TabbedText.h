#pragma once

#include "core/rows/Table.h"

namespace arcferry {

/// Rows in the form that PostgreSQL's COPY and MySQL's LOAD DATA both read by default: tabs between the fields,
/// backslashes as escapes, and \N for NULL. They come in pieces, so that the server works while we write.
class TabbedText {
public:
    TabbedText(const TableView& view, std::span<const Row> rows) : m_view(view), m_rows(rows) {}

    /// Empty at the end. Valid until the next call.
    std::string_view next();

private:
    const TableView& m_view;
    std::span<const Row> m_rows;
    std::string m_text;
};

} // namespace arcferry
