#pragma once

#include "core/jobs/reports/Document.h"
#include "ui/Console.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QPushButton;
class QTextBrowser;

namespace arcferry::ui {

class Banner;

/// Shows a report in either language, and saves it as PDF, HTML or a workbook.
class ReportView : public QWidget {
    Q_OBJECT

public:
    using Maker = std::function<Document(const Site&)>;

    ReportView(Console& console, const QString& whenEmpty);

    /// `make` is called on another thread, and again for another language. `name` is proposed for the file.
    void showReport(const QString& name, Maker make);
    void clear() { showReport({}, {}); }

private:
    void render();
    QPushButton* saveButton(const char* id, const QString& text, const QString& ending);
    void save(const Path& file, bool asPdf);

    Console& m_console;
    QString m_name;
    Maker m_make;
    std::optional<Document> m_document;
    Banner* m_banner;
    QComboBox* m_language;
    QTextBrowser* m_text;
    QWidget* m_savers;
    Background m_making;
    Background m_saving;
};

} // namespace arcferry::ui
