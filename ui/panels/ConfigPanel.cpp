#include "ui/panels/ConfigPanel.h"

#include "core/base/Json.h"
#include "core/base/Rights.h"
#include "core/jobs/Trials.h"
#include "core/site/Holidays.h"
#include "ui/dialogs/DoctorDialog.h"
#include "ui/dialogs/PasswordDialog.h"
#include "ui/dialogs/SendingDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/GridEditor.h"
#include "ui/widgets/HistoryView.h"
#include "ui/widgets/Prompts.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QScrollArea>
#include <QSpinBox>
#include <QTabWidget>

namespace arcferry::ui {

namespace {

struct Stored {
    std::string text;
    Result<Settings> settings;
    std::vector<Version> versions;
    bool writable = false;
    QStringList holidayYears;
};

/// Settings with a mistake in them still have a history, and that is the way back.
Stored readStored(const Path& folder)
{
    const Path file = Site::settingsFile(fullPath(folder));
    const std::string text = readFile(file);
    Stored stored{text, attempt([&] { return Settings::parse(text, file); })};
    const Site site(folder, stored.settings ? *stored.settings : Settings());
    stored.versions = versionsOf(site, file);
    stored.writable = mayWrite(file);
    const Holidays holidays(site.path(&Settings::holidays));
    std::ranges::transform(holidays.years(), std::back_inserter(stored.holidayYears),
                           [](int year) { return toQString(year); });
    return stored;
}

} // namespace

ConfigPanel::ConfigPanel(Console& console)
    : Page(console), m_banner(new Banner(true)),
      m_senders(new GridEditor("senders", tr("Senders"),
                               {{"name", tr("Sender"), {}, {}, 8},
                                {"encoding", tr("Encoding of text files"), {}, {}, 14},
                                {"names", tr("Encoding of file names")}})),
      m_history(new HistoryView),
      m_save(button("saveSettings", tr("&Save"), this, [this] { save(m_settings.toToml()); })),
      m_revert(button("revertSettings", tr("&Discard changes"), this, [this] { discardEdits(); }))
{
    QPushButton* holidays =
        button("importHolidays", tr("Import a holiday calendar…"), this, [this] { importHolidays(); });
    m_editors.push_back(holidays);
    QPushButton* doctor = button("runDoctor", tr("Run the doctor…"), this, [this] {
        (new DoctorDialog([site = Site(this->console().folder(), m_settings)] { return examine(site); }, this))->open();
    });
    // Not among the editors: each user has a keychain of their own.
    QPushButton* password = button("storePassword", tr("Database password…"), this,
                                   [this] { (new PasswordDialog(m_settings.target, this))->open(); });
    QPushButton* sending = button("editSending", tr("What this site sends…"), this,
                                  [this] { SendingDialog::openOver(this, this->console(), m_opening); });
    m_banner->setObjectName("settingsBanner");
    m_holidays->setWordWrap(false);
    m_access->setWordWrap(false);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("settingsTabs");
    tabs->setAccessibleName(tr("Settings"));
    tabs->addTab(sectionForm("", {trialButton("testDatabase", tr("Test the database"), tryDatabase), doctor, password,
                                  nullptr, sending}),
                 tr("General"));
    tabs->addTab(sectionForm("paths", {trialButton("testFolders", tr("Test the folders"), tryFolders), nullptr}),
                 tr("Folders"));
    tabs->addTab(sectionForm("schedule", {holidays, m_holidays, nullptr}), tr("Schedule"));
    tabs->addTab(sectionForm("mail", {trialButton("testMail", tr("Send a test mail"), tryMail), nullptr}),
                 tr("Alert mail"));
    tabs->addTab(sectionForm("limits", {}), tr("Limits"));
    tabs->addTab(sectionForm("audit", {}), tr("Audit and reports"));
    tabs->addTab(sectionForm("tier", {}), tr("Cold store"));
    tabs->addTab(sectionForm("backup", {}), tr("Backup"));
    tabs->addTab(sectionForm("profile", {}), tr("Data profile"));
    QWidget* senders = stacked({m_senders});
    senders->layout()->setContentsMargins(9, 9, 9, 9);
    tabs->addTab(senders, tr("Senders"));
    tabs->addTab(m_history, tr("History"));
    setParts({m_banner, tabs, row({m_access, nullptr, m_revert, m_save})});
    setFocusProxy(tabs);
    connect(m_senders, &GridEditor::edited, this, &ConfigPanel::takeSenders);
    connect(m_history, &HistoryView::restoreAsked, this, &ConfigPanel::save);
    showSettings();
}

void ConfigPanel::takeEditsOf(const ConfigPanel& other)
{
    if (other.m_edited) {
        m_settings = other.m_settings;
        m_savedText = other.m_savedText;
        m_editable = other.m_editable;
        showSettings();
        noteEdit();
    }
}

QWidget* ConfigPanel::sectionForm(std::string_view section, std::initializer_list<QWidget*> foot)
{
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    for (const SettingKey& key : settingKeys()) {
        if (key.section == section) {
            form->addRow(QCoreApplication::translate("Setting", key.label), m_editors.emplace_back(editorFor(key)));
        }
    }
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    content->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);
    QHBoxLayout* buttons = row(foot);
    buttons->setContentsMargins(9, 0, 9, 9);
    return stacked({scroller, buttons});
}

QWidget* ConfigPanel::editorFor(const SettingKey& key)
{
    const auto bind = [&](auto* editor, auto member, auto signal, auto get, auto set) {
        editor->setObjectName(toQString(key.section) + "." + toQString(key.name));
        editor->setAccessibleName(QCoreApplication::translate("Setting", key.label));
        connect(editor, signal, this, [this, editor, member, get] {
            m_settings.*member = get(*editor);
            noteEdit();
        });
        m_showValues.emplace_back([this, editor, member, set] {
            const QSignalBlocker quiet(editor);
            set(*editor, m_settings.*member);
        });
        return editor;
    };
    if (const auto* flag = std::get_if<bool Settings::*>(&key.member)) {
        return bind(new QCheckBox, *flag, &QCheckBox::toggled, std::mem_fn(&QCheckBox::isChecked),
                    std::mem_fn(&QCheckBox::setChecked));
    }
    if (const auto* number = std::get_if<std::int64_t Settings::*>(&key.member)) {
        auto* box = new QSpinBox;
        box->setRange(0, 1'000'000'000);
        box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        return bind(box, *number, &QSpinBox::valueChanged, std::mem_fn(&QSpinBox::value),
                    [](QSpinBox& spin, std::int64_t value) { spin.setValue(static_cast<int>(value)); });
    }
    const auto text = std::get<std::string Settings::*>(key.member);
    QLineEdit* edit = bind(
        new QLineEdit, text, &QLineEdit::textChanged, [](const QLineEdit& line) { return textIn(&line); },
        [](QLineEdit& line, const std::string& value) { line.setText(toQString(value)); });
    const bool isPath = key.section == "paths" || key.name.ends_with("folder") || text == &Settings::coldStore;
    return isPath ? withBrowseButton(edit, text != &Settings::journal && text != &Settings::packetList) : edit;
}

QPushButton* ConfigPanel::trialButton(const char* id, const QString& text, std::string (*trial)(const Site&))
{
    return button(id, text, this, [this, trial] {
        m_banner->say(Tone::Busy, tr("Testing…"));
        m_testing.run([trial, site = Site(console().folder(), m_settings)] { return trial(site); },
                      [this](const Result<std::string>& found) { m_banner->say(found); });
    });
}

void ConfigPanel::reload()
{
    m_reading.run(
        [folder = console().folder()] { return readStored(folder); },
        [this](Result<Stored>& stored) {
            if (!stored) {
                return m_banner->say(stored.error());
            }
            m_holidays->setText(stored->holidayYears.isEmpty()
                                    ? tr("Without one, Monday to Friday are the working days.")
                                    : tr("Calendars: %1").arg(stored->holidayYears.join(", ")));
            m_access->setText(stored->writable ? "" : tr("Read-only: only the administrator may change the settings."));
            m_history->setVersions(stored->versions, stored->writable);
            m_history->setPresentText(stored->text);
            if (m_edited || (m_showsStored && stored->text == m_savedText && m_editable == stored->writable)) {
                return;
            }
            m_savedText = stored->text;
            m_showsStored = true;
            m_editable = stored->writable && stored->settings;
            if (stored->settings) {
                m_settings = *stored->settings;
            } else {
                m_banner->say(stored->settings.error());
            }
            showSettings();
        });
}

void ConfigPanel::showSettings()
{
    for (const auto& showValue : m_showValues) {
        showValue();
    }
    for (QWidget* editor : m_editors) {
        editor->setEnabled(m_editable);
    }
    m_senders->setReadOnly(!m_editable);
    m_senders->setItems(jsonArray(m_settings.senders, [](const auto& sender) {
        return QJsonObject{{"name", toQString(sender.first)},
                           {"encoding", toQString(sender.second.encoding)},
                           {"names", toQString(sender.second.nameEncoding)}};
    }));
    m_save->setEnabled(false);
    m_revert->setEnabled(false);
}

void ConfigPanel::takeSenders()
{
    m_settings.senders.clear();
    for (const QJsonObject& sender : objectsOf(m_senders->items())) {
        m_settings.senders[textOf(sender["name"])] = {textOf(sender["encoding"]), textOf(sender["names"])};
    }
    m_settings.senders.erase("");
    noteEdit();
}

void ConfigPanel::noteEdit()
{
    m_edited = true;
    m_save->setEnabled(true);
    m_revert->setEnabled(true);
}

void ConfigPanel::discardEdits()
{
    m_edited = false;
    m_showsStored = false;
    reload();
}

void ConfigPanel::save(const std::string& text)
{
    // A second click would take the first one's change for somebody else's.
    if (m_saving.isBusy()) {
        return;
    }
    const auto write = [folder = fullPath(console().folder()), opened = m_savedText, text] {
        const Site site(folder, Settings::parse(text, {}));
        DatabaseUrl::parse(site.settings().target);
        saveVersion(site, Site::settingsFile(folder), opened, text);
    };
    m_saving.run(write, [this, text](const auto& saved) {
        if (!saved) {
            return m_banner->say(Tone::Bad, tr("Not saved. %1").arg(toQString(saved.error().message())));
        }
        m_banner->say(Tone::Good, tr("The settings are saved."));
        m_savedText = text;
        discardEdits();
        console().refresh();
    });
}

void ConfigPanel::importHolidays()
{
    chooseFile(this, tr("Holiday calendar"), false, [this](const Path& file) {
        console().ask(
            m_importing, [file](const Site& site) { return Holidays::import(file, site.path(&Settings::holidays)); },
            [this](int year) {
                m_banner->say(Tone::Good, tr("The holidays of %1 are imported.").arg(year));
                console().refresh();
            });
    });
}

} // namespace arcferry::ui
