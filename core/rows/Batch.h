#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arcferry {

/// A value as UTF-8 text, or NULL. After the rules, each value has the one spelling that its column's type gives it,
/// so that equal values have equal bytes.
using Cell = std::optional<std::string_view>;
using Row = std::span<const Cell>;

/// The empty text for NULL.
inline std::string owned(const Cell& cell)
{
    return std::string(cell.value_or(""));
}

/// The memory that a copy of it takes.
inline std::size_t bytesOf(Row row)
{
    std::size_t bytes = row.size_bytes();
    for (const Cell& cell : row) {
        bytes += cell ? cell->size() : 0;
    }
    return bytes;
}

/// Owns the text that cells point into. It never moves what it holds, even when it is moved itself.
class TextBuffer {
public:
    std::string_view keep(std::string_view text)
    {
        if (text.size() > m_free.size()) {
            grow(text.size());
        }
        const std::span<char> copy = m_free.first(text.size());
        m_free = m_free.subspan(text.size());
        std::ranges::copy(text, copy.begin());
        return {copy.data(), copy.size()};
    }

    Cell keepCell(const Cell& cell) { return cell ? Cell(keep(*cell)) : std::nullopt; }

    /// Gives up all that it holds, and keeps its last block for more.
    void clear()
    {
        if (!m_blocks.empty()) {
            m_blocks.erase(m_blocks.begin(), m_blocks.end() - 1);
            m_free = {m_blocks.front().get(), m_free.data() + m_free.size()};
        }
    }

private:
    void grow(std::size_t needed)
    {
        const std::size_t size = std::max(needed, std::size_t{32} << 10U);
        m_free = {m_blocks.emplace_back(std::make_unique_for_overwrite<char[]>(size)).get(), size};
    }

    std::vector<std::unique_ptr<char[]>> m_blocks;
    std::span<char> m_free;
};

/// Where a row comes from.
struct Origin {
    std::int64_t line = 0;
    std::string_view dossier; ///< The archive number as the source spells it.
    std::size_t scan = 0;     ///< For a row that lists a page: which of the packet's scans.
};

/// Some thousand rows from one file, the unit that every job passes from stage to stage.
struct Batch {
    static constexpr std::size_t UsualRows = 2048;
    /// With pictures or long texts, a batch ends at about this size instead.
    static constexpr std::size_t UsualBytes = std::size_t{4} << 20U;

    std::string file;
    std::size_t width = 0;
    std::vector<Cell> cells; ///< Row after row.
    std::vector<Origin> origins;
    TextBuffer text;

    std::size_t size() const { return origins.size(); }
    Row row(std::size_t index) const { return Row(cells).subspan(index * width, width); }

    std::vector<Row> rows() const
    {
        std::vector<Row> rows(size());
        for (std::size_t index = 0; index < rows.size(); ++index) {
            rows[index] = row(index);
        }
        return rows;
    }

    /// The cells must point into `text`, or into something else that outlives the batch.
    void append(Row row, const Origin& origin)
    {
        cells.insert(cells.end(), row.begin(), row.end());
        origins.push_back(origin);
    }

    void appendCopy(Row row, const Origin& origin)
    {
        for (const Cell& cell : row) {
            cells.push_back(text.keepCell(cell));
        }
        origins.push_back({origin.line, text.keep(origin.dossier), origin.scan});
    }
};

} // namespace arcferry
