#include "ui/widgets/ReportView.h"

#include "core/base/FileSystem.h"
#include "core/base/Language.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Prompts.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextBrowser>

#include <span>

namespace arcferry::ui {

namespace {

enum Language { Chinese, English };

/// Qt lays a table out in one piece on the GUI thread, so a long one is shown in parts.
constexpr std::size_t RowsAtATime = 100;

std::size_t longestTable(const Document& document)
{
    std::size_t rows = 0;
    for (const Document::Section& section : document.sections) {
        rows = std::max(rows, section.rows.size());
    }
    return rows;
}

/// Each table from row `first` on. Later parts hold only the tables that reach so far.
Document partOf(const Document& whole, std::size_t first)
{
    Document part{.title = whole.title, .isChinese = whole.isChinese};
    for (const auto& [title, text, headings, rows] : whole.sections) {
        if (first == 0 || first < rows.size()) {
            const auto shown = std::span(rows).subspan(first, std::min(RowsAtATime, rows.size() - first));
            part.sections.push_back({title, text, headings, {shown.begin(), shown.end()}});
        }
    }
    return part;
}

std::string pdfOf(const Document& document)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&bytes);
        writer.setPageSize(QPageSize(QPageSize::A4));
        const auto isWide = [](const Document::Section& section) { return section.headings.size() > 6; };
        writer.setPageOrientation(std::ranges::any_of(document.sections, isWide) ? QPageLayout::Landscape
                                                                                 : QPageLayout::Portrait);
        writer.setPageMargins({});
        writer.setTitle(toQString(document.title));
        QTextDocument text;
        text.setHtml(toQString(document.toHtml()));
        text.print(&writer);
    }
    return bytes.data().toStdString();
}

} // namespace

ReportView::ReportView(Console& console, const QString& whenEmpty)
    : m_console(console), m_banner(new Banner(true)),
      m_language(comboBox("reportLanguage", tr("The report's language"),
                          {QStringLiteral("简体中文"), QStringLiteral("English")})),
      m_part(comboBox("reportRows", tr("The rows shown"))), m_text(new QTextBrowser),
      m_savers(stacked({row({m_language, m_part, nullptr, saveButton("savePdf", tr("Save as PDF…"), "pdf"),
                             saveButton("saveHtml", tr("Save as HTML…"), "html"),
                             saveButton("saveWorkbook", tr("Save for a spreadsheet…"), "xlsx")})}))
{
    m_banner->setObjectName("reportBanner");
    m_language->setCurrentIndex(speaksChinese() ? Chinese : English);
    m_text->setObjectName("report");
    m_text->setAccessibleName(tr("Report"));
    m_text->setPlaceholderText(whenEmpty);
    m_part->hide();
    m_savers->setEnabled(false);
    setLayout(row({stacked({m_banner, m_text, m_savers})}));
    layout()->setContentsMargins({});
    connect(m_language, &QComboBox::currentIndexChanged, this, &ReportView::makeDocument);
    connect(m_part, &QComboBox::currentIndexChanged, this, &ReportView::showPart);
}

QPushButton* ReportView::saveButton(const char* id, const QString& text, const QString& ending)
{
    return button(id, text, this, [this, ending] {
        // The report may be replaced while the file dialog is open.
        chooseNewFile(this, m_documentName, ending, [this, ending, document = m_document](const Path& file) {
            save(document, file, ending == u"pdf");
        });
    });
}

void ReportView::showReport(const QString& name, Maker make)
{
    m_name = name;
    m_make = std::move(make);
    makeDocument();
}

void ReportView::makeDocument()
{
    const auto work = [make = m_make, folder = m_console.folder(), language = m_language->currentIndex()] {
        const SpokenLanguage spoken(language == Chinese ? "zh_CN" : "en");
        return make ? std::make_shared<const Document>(make(Site::open(folder))) : nullptr;
    };
    m_making.run(work, [this](const Result<SharedDocument>& made) {
        m_document = made ? *made : nullptr;
        m_documentName = m_name;
        made ? m_banner->hide() : m_banner->say(Tone::Warning, toQString(made.error().message()));
        m_savers->setEnabled(m_document != nullptr);
        offerParts();
        showPart();
    });
}

void ReportView::offerParts()
{
    const QSignalBlocker quiet(m_part);
    const std::size_t rows = m_document ? longestTable(*m_document) : 0;
    m_part->clear();
    for (std::size_t first = 0; first < rows; first += RowsAtATime) {
        m_part->addItem(tr("Rows %1 to %2 of %3").arg(first + 1).arg(std::min(first + RowsAtATime, rows)).arg(rows));
    }
    m_part->setVisible(m_part->count() > 1);
}

void ReportView::showPart()
{
    const std::size_t first = static_cast<std::size_t>(std::max(m_part->currentIndex(), 0)) * RowsAtATime;
    m_text->setHtml(m_document ? toQString(partOf(*m_document, first).toHtml()) : "");
}

void ReportView::save(const SharedDocument& document, const Path& file, bool asPdf)
{
    m_saving.run(
        [document, file, asPdf] { asPdf ? replaceFileDurably(file, pdfOf(*document)) : document->write(file); },
        [this, file](const auto& saved) {
            saved ? m_banner->say(Tone::Good, tr("Written: %1").arg(toQString(file.string())))
                  : m_banner->say(saved.error());
        });
}

} // namespace arcferry::ui
