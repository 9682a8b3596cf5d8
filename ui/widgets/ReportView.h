#pragma once

#include "core/jobs/reports/Document.h"
#include "ui/Console.h"

#include <QWidget>

class QComboBox;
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
    using SharedDocument = std::shared_ptr<const Document>;

    void makeDocument();
    void offerParts();
    void showPart();
    QPushButton* saveButton(const char* id, const QString& text, const QString& ending);
    void save(const SharedDocument& document, const Path& file, bool asPdf);

    Console& m_console;
    QString m_name;
    Maker m_make;
    SharedDocument m_document;
    QString m_documentName; ///< Lags behind `m_name` while the next report is being made.
    Banner* m_banner;
    QComboBox* m_language;
    QComboBox* m_part;
    QTextBrowser* m_text;
    QWidget* m_savers;
    Background m_making;
    Background m_saving;
};

} // namespace arcferry::ui
