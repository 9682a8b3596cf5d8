#pragma once

#include <QLineEdit>

class QCompleter;

namespace arcferry::ui {

/// A line for an expression. It offers names as they are typed, and underlines a mistake where it stands.
class RuleEditor : public QLineEdit {
    Q_OBJECT

public:
    RuleEditor();

    /// Functions and run values are offered beside these.
    void setFields(const QStringList& fields);
    /// `position` counts characters from 1; 0 clears the mark.
    void markMistake(int position);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString wordBeforeCursor() const;
    void offer();

    QCompleter* m_completer;
    int m_mistake = 0;
};

} // namespace arcferry::ui
