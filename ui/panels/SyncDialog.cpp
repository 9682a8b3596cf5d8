#include "ui/panels/SyncDialog.h"

#include "ui/widgets/Banner.h"
#include "ui/widgets/GridEditor.h"
#include "ui/widgets/HistoryView.h"

#include <QFormLayout>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>
#include <QTabWidget>

namespace arcferry::ui {

namespace {

enum Tab { Form, Text };

std::string textIn(const QLineEdit* edit)
{
    return edit->text().trimmed().toStdString();
}

std::vector<std::string> namesIn(const QLineEdit* edit)
{
    std::vector<std::string> names;
    for (const QString& name : edit->text().replace(u'，', u',').split(u',')) {
        names.insert(names.end(), name.trimmed().isEmpty() ? 0 : 1, name.trimmed().toStdString());
    }
    return names;
}

} // namespace

SyncDialog::SyncDialog(Console& console, const SyncState& state, QWidget* parent)
    : QDialog(parent), m_console(console), m_opened(state.text), m_banner(new Banner), m_tabs(new QTabWidget),
      m_name(lineEdit("syncName", tr("Name"))), m_from(lineEdit("syncFrom", tr("Source"))),
      m_to(lineEdit("syncTo", tr("Target"))), m_tables(lineEdit("syncOnly", tr("Only these tables"))),
      m_excluded(lineEdit("syncExcluded", tr("Not these tables"))), m_times(lineEdit("syncTimes", tr("Every day at"))),
      m_sweep(lineEdit("syncSweep", tr("Hours between sweeps"))),
      m_rules(new GridEditor("syncRules", tr("Tables with a stamp or a mapping"),
                             {{.key = "table", .title = tr("Table"), .width = 10},
                              {.key = "stamp", .title = tr("Time stamp or serial column")},
                              {.key = "overlap", .title = tr("Overlap, in minutes or numbers")},
                              {.key = "mapping", .title = tr("Mapping file")}})),
      m_text(new LinesView("syncText", tr("The file"))), m_history(new HistoryView)
{
    const std::string& name = state.definition.name;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(name.empty() ? tr("New sync") : tr("Sync %1").arg(toQString(name)));
    resize(860, 560);
    m_banner->setObjectName("syncVerdict");
    m_tabs->setObjectName("syncEditors");
    m_tabs->setAccessibleName(windowTitle());
    m_tabs->addTab(makeForm(state.mayEdit), tr("Definition"));
    m_tabs->addTab(m_text, m_text->accessibleName());
    m_tabs->addTab(m_history, tr("Versions"));
    QPushButton* saving = button("saveSync", tr("Save"), this, [this] { save(); });
    saving->setEnabled(state.mayEdit);
    setLayout(row({stacked(
        {m_banner, m_tabs, row({nullptr, saving, button("close", tr("Cancel"), this, [this] { reject(); })})})}));
    m_name->setText(toQString(name));
    m_name->setEnabled(name.empty());
    m_text->setReadOnly(!state.mayEdit);
    connect(m_text, &QPlainTextEdit::textChanged, this, &SyncDialog::takeText);
    connect(m_history, &HistoryView::restoreAsked, this, [this](const std::string& text) {
        m_text->setPlainText(toQString(text));
        save();
    });
    if (name.empty()) {
        takeForm();
        return;
    }
    m_text->setPlainText(toQString(state.text));
    console.ask(
        m_reading, [name](const Site& site) { return versionsOf(site, syncFile(site, name)); },
        [this, mayEdit = state.mayEdit](std::vector<Version>& versions) {
            m_history->setVersions(std::move(versions), mayEdit);
        });
}

QWidget* SyncDialog::makeForm(bool mayEdit)
{
    m_name->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([\p{L}\p{N}_-]+)"), this));
    m_sweep->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,6}"), this));
    const std::pair<QLineEdit*, QString> lines[]{
        {m_name, ""},
        {m_from, "oracle://user@host:1521/service"},
        {m_to, tr("The site's archive, or a URL like mysql://user@host:3306/db")},
        {m_tables, tr("All; or names with * and ?, and commas between")},
        {m_excluded, ""},
        {m_times, tr("Never; or like 02:00, 13:00")},
        {m_sweep, toQString(SyncDefinition().sweepHours)}};
    auto* form = new QFormLayout;
    for (const auto& [edit, hint] : lines) {
        edit->setPlaceholderText(hint);
        edit->setReadOnly(!mayEdit);
        form->addRow(edit->accessibleName(), edit);
        connect(edit, &QLineEdit::textEdited, this, &SyncDialog::takeForm);
    }
    m_rules->setReadOnly(!mayEdit);
    connect(m_rules, &GridEditor::edited, this, &SyncDialog::takeForm);
    QWidget* page = stacked({form,
                             hintLabel(tr("Most tables need no line here. Of one with a stamp only the recent rows are "
                                          "read, and its deleted rows are found at the next sweep.")),
                             m_rules});
    page->layout()->setContentsMargins(8, 8, 8, 8);
    return page;
}

void SyncDialog::takeForm()
{
    SyncDefinition sync{{}, textIn(m_from), textIn(m_to), namesIn(m_tables), namesIn(m_excluded), textIn(m_times)};
    sync.sweepHours = m_sweep->text().isEmpty() ? sync.sweepHours : m_sweep->text().toLongLong();
    for (const auto& item : m_rules->items()) {
        const auto cell = [rule = item.toObject()](const char* key) { return rule[key].toString().trimmed(); };
        bool isNumber = false;
        const std::int64_t overlap = cell("overlap").toLongLong(&isNumber);
        // Saving refuses a negative one, and so one that is no number.
        if (!cell("table").isEmpty()) {
            sync.rules[cell("table").toStdString()] = {
                cell("stamp").toStdString(),
                cell("overlap").isEmpty() ? std::nullopt : std::optional<std::int64_t>(isNumber ? overlap : -1),
                cell("mapping").toStdString()};
        }
    }
    const QScopedValueRollback taking(m_isTakingForm, true);
    m_text->setPlainText(toQString(sync.toToml()));
}

void SyncDialog::takeText()
{
    const std::string text = m_text->toPlainText().toStdString();
    m_history->setPresentText(text);
    if (m_isTakingForm) {
        return;
    }
    const Result<SyncDefinition> sync = attempt([&] { return SyncDefinition::parse(text, textIn(m_name) + ".toml"); });
    // The form would write over what it could not read.
    if (!sync) {
        m_tabs->setCurrentIndex(Text);
    }
    m_tabs->setTabEnabled(Form, static_cast<bool>(sync));
    if (!sync) {
        m_banner->say(sync.error());
        return;
    }
    m_banner->hide();
    m_from->setText(toQString(sync->from));
    m_to->setText(toQString(sync->to));
    m_tables->setText(toQString(joined(sync->tables, ", ")));
    m_excluded->setText(toQString(joined(sync->excluded, ", ")));
    m_times->setText(toQString(sync->times));
    m_sweep->setText(toQString(sync->sweepHours));
    QJsonArray rules;
    for (const auto& [table, rule] : sync->rules) {
        rules.append(QJsonObject{{"table", toQString(table)},
                                 {"stamp", toQString(rule.stamp)},
                                 {"overlap", rule.overlap ? toQString(*rule.overlap) : ""},
                                 {"mapping", toQString(rule.mapping.string())}});
    }
    m_rules->setItems(rules);
}

void SyncDialog::save()
{
    const auto work = [folder = m_console.folder(), name = m_name->text().toStdString(), opened = m_opened,
                       text = m_text->toPlainText().toStdString(), now = QDateTime::currentDateTime()] {
        saveSyncDefinition(Site::open(folder), name, opened, text, now);
    };
    if (!m_saving.isBusy()) {
        m_saving.run(work, [this](const auto& saved) {
            saved ? accept() : m_banner->say(Tone::Bad, tr("Not saved: %1").arg(toQString(saved.error().message())));
        });
    }
}

} // namespace arcferry::ui
