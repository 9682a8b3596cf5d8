#pragma once

#include "core/database/Database.h"

namespace arcferry {

/// Each row as `change` gives it.
std::unique_ptr<Cursor> transformed(std::unique_ptr<Cursor> rows, std::function<Row(Row)> change);

/// A cursor as a source for the rules. Its rows are numbered like the lines of a file.
class CursorBatches : public RowSource {
public:
    CursorBatches(std::unique_ptr<Cursor> rows, std::string name, std::size_t width)
        : m_rows(std::move(rows)), m_name(std::move(name)), m_width(width)
    {
    }

    std::optional<Batch> next() override;

private:
    std::unique_ptr<Cursor> m_rows;
    std::string m_name;
    std::size_t m_width;
    std::int64_t m_count = 0;
};

} // namespace arcferry
