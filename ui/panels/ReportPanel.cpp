#include "ui/panels/ReportPanel.h"

#include "core/jobs/Export.h"
#include "core/jobs/reports/Reports.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/ReportView.h"

#include <QDateEdit>
#include <QRegularExpression>

namespace arcferry::ui {

namespace {

struct Choices {
    std::vector<RunSummary> imports;
    std::vector<Mapping> mappings;
};

Choices readChoices(const Site& site)
{
    return {Journal(site.path(&Settings::journal)).imports(), loadMappings(site.path(&Settings::mappings))};
}

/// Changes when an import begins, ends or is undone.
std::string stateOf(const std::vector<RunSummary>& imports)
{
    if (imports.empty()) {
        return {};
    }
    const auto undone = std::ranges::count_if(imports, [](const RunSummary& run) { return !run.undoneBy.empty(); });
    return imports.front().id + std::string(outcomeName(imports.front().outcome)) + std::to_string(undone);
}

} // namespace

ReportPanel::ReportPanel(Console& console)
    : Page(console), m_kind(comboBox("reportKind", tr("Report"), {tr("Monthly register"), tr("Hand-over receipt")})),
      m_month(dateEdit("reportMonth", tr("Month"), QDate::currentDate())),
      m_packet(comboBox("reportPacket", tr("Packet"))),
      m_report(new ReportView(console, tr("No packet has been imported yet."))),
      m_dossiers(lineEdit("exportNumbers", tr("Archive numbers, with spaces or commas between"), true)),
      m_table(comboBox("exportWhich", tr("Table")))
{
    m_month->setDisplayFormat("yyyy-MM");
    m_month->setCalendarPopup(false);
    m_month->setCurrentSection(QDateEdit::MonthSection);
    m_packet->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_packet->setMinimumContentsLength(44);
    setParts({row({m_kind, m_month, m_packet, nullptr}), m_report, makeExports()});
    setFocusProxy(m_kind);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ReportPanel::showReport);
    connect(m_month, &QDateEdit::dateChanged, this, &ReportPanel::showReport);
    connect(m_packet, &QComboBox::currentIndexChanged, this, &ReportPanel::showReport);
    connect(&console, &Console::rereadAsked, this, [this] { m_shownImports.reset(); });
    m_packet->hide();
}

QWidget* ReportPanel::makeExports()
{
    return stacked({row({headingLabel(tr("Export"), 1), m_dossiers,
                         jobButton("exportBag", tr("Dossiers as a &bag…"), [this] { exportDossiers(); }), m_table,
                         jobButton("exportTable", tr("&Table for a spreadsheet…"), [this] { exportTable(); })})});
}

void ReportPanel::reload()
{
    console().ask(m_reading, readChoices, [this](const Choices& choices) {
        offerTables(choices.mappings);
        if (const std::string state = stateOf(choices.imports); std::exchange(m_shownImports, state) != state) {
            offerReceipts(choices.imports);
            showReport();
        }
    });
}

void ReportPanel::offerReceipts(const std::vector<RunSummary>& imports)
{
    const QSignalBlocker quiet(m_packet);
    m_packet->clear();
    for (const RunSummary& run : imports) {
        if (wentIn(run.outcome)) {
            m_packet->addItem(toQString(run.packet + "   " + run.started), toQString(run.id));
        }
    }
}

void ReportPanel::offerTables(const std::vector<Mapping>& mappings)
{
    TitledValues tables;
    for (const Mapping& mapping : mappings) {
        tables.emplace_back(toQString(mapping.table), toQString(mapping.label));
    }
    // The list may be open.
    if (std::exchange(m_shownTables, tables) == tables) {
        return;
    }
    const QString chosen = m_table->currentText();
    m_table->clear();
    for (const auto& [table, label] : m_shownTables) {
        m_table->addItem(label, table);
    }
    m_table->setCurrentText(chosen);
}

void ReportPanel::showReport()
{
    const bool isRegister = m_kind->currentIndex() == Register;
    m_month->setVisible(isRegister);
    m_packet->setVisible(!isRegister);
    const QString subject = isRegister ? m_month->date().toString(u"yyyy-MM") : m_packet->currentData().toString();
    if (subject.isEmpty()) {
        return m_report->clear();
    }
    m_report->showReport((isRegister ? "register-" : "receipt-") + subject, [isRegister, subject](const Site& site) {
        return makeReport(site, isRegister ? ReportKind::Register : ReportKind::Receipt, subject.toStdString());
    });
}

void ReportPanel::exportDossiers()
{
    ExportOptions options;
    for (const QString& number : m_dossiers->text().split(QRegularExpression("[\\s,;，；、　]+"), Qt::SkipEmptyParts)) {
        options.dossiers.push_back(number.toStdString());
    }
    if (options.dossiers.empty()) {
        return m_dossiers->setFocus();
    }
    chooseFile(this, tr("The folder that gets the bag"), true, [this, options](const Path& parent) {
        ExportOptions chosen = options;
        chosen.folder = parent / QDateTime::currentDateTime().toString(u"'bag-'yyyyMMdd-HHmmss").toStdString();
        console().start([chosen](const Path& site, RunControl& control) {
            return arcferry::exportDossiers(site, chosen, control);
        });
    });
}

void ReportPanel::exportTable()
{
    const QString table = m_table->currentData().toString();
    chooseNewFile(this, table, "xlsx", [this, table](const Path& file) {
        console().start([table, file](const Path& site, RunControl& control) {
            return arcferry::exportTable(site, table.toStdString(), file, control);
        });
    });
}

} // namespace arcferry::ui
