#pragma once

#include "core/jobs/load/Load.h"
#include "core/jobs/load/Uploads.h"
#include "ui/Console.h"
#include "ui/widgets/TextTable.h"

#include <QDialog>

class QCheckBox;
class QProgressBar;

namespace arcferry::ui {

class Banner;
class LoadChoices;
class LoadColumns;

/// Loads a spreadsheet into a table of the archive, and takes earlier loads back. It deletes itself; a load that it
/// has started goes on.
class LoadDialog : public QDialog {
    Q_OBJECT

public:
    LoadDialog(Console& console, QWidget* parent);
    ~LoadDialog() override;
    /// A window has one at most.
    static void openOver(QWidget* window, Console& console);

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* newLists();
    QWidget* newWorkArea();
    void readOverview();
    void showOverview();
    void chooseUpload();
    void takeFile(const Path& file);
    LoadOptions options() const;
    void askPreview();
    void showPreview(const LoadPreview& preview);
    void showFaults(std::vector<Fault> faults);
    void showFault();
    void offerLoad();
    void offerUndo();
    void start(bool dryRun, bool again);
    void showResult(const JobResult& result);
    void showState();

    Console& m_console;
    LoadOverview m_overview;
    Path m_file;
    std::vector<Fault> m_faults;
    bool m_canLoad = false;
    bool m_makesTable = false;
    bool m_awaitsJob = false;
    std::shared_ptr<RunControl> m_previewControl = std::make_shared<RunControl>();
    TextTable* m_uploads;
    TextTable* m_loads;
    TextTable* m_rows;
    TextTable* m_faultTable;
    LoadChoices* m_choices;
    LoadColumns* m_columns;
    Banner* m_banner;
    QCheckBox* m_supersede;
    QProgressBar* m_progress;
    QLabel* m_folder = hintLabel();
    QLabel* m_title = headingLabel({});
    QLabel* m_remedy = plainLabel();
    QPushButton* m_details;
    QPushButton* m_undo;
    QPushButton* m_dryRun;
    QPushButton* m_load;
    QPushButton* m_cancel;
    Background m_reading;
    Background m_previewing;
};

} // namespace arcferry::ui
