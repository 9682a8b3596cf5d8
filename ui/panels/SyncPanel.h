#pragma once

#include "core/jobs/sync/Sync.h"
#include "core/jobs/sync/SyncStates.h"
#include "ui/Page.h"

namespace arcferry::ui {

class Banner;
class LinesView;

/// The site's syncs, and for the chosen one its tables and what is pending in their schema.
class SyncPanel : public Page {
    Q_OBJECT

public:
    explicit SyncPanel(Console& console);

protected:
    void reload() override;

private:
    const SyncState* chosen() const { return m_table->chosenOf(m_states); }
    void showChoice();
    void showTables();
    void showButtons();
    void edit(const SyncState& state);
    void askToRemove();
    void start(const SyncDefinition& definition, const SyncOptions& options);
    void askAboutDeletes(const JobResult& result);

    std::vector<SyncState> m_states;
    bool m_mayAdd = false;
    std::optional<SchemaPlan> m_plan;
    std::string m_plannedFor; ///< The definition and the last run that the plan was made after.
    std::optional<std::pair<SyncDefinition, SyncOptions>> m_started;
    TextTable* m_table;
    TextTable* m_tables;
    LinesView* m_statements;
    Banner* m_banner;
    QLabel* m_progress = plainLabel();
    QPushButton* m_cancel;
    QPushButton* m_details;
    QPushButton* m_add;
    QPushButton* m_edit;
    QPushButton* m_remove;
    Background m_reading;
    Background m_planning;
    Background m_removing;
};

} // namespace arcferry::ui
