#pragma once

#include "core/formats/archive/ZipWriter.h"
#include "core/jobs/send/InputPass.h"

#include <unordered_map>

namespace arcferry {

/// The pages that are new or changed, with their summary and their files.
class OutgoingScans {
public:
    /// Reads both lists. Without a summary, `summary` is null.
    OutgoingScans(const Mapping& pages, const Mapping* summary, ExtractContext& context);

    std::size_t count() const { return m_scans.size(); }
    std::uint64_t bytes() const { return m_bytes; }
    /// Checks, hashes and stores each file in one reading.
    void pack(ZipWriter& zip, std::vector<PacketEntry>& members);
    void finish(Descriptor& descriptor, std::vector<TableReport>& tables);

private:
    struct Scan {
        Path file;
        PacketEntry member;
    };
    struct Group {
        std::int32_t listed = 0;
        std::int32_t sent = 0;
        std::uint32_t firstScan = 0;
        bool hasSummary = false;
    };

    void takePage(Row row, const RowDigest& key);
    std::optional<Path> fileOf(Row row);
    void addScan(Row row, const Path& file, std::uint64_t size);
    void readSummary(InputPass& summary);
    static RowDigest groupOf(const InputPass& pass, Row row);

    ExtractContext& m_context;
    std::vector<std::string> m_pattern;
    InputPass m_pages;
    std::size_t m_nameField = 0;
    /// Each file's ChangeMark when it was last hashed, which spares hashing it again.
    Shadow m_marks;
    Batch m_rows;
    std::vector<Scan> m_scans;
    std::set<std::string> m_names;
    std::uint64_t m_bytes = 0;
    std::unordered_map<RowDigest, Group, RowDigest::Hash> m_groups;
    std::optional<InputPass> m_summary;
};

} // namespace arcferry
