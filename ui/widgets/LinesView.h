#pragma once

#include "core/jobs/views/Midfiles.h"
#include "ui/Theme.h"

#include <QPlainTextEdit>

namespace arcferry::ui {

/// Lines of plain text in a fixed font, some of them marked.
class LinesView : public QPlainTextEdit {
    Q_OBJECT

public:
    LinesView(const char* id, const QString& name);

    /// With their numbers. The view scrolls to the marked line.
    void showExcerpt(const TextExcerpt& excerpt, std::int64_t markedLine = 0);
    /// `marks` are by position in `lines`.
    void showLines(const QStringList& lines, const std::map<int, Tone>& marks);
};

} // namespace arcferry::ui
