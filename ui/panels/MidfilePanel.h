#pragma once

#include "core/jobs/views/Midfiles.h"
#include "ui/Page.h"

class QSpinBox;

namespace arcferry::ui {

class LinesView;

/// The text files that failed runs have left, decoded, and a way to clear them away.
class MidfilePanel : public Page {
    Q_OBJECT

public:
    explicit MidfilePanel(Console& console);

protected:
    void reload() override;

private:
    void showChoice();
    void cleanUp();

    std::vector<Midfile> m_files;
    TextTable* m_table;
    LinesView* m_preview;
    QSpinBox* m_line;
    QLabel* m_encoding = plainLabel();
    QPushButton* m_cleanUp;
    Background m_listing;
    Background m_reading;
    Background m_removing;
};

} // namespace arcferry::ui
