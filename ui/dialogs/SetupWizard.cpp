#include "ui/dialogs/SetupWizard.h"

#include "core/base/FileSystem.h"
#include "core/jobs/Setup.h"
#include "ui/dialogs/DoctorDialog.h"
#include "ui/dialogs/PasswordDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/LinesView.h"

#include <QFormLayout>
#include <QRadioButton>

namespace arcferry::ui {

namespace {

QRadioButton* radio(const char* id, const QString& text)
{
    auto* made = new QRadioButton(text);
    made->setObjectName(id);
    return made;
}

QWizardPage* wizardPage(const QString& title, QLayout* layout)
{
    auto* page = new QWizardPage;
    page->setTitle(title);
    page->setLayout(layout);
    return page;
}

/// The largest text file is the likeliest to hold names.
TextExcerpt firstLinesOf(const Path& packet, const Settings& settings)
{
    const PacketSample sample(packet, settings);
    const auto& texts = sample.contents().texts();
    const auto weight = [](const PacketEntry& entry) {
        return std::pair(!lowerAscii(entry.name).starts_with("scanfiles."), entry.size);
    };
    return texts.empty()
               ? TextExcerpt()
               : readExcerpt(sample.folder() / std::ranges::max_element(texts, {}, weight)->name, sample.encoding(), 1);
}

} // namespace

SetupWizard::SetupWizard(const Path& folder, QWidget* parent)
    : QWizard(parent), m_demo(radio("demo", tr("&Try a demo, with invented packets"))),
      m_own(radio("own", tr("Set up &our own folders and database"))),
      m_existing(radio("existing", tr("Open a site that &exists"))),
      m_folder(lineEdit("siteFolder", tr("The site's folder"))),
      m_inbox(lineEdit("inbox", tr("Inbox, where packets arrive"))), m_store(lineEdit("store", tr("Picture store"))),
      m_target(lineEdit("target", tr("Archive database"))), m_times(lineEdit("times", tr("Import every day at"))),
      m_packet(lineEdit("samplePacket", tr("A real packet"))),
      m_encoding(comboBox("encoding", tr("Encoding"), {"UTF-8", "GB18030"})),
      m_lines(new LinesView("sampleLines", tr("The packet's first lines"))), m_choiceBanner(new Banner),
      m_encodingBanner(new Banner)
{
    setWindowTitle(tr("Welcome to Arcferry"));
    setWizardStyle(ClassicStyle);
    setOption(NoBackButtonOnStartPage);
    resize(780, 500);
    m_folder->setText(toQString(folder.string()));
    m_encodingBanner->setObjectName("encodingVerdict");
    addPage(choicePage());
    addPage(foldersPage());
    addPage(encodingPage());
    // The demo gets a folder of its own, so that invented records never share one with real ones.
    connect(m_demo, &QRadioButton::toggled, this, [this, folder](bool demo) {
        if (!m_folder->isModified()) {
            m_folder->setText(toQString(folder.string()) + (demo ? "-demo" : ""));
        }
    });
    connect(m_own, &QRadioButton::toggled, this, [this](bool own) { page(0)->setFinalPage(!own); });
    m_demo->setChecked(true);
}

QWizardPage* SetupWizard::choicePage()
{
    auto* form = new QFormLayout;
    form->addRow(hintLabel(tr("Arcferry moves each day's records and scans into the archive, whole or not at all. A "
                              "site is the folder that holds its settings, mappings and logs.")));
    for (QWidget* choice : {m_demo, m_own, m_existing}) {
        form->addRow(choice);
    }
    form->addRow(m_folder->accessibleName(), withBrowseButton(m_folder, true));
    form->addRow(m_choiceBanner);
    form->setVerticalSpacing(12);
    return wizardPage(tr("How do you want to start?"), form);
}

QWizardPage* SetupWizard::foldersPage()
{
    const Settings usual;
    m_inbox->setText(toQString(usual.inbox));
    m_store->setText(toQString(usual.store));
    m_target->setText(toQString(usual.target));
    m_times->setPlaceholderText(tr("Like 18:30. Empty: only when somebody clicks."));
    auto* form = new QFormLayout;
    form->addRow(
        hintLabel(tr("A name without a path lies in the site's folder. Tables that the database lacks are made.")));
    form->addRow(m_inbox->accessibleName(), withBrowseButton(m_inbox, true));
    form->addRow(m_store->accessibleName(), withBrowseButton(m_store, true));
    form->addRow(m_target->accessibleName(), m_target);
    form->addRow(
        "", hintLabel(
                tr("A server is written postgresql://USER@HOST:PORT/DATABASE, and likewise with mysql: or oracle:.")));
    form->addRow("", row({ui::button("storePassword", tr("Database password…"), this,
                                     [this] { (new PasswordDialog(chosenSettings().target, this))->open(); }),
                          ui::button("runDoctor", tr("Run the doctor…"), this, [this] { runDoctor(); }), nullptr}));
    form->addRow(m_times->accessibleName(), m_times);
    return wizardPage(tr("Folders and database"), form);
}

void SetupWizard::runDoctor()
{
    (new DoctorDialog([site = Site(siteFolder(), chosenSettings())] { return examineBeforeSetup(site); }, this))
        ->open();
}

QWizardPage* SetupWizard::encodingPage()
{
    auto* form = new QFormLayout;
    form->addRow(hintLabel(tr("Choose a packet from your sender, then the encoding in which its names read correctly. "
                              "Older systems mostly write GB18030.")));
    form->addRow(m_packet->accessibleName(), withBrowseButton(m_packet, false));
    form->addRow(m_encoding->accessibleName(), m_encoding);
    form->addRow(m_lines);
    form->addRow(m_encodingBanner);
    connect(m_packet, &QLineEdit::textChanged, this, &SetupWizard::previewEncoding);
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &SetupWizard::previewEncoding);
    return wizardPage(tr("The sender's encoding"), form);
}

void SetupWizard::previewEncoding()
{
    if (m_packet->text().isEmpty()) {
        m_previewing.forget();
        m_lines->clear();
        m_encodingBanner->hide();
        return;
    }
    m_previewing.run(
        [packet = m_packet->text().toStdString(), settings = chosenSettings()] {
            return firstLinesOf(packet, settings);
        },
        [this](const Result<TextExcerpt>& excerpt) {
            m_lines->showExcerpt(excerpt ? *excerpt : TextExcerpt());
            if (!excerpt) {
                m_encodingBanner->say(Tone::Bad, toQString(excerpt.error().message()));
            } else if (excerpt->hasBadBytes) {
                m_encodingBanner->say(
                    Tone::Bad, tr("This text is not %1. Try the other encoding.").arg(toQString(excerpt->encoding)));
            } else {
                m_encodingBanner->say(Tone::Good, tr("The bytes fit %1. Please check that the names read correctly.")
                                                      .arg(toQString(excerpt->encoding)));
            }
        });
}

Settings SetupWizard::chosenSettings() const
{
    return {.target = textIn(m_target),
            .encoding = m_encoding->currentText().toStdString(),
            .inbox = textIn(m_inbox),
            .store = textIn(m_store),
            .importTimes = textIn(m_times)};
}

Path SetupWizard::siteFolder() const
{
    return fullPath(textIn(m_folder));
}

int SetupWizard::nextId() const
{
    return currentId() == 0 && !m_own->isChecked() ? -1 : QWizard::nextId();
}

void SetupWizard::accept()
{
    const auto make = [folder = siteFolder(), demo = m_demo->isChecked(), own = m_own->isChecked(),
                       settings = chosenSettings()] {
        if (!own) {
            return demo ? setUpDemo(folder, {}) : Site::open(folder);
        }
        return setUpSite(folder, {.target = settings.target,
                                  .encoding = settings.encoding,
                                  .others = Settings::parse(settings.toToml(), {})});
    };
    // No folder would mean whichever the program was started in.
    if (m_folder->text().trimmed().isEmpty()) {
        restart();
        m_folder->setFocus();
        return;
    }
    if (m_making.isBusy()) {
        return;
    }
    Banner* banner = m_own->isChecked() ? m_encodingBanner : m_choiceBanner;
    banner->say(Tone::Busy, tr("Making the site…"));
    m_making.run(make, [this, banner](const Result<Site>& site) {
        site ? QWizard::accept() : banner->say(Tone::Bad, toQString(site.error().message()));
    });
}

} // namespace arcferry::ui
