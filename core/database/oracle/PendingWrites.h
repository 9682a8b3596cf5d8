#pragma once

#include "core/database/Database.h"
#include "core/database/sqlite/SqliteConnection.h"

#include <set>

namespace arcferry::oracle {

/// Rows of one table that one statement will change.
struct Step {
    enum class Kind { Insert, Update, Remove, Clear };

    Kind kind = Kind::Insert;
    std::string table; ///< As SQL text.
    TableView view;    ///< With the table's own names and types.
    /// Its keys were looked up and not found, so finding one at the commit means that somebody else was quicker.
    bool expectsNewKeys = false;
    std::uint64_t clearedRows = 0; ///< That the table must hold when it is cleared.
    /// Its one row is written into the script and is not staged.
    bool isInline = false;
    std::vector<std::string> inlineRow;
    // The numbers of its lines.
    std::int64_t first = 0;
    std::int64_t last = -1;
    std::vector<std::size_t> widths; ///< The bytes of each column's longest value.

    std::int64_t size() const { return last - first + 1; }
    bool isStaged() const { return !isInline && kind != Kind::Clear; }
};

/// A transaction's writes, held back in a scratch file that vanishes with the process. They are kept twice: as lines
/// in their order, for the commit; and as the rows that result, for the transaction's own look-ups.
class PendingWrites {
public:
    /// A row as the transaction sees it: one of ours, or a stored one that it has not touched.
    struct Identity {
        std::optional<std::string> own;
        std::string rowId;
    };
    using Visit = std::function<void(std::size_t probe, const Identity& identity, Row row)>;

    PendingWrites();

    void mark();
    void rollBackToMark();

    const std::vector<Step>& steps() const { return m_steps; }
    /// Differs after every change.
    std::int64_t revision() const { return m_revision; }
    /// Lines go to this step from now on, or to the last one if that does the same and `mayMerge`.
    void open(Step step, bool mayMerge);
    void addLine(Row row, const Place& place);
    /// Each with its number, and its values in quotes, each followed by a comma.
    void readLines(const Step& step, const std::function<void(std::string_view, std::string_view)>& visit);
    /// The RowRejected for a line.
    Fault refusalOf(std::int64_t line, const std::string& reason);

    bool touches(const TableInfo& table) const;
    bool hides(const TableInfo& table, std::string_view rowId);
    /// Makes a stored row one of ours, so that it can be changed. `stored` has the view's columns.
    std::string adopt(const TableInfo& table, const TableView& view, const std::string& rowId, Row stored);
    void insert(const TableInfo& table, const TableView& view, std::span<const Row> rows);
    void update(const TableInfo& table, const TableView& view, const std::string& own, Row row);
    void remove(const TableInfo& table, const std::string& own);
    void removeAll(const TableInfo& table);
    /// Our rows that have the key of a probe.
    void find(const TableInfo& table, const TableView& view, std::span<const Row> probes, const Visit& visit);
    std::unique_ptr<Cursor> read(const TableInfo& table, const TableView& view);

private:
    /// Makes the scratch table if it is missing, and gives its name.
    std::string rowsOf(const TableInfo& table);
    void prepareOnce(const std::string& definition);

    SqliteConnection m_scratch;
    std::vector<Step> m_steps;
    std::vector<Step> m_marked;
    std::set<std::string> m_defined;
    std::set<std::string> m_touched;
    std::int64_t m_revision = 0;
};

} // namespace arcferry::oracle
