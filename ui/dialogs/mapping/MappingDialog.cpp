#include "ui/dialogs/mapping/MappingDialog.h"

#include "core/base/Json.h"
#include "core/base/Rights.h"
#include "core/rules/MappingDraft.h"
#include "ui/dialogs/mapping/ChecksTab.h"
#include "ui/dialogs/mapping/ColumnsTab.h"
#include "ui/dialogs/mapping/ListsTab.h"
#include "ui/dialogs/mapping/PreviewPane.h"
#include "ui/dialogs/mapping/SourceTab.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/HistoryView.h"
#include "ui/widgets/Prompts.h"

#include <QCheckBox>
#include <QTabWidget>

namespace arcferry::ui {

namespace {

struct Checked {
    QStringList liveColumns;
    Result<Preview> preview;
};

Checked checkText(const Site& site, const Path& file, const std::string& text, const PacketSample* sample)
{
    Checked checked{{}, attempt([&] { return previewMapping(site, parseMapping(text, file), sample); })};
    // Also for a mapping with mistakes: matching by name is one way to mend it.
    const auto table = attempt(
        [&] { return liveTable(*site.openTarget(), textOf(draftOf(text, file).value("target")["table"]), {}); });
    for (const Column& column : table ? table->columns : std::vector<Column>()) {
        checked.liveColumns << toQString(column.name);
    }
    return checked;
}

} // namespace

MappingDialog::MappingDialog(Console& console, Path file, const std::string& proposal, QWidget* parent)
    : QDialog(parent), m_console(console), m_file(std::move(file)), m_tabs(new QTabWidget), m_columns(new ColumnsTab),
      m_plain(new LinesView("mappingText", tr("The mapping's text"))), m_history(new HistoryView),
      m_preview(new PreviewPane(console)), m_verdict(new Banner),
      m_save(button("saveMapping", tr("&Save as a new version"), this, [this] { save(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Mapping %1").arg(toQString(m_file.stem().string())));
    resize(1240, 680);
    addTabs();
    m_verdict->setObjectName("verdict");
    m_save->setEnabled(false);
    QHBoxLayout* foot = row({m_verdict, m_save, button("close", tr("Close"), this, [this] { reject(); })});
    foot->setStretchFactor(m_verdict, 1);
    setLayout(row({stacked({splitter(Qt::Vertical, {{m_tabs, 2}, {m_preview, 1}}), foot})}));
    m_verdict->say(Tone::Busy, tr("Checking…"));
    m_typing.setSingleShot(true);
    m_typing.setInterval(150);
    connect(&m_typing, &QTimer::timeout, this, &MappingDialog::check);
    connect(m_preview, &PreviewPane::sampleChanged, this, &MappingDialog::check);
    // The window's own banner is behind this dialog.
    connect(&console, &Console::problemFound, this, [this](const Fault& fault) { m_verdict->say(fault); });
    load(proposal);
}

void MappingDialog::addTabs()
{
    const std::pair<DraftTab*, QString> tabs[]{{m_columns, tr("Columns")},
                                               {new SourceTab, tr("Source")},
                                               {new ChecksTab, tr("Checks")},
                                               {new ListsTab, tr("Code lists")}};
    for (const auto& [tab, title] : tabs) {
        m_tabs->addTab(tab, title);
        connect(tab, &DraftTab::edited, this, [this, edited = tab] {
            edited->store(m_draft);
            setText(textOfDraft(m_draft));
        });
    }
    m_tabs->setObjectName("mappingTabs");
    m_tabs->setAccessibleName(tr("Parts of the mapping"));
    m_tabs->addTab(m_plain, tr("Text, with joins and routes"));
    m_tabs->addTab(m_history, tr("Versions"));
    m_plain->setReadOnly(false);
    connect(m_tabs, &QTabWidget::currentChanged, this, &MappingDialog::showTab);
    connect(m_plain, &QPlainTextEdit::textChanged, this, [this] { setText(m_plain->toPlainText().toStdString()); });
    connect(m_history, &HistoryView::restoreAsked, this, [this](const std::string& text) {
        setText(text);
        save();
    });
}

void MappingDialog::load(const std::string& proposal)
{
    const auto read = [file = m_file, isNew = !proposal.empty()](const Site& site) {
        return std::tuple(isNew ? "" : readFile(file), versionsOf(site, file), mayWrite(file));
    };
    m_console.ask(m_loading, read, [this, proposal](auto& stored) {
        m_savedText = std::get<0>(stored);
        m_writable = std::get<2>(stored);
        m_history->setVersions(std::get<1>(stored), m_writable);
        setText(proposal.empty() ? m_savedText : proposal);
        showTab();
        check();
        if (!m_writable) {
            makeReadOnly();
        }
    });
}

void MappingDialog::makeReadOnly()
{
    setWindowTitle(tr("Mapping %1 (read-only)").arg(toQString(m_file.stem().string())));
    m_plain->setReadOnly(true);
    std::ranges::for_each(m_tabs->findChildren<GridEditor*>(), [](GridEditor* grid) { grid->setReadOnly(true); });
    std::ranges::for_each(m_tabs->findChildren<QLineEdit*>(), [](QLineEdit* edit) { edit->setReadOnly(true); });
    std::ranges::for_each(m_tabs->findChildren<QComboBox*>(), [](QWidget* box) { box->setEnabled(false); });
    std::ranges::for_each(m_tabs->findChildren<QCheckBox*>(), [](QWidget* box) { box->setEnabled(false); });
}

void MappingDialog::showTab()
{
    const Result<QJsonObject> draft = attempt([this] { return draftOf(m_text, m_file); });
    if (auto* tab = qobject_cast<DraftTab*>(m_tabs->currentWidget()); tab != nullptr && draft) {
        m_draft = *draft;
        tab->showDraft(m_draft);
    } else if (tab != nullptr) {
        // Text that is not even TOML can only be mended as text.
        m_tabs->setCurrentWidget(m_plain);
    } else if (m_tabs->currentWidget() == m_plain) {
        const QSignalBlocker quiet(m_plain);
        m_plain->setPlainText(toQString(m_text));
    }
}

void MappingDialog::setText(const std::string& text)
{
    m_text = text;
    m_history->setPresentText(text);
    m_save->setEnabled(m_writable && m_text != m_savedText);
    m_typing.start();
}

void MappingDialog::check()
{
    m_typing.stop();
    const auto work = [file = m_file, text = m_text, sample = m_preview->sample()](const Site& site) {
        return checkText(site, file, text, sample.get());
    };
    m_console.ask(m_checking, work, [this](const Checked& checked) {
        m_columns->setLiveColumns(checked.liveColumns);
        if (!checked.preview) {
            return showMistake(checked.preview.error());
        }
        m_columns->markMistake(-1, 0);
        m_preview->showPreview(*checked.preview);
        m_verdict->say(Tone::Good, m_text == m_savedText ? tr("The mapping is saved, and suits its table.")
                                                         : tr("The mapping suits its table. It is not saved yet."));
    });
}

void MappingDialog::showMistake(const Fault& fault)
{
    const int column = fault.file == m_file ? columnAtLine(m_text, m_file, fault.line) : -1;
    m_columns->markMistake(column, toQString(fault.column).toInt());
    const bool showLine = m_tabs->currentWidget() == m_plain && fault.line > 0;
    m_verdict->say(Tone::Bad, showLine ? tr("Line %1: %2").arg(toQString(fault.line), toQString(fault.message()))
                                       : toQString(fault.message()));
}

void MappingDialog::save()
{
    // A second click would take the first one's change for somebody else's.
    if (m_saving.isBusy()) {
        return;
    }
    // What an earlier check has yet to say must not cover the answer.
    m_typing.stop();
    m_checking.forget();
    const auto write = [folder = m_console.folder(), file = m_file, opened = m_savedText, text = m_text] {
        const Site site = Site::open(folder);
        previewMapping(site, parseMapping(text, file), nullptr);
        saveVersion(site, file, opened, text);
        return std::pair(text, versionsOf(site, file));
    };
    m_saving.run(write, [this](const auto& saved) {
        if (!saved) {
            return m_verdict->say(Tone::Bad, tr("Not saved. %1").arg(toQString(saved.error().message())));
        }
        m_savedText = saved->first;
        m_history->setVersions(saved->second, m_writable);
        setText(std::string(m_text));
        check();
        m_console.refresh();
    });
}

void MappingDialog::reject()
{
    if (m_text == m_savedText) {
        QDialog::reject();
    } else {
        confirm(this, tr("Close without saving?"), tr("The changes to this mapping would be lost."),
                tr("Discard the changes"), [this] { QDialog::reject(); });
    }
}

} // namespace arcferry::ui
