#pragma once

#include "core/base/Digest.h"
#include "core/rows/RowDigest.h"
#include "core/rows/RowStream.h"

#include <QJsonObject>

#include <map>

// A run's record: which rows it saw, what it did to them, and what they held before. Undo and audits work from it.
namespace arcferry {

enum class RowAction : char { Added = 'A', Replaced = 'R', Unchanged = 'U', Removed = 'D' };

struct RecordedTable {
    enum class Role { Records, ScanSummary, ScanDetail };

    TableView view;
    Role role = Role::Records;
    std::vector<std::size_t> compared; ///< The columns that a row's digest covers.
    std::optional<std::size_t> dossierColumn;
    std::string mapping;
    std::string mappingVersion;
    std::optional<std::size_t> paperColumn;
    std::optional<std::size_t> pagesColumn;
    std::optional<std::size_t> moneyColumn;
    std::optional<std::size_t> pathColumn;
    std::optional<std::size_t> digestColumn;

    /// Only the columns that a row's digest covers.
    TableView comparedView() const;
};

std::string_view roleName(RecordedTable::Role role);
RecordedTable::Role roleNamed(std::string_view name);

struct RecordedRows {
    /// Laid out like the view. A row that was replaced or removed has all its old values, any other only its key.
    Batch batch;
    std::vector<RowAction> actions;
    std::vector<std::string_view> digests; ///< In hex, of each row as the run left it.
};

/// Between which values the first key column of a run's rows lies, so that a search can pass over most records.
struct KeyRange {
    /// Only so many characters count, which is enough for a date and too few for an ID number.
    static constexpr std::size_t Characters = 12;

    std::string table;
    std::size_t index = 0; ///< Among the record's tables.
    std::string least;
    std::string most;

    bool overlaps(const KeyRange& other) const { return least <= other.most && other.least <= most; }
    bool mayHold(std::string_view key) const;
};

/// True if the run added or replaced the row with this key. It only looks, and verifies no digest.
bool recordWroteRow(const Path& recordFolder, std::size_t table, Row key);

/// A file of the record, with the digest of what was written.
class RecordFile {
public:
    explicit RecordFile(const Path& path) : m_file(File::create(path)) {}

    /// Append to this, and call flushIfFull() now and then.
    std::string& text() { return m_text; }
    void flushIfFull();
    std::string finish();

private:
    void flush();

    File m_file;
    Sha256 m_digest;
    std::string m_text;
};

class RunRecordWriter {
public:
    /// Without a folder, nothing is written. Anything that is in the folder already is removed.
    explicit RunRecordWriter(std::optional<Path> folder);

    /// Rows belong to the table that was begun last.
    void beginTable(const RecordedTable& table);
    /// `digest` is that of the row's compared columns.
    void addRow(RowAction action, Row row, const RowDigest& digest, Row oldValues = {});
    void addScan(std::string_view sha256, std::string_view storedPath);
    /// Keeps a copy of a mapping's file.
    void addMappingFile(const std::string& name, const std::string& content);
    /// Adds a fact about the run to the index.
    void note(const char* name, const QJsonValue& value) { m_facts[name] = value; }
    /// Writes the index, and returns its digest, which covers every other file.
    std::string finish();
    const std::vector<KeyRange>& keyRanges() const { return m_ranges; }

private:
    void endRows();
    void widenRange(std::string_view key);

    std::optional<Path> m_folder;
    std::vector<RecordedTable> m_tables;
    std::vector<KeyRange> m_ranges;
    std::optional<RecordFile> m_rows;
    std::optional<RecordFile> m_scans;
    std::map<std::string, std::string> m_mappingFiles;
    QJsonObject m_facts;
    QJsonObject m_digests;
};

class RunRecord {
public:
    /// Throws RecordDamaged unless the index has the digest that the ledger gives.
    RunRecord(Path folder, const std::string& digest);
    /// The index is written last.
    static bool isWhole(const Path& folder);

    /// In the order in which they were loaded.
    const std::vector<RecordedTable>& tables() const { return m_tables; }
    void readRows(std::size_t table, const std::function<void(const RecordedRows&)>& visit) const;
    /// Each scan's digest, by its path below the store.
    FileDigests scans() const;
    /// The mappings as the run used them, by their paths below the mappings folder.
    std::map<std::string, std::string> mappingFiles() const;
    QJsonValue fact(const char* name) const { return m_index[name]; }
    std::vector<KeyRange> keyRanges() const;
    /// Where the view's first key column may lie in the rows that the run saw in its table. Nothing if it saw none.
    std::optional<KeyRange> rangeIn(const TableView& view) const;
    /// Also those files that nobody has asked for.
    void verifyAll() const;

private:
    std::string verifiedText(std::string_view name, const std::string& digest) const;
    std::string digestOf(std::string_view name) const;
    /// For a file that may be too large for the memory. Gives its path.
    Path verified(std::string_view name) const;

    Path m_folder;
    std::vector<RecordedTable> m_tables;
    QJsonObject m_index;
};

} // namespace arcferry
