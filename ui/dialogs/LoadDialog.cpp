#include "ui/dialogs/LoadDialog.h"

#include "ui/dialogs/LoadChoices.h"
#include "ui/dialogs/LoadColumns.h"
#include "ui/dialogs/RunDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Prompts.h"

#include <QCheckBox>
#include <QDateTime>
#include <QEvent>
#include <QProgressBar>
#include <QScreen>

namespace arcferry::ui {

namespace {

TableRow uploadRow(const Upload& file)
{
    return {{toQString(file.path.filename().string()), toQString(sizeText(file.size)),
             QDateTime::fromSecsSinceEpoch(file.modifiedSeconds).toString(u"yyyy-MM-dd HH:mm")},
            {},
            toQString(file.path.string())};
}

TableRow loadRow(const RunReport& run)
{
    const Outcome outcome = run.undoneBy.empty() ? run.outcome : Outcome::Undone;
    return {{toQString(outcomeTitle(outcome)), toQString(run.packet),
             run.tables.empty() ? "" : toQString(run.tables.front().table), toQString(run.started).chopped(3)},
            run.undoneBy.empty() ? toneOf(outcome) : Tone::Neutral,
            toQString(run.id)};
}

} // namespace

LoadDialog::LoadDialog(Console& console, QWidget* parent)
    : QDialog(parent), m_console(console),
      m_uploads(new TextTable("uploads", tr("Files to load"), {tr("File"), tr("Size"), tr("Saved")},
                              tr("The folder holds no spreadsheet."))),
      m_loads(new TextTable("loads", tr("Earlier loads"), {tr("Result"), tr("File"), tr("Table"), tr("Time")},
                            tr("Nothing has been loaded yet."))),
      m_rows(new TextTable("preview", tr("Preview"), {}, tr("Choose a file on the left."))),
      m_faultTable(newFaultTable({})), m_choices(new LoadChoices), m_columns(new LoadColumns), m_banner(new Banner),
      m_supersede(new QCheckBox(tr("&Replace rows that differ"))), m_progress(new QProgressBar),
      m_details(button("details", tr("Details"), this,
                       [this] { RunDialog::openFor(m_console, m_loads->chosenOf(m_overview.loads)->id, this); })),
      m_undo(button("undo", tr("&Undo…"), this, [this] { offerUndo(); })),
      m_dryRun(button("dryRun", tr("&Dry run"), this, [this] { start(true, false); })),
      m_load(button("load", tr("&Load…"), this, [this] { offerLoad(); })),
      m_cancel(button("cancelLoad", tr("Cancel"), this, [this] { m_console.cancel(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Load a spreadsheet"));
    setLayout(row({splitter(Qt::Horizontal, {{newLists(), 3}, {newWorkArea(), 7}})}));
    resize(QSize(1280, 720).boundedTo(screen()->availableSize() - QSize(20, 50)));
    connect(m_uploads, &TextTable::choiceChanged, this, &LoadDialog::chooseUpload);
    connect(m_loads, &TextTable::choiceChanged, this, &LoadDialog::showState);
    connect(m_loads, &TextTable::activated, m_details, &QPushButton::click);
    connect(m_faultTable, &TextTable::choiceChanged, this, &LoadDialog::showFault);
    connect(m_columns, &LoadColumns::chosen, this, &LoadDialog::askPreview);
    connect(m_choices, &LoadChoices::changed, this, [this](bool sameColumns) {
        if (!sameColumns) {
            m_columns->forgetChoices();
        }
        askPreview();
    });
    connect(&console, &Console::changed, this, &LoadDialog::readOverview);
    connect(&console, &Console::progressed, this, &LoadDialog::showState);
    connect(&console, &Console::jobFinished, this, &LoadDialog::showResult);
    showFaults({});
    showState();
    readOverview();
}

LoadDialog::~LoadDialog()
{
    m_previewControl->cancel();
}

void LoadDialog::openOver(QWidget* window, Console& console)
{
    auto* dialog = window->findChild<LoadDialog*>();
    dialog = dialog != nullptr && dialog->isVisible() ? dialog : new LoadDialog(console, window);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

QWidget* LoadDialog::newLists()
{
    m_uploads->alignRight({1});
    m_folder->setObjectName("uploadFolder");
    m_folder->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_folder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* other = button("otherFile", tr("Another &file…"), this, [this] {
        chooseFile(this, tr("Load a spreadsheet"), false, [this](const Path& file) {
            m_uploads->clearSelection();
            takeFile(file);
        });
    });
    QPushButton* refresh = button("refresh", tr("Refresh"), this, [this] {
        readOverview();
        askPreview();
    });
    return stacked({headingLabel(tr("Files to load")), m_folder, m_uploads, row({other, refresh, nullptr}),
                    headingLabel(tr("Earlier loads")), m_loads, row({m_details, m_undo, nullptr})});
}

QWidget* LoadDialog::newWorkArea()
{
    m_banner->setObjectName("loadBanner");
    m_supersede->setObjectName("supersede");
    m_remedy->setObjectName("remedy");
    m_remedy->setWordWrap(true);
    m_remedy->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_progress->setObjectName("loadProgress");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setRange(0, 1000);
    m_faultTable->hideColumn(1);
    QWidget* faults = stacked({m_faultTable, m_remedy});
    return stacked({m_title, m_choices,
                    splitter(Qt::Vertical, {{splitter(Qt::Horizontal, {{m_columns, 1}, {m_rows, 2}}), 2}, {faults, 1}}),
                    m_banner, m_progress,
                    row({m_supersede, nullptr, m_dryRun, m_load, m_cancel,
                         button("close", tr("Close"), this, [this] { close(); })})});
}

/// A clerk who comes back from the file manager expects the new file to be listed.
void LoadDialog::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        readOverview();
    }
    QDialog::changeEvent(event);
}

void LoadDialog::readOverview()
{
    m_reading.run([folder = m_console.folder()] { return readLoadOverview(Site::open(folder)); },
                  [this](Result<LoadOverview>& overview) {
                      if (overview) {
                          m_overview = std::move(*overview);
                          showOverview();
                      } else if (!m_console.progress()) {
                          m_banner->say(overview.error());
                      }
                  });
}

void LoadDialog::showOverview()
{
    m_folder->setText(toQString(m_overview.folder.string()));
    m_choices->setTables(m_overview.tables);
    m_uploads->setItems(m_overview.files, uploadRow);
    m_loads->setItems(m_overview.loads, loadRow);
    showState();
}

void LoadDialog::chooseUpload()
{
    if (const Upload* upload = m_uploads->chosenOf(m_overview.files); upload != nullptr && upload->path != m_file) {
        takeFile(upload->path);
    }
}

void LoadDialog::takeFile(const Path& file)
{
    m_file = file;
    m_title->setText(toQString(file.filename().string()));
    m_choices->beginFile(file);
    m_columns->forgetChoices();
    m_columns->showMatches({});
    m_supersede->setChecked(false);
    askPreview();
}

LoadOptions LoadDialog::options() const
{
    LoadOptions chosen = m_choices->options();
    chosen.file = m_file;
    chosen.columns = m_columns->choices();
    chosen.supersede = m_supersede->isChecked();
    return chosen;
}

void LoadDialog::askPreview()
{
    std::exchange(m_previewControl, std::make_shared<RunControl>())->cancel();
    m_previewing.forget();
    m_canLoad = false;
    m_rows->setRows({});
    showState();
    if (m_file.empty()) {
        return;
    }
    if (options().table.empty()) {
        m_banner->say(Tone::Warning, tr("Give the new table a name."));
        return;
    }
    m_banner->say(Tone::Busy, tr("Reading the file…"));
    m_rows->setEmptyText({});
    m_previewing.run([folder = m_console.folder(), chosen = options(),
                      control = m_previewControl] { return previewLoad(Site::open(folder), chosen, *control); },
                     [this](const Result<LoadPreview>& preview) {
                         showPreview(preview ? *preview : LoadPreview{.preview = {.faults = {preview.error()}}});
                     });
}

void LoadDialog::showPreview(const LoadPreview& preview)
{
    const Preview& first = preview.preview;
    QStringList headings{tr("Row")};
    for (std::size_t column = 0; column < preview.types.size(); ++column) {
        const std::string& name = first.columns[column];
        const auto label = preview.labels.find(name);
        headings << toQString(label != preview.labels.end() && !label->second.empty() ? label->second : name) + "\n" +
                        toQString(preview.types[column]);
    }
    std::vector<TableRow> rows;
    for (std::size_t at = 0; at < first.rows.size(); ++at) {
        QStringList& cells = rows.emplace_back(TableRow{{toQString(first.lines[at])}}).cells;
        for (const std::optional<std::string>& cell : first.rows[at]) {
            cells << toQString(printable(cell.value_or("")));
        }
    }
    m_rows->setHeadings(headings);
    m_rows->setRows(std::move(rows));
    m_rows->setEmptyText(tr("There are no rows to show."));
    m_choices->setSheets(preview.sheets);
    m_columns->showMatches(preview);
    showFaults(first.faults);
    m_canLoad = !preview.types.empty();
    m_makesTable = preview.isNew;
    const auto error = std::ranges::find(m_faults, false, &Fault::warning);
    if (error == m_faults.end()) {
        m_banner->say(Tone::Neutral, tr("The first rows have no faults. A dry run checks them all."));
    } else if (error->code == FaultCode::UnmatchedHeading) {
        m_banner->say(Tone::Warning, tr("Some headings have no column in the table."), tr("Leave them out"),
                      [this] { m_columns->leaveOutUnmatched(); });
    } else {
        m_banner->say(Tone::Warning, tr("The file cannot be loaded like this. The faults above say what to do."));
    }
    showState();
}

void LoadDialog::showFaults(std::vector<Fault> faults)
{
    m_faults = std::move(faults);
    m_choices->offerFor(m_faults);
    m_faultTable->parentWidget()->setVisible(!m_faults.empty());
    m_faultTable->setItems(m_faults, faultRow);
    m_faultTable->selectRow(0);
    showFault();
}

void LoadDialog::showFault()
{
    const Fault* fault = m_faultTable->chosenOf(m_faults);
    m_remedy->setText(fault != nullptr ? tr("What to do: %1").arg(LoadChoices::remedyOf(*fault)) : "");
}

void LoadDialog::offerLoad()
{
    const LoadOptions chosen = options();
    const QString where = m_makesTable ? tr("The table %1 is made, and gets all the rows or none.")
                                       : tr("The table %1 gets all the rows or none.");
    const QString replaces = tr("Archived rows that differ are replaced. Their old values are kept.");
    confirm(this, tr("Load %1?").arg(m_title->text()),
            where.arg(toQString(chosen.table)) + (chosen.supersede ? "\n" + replaces : ""), tr("Load"),
            [this] { start(false, false); });
}

void LoadDialog::offerUndo()
{
    const RunReport& run = *m_loads->chosenOf(m_overview.loads);
    confirm(this, tr("Undo the load of %1?").arg(toQString(run.packet)),
            tr("Its rows leave the table, and replaced rows get their old values back. The table and the file stay."),
            tr("Undo the load"), [this, id = run.id] {
                m_awaitsJob = !m_console.hasOwnJob();
                m_console.undo(id, false);
            });
}

void LoadDialog::start(bool dryRun, bool again)
{
    LoadOptions chosen = options();
    chosen.dryRun = dryRun;
    chosen.again = again;
    // The timer may have started an import while the question was open.
    if (m_console.hasOwnJob()) {
        m_banner->say(Tone::Warning, tr("Another job is running. Try again when it has ended."));
        return;
    }
    m_awaitsJob = true;
    m_banner->hide();
    m_console.load(chosen);
}

void LoadDialog::showResult(const JobResult& result)
{
    if (!std::exchange(m_awaitsJob, false)) {
        return;
    }
    // Runs that were recovered come before the job's own.
    const RunReport run = result.runs.empty() ? RunReport() : result.runs.back();
    showFaults(result.faults.empty() ? run.faults : result.faults);
    const QString outcome = toQString(outcomeTitle(run.outcome));
    const QString text = tr("%1: %2. %3")
                             .arg(toQString(run.packet), run.dryRun ? tr("Would be: %1").arg(outcome) : outcome,
                                  toQString(run.summary()));
    if (!result.faults.empty()) {
        m_banner->say(Tone::Bad, toQString(result.faults.front().message()));
    } else if (run.outcome == Outcome::AlreadyImported && !run.dryRun) {
        m_banner->say(Tone::Warning, text, tr("Load it again…"), [this] {
            confirm(this, tr("Load %1 once more?").arg(m_title->text()),
                    tr("A table without a key then holds each of its rows twice."), tr("Load"),
                    [this] { start(false, true); });
        });
    } else {
        m_banner->say(run.unfinished ? Tone::Bad : toneOf(run.outcome), text);
    }
    m_makesTable = m_makesTable && !(run.job == "load" && run.stands());
    showState();
    readOverview();
}

void LoadDialog::showState()
{
    const std::optional<Progress> progress = m_console.progress();
    const bool ours = progress && m_awaitsJob;
    const RunReport* chosen = m_loads->chosenOf(m_overview.loads);
    m_details->setEnabled(chosen != nullptr);
    m_undo->setEnabled(!progress && chosen != nullptr && chosen->stands());
    m_dryRun->setEnabled(!progress && m_canLoad);
    m_load->setEnabled(!progress && m_canLoad);
    m_cancel->setVisible(ours);
    m_cancel->setEnabled(ours && !progress->cancelled);
    m_progress->setVisible(progress.has_value());
    for (QWidget* part : QList<QWidget*>{m_choices, m_columns, m_supersede}) {
        part->setEnabled(!ours && !m_file.empty());
    }
    m_uploads->setEnabled(!ours);
    if (progress) {
        m_progress->setValue(progress->thousandths());
        m_progress->setFormat(
            !ours ? tr("Another job is running.")
            : progress->cancelled
                ? tr("Rolling back")
                : tr("%1: %2 rows").arg(toQString(stageTitle(progress->stage)), countText(progress->rows)));
    }
}

} // namespace arcferry::ui
