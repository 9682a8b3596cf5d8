#include "ui/dialogs/DefinitionDialog.h"

#include "ui/widgets/Banner.h"
#include "ui/widgets/HistoryView.h"

#include <QFormLayout>
#include <QScopedValueRollback>
#include <QTabWidget>

namespace arcferry::ui {

namespace {

enum Tab { Form, Text };

} // namespace

DefinitionDialog::DefinitionDialog(Console& console, std::string opened, bool mayEdit, QWidget* parent)
    : QDialog(parent), m_console(console), m_opened(std::move(opened)), m_mayEdit(mayEdit), m_banner(new Banner),
      m_tabs(new QTabWidget), m_text(new LinesView("definitionText", tr("The file"))), m_history(new HistoryView)
{
    setAttribute(Qt::WA_DeleteOnClose);
    resize(900, 600);
    m_banner->setObjectName("definitionVerdict");
    m_tabs->setObjectName("definitionEditors");
    m_text->setReadOnly(!mayEdit);
    QPushButton* saving = button("saveDefinition", tr("Save"), this, [this] { save(); });
    saving->setEnabled(mayEdit);
    setLayout(row({stacked(
        {m_banner, m_tabs, row({nullptr, saving, button("close", tr("Cancel"), this, [this] { reject(); })})})}));
    connect(m_text, &QPlainTextEdit::textChanged, this, &DefinitionDialog::takeText);
    connect(m_history, &HistoryView::restoreAsked, this, [this](const std::string& text) {
        m_text->setPlainText(toQString(text));
        save();
    });
}

void DefinitionDialog::begin(QWidget* form, const std::function<Path(const Site&)>& file)
{
    form->layout()->setContentsMargins(8, 8, 8, 8);
    m_tabs->setAccessibleName(windowTitle());
    m_tabs->addTab(form, tr("Definition"));
    m_tabs->addTab(m_text, m_text->accessibleName());
    m_tabs->addTab(m_history, tr("Versions"));
    if (m_opened.empty()) {
        return takeForm();
    }
    m_text->setPlainText(toQString(m_opened));
    m_console.ask(
        m_reading, [file](const Site& site) { return versionsOf(site, file(site)); },
        [this](std::vector<Version>& versions) { m_history->setVersions(std::move(versions), m_mayEdit); });
}

QFormLayout* DefinitionDialog::formOf(std::initializer_list<std::pair<QLineEdit*, QString>> lines)
{
    auto* form = new QFormLayout;
    for (const auto& [edit, hint] : lines) {
        edit->setPlaceholderText(hint);
        edit->setReadOnly(!m_mayEdit);
        form->addRow(edit->accessibleName(), edit);
        connect(edit, &QLineEdit::textEdited, this, &DefinitionDialog::takeForm);
    }
    return form;
}

std::string DefinitionDialog::cellIn(const QJsonObject& item, const char* key)
{
    return item[key].toString().trimmed().toStdString();
}

std::vector<std::string> DefinitionDialog::namesIn(const std::string& text)
{
    std::vector<std::string> names;
    for (const QString& name : toQString(text).replace(u'，', u',').split(u',')) {
        if (!name.trimmed().isEmpty()) {
            names.push_back(name.trimmed().toStdString());
        }
    }
    return names;
}

std::optional<std::int64_t> DefinitionDialog::countIn(const std::string& text)
{
    bool isNumber = false;
    const std::int64_t count = toQString(text).toLongLong(&isNumber);
    return text.empty() ? std::nullopt : std::optional<std::int64_t>(isNumber ? count : -1);
}

void DefinitionDialog::takeForm()
{
    const QScopedValueRollback taking(m_isTakingForm, true);
    m_text->setPlainText(toQString(textOfForm()));
}

void DefinitionDialog::takeText()
{
    const std::string text = m_text->toPlainText().toStdString();
    m_history->setPresentText(text);
    if (m_isTakingForm) {
        return;
    }
    const auto shown = attempt([&] { showInForm(text); });
    if (shown) {
        m_banner->hide();
    } else {
        m_banner->say(shown.error());
        m_tabs->setCurrentIndex(Text);
    }
    // The form would write over what it could not read.
    m_tabs->setTabEnabled(Form, static_cast<bool>(shown));
}

void DefinitionDialog::test(const std::function<std::string(const Site&, const std::string&)>& trial)
{
    m_banner->say(Tone::Busy, tr("Testing…"));
    m_testing.run([trial, folder = m_console.folder(),
                   text = m_text->toPlainText().toStdString()] { return trial(Site::open(folder), text); },
                  [this](const Result<std::string>& found) { m_banner->say(found); });
}

void DefinitionDialog::save()
{
    const auto work = [write = saver(), folder = m_console.folder(), opened = m_opened,
                       text = m_text->toPlainText().toStdString()] { write(Site::open(folder), opened, text); };
    if (!m_saving.isBusy()) {
        m_saving.run(work, [this](const auto& saved) {
            saved ? accept() : m_banner->say(Tone::Bad, tr("Not saved: %1").arg(toQString(saved.error().message())));
        });
    }
}

} // namespace arcferry::ui
