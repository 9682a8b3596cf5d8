#pragma once

#include "core/base/FaultList.h"
#include "core/jobs/Session.h"

#include <unordered_set>

namespace arcferry {

/// Finds what would be harmed if a run were taken back.
class UndoDependents {
public:
    /// Reports at once the later runs that saw a row which this one wrote, also if they found it unchanged.
    UndoDependents(Session& session, const LedgerEntry& undone, const RunRecord& record, FaultList& faults,
                   const RunControl& control);

    /// True if the row has been reported as one that a later run relies on.
    bool isReported(const RecordedTable& table, Row row) const;
    /// Takes the values of a row that the undo removes, or overwrites with others.
    void noteGone(const RecordedTable& table, Row stored, Row restored = {});
    /// After the undo: reports the pages that have lost their dossier, and the rows that have lost what they refer to.
    void reportOrphans();

private:
    using Keys = std::unordered_set<RowDigest, RowDigest::Hash>;

    /// Columns whose values must be in other columns.
    struct Link {
        std::vector<TableView> parents;
        std::vector<TableView> children;
        std::set<std::string> goneValues;
    };

    void readLinks(const RunRecord& record);
    void reportUsers(const TableView& child, std::set<std::string_view> values);
    void checkLaterRun(const LedgerEntry& run, const RunRecord& own, const std::vector<Keys>& written);

    Session& m_session;
    FaultList& m_faults;
    std::map<std::string, Keys> m_reported;
    std::vector<Link> m_links;
    std::vector<LedgerEntry> m_laterRuns;
};

} // namespace arcferry
