#pragma once

#include "core/jobs/Replacements.h"
#include "core/jobs/audit/Audit.h"
#include "core/jobs/audit/SampleAudit.h"
#include "core/rules/Mapping.h"

namespace arcferry {

/// The checks that read the archive's tables. It is given the runs newest first.
class RowAudit {
public:
    RowAudit(Session& session, const AuditOptions& options, Findings& findings, RunControl& control);

    void check(const AuditedRun& run);
    /// Each table with its counts, and with its money as imported and as stored.
    std::vector<TableReport> tables() const;

private:
    struct Pass;

    void checkTable(Pass& pass);
    void checkRows(Pass& pass, const RecordedRows& rows);
    void judge(Pass& pass, Row row, bool isIntact, bool isReplaced, RowAction action);
    void checkPage(Pass& pass, Row row);
    void checkSummaries(const RecordedTable& table, const Batch& stored);
    void checkDossiers(const RecordedTable& table, const Batch& stored);
    void closeAccount(Pass& pass);

    Session& m_session;
    const AuditOptions& m_options;
    Findings& m_findings;
    RunControl& m_control;
    std::vector<TableView> m_dossierViews;
    std::vector<TableView> m_pageViews; ///< Of each list of pages: the dossier and the kind of paper.
    Replacements m_replacements;
    std::map<std::string, TableReport> m_tables;
};

} // namespace arcferry
