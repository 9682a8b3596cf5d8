#include "ui/home/HomePage.h"

#include "core/jobs/send/Send.h"
#include "ui/home/BalanceTable.h"
#include "ui/home/CalendarStrip.h"
#include "ui/home/Card.h"

#include <QProgressBar>

namespace arcferry::ui {

namespace {

QPushButton* largeButton(const char* id, const QString& text, const QObject* context, const std::function<void()>& act)
{
    QPushButton* made = button(id, text, context, act);
    const int line = made->fontMetrics().height();
    QFont large = made->font();
    large.setPointSizeF(large.pointSizeF() * 1.6);
    large.setBold(true);
    made->setFont(large);
    made->setMinimumSize(line * 12, line * 5 / 2);
    made->setStyleSheet(
        "QPushButton { color: white; background: #1f6fc5; border: 2px solid #1f6fc5; border-radius: 6px }"
        "QPushButton:hover { background: #2a7cd4 } QPushButton:pressed { background: #185a9f }"
        "QPushButton:focus { border-color: palette(text) }"
        "QPushButton:disabled { background: palette(mid); border-color: palette(mid) }");
    return made;
}

} // namespace

HomePage::HomePage(Console& console)
    : Page(console), m_today(new Card("today", tr("Is today archived?"))),
      m_sent(new Card("sent", tr("Is today sent?"))), m_attention(new Card("attention", tr("What needs me?"))),
      m_next(new Card("next", tr("When is the next run?"))),
      m_import(largeButton("importToday", tr("Import today"), this, [&console] { console.import({}); })),
      m_send(largeButton("sendToday", tr("Send today"), this, [&console] { console.send({}); })),
      m_cancel(button("cancel", tr("Cancel"), this, [&console] { console.cancel(); })), m_bar(new QProgressBar),
      m_calendar(new CalendarStrip), m_balances(new BalanceTable(console, tr("Nothing has been imported today."))),
      m_sentPackets(new TextTable("sentPackets", tr("Packets sent"),
                                  {tr("State"), tr("Packet"), tr("Time"), tr("Rows"), tr("Scans")},
                                  tr("Nothing has been sent yet.")))
{
    m_sent->hide();
    m_send->hide();
    m_sentPackets->hide();
    m_sentPackets->alignRight({3, 4});
    m_bar->setRange(0, 1000);
    m_bar->setAccessibleName(tr("Progress"));
    m_doing->setObjectName("doing");
    m_doing->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* progress = stacked({m_doing, m_bar});
    QHBoxLayout* action = row({m_import, m_send, progress, m_cancel});
    action->setStretchFactor(progress, 1);
    action->setSpacing(14);
    setParts({row({m_today, m_sent, m_attention, m_next}), action, m_calendar, m_balances, m_sentPackets});
    setFocusProxy(m_import);
    connect(&console, &Console::progressed, this, &HomePage::showProgress);
    connect(&console, &Console::rereadAsked, this, [this] { m_balancedRuns.reset(); });
}

void HomePage::reload()
{
    showProgress();
    const std::optional<Overview>& overview = console().overview();
    if (!overview) {
        const std::optional<Fault>& fault = console().siteFault();
        m_today->answer(Tone::Neutral, fault ? tr("Not known") : "…", {});
        m_attention->answer(fault ? Tone::Bad : Tone::Neutral, fault ? tr("The site cannot be read") : "…",
                            fault ? toQString(fault->sentence()) : "");
        m_next->answer(Tone::Neutral, fault ? tr("Not known") : "…", {});
        return;
    }
    showToday(*overview);
    showSent(*overview);
    showAttention(*overview);
    showNextRun(*overview);
    m_calendar->setDays(overview->days);
    std::vector<std::string> runs;
    std::ranges::transform(overview->archivedToday, std::back_inserter(runs), &RunReport::id);
    // Reading the archive back after each packet would hold up the job, again and again.
    if (!console().progress() && std::exchange(m_balancedRuns, runs) != runs) {
        m_balances->showRuns(overview->archivedToday);
    }
}

void HomePage::showToday(const Overview& overview)
{
    const SiteStatus& status = overview.status;
    const QString headline = toQString(status.headline());
    RowCounts rows;
    RowCounts scans;
    for (const RunReport& run : overview.archivedToday) {
        rows += run.rows();
        scans += run.scans();
    }
    switch (status.today) {
    case TodayState::Busy:
        return m_today->answer(Tone::Busy, tr("Being imported"), headline);
    case TodayState::NeedsAttention:
        return m_today->answer(Tone::Bad, tr("No"),
                               status.waiting.empty() && !status.heldPackets.empty() ? tr("Some dossiers are held.")
                                                                                     : tr("A packet did not go in."));
    case TodayState::PacketsWaiting:
        return m_today->answer(Tone::Busy, tr("Not yet"), headline);
    case TodayState::Archived:
        return m_today->answer(Tone::Good, tr("Yes"),
                               tr("Packets: %1. Rows: %2. Pages: %3.")
                                   .arg(countText(std::ssize(overview.archivedToday)), countText(rows.read - rows.held),
                                        countText(scans.read - scans.held)));
    case TodayState::NothingArrived:
        return m_today->answer(Tone::Neutral, tr("Nothing has arrived"), tr("No packet is waiting in the inbox."));
    }
}

void HomePage::showSent(const Overview& overview)
{
    m_sent->setVisible(overview.sends);
    m_send->setVisible(overview.sends);
    for (QWidget* aboutImports : std::initializer_list<QWidget*>{m_today, m_next, m_import, m_calendar, m_balances}) {
        aboutImports->setVisible(!overview.onlySends);
    }
    m_sentPackets->setVisible(overview.onlySends);
    m_sentPackets->setItems(overview.sent, [](const ListedPacket& packet) {
        const RunSummary& run = packet.run;
        return TableRow{{toQString(packetStateTitle(packet.state)), toQString(run.packet), toQString(run.started),
                         countText(run.rows), countText(run.scans)},
                        toneOf(packet.state)};
    });
    const ListedPacket* last = overview.sent.empty() ? nullptr : &overview.sent.front();
    if (last != nullptr && toQString(last->run.started).startsWith(overview.days.back().date.toString(Qt::ISODate))) {
        m_sent->answer(toneOf(last->state), toQString(packetStateTitle(last->state)), toQString(last->run.packet));
    } else {
        m_sent->answer(Tone::Neutral, tr("Not yet sent"),
                       last != nullptr ? tr("The last was %1.").arg(toQString(last->run.packet)) : "");
    }
}

void HomePage::showAttention(const Overview& overview)
{
    const SiteStatus& status = overview.status;
    if (!overview.alerts.empty()) {
        const Alert& newest = overview.alerts.front();
        m_attention->answer(Tone::Bad, tr("Alerts: %1").arg(overview.alerts.size()),
                            newest.packet.empty() ? toQString(newest.fault.message())
                                                  : tr("The newest is about %1.").arg(toQString(newest.packet)));
    } else if (status.today == TodayState::NeedsAttention) {
        m_attention->answer(Tone::Warning, tr("A packet"), tr("See the failed and held ones under Packets."));
    } else {
        m_attention->answer(Tone::Good, tr("Nothing"), tr("There are no open alerts."));
    }
}

void HomePage::showNextRun(const Overview& overview)
{
    const QString watching =
        overview.watchesInbox ? tr("Packets are imported as they arrive.") : tr("It runs while this program does.");
    if (const std::optional<QDateTime>& next = overview.nextImport) {
        const QString time = next->toString(u"HH:mm");
        m_next->answer(Tone::Busy,
                       next->date() == overview.days.back().date ? tr("Today at %1").arg(time)
                                                                 : tr("Tomorrow at %1").arg(time),
                       watching);
    } else if (overview.watchesInbox) {
        m_next->answer(Tone::Busy, tr("When a packet arrives"), watching);
    } else {
        m_next->answer(Tone::Neutral, tr("When you click"), tr("No time is set under Settings."));
    }
}

void HomePage::showProgress()
{
    const std::optional<Progress> progress = console().progress();
    m_import->setEnabled(!progress);
    m_send->setEnabled(!progress);
    m_bar->setVisible(progress.has_value());
    m_cancel->setVisible(progress.has_value());
    m_doing->setForegroundRole(progress ? QPalette::WindowText : QPalette::PlaceholderText);
    if (!progress) {
        m_doing->setText(
            console().overview() && console().overview()->onlySends
                ? tr("Sends what is new or changed in the business system.")
                : tr("Takes every packet that waits in the inbox. You can also drop a packet on this window."));
        return;
    }
    m_cancel->setEnabled(!progress->cancelled);
    m_bar->setValue(progress->thousandths());
    m_doing->setText(toQString(subjectText({.job = progress->job, .packet = progress->packet})) + "  " +
                     (progress->cancelled ? tr("Rolling back") : toQString(stageTitle(progress->stage))) + "  " +
                     tr("%1 rows, %2 scans").arg(countText(progress->rows), countText(progress->scans)));
}

} // namespace arcferry::ui
