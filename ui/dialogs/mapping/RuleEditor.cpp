#include "ui/dialogs/mapping/RuleEditor.h"

#include "core/rules/Plan.h"
#include "ui/widgets/Controls.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QStringListModel>

namespace arcferry::ui {

RuleEditor::RuleEditor() : m_completer(new QCompleter(this))
{
    setObjectName("rule");
    setAccessibleName(tr("Rule"));
    setPlaceholderText(
        tr("Empty: copy the field with the column's name. Or write it as in Oracle SQL: ROUND(fse / 100, 2)"));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    connect(this, &QLineEdit::textEdited, this, &RuleEditor::offer);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& name) {
        cursorBackward(true, static_cast<int>(wordBeforeCursor().size()));
        insert(name);
        m_completer->popup()->hide();
    });
}

void RuleEditor::setFields(const QStringList& fields)
{
    QStringList names = fields;
    std::ranges::transform(functionNames(), std::back_inserter(names),
                           [](const std::string& name) { return toQString(name); });
    std::ranges::transform(runValueNames(), std::back_inserter(names),
                           [](const std::string& name) { return toQString(name); });
    m_completer->setModel(new QStringListModel(names, m_completer));
}

QString RuleEditor::wordBeforeCursor() const
{
    static const QRegularExpression word(QStringLiteral(R"([\p{L}_][\p{L}\p{N}_.]*$)"));
    const QString before = text().left(cursorPosition());
    return before.count(u'\'') % 2 == 0 ? word.match(before).captured() : QString();
}

void RuleEditor::offer()
{
    const QString word = wordBeforeCursor();
    m_completer->setCompletionPrefix(word);
    if (word.isEmpty() || (m_completer->completionCount() == 1 && m_completer->currentCompletion() == word)) {
        m_completer->popup()->hide();
    } else {
        m_completer->complete(QRect(cursorRect().topLeft(), QSize(fontMetrics().height() * 12, cursorRect().height())));
    }
}

void RuleEditor::markMistake(int position)
{
    m_mistake = position;
    update();
}

void RuleEditor::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (m_mistake <= 0) {
        return;
    }
    // Measured from the cursor, whose place is known however the text is scrolled.
    const auto advance = [this](qsizetype characters) {
        return fontMetrics().horizontalAdvance(text().left(characters));
    };
    const int left = cursorRect().center().x() - advance(cursorPosition()) + advance(m_mistake - 1);
    static const QRegularExpression token(QStringLiteral(R"(^([\p{L}\p{N}_]+|'[^']*'?|.))"));
    const int width = std::max(8, fontMetrics().horizontalAdvance(token.match(text().mid(m_mistake - 1)).captured()));
    QPainter painter(this);
    painter.fillRect(left, 3, width, height() - 6, toneTint(Tone::Bad));
    painter.fillRect(left, height() - 5, width, 2, toneColor(Tone::Bad));
}

} // namespace arcferry::ui
