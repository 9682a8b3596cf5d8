#include "ui/panels/AuditPanel.h"

#include "core/jobs/audit/Audit.h"
#include "core/jobs/reports/Reports.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/ReportView.h"

#include <QCheckBox>
#include <QDateEdit>

namespace arcferry::ui {

namespace {

constexpr int AuditsShown = 200;

TableRow rowOf(const RunReport& audit)
{
    return {{toQString(outcomeTitle(audit.outcome)), toQString(audit.started), toQString(subjectText(audit))},
            toneOf(audit.outcome),
            toQString(audit.id)};
}

} // namespace

AuditPanel::AuditPanel(Console& console)
    : Page(console),
      m_scope(comboBox("auditScope", tr("Scope"), {tr("The whole archive"), tr("Imported between"), tr("One run")})),
      m_from(dateEdit("auditFrom", tr("First day"), QDate::currentDate().addMonths(-1))),
      m_to(dateEdit("auditTo", tr("Last day"), QDate::currentDate())), m_run(lineEdit("auditRun", tr("Run"), true)),
      m_deep(new QCheckBox(tr("Also decode each scan"))),
      m_table(new TextTable("audits", tr("Audits"), {tr("Result"), tr("Time"), tr("Scope")},
                            tr("The archive has not been audited yet."))),
      m_report(new ReportView(console, tr("An audit's report appears here.")))
{
    m_deep->setObjectName("auditDeep");
    QPushButton* start = jobButton("startAudit", tr("&Audit"), [this] { audit(false); });
    QPushButton* restore = jobButton("restoreScans", tr("Audit and &restore…"), [this] {
        confirm(this, tr("Restore lost and damaged scans?"),
                tr("Each is taken from its kept packet, if it has the right digest there. A damaged file is moved to "
                   "the folder for undone runs."),
                tr("Restore"), [this] { audit(true); });
    });
    setParts({row({m_scope, m_from, m_to, m_run, m_deep, nullptr, restore, start}),
              splitter(Qt::Horizontal, {{m_table, 2}, {m_report, 4}})});
    setFocusProxy(start);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &AuditPanel::showScope);
    connect(m_table, &TextTable::choiceChanged, this, &AuditPanel::showChoice);
    showScope();
}

void AuditPanel::showScope()
{
    m_from->setVisible(m_scope->currentIndex() == Days);
    m_to->setVisible(m_scope->currentIndex() == Days);
    m_run->setVisible(m_scope->currentIndex() == OneRun);
}

void AuditPanel::audit(bool restore)
{
    AuditOptions options{.deep = m_deep->isChecked(), .restore = restore};
    if (m_scope->currentIndex() == Days) {
        options.from = std::min(dayIn(*m_from), dayIn(*m_to));
        options.to = std::max(dayIn(*m_from), dayIn(*m_to));
    } else if (m_scope->currentIndex() == OneRun) {
        options.run = textIn(m_run);
        if (options.run.empty()) {
            return m_run->setFocus();
        }
    }
    console().start([options](const Path& site, RunControl& control) { return auditArchive(site, options, control); });
}

void AuditPanel::reload()
{
    console().ask(
        m_reading,
        [](const Site& site) { return Journal(site.path(&Settings::journal)).runsOfJob("verify", {}, AuditsShown); },
        [this](std::vector<RunReport>& audits) {
            const bool hasNewer = !audits.empty() && (m_audits.empty() || m_audits.front().id != audits.front().id);
            m_audits = std::move(audits);
            m_table->setItems(m_audits, rowOf);
            if (hasNewer) {
                m_table->selectRow(0);
            }
        });
}

void AuditPanel::showChoice()
{
    const RunReport* audit = m_table->chosenOf(m_audits);
    if (audit == nullptr) {
        return m_report->clear();
    }
    m_report->showReport("audit-" + toQString(audit->id),
                         [id = audit->id](const Site& site) { return makeReport(site, ReportKind::Audit, id); });
}

} // namespace arcferry::ui
