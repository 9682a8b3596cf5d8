#pragma once

#include "core/jobs/load/Load.h"

#include <QTableWidget>

namespace arcferry::ui {

/// A file's headings, each with the choice of the column that it goes to.
class LoadColumns : public QTableWidget {
    Q_OBJECT

public:
    LoadColumns();

    /// Those that the user has made, as LoadOptions::columns takes them.
    const std::map<std::string, std::string>& choices() const { return m_choices; }
    void forgetChoices() { m_choices.clear(); }
    void showMatches(const LoadPreview& preview);
    void leaveOutUnmatched();

Q_SIGNALS:
    void chosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* newChoice(const LoadPreview& preview, std::size_t column);

    std::map<std::string, std::string> m_choices;
    std::vector<std::string> m_unmatched;
};

} // namespace arcferry::ui
