#pragma once

#include "core/jobs/views/DossierSearch.h"
#include "ui/Page.h"

class QListWidget;

namespace arcferry::ui {

/// Finds dossiers in the archive, and shows their rows and pages with the packet that each came from.
class DossierPanel : public Page {
    Q_OBJECT

public:
    explicit DossierPanel(Console& console);

protected:
    void reload() override {}

private:
    void openPage(int page);
    void search();
    void readHits();
    void readChoice();
    void showDossier();
    void readThumbnails(std::size_t first);

    std::optional<std::string> m_sought;
    std::vector<FoundRow> m_hits;
    Dossier m_dossier;
    QLineEdit* m_text;
    TextTable* m_hitTable;
    TextTable* m_values;
    QListWidget* m_thumbnails;
    QLabel* m_found = hintLabel();
    Background m_searching;
    Background m_reading;
    Background m_scaling;
};

} // namespace arcferry::ui
