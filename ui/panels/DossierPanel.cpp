#include "ui/panels/DossierPanel.h"

#include "ui/dialogs/PageViewer.h"

#include <QListWidget>

namespace arcferry::ui {

DossierPanel::DossierPanel(Console& console)
    : Page(console),
      m_text(lineEdit("searchText", tr("Archive number, name, ID number, contract number or loan account, in full"),
                      true)),
      m_hitTable(new TextTable("hits", tr("Records found"), {tr("Archive number"), tr("Business"), tr("Record")},
                               tr("Type what you know, and press Enter."))),
      m_values(new TextTable("values", tr("The dossier's rows"), {tr("Field"), tr("Value")})),
      m_thumbnails(new QListWidget)
{
    const int line = fontMetrics().height();
    m_thumbnails->setObjectName("thumbnails");
    m_thumbnails->setAccessibleName(tr("Pages"));
    m_thumbnails->setViewMode(QListView::IconMode);
    m_thumbnails->setMovement(QListView::Static);
    m_thumbnails->setResizeMode(QListView::Adjust);
    m_thumbnails->setUniformItemSizes(true);
    m_thumbnails->setIconSize({line * 5, line * 7});
    m_thumbnails->setGridSize({line * 8, line * 9});
    setParts({row({m_text, button("search", tr("&Search"), this, [this] { search(); })}),
              splitter(Qt::Vertical, {{stacked({m_hitTable, m_found}), 1},
                                      {splitter(Qt::Horizontal, {{m_values, 2}, {m_thumbnails, 3}}), 2}})});
    setFocusProxy(m_text);
    connect(m_text, &QLineEdit::returnPressed, this, &DossierPanel::search);
    connect(&console, &Console::jobFinished, this, &DossierPanel::readHits);
    connect(&console, &Console::rereadAsked, this, &DossierPanel::readHits);
    connect(m_hitTable, &TextTable::choiceChanged, this, &DossierPanel::readChoice);
    connect(m_thumbnails, &QListWidget::activated, this, [this](const QModelIndex& index) { openPage(index.row()); });
}

/// The viewer need not wait for the recall: a page opens from either store, and throughout the move.
void DossierPanel::openPage(int page)
{
    (new PageViewer(m_dossier.pages, page, this))->show();
    if (!m_dossier.daysToRecall.empty() && !console().progress()) {
        console().recall(std::exchange(m_dossier.daysToRecall, {}));
    }
}

void DossierPanel::search()
{
    m_sought = m_text->text().toStdString();
    readHits();
}

void DossierPanel::readHits()
{
    if (!m_sought) {
        return;
    }
    console().ask(
        m_searching, [text = *m_sought](const Site& site) { return searchRecords(site, text); },
        [this](std::vector<FoundRow>& hits) {
            m_hits = std::move(hits);
            m_hitTable->setEmptyText(tr("No record matches. The name or number has to be typed in full."));
            m_hitTable->setItems(m_hits, [](const FoundRow& hit) {
                return TableRow{{toQString(hit.dossier), toQString(hit.business), toQString(hit.summary)}};
            });
            m_hitTable->chooseFirstIfNone();
            // Hits that read as before may stand for a dossier that has changed.
            if (!m_reading.isBusy()) {
                readChoice();
            }
            m_found->setText(
                m_hits.size() < MaxSearchHits
                    ? tr("Records found: %1.").arg(m_hits.size())
                    : tr("These are the first %1 records. Search by a number to narrow them.").arg(m_hits.size()));
        });
}

void DossierPanel::readChoice()
{
    const FoundRow* chosen = m_hitTable->chosenOf(m_hits);
    const auto read = [hit = chosen != nullptr ? *chosen : FoundRow()](const Site& site) {
        return hit.values.empty() ? Dossier() : hit.dossier.empty() ? Dossier{{hit}} : readDossier(site, hit.dossier);
    };
    console().ask(m_reading, read, [this](Dossier& dossier) {
        m_dossier = std::move(dossier);
        showDossier();
    });
}

void DossierPanel::showDossier()
{
    const auto origin = [](const std::string& packet) {
        return packet.empty() ? tr("Not from a packet of this site") : tr("From the packet %1").arg(toQString(packet));
    };
    std::vector<TableRow> rows;
    for (const FoundRow& found : m_dossier.rows) {
        rows.push_back(
            {{toQString(found.business), origin(found.packet)}, found.packet.empty() ? Tone::Neutral : Tone::Good});
        for (const auto& [label, value] : found.values) {
            rows.push_back({{toQString(label), toQString(value)}});
        }
    }
    m_values->setRows(std::move(rows));
    m_thumbnails->clear();
    QPixmap blank(m_thumbnails->iconSize());
    blank.fill(palette().alternateBase().color());
    const QIcon waiting(blank);
    for (const FoundPage& page : m_dossier.pages) {
        (new QListWidgetItem(waiting, toQString(page.title), m_thumbnails))
            ->setToolTip(plainToolTip(origin(page.packet)));
    }
    readThumbnails(0);
}

/// A few at a time, so that the first show at once and another dossier stops the rest.
void DossierPanel::readThumbnails(std::size_t first)
{
    constexpr std::size_t AtATime = 6;
    const auto some = std::span(m_dossier.pages).subspan(first, std::min(AtATime, m_dossier.pages.size() - first));
    const auto scale = [pages = std::vector(some.begin(), some.end()),
                        size = m_thumbnails->iconSize() * devicePixelRatio()] {
        QList<QImage> images;
        for (const FoundPage& page : pages) {
            const Result<QImage> image = attempt([&] { return readScan(page.file, size); });
            images << (image ? *image : QImage());
        }
        return images;
    };
    m_scaling.run(scale, [this, first](const Result<QList<QImage>>& images) {
        std::size_t next = first;
        for (const QImage& image : images ? *images : QList<QImage>()) {
            m_thumbnails->item(static_cast<int>(next++))
                ->setIcon(image.isNull() ? toneIcon(Tone::Bad) : QIcon(QPixmap::fromImage(image)));
        }
        if (next > first && next < m_dossier.pages.size()) {
            readThumbnails(next);
        }
    });
}

} // namespace arcferry::ui
