#pragma once

#include "ui/widgets/Controls.h"

namespace arcferry::ui {

/// A question, and its answer in large type.
class Card : public QWidget {
public:
    Card(const char* id, const QString& question);

    void answer(Tone tone, const QString& text, const QString& detail);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_icon = plainLabel();
    QLabel* m_answer = headingLabel({}, 1.35);
    QLabel* m_detail = plainLabel();
};

} // namespace arcferry::ui
