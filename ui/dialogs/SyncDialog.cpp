#include "ui/dialogs/SyncDialog.h"

#include "core/base/Json.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/GridEditor.h"

#include <QFormLayout>

namespace arcferry::ui {

SyncDialog::SyncDialog(Console& console, const SyncState& state, QWidget* parent)
    : DefinitionDialog(console, state.text, state.mayEdit, parent), m_name(fileStemEdit("syncName", tr("Name"))),
      m_from(lineEdit("syncFrom", tr("Source"))), m_to(lineEdit("syncTo", tr("Target"))),
      m_tables(lineEdit("syncOnly", tr("Only these tables"))),
      m_excluded(lineEdit("syncExcluded", tr("Not these tables"))), m_times(lineEdit("syncTimes", tr("Every day at"))),
      m_sweep(lineEdit("syncSweep", tr("Hours between sweeps"))),
      m_rules(new GridEditor("syncRules", tr("Tables with a stamp or a mapping"),
                             {{.key = "table", .title = tr("Table"), .width = 10},
                              {.key = "stamp", .title = tr("Time stamp or serial column")},
                              {.key = "overlap", .title = tr("Overlap, in minutes or numbers")},
                              {.key = "mapping", .title = tr("Mapping file")}}))
{
    const std::string& name = state.definition.name;
    setWindowTitle(name.empty() ? tr("New sync") : tr("Sync %1").arg(toQString(name)));
    m_name->setText(toQString(name));
    m_name->setEnabled(name.empty());
    m_rules->setReadOnly(!state.mayEdit);
    connect(m_rules, &GridEditor::edited, this, &SyncDialog::takeForm);
    begin(stacked({formOf({{m_name, ""},
                           {m_from, "oracle://user@host:1521/service"},
                           {m_to, tr("The site's archive, or a URL like mysql://user@host:3306/db")},
                           {m_tables, tr("All; or names with * and ?, and commas between")},
                           {m_excluded, ""},
                           {m_times, tr("Never; or like 02:00, 13:00")},
                           {m_sweep, toQString(SyncDefinition().sweepHours)}}),
                   hintLabel(tr("Most tables need no line here. Of one with a stamp only the recent rows are "
                                "read, and its deleted rows are found at the next sweep.")),
                   m_rules}),
          [name](const Site& site) { return syncFile(site, name); });
}

std::string SyncDialog::textOfForm() const
{
    SyncDefinition sync{
        {}, textIn(m_from), textIn(m_to), namesIn(textIn(m_tables)), namesIn(textIn(m_excluded)), textIn(m_times)};
    sync.sweepHours = countIn(textIn(m_sweep)).value_or(sync.sweepHours);
    for (const QJsonObject& rule : objectsOf(m_rules->items())) {
        sync.rules[cellIn(rule, "table")] = {cellIn(rule, "stamp"), countIn(cellIn(rule, "overlap")),
                                             cellIn(rule, "mapping")};
    }
    sync.rules.erase("");
    return sync.toToml();
}

void SyncDialog::showInForm(const std::string& text)
{
    const SyncDefinition sync = SyncDefinition::parse(text, textIn(m_name) + ".toml");
    m_from->setText(toQString(sync.from));
    m_to->setText(toQString(sync.to));
    m_tables->setText(toQString(joined(sync.tables, ", ")));
    m_excluded->setText(toQString(joined(sync.excluded, ", ")));
    m_times->setText(toQString(sync.times));
    m_sweep->setText(toQString(sync.sweepHours));
    m_rules->setItems(jsonArray(sync.rules, [](const auto& entry) {
        const auto& [table, rule] = entry;
        return QJsonObject{{"table", toQString(table)},
                           {"stamp", toQString(rule.stamp)},
                           {"overlap", rule.overlap ? toQString(*rule.overlap) : ""},
                           {"mapping", toQString(rule.mapping.string())}};
    }));
}

DefinitionDialog::Saver SyncDialog::saver() const
{
    return [name = textIn(m_name)](const Site& site, const std::string& opened, const std::string& text) {
        saveSyncDefinition(site, name, opened, text, QDateTime::currentDateTime());
    };
}

} // namespace arcferry::ui
