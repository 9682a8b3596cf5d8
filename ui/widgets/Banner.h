#pragma once

#include "core/base/Result.h"
#include "ui/widgets/Controls.h"

namespace arcferry::ui {

/// A message inside the window, which never stands in anybody's way. It is hidden while it has none.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(bool closable = false);

    void say(Tone tone, const QString& text, const QString& action = {}, std::function<void()> act = {});
    void say(const Fault& fault) { say(Tone::Bad, toQString(fault.sentence())); }
    /// What a trial found, or what stopped it.
    void say(const Result<std::string>& found) { found ? say(Tone::Good, toQString(*found)) : say(found.error()); }
    QString text() const { return m_text->text(); }
    Tone tone() const { return m_tone; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
    QLabel* m_icon = plainLabel();
    QLabel* m_text = plainLabel();
    QPushButton* m_action;
    std::function<void()> m_act;
};

} // namespace arcferry::ui
