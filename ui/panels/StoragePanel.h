#pragma once

#include "core/jobs/views/StorageUse.h"
#include "ui/Page.h"

class QProgressBar;

namespace arcferry::ui {

class Banner;

/// How full each store is and where each day lies; moves, recalls and backups.
class StoragePanel : public Page {
    Q_OBJECT

public:
    explicit StoragePanel(Console& console);

protected:
    void reload() override;

private:
    void moveDays(bool dryRun);
    void recall();
    void backUp();
    void restore();

    std::vector<StoredDay> m_days; ///< Newest first.
    Banner* m_banner;
    QLabel* m_fast = plainLabel();
    QLabel* m_cold = plainLabel();
    QLabel* m_forecast = headingLabel({}, 1);
    QProgressBar* m_fastUse;
    QProgressBar* m_coldUse;
    TextTable* m_table;
    Background m_reading;
    Background m_restoring;
};

} // namespace arcferry::ui
