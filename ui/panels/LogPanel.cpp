#include "ui/panels/LogPanel.h"

#include "ui/dialogs/RunDialog.h"
#include "ui/monitors/LogMonitor.h"

#include <QCheckBox>
#include <QDateEdit>

namespace arcferry::ui {

LogPanel::LogPanel(Console& console)
    : Page(console), m_byDay(new QCheckBox(tr("Only on"))), m_day(dateEdit("logDay", tr("Day"), QDate::currentDate())),
      m_packet(lineEdit("logPacket", tr("Start of the packet's name"), true)),
      m_severity(comboBox("logSeverity", tr("Severity"), {tr("Everything"), tr("Warnings and errors"), tr("Errors")})),
      m_text(lineEdit("logText", tr("Text in the message"), true)),
      m_table(new TextTable("logLines", tr("Log"), {tr("Severity"), tr("Time"), tr("Packet"), tr("Message")},
                            tr("No line matches.")))
{
    m_byDay->setObjectName("logByDay");
    m_day->setEnabled(false);
    setParts({row({m_byDay, m_day, m_packet, m_severity, m_text}), m_table, m_found});
    setFocusProxy(m_text);
    m_typing.setSingleShot(true);
    m_typing.setInterval(200);
    connect(&m_typing, &QTimer::timeout, this, &LogPanel::reload);
    for (QLineEdit* edit : {m_packet, m_text}) {
        connect(edit, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
        connect(edit, &QLineEdit::returnPressed, this, &LogPanel::reload);
    }
    connect(m_byDay, &QCheckBox::toggled, this, &LogPanel::reload);
    connect(m_day, &QDateEdit::dateChanged, this, &LogPanel::reload);
    connect(m_severity, &QComboBox::currentIndexChanged, this, &LogPanel::reload);
    connect(m_table, &TextTable::activated, this, [this] {
        if (const LogLine* line = m_table->chosenOf(m_lines); line != nullptr && !line->runId.empty()) {
            RunDialog::openFor(this->console(), line->runId, this);
        }
    });
}

void LogPanel::reload()
{
    m_typing.stop();
    m_day->setEnabled(m_byDay->isChecked());
    const LogFilter filter{m_byDay->isChecked() ? m_day->date().toString(Qt::ISODate).toStdString() : "",
                           textIn(m_packet), static_cast<Severity>(m_severity->currentIndex()), textIn(m_text)};
    console().ask(
        m_reading, [filter](const Site& site) { return Journal(site.path(&Settings::journal)).searchLog(filter); },
        [this, filter](std::vector<LogLine>& lines) {
            m_lines = std::move(lines);
            m_table->setItems(m_lines, logRow);
            m_found->setText(
                std::ssize(m_lines) < filter.limit
                    ? tr("Lines found: %1.").arg(m_lines.size())
                    : tr("These are the newest %1 lines. Narrow the search to see older ones.").arg(filter.limit));
        });
}

} // namespace arcferry::ui
