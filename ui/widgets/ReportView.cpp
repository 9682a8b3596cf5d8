#include "ui/widgets/ReportView.h"

#include "core/base/FileSystem.h"
#include "core/base/Language.h"
#include "ui/widgets/Banner.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextBrowser>

namespace arcferry::ui {

namespace {

enum Language { Chinese, English };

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
      m_text(new QTextBrowser),
      m_savers(stacked({row({m_language, nullptr, saveButton("savePdf", tr("Save as PDF…"), "pdf"),
                             saveButton("saveHtml", tr("Save as HTML…"), "html"),
                             saveButton("saveWorkbook", tr("Save for a spreadsheet…"), "xlsx")})}))
{
    m_banner->setObjectName("reportBanner");
    m_language->setCurrentIndex(speaksChinese() ? Chinese : English);
    m_text->setObjectName("report");
    m_text->setAccessibleName(tr("Report"));
    m_text->setPlaceholderText(whenEmpty);
    m_savers->setEnabled(false);
    setLayout(row({stacked({m_banner, m_text, m_savers})}));
    layout()->setContentsMargins({});
    connect(m_language, &QComboBox::currentIndexChanged, this, &ReportView::render);
}

QPushButton* ReportView::saveButton(const char* id, const QString& text, const QString& ending)
{
    return button(id, text, this, [this, ending] {
        chooseNewFile(this, m_name, ending, [this, ending](const Path& file) { save(file, ending == u"pdf"); });
    });
}

void ReportView::showReport(const QString& name, Maker make)
{
    m_name = name;
    m_make = std::move(make);
    render();
}

void ReportView::render()
{
    const auto work = [make = m_make, folder = m_console.folder(), language = m_language->currentIndex()] {
        const SpokenLanguage spoken(language == Chinese ? "zh_CN" : "en");
        return make ? std::optional(make(Site::open(folder))) : std::nullopt;
    };
    m_making.run(work, [this](Result<std::optional<Document>>& made) {
        m_document = made ? std::move(*made) : std::nullopt;
        made ? m_banner->hide() : m_banner->say(Tone::Warning, toQString(made.error().message()));
        m_text->setHtml(m_document ? toQString(m_document->toHtml()) : "");
        m_savers->setEnabled(m_document.has_value());
    });
}

void ReportView::save(const Path& file, bool asPdf)
{
    if (!m_document) {
        return;
    }
    m_saving.run([document = *m_document, file,
                  asPdf] { asPdf ? replaceFileDurably(file, pdfOf(document)) : document.write(file); },
                 [this, file](const auto& saved) {
                     saved ? m_banner->say(Tone::Good, tr("Written: %1").arg(toQString(file.string())))
                           : m_banner->say(saved.error());
                 });
}

} // namespace arcferry::ui
