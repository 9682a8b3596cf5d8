#include "ui/dialogs/PageViewer.h"

#include "core/store/ColdStore.h"
#include "ui/widgets/Controls.h"

#include <QGraphicsPixmapItem>
#include <QGraphicsView>
#include <QImageReader>

namespace arcferry::ui {

QImage readScan(const Path& file, const QSize& bounds)
{
    QImageReader reader(toQString(file.string()), "jpeg");
    reader.setAutoTransform(true);
    if (bounds.isValid()) {
        reader.setScaledSize(reader.size().scaled(bounds, Qt::KeepAspectRatio));
    }
    QImage image = reader.read();
    if (image.isNull()) {
        for (Path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
            ColdStore::requireOnline(folder);
        }
        throw Failure({.code = FaultCode::FileError, .file = file, .value = reader.errorString().toStdString()});
    }
    return image.convertToFormat(QImage::Format_RGB32);
}

PageViewer::PageViewer(std::vector<FoundPage> pages, int first, QWidget* parent)
    : QDialog(parent), m_pages(std::move(pages)), m_view(new QGraphicsView), m_picture(new QGraphicsPixmapItem),
      m_caption(plainLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Pages"));
    resize(820, 680);
    m_view->setScene(new QGraphicsScene(this));
    m_view->scene()->addItem(m_picture);
    m_view->setAccessibleName(tr("Page"));
    m_view->setDragMode(QGraphicsView::ScrollHandDrag);
    m_view->setBackgroundBrush(palette().dark());
    m_picture->setTransformationMode(Qt::SmoothTransformation);
    m_caption->setObjectName("caption");
    m_caption->setWordWrap(true);
    const auto tool = [this](const char* id, const QString& text, const QKeySequence& key,
                             const std::function<void()>& act) {
        QPushButton* made = button(id, text, this, act);
        made->setShortcut(key);
        made->setToolTip(key.toString(QKeySequence::NativeText));
        return made;
    };
    const auto rotate = [this] {
        m_view->rotate(90);
        fit();
    };
    QHBoxLayout* tools = row({tool("previousPage", tr("Previous page"), Qt::Key_PageUp, [this] { turnTo(m_page - 1); }),
                              tool("nextPage", tr("Next page"), Qt::Key_PageDown, [this] { turnTo(m_page + 1); }),
                              nullptr, tool("zoomOut", tr("Zoom out"), Qt::Key_Minus, [this] { zoom(0.8); }),
                              tool("zoomIn", tr("Zoom in"), Qt::Key_Plus, [this] { zoom(1.25); }),
                              tool("fit", tr("Whole page"), Qt::Key_0, [this] { fit(); }),
                              tool("rotate", tr("Rotate"), Qt::Key_R, rotate)});
    setLayout(row({stacked({tools, m_view, m_caption})}));
    turnTo(first);
}

void PageViewer::turnTo(int page)
{
    m_page = std::clamp(page, 0, static_cast<int>(m_pages.size()) - 1);
    const FoundPage& shown = m_pages.at(static_cast<std::size_t>(m_page));
    const QString caption =
        tr("%1 of %2: %3, from the packet %4")
            .arg(toQString(m_page + 1), toQString(m_pages.size()), toQString(shown.title), toQString(shown.packet));
    m_reading.run([file = shown.file] { return readScan(file); },
                  [this, caption](const Result<QImage>& image) {
                      m_picture->setPixmap(image ? QPixmap::fromImage(*image) : QPixmap());
                      m_view->setSceneRect(m_picture->boundingRect());
                      m_caption->setText(image ? caption : toQString(image.error().sentence()));
                      if (m_fitted) {
                          fit();
                      }
                  });
}

void PageViewer::zoom(qreal factor)
{
    m_fitted = false;
    m_view->scale(factor, factor);
}

void PageViewer::fit()
{
    m_fitted = true;
    m_view->fitInView(m_picture, Qt::KeepAspectRatio);
}

void PageViewer::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_fitted) {
        fit();
    }
}

} // namespace arcferry::ui
