#include "ui/monitors/AlertMonitor.h"

#include "core/base/Rights.h"
#include "ui/dialogs/RunDialog.h"
#include "ui/dialogs/SourceDialog.h"

namespace arcferry::ui {

AlertMonitor::AlertMonitor(Console& console)
    : Page(console),
      m_table(new TextTable("alerts", tr("Exception alerts"), {tr("Time"), tr("Packet"), tr("What failed")})),
      m_jump(button("showLine", tr("Show the line"), this, [this] { jump(); })),
      m_details(button("allFaults", tr("All faults"), this,
                       [this] {
                           if (const Alert* alert = m_table->chosenOf(m_alerts)) {
                               RunDialog::openFor(this->console(), alert->runId, window());
                           }
                       })),
      m_acknowledge(button("acknowledge", tr("Acknowledge"), this, [this] { acknowledge(); }))
{
    m_remedy->setObjectName("remedy");
    m_remedy->setWordWrap(true);
    m_remedy->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    setParts({m_table, m_remedy, row({m_jump, m_details, nullptr, m_acknowledge})}, 4);
    connect(m_table, &TextTable::choiceChanged, this, &AlertMonitor::showChoice);
    connect(m_table, &TextTable::activated, this, &AlertMonitor::jump);
}

void AlertMonitor::reload()
{
    const std::optional<Overview>& overview = console().overview();
    m_alerts = overview ? overview->alerts : std::vector<Alert>();
    // No alerts are good news only if the site could be read.
    const std::optional<Fault>& fault = console().siteFault();
    m_table->setEmptyText(overview ? tr("Nothing needs you.") : fault ? toQString(fault->message()) : "");
    m_table->setItems(m_alerts, [](const Alert& alert) {
        const QString more = alert.faultCount > 1 ? " " + tr("(and %1 more)").arg(alert.faultCount - 1) : "";
        return TableRow{
            {toQString(alert.time).chopped(3), toQString(alert.packet), toQString(alert.fault.message()) + more},
            Tone::Bad,
            QString::number(alert.number)};
    });
    m_table->chooseFirstIfNone();
    showChoice();
}

void AlertMonitor::showChoice()
{
    const Alert* alert = m_table->chosenOf(m_alerts);
    m_jump->setEnabled(alert != nullptr && alert->fault.line > 0);
    m_details->setEnabled(alert != nullptr && !alert->runId.empty());
    m_acknowledge->setEnabled(alert != nullptr);
    m_remedy->setVisible(alert != nullptr);
    if (alert != nullptr) {
        const QString place = toQString(alert->fault.place());
        m_remedy->setText((place.isEmpty() ? "" : tr("Where: %1.").arg(place) + "  ") +
                          tr("What to do: %1").arg(toQString(alert->fault.remedy())));
    }
}

void AlertMonitor::jump()
{
    if (const Alert* alert = m_table->chosenOf(m_alerts); alert != nullptr && alert->fault.line > 0) {
        (new SourceDialog(console(), alert->runId, alert->fault, window()))->show();
    }
}

void AlertMonitor::acknowledge()
{
    if (const Alert* alert = m_table->chosenOf(m_alerts)) {
        console().ask(
            m_writing,
            [number = alert->number](const Site& site) {
                Journal(site.path(&Settings::journal)).acknowledge(number, userName());
            },
            [this](auto) { console().refresh(); });
    }
}

} // namespace arcferry::ui
