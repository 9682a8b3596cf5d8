#include "ui/panels/SyncPanel.h"

#include "core/base/FileSystem.h"
#include "core/base/Rights.h"
#include "ui/dialogs/RunDialog.h"
#include "ui/dialogs/SyncDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/LinesView.h"
#include "ui/widgets/Prompts.h"

#include <QTabWidget>

namespace arcferry::ui {

namespace {

QString addressOf(const std::string& url)
{
    return url.empty() ? SyncPanel::tr("The site's archive") : toQString(DatabaseUrl::parse(url).address());
}

TableRow syncRow(const SyncState& state)
{
    const SyncDefinition& sync = state.definition;
    const QString name = toQString(sync.name);
    if (state.fault) {
        return {{name, SyncPanel::tr("The file has a mistake"), "", "", "", ""}, Tone::Bad, name};
    }
    const std::optional<RunReport>& run = state.lastRun;
    return {{name, run ? toQString(outcomeTitle(run->outcome)) : SyncPanel::tr("Never run"),
             run ? toQString(run->started) : "", toQString(sync.times), addressOf(sync.from), addressOf(sync.to)},
            run ? toneOf(run->outcome) : Tone::Neutral,
            name};
}

/// The first of the faults that concern the table, and how many others do.
QString faultsText(const std::vector<Fault>& faults, const TablePair& pair, bool withWarnings)
{
    std::vector<Fault> own;
    std::ranges::copy_if(faults, std::back_inserter(own), [&](const Fault& fault) {
        return (withWarnings || !fault.warning) &&
               (fault.file == pair.planned.name || fault.file.starts_with(pair.planned.name + " ["));
    });
    if (own.empty()) {
        return {};
    }
    const Fault& first = own.front();
    const QString text = toQString(first.code == FaultCode::SchemaDiffers ? first.value : first.message());
    const bool namesColumn = first.column.empty() || first.value.ends_with(" " + first.column);
    return (namesColumn ? text : SyncPanel::tr("%1: %2").arg(toQString(first.column), text)) +
           (own.size() > 1 ? QStringLiteral(" (+%1)").arg(own.size() - 1) : "");
}

TableRow tableRow(const TablePair& pair, const std::vector<Fault>& differences, const std::optional<RunReport>& run)
{
    QString method = pair.rule.stamp.empty() ? SyncPanel::tr("Row digest")
                                             : SyncPanel::tr("Stamp %1").arg(toQString(pair.rule.stamp));
    if (!pair.rule.mapping.empty()) {
        method = SyncPanel::tr("%1, with a mapping").arg(method);
    }
    QString result = run ? faultsText(run->faults, pair, false) : "";
    const QString pending = faultsText(differences, pair, true);
    Tone tone = result.isEmpty() ? Tone::Neutral : Tone::Bad;
    if (run && isSuccess(run->outcome)) {
        if (const auto table = std::ranges::find(run->tables, pair.planned.name, &TableReport::table);
            table != run->tables.end()) {
            result = toQString(countsText(table->counts));
            result = table->method == "rebuilt" ? SyncPanel::tr("%1 (shadow rebuilt)").arg(result) : result;
            tone = pending.isEmpty() ? Tone::Good : Tone::Warning;
        }
    }
    const bool isRenamed = !sameIgnoringCase(pair.source.name, pair.planned.name);
    const QString name = toQString(pair.source.name + (isRenamed ? " → " + pair.planned.name : ""));
    return {{name, method, result, pending}, tone, name};
}

/// Without the source there is no plan, but the last run still tells of its tables.
std::vector<TablePair> tablesOfLastRun(const SyncState& state)
{
    std::vector<TablePair> pairs;
    for (const TableReport& table : state.lastRun ? state.lastRun->tables : std::vector<TableReport>()) {
        pairs.push_back(
            {.source = {table.label}, .rule = state.definition.ruleFor(table.label), .planned = {table.table}});
    }
    return pairs;
}

} // namespace

SyncPanel::SyncPanel(Console& console)
    : Page(console),
      m_table(
          new TextTable("syncs", tr("Syncs"),
                        {tr("Name"), tr("Last result"), tr("Last run"), tr("Every day at"), tr("Source"), tr("Target")},
                        tr("A sync keeps the tables of one database in step with those of another. Add one."))),
      m_tables(new TextTable("syncTables", tr("Tables"),
                             {tr("Table"), tr("Method"), tr("Last result"), tr("Pending schema changes")})),
      m_statements(new LinesView("syncStatements", tr("Pending DDL"))), m_banner(new Banner),
      m_cancel(button("cancelSync", tr("Cancel"), this, [&console] { console.cancel(); })),
      m_details(button("lastSync", tr("Last run…"), this,
                       [this, &console] { RunDialog::openFor(console, chosen()->lastRun->id, this); })),
      m_add(button("addSync", tr("Add…"), this, [this] { edit({.mayEdit = true}); })),
      m_edit(button("editSync", tr("Edit…"), this, [this] { edit(*chosen()); })),
      m_remove(button("removeSync", tr("Remove…"), this, [this] { askToRemove(); }))
{
    const auto job = [this](const char* id, const QString& title, const SyncOptions& options) {
        return jobButton(
            id, title, [this, options] { start(chosen()->definition, options); },
            [this] { return chosen() != nullptr && !chosen()->fault && !this->console().progress(); });
    };
    m_banner->setObjectName("syncProblem");
    m_progress->setObjectName("syncProgress");
    auto* tabs = new QTabWidget;
    tabs->setObjectName("syncTabs");
    tabs->setAccessibleName(tr("Details"));
    tabs->addTab(m_tables, m_tables->accessibleName());
    tabs->addTab(m_statements, m_statements->accessibleName());
    QPushButton* full = job("fullSync", tr("Full sync"), {.full = true});
    QLayout* buttons = row({job("runSync", tr("Sync now"), {}), job("drySync", tr("Dry run"), {.dryRun = true}),
                            job("checkSync", tr("Check row by row"), {.check = true}), full, m_details, m_cancel,
                            m_progress, nullptr, m_add, m_edit, m_remove});
    full->setToolTip(tr("Reads all of both sides, and so mends what was changed in the target by hand."));
    setParts({splitter(Qt::Vertical, {{stacked({m_table, buttons}), 1}, {stacked({m_banner, tabs}), 2}})});
    setFocusProxy(m_table);
    connect(m_table, &TextTable::choiceChanged, this, &SyncPanel::showChoice);
    connect(m_table, &TextTable::activated, m_edit, &QPushButton::click);
    connect(&console, &Console::progressed, this, &SyncPanel::showButtons);
    connect(&console, &Console::jobFinished, this, &SyncPanel::askAboutDeletes);
    connect(&console, &Console::rereadAsked, this, [this] { m_plannedFor.clear(); });
    showButtons();
}

void SyncPanel::reload()
{
    const auto read = [](const Site& site) {
        const Path folder = site.path(&Settings::syncs);
        return std::pair(syncStates(site), mayWrite(isPresent(folder) ? folder / "new" : folder));
    };
    console().ask(m_reading, read, [this](auto& found) {
        std::tie(m_states, m_mayAdd) = std::move(found);
        m_table->setItems(m_states, syncRow);
        m_table->chooseFirstIfNone();
        showChoice();
    });
}

/// The dictionaries of hundreds of tables are not read at each change of the site.
void SyncPanel::showChoice()
{
    showButtons();
    const SyncState* state = chosen();
    const std::optional<RunReport>& run = state != nullptr ? state->lastRun : std::nullopt;
    const std::string subject = state == nullptr ? "none"
                                                 : state->definition.name + "\n" + state->text +
                                                       (run ? run->id + std::string(outcomeName(run->outcome)) : "");
    if (std::exchange(m_plannedFor, subject) == subject) {
        return;
    }
    m_plan.reset();
    m_planning.forget();
    state != nullptr && state->fault ? m_banner->say(*state->fault) : m_banner->hide();
    if (state != nullptr && !state->fault && !(run && run->outcome == Outcome::Running && console().progress())) {
        m_planning.run(
            [folder = console().folder(), sync = state->definition] { return planSync(Site::open(folder), sync); },
            [this](Result<SchemaPlan>& plan) {
                if (plan) {
                    m_plan = std::move(*plan);
                } else {
                    m_banner->say(plan.error());
                }
                showTables();
            });
    }
    showTables();
}

void SyncPanel::showTables()
{
    const SyncState none;
    const SyncState& state = chosen() != nullptr ? *chosen() : none;
    std::vector<Fault> differences;
    QStringList lines;
    if (m_plan) {
        differences = m_plan->differences;
        std::ranges::copy(m_plan->surplus, std::back_inserter(differences));
        for (const std::string& statement : m_plan->allStatements()) {
            lines << toQString(statement + ";");
        }
        if (lines.isEmpty()) {
            lines << "-- " + tr("The target's schema needs no change.");
        }
        for (const std::vector<Fault>* faults : {&m_plan->notCarried, &m_plan->surplus}) {
            for (const Fault& fault : *faults) {
                lines << "-- " + tr("%1: %2").arg(toQString(fault.place()), toQString(fault.message()));
            }
        }
    }
    m_statements->showLines(lines, {});
    m_tables->setEmptyText(m_planning.isBusy() ? tr("Comparing the two schemas…") : "");
    m_tables->setItems(m_plan ? m_plan->tables : tablesOfLastRun(state),
                       [&](const TablePair& pair) { return tableRow(pair, differences, state.lastRun); });
}

void SyncPanel::showButtons()
{
    const SyncState* state = chosen();
    const std::optional<Progress> progress = console().progress();
    enableJobButtons();
    const bool runs = progress && (m_started || (state != nullptr && progress->packet == state->definition.name));
    m_cancel->setVisible(runs);
    m_cancel->setEnabled(runs && !progress->cancelled);
    m_progress->setText(runs ? tr("%1 rows").arg(countText(progress->rows)) : "");
    m_details->setEnabled(state != nullptr && state->lastRun);
    m_add->setEnabled(m_mayAdd);
    m_edit->setEnabled(state != nullptr);
    m_remove->setEnabled(state != nullptr && state->mayEdit);
}

void SyncPanel::edit(const SyncState& state)
{
    auto* dialog = new SyncDialog(console(), state, this);
    connect(dialog, &QDialog::accepted, this, &SyncPanel::reload);
    dialog->open();
}

void SyncPanel::askToRemove()
{
    const auto remove = [state = *chosen()](const Site& site) {
        removeSyncDefinition(site, state.definition.name, state.text);
    };
    confirm(this, tr("Remove the sync %1?").arg(toQString(chosen()->definition.name)),
            tr("Its tables stay in the target, and are no longer kept in step."), tr("Remove"),
            [this, remove] { console().ask(m_removing, remove, [this](auto&) { reload(); }); });
}

void SyncPanel::start(const SyncDefinition& definition, const SyncOptions& options)
{
    if (!console().hasOwnJob()) {
        m_started.emplace(definition, options);
    }
    console().start([definition, options](const Path& site, RunControl& control) {
        return syncTables(site, definition, options, control);
    });
}

/// The answer covers these tables and counts only. If there are more by then, the question comes again.
void SyncPanel::askAboutDeletes(const JobResult& result)
{
    constexpr int TablesShown = 15;
    const auto started = std::exchange(m_started, std::nullopt);
    if (!started || result.runs.empty()) {
        return;
    }
    m_plannedFor.clear();
    SyncOptions options = started->second;
    QStringList lines;
    for (const Fault& fault : result.runs.back().faults) {
        if (!fault.warning && fault.code != FaultCode::DeletesUnconfirmed) {
            return;
        }
        if (!fault.warning) {
            options.confirmedDeletes[fault.file] = std::stoll(fault.value);
            lines << tr("%1: %2").arg(toQString(fault.file), toQString(fault.message()));
        }
    }
    if (lines.isEmpty()) {
        return;
    }
    const bool isLong = lines.size() > TablesShown;
    confirm(
        this, tr("Delete rows from %1?").arg(addressOf(started->first.to)),
        (isLong ? tr("%1 tables would lose rows; the details list them.").arg(lines.size()) : lines.join(u'\n')) +
            "\n\n" + tr("The source does not have these rows. A sync cannot be undone."),
        tr("Delete and sync"), [this, definition = started->first, options] { start(definition, options); },
        isLong ? lines.join(u'\n') : QString());
}

} // namespace arcferry::ui
