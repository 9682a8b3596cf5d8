#pragma once

#include "core/jobs/MappingTools.h"
#include "ui/Page.h"

namespace arcferry::ui {

/// The site's mappings, each checked against its table. They open in the mapping dialog.
class MappingPanel : public Page {
    Q_OBJECT

public:
    explicit MappingPanel(Console& console);

protected:
    void reload() override;

private:
    void openChosen();
    void askForNew();

    std::vector<MappingState> m_mappings;
    TextTable* m_table;
    QPushButton* m_open;
    QPushButton* m_new;
    Background m_reading;
    Background m_proposing;
};

} // namespace arcferry::ui
