#include "ui/widgets/LinesView.h"

#include "core/base/Text.h"

#include <QFontDatabase>
#include <QTextBlock>

namespace arcferry::ui {

LinesView::LinesView(const char* id, const QString& name)
{
    setObjectName(id);
    setAccessibleName(name);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
}

void LinesView::showExcerpt(const TextExcerpt& excerpt, std::int64_t markedLine)
{
    QStringList lines;
    std::map<int, Tone> marks;
    for (const std::string& line : excerpt.lines) {
        const std::int64_t number = excerpt.firstLine + lines.size();
        if (number == markedLine) {
            marks[static_cast<int>(lines.size())] = Tone::Bad;
        }
        lines << (number == markedLine ? ">" : " ") + QString::number(number).rightJustified(6) + "  " +
                     toQString(line);
    }
    showLines(lines, marks);
}

void LinesView::showLines(const QStringList& lines, const std::map<int, Tone>& marks)
{
    setPlainText(lines.join(u'\n'));
    QList<QTextEdit::ExtraSelection> selections;
    for (const auto& [position, tone] : marks) {
        QTextEdit::ExtraSelection& selection = selections.emplace_back();
        selection.cursor = QTextCursor(document()->findBlockByNumber(position));
        selection.format.setBackground(toneTint(tone));
        selection.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(selections);
    if (!selections.isEmpty()) {
        setTextCursor(selections.front().cursor);
        centerCursor();
    }
}

} // namespace arcferry::ui
