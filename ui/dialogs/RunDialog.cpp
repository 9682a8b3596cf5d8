#include "ui/dialogs/RunDialog.h"

#include "ui/dialogs/LoadChoices.h"
#include "ui/dialogs/SourceDialog.h"
#include "ui/home/BalanceTable.h"

#include <QHeaderView>
#include <QTabWidget>

namespace arcferry::ui {

TextTable* newFaultTable(const QString& whenEmpty)
{
    auto* table = new TextTable("faults", RunDialog::tr("Faults"),
                                {RunDialog::tr("Kind"), RunDialog::tr("File"), RunDialog::tr("Line"),
                                 RunDialog::tr("Column"), RunDialog::tr("What is wrong")},
                                whenEmpty);
    table->alignRight({2});
    return table;
}

TableRow faultRow(const Fault& fault)
{
    return {{fault.warning ? RunDialog::tr("Warning") : RunDialog::tr("Error"), toQString(fault.file),
             fault.line > 0 ? toQString(fault.line) : "", toQString(fault.column), toQString(fault.message())},
            fault.warning ? Tone::Warning : Tone::Bad};
}

RunDialog::RunDialog(Console& console, QWidget* parent)
    : QDialog(parent), m_console(console),
      m_runTable(new TextTable("runs", tr("Runs"), {tr("Result"), tr("Packet"), tr("Run"), tr("Summary")})),
      m_faults(newFaultTable(tr("There are no faults."))),
      m_counts(new TextTable("counts", tr("Counts"),
                             {tr("Table"), tr("Read"), tr("Added"), tr("Replaced"), tr("Unchanged"), tr("Held"),
                              tr("Filtered"), tr("Merged"), tr("Rejected"), tr("Removed"), tr("Mapping version")},
                             tr("No table was read."))),
      m_balances(new BalanceTable(console, tr("This run has nothing in the archive."))), m_tabs(new QTabWidget),
      m_jump(button("showLine", tr("Show the line"), this, [this] { jump(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    resize(1080, 600);
    m_counts->alignRight({1, 2, 3, 4, 5, 6, 7, 8, 9});
    m_remedy->setWordWrap(true);
    m_tabs->setAccessibleName(tr("Details"));
    m_tabs->addTab(stacked({m_faults, m_remedy}), tr("Faults"));
    m_tabs->addTab(m_counts, tr("Counts"));
    m_tabs->addTab(m_balances, tr("Sent and stored"));
    setLayout(row({stacked(
        {m_runTable, m_tabs, row({m_jump, nullptr, button("close", tr("Close"), this, [this] { close(); })})})}));
    connect(m_runTable, &TextTable::choiceChanged, this, &RunDialog::showChoice);
    connect(m_faults, &TextTable::choiceChanged, this, &RunDialog::showFault);
    connect(m_faults, &TextTable::activated, this, &RunDialog::jump);
}

void RunDialog::openFor(Console& console, const std::string& runId, QWidget* parent)
{
    auto* dialog = new RunDialog(console, parent);
    console.ask(
        dialog->m_reading, [runId](const Site& site) { return Journal(site.path(&Settings::journal)).find(runId); },
        [dialog](const std::optional<RunReport>& run) {
            dialog->showRuns(run ? std::vector{*run} : std::vector<RunReport>());
        });
}

void RunDialog::showRuns(std::vector<RunReport> runs)
{
    m_runs = std::move(runs);
    const bool dryRun = !m_runs.empty() && m_runs.front().dryRun;
    setWindowTitle(dryRun ? tr("Dry run: nothing was changed") : tr("Details"));
    m_runTable->setItems(m_runs, [](const RunReport& run) {
        const QString outcome = toQString(outcomeTitle(run.outcome));
        return TableRow{{run.dryRun ? tr("Would be: %1").arg(outcome) : outcome, toQString(subjectText(run)),
                         run.dryRun ? "" : toQString(run.id), toQString(run.summary())},
                        toneOf(run.outcome)};
    });
    const int shown = std::clamp(static_cast<int>(m_runs.size()), 1, 5);
    m_runTable->setFixedHeight(m_runTable->horizontalHeader()->sizeHint().height() +
                               shown * m_runTable->verticalHeader()->defaultSectionSize() + 4);
    const auto worst = std::ranges::max_element(m_runs, {}, [](const RunReport& run) { return toneOf(run.outcome); });
    m_runTable->selectRow(static_cast<int>(worst - m_runs.begin()));
    show();
}

void RunDialog::showChoice()
{
    const RunReport* chosen = m_runTable->chosenOf(m_runs);
    const RunReport run = chosen != nullptr ? *chosen : RunReport();
    m_faults->setItems(run.faults, faultRow);
    m_faults->selectRow(0);
    showFault();
    m_counts->setItems(run.tables, [](const TableReport& table) {
        TableRow line{{labelledName(table.table, table.label)}};
        for (const auto& [name, field] : RowCountFields) {
            line.cells << countText(table.counts.*field);
        }
        line.cells << toQString(table.mapping + " " + table.mappingVersion);
        return line;
    });
    m_balances->showRuns(run.stands() ? std::vector{run} : std::vector<RunReport>());
    m_tabs->setTabVisible(2, run.job == "import");
    m_tabs->setCurrentIndex(run.faults.empty() ? 1 : 0);
}

const Fault* RunDialog::chosenFault() const
{
    const RunReport* run = m_runTable->chosenOf(m_runs);
    return run != nullptr ? m_faults->chosenOf(run->faults) : nullptr;
}

void RunDialog::showFault()
{
    const Fault* fault = chosenFault();
    // A load keeps no copy of its file.
    const bool isLoad = fault != nullptr && m_runTable->chosenOf(m_runs)->job == "load";
    m_remedy->setText(
        fault != nullptr
            ? toQString(fault->message()) + "\n" +
                  tr("What to do: %1").arg(isLoad ? LoadChoices::remedyOf(*fault) : toQString(fault->remedy()))
            : "");
    m_jump->setEnabled(fault != nullptr && fault->line > 0 && !m_runs.front().dryRun && !isLoad);
}

void RunDialog::jump()
{
    if (const Fault* fault = chosenFault(); fault != nullptr && m_jump->isEnabled()) {
        (new SourceDialog(m_console, m_runTable->chosenOf(m_runs)->id, *fault, this))->show();
    }
}

} // namespace arcferry::ui
