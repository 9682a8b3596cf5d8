#pragma once

#include "core/base/FileSystem.h"
#include "core/database/oracle/PendingWrites.h"
#include "core/database/oracle/SqlPlus.h"

namespace arcferry::oracle {

/// The ledger's first row as a transaction found it. Every run's commit changes its number.
struct WriterLock {
    std::string row; ///< The table and the condition that picks the row, as SQL.
    std::string sequence;
};

/// One try at committing held-back writes. SQL*Loader commits as it goes, so it fills only the staging table; a single
/// transaction of SQL*Plus then moves the rows on.
class StagedLoad {
public:
    struct Target {
        const Login& login;
        SqlPlusSession& session;
        std::string staging; ///< The table's full name; empty if there is none, and none is needed.
        std::optional<WriterLock> lock;
    };

    StagedLoad(Target target, PendingWrites& writes, const Database::Workspace& workspace);
    StagedLoad(const StagedLoad&) = delete;
    StagedLoad& operator=(const StagedLoad&) = delete;
    /// Takes the rows out of the staging table. What it cannot, a later commit does.
    ~StagedLoad();

    /// Whether the writes are still those that it was made for.
    bool isCurrent() const { return m_revision == m_writes.revision(); }
    void stage();
    /// Runs the script, and rolls back instead of committing.
    void rehearse();
    void commit();

private:
    /// Some lines of a step.
    struct Part {
        const Step* step = nullptr;
        std::int64_t first = 0;
        std::int64_t last = 0;
    };
    struct Script {
        SqlPlusScript text;
        std::set<std::size_t> checks;        ///< The statements that fail if somebody else has written.
        std::map<std::size_t, Part> changes; ///< By the numbers of their statements.
    };

    Path newFile(const std::string& name);
    void load(const std::vector<const Step*>& steps, const std::string& stem);
    std::string controlFile(const std::vector<const Step*>& steps, const std::string& stem) const;
    void runLoader(const std::vector<const Step*>& steps, const std::string& stem);
    void requireNoOtherWriter();

    std::vector<Part> wholeSteps() const;
    Script scriptFor(const std::vector<Part>& parts) const;
    void addPart(Script& script, const Part& part) const;
    std::string sourceOf(const Part& part) const;
    std::string ownRows() const;
    void run(const Script& script, const Path& file);
    Fault traceRefusal(Part part, Fault refusal);

    Target m_target;
    PendingWrites& m_writes;
    std::int64_t m_revision;
    std::optional<ScratchFolder> m_temporary;
    Path m_folder;
    Path m_logs;
    std::vector<Path> m_files;
    std::string m_id;
    std::int64_t m_staged = 0; ///< The rows that may be in the staging table.
};

} // namespace arcferry::oracle
