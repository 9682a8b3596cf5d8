#pragma once

#include "core/jobs/views/DossierSearch.h"
#include "ui/Background.h"

#include <QDialog>

class QGraphicsPixmapItem;
class QGraphicsView;
class QLabel;

namespace arcferry::ui {

/// A scan, at most `bounds` large if that is valid. Throws if it cannot be read.
QImage readScan(const Path& file, const QSize& bounds = {});

/// Shows a dossier's pages one at a time. It deletes itself.
class PageViewer : public QDialog {
    Q_OBJECT

public:
    PageViewer(std::vector<FoundPage> pages, int first, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void turnTo(int page);
    void zoom(qreal factor);
    void fit();

    std::vector<FoundPage> m_pages;
    int m_page = 0;
    bool m_fitted = true;
    QGraphicsView* m_view;
    QGraphicsPixmapItem* m_picture;
    QLabel* m_caption;
    Background m_reading;
};

} // namespace arcferry::ui
