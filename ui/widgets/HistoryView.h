#pragma once

#include "core/site/Versions.h"
#include "ui/widgets/LinesView.h"
#include "ui/widgets/TextTable.h"

namespace arcferry::ui {

/// The saved versions of a file, how each differs from the present text, and the way back to it.
class HistoryView : public QWidget {
    Q_OBJECT

public:
    HistoryView();

    void setVersions(std::vector<Version> versions, bool mayRestore);
    void setPresentText(const std::string& text);

Q_SIGNALS:
    void restoreAsked(const std::string& text);

private:
    void showDifference();

    std::vector<Version> m_versions;
    std::string m_present;
    bool m_mayRestore = false;
    TextTable* m_table;
    LinesView* m_difference;
    QPushButton* m_restore;
};

} // namespace arcferry::ui
