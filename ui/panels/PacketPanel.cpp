#include "ui/panels/PacketPanel.h"

#include "core/jobs/KeptPacket.h"
#include "core/jobs/send/Send.h"
#include "ui/dialogs/RunDialog.h"
#include "ui/panels/ScatterChart.h"
#include "ui/widgets/Prompts.h"

#include <QDateEdit>

namespace arcferry::ui {

namespace {

using State = ListedPacket::State;

struct Listing {
    std::vector<ListedPacket> packets;
    std::vector<TableRow> rows;
    QList<QPointF> bySize;
    QList<QPointF> byFiles;
};

TableRow rowOf(const ListedPacket& packet)
{
    const RunSummary& run = packet.run;
    const auto ifRun = [&](const QString& text) { return run.id.empty() ? QString() : text; };
    return {{toQString(packetStateTitle(packet.state)), toQString(run.packet), toQString(run.started),
             sizeLabel(run.bytes), ifRun(countText(run.rows)), ifRun(countText(run.scans)),
             ifRun(durationText(run.milliseconds)), toQString(run.id)},
            toneOf(packet.state),
            toQString(packet.file.empty() ? run.id : packet.file.string())};
}

/// All of it off the GUI thread: wording ten years of packets takes a while.
Listing readListing(const Site& site, int state, const QString& name)
{
    Listing listing{listPackets(site)};
    std::erase_if(listing.packets, [&](const ListedPacket& packet) {
        return (state >= 0 && static_cast<int>(packet.state) != state) ||
               !toQString(packet.run.packet).contains(name, Qt::CaseInsensitive);
    });
    for (const ListedPacket& packet : listing.packets) {
        listing.rows.push_back(rowOf(packet));
        if (const RunSummary& run = packet.run; run.outcome == Outcome::Imported || run.outcome == Outcome::Extracted) {
            listing.bySize << QPointF(static_cast<qreal>(run.bytes), static_cast<qreal>(run.milliseconds));
            listing.byFiles << QPointF(static_cast<qreal>(run.scans), static_cast<qreal>(run.milliseconds));
        }
    }
    return listing;
}

} // namespace

PacketPanel::PacketPanel(Console& console)
    : Page(console), m_state(comboBox("state", tr("State"), {tr("All states")})),
      m_name(lineEdit("packetName", tr("Part of the packet's name"), true)),
      m_table(new TextTable("packets", tr("Packets"),
                            {tr("State"), tr("Packet"), tr("Last run"), tr("Size"), tr("Rows"), tr("Scans"),
                             tr("Time taken"), tr("Run")})),
      m_bySize(new ScatterChart(tr("Time against size"), sizeLabel)),
      m_byFiles(new ScatterChart(tr("Time against the number of scans"), countText)),
      m_details(button("details", tr("&Details"), this,
                       [this, &console] { RunDialog::openFor(console, chosen()->run.id, this); })),
      m_sending(makeSendActions())
{
    for (int state = 0; state <= static_cast<int>(State::Withdrawn); ++state) {
        m_state->addItem(toQString(packetStateTitle(static_cast<State>(state))));
    }
    m_table->alignRight({3, 4, 5, 6});
    setParts({row({m_state, m_name, m_sending}), splitter(Qt::Vertical, {{stacked({m_table, makeActions()}), 7},
                                                                         {stacked({row({m_bySize, m_byFiles})}), 3}})});
    setFocusProxy(m_table);
    connect(m_state, &QComboBox::currentIndexChanged, this, &PacketPanel::reload);
    connect(m_name, &QLineEdit::textChanged, this, &PacketPanel::reload);
    connect(m_table, &TextTable::choiceChanged, this, &PacketPanel::enableButtons);
    connect(m_table, &TextTable::activated, m_details, &QPushButton::click);
    enableButtons();
}

QHBoxLayout* PacketPanel::makeActions()
{
    using Packet = const ListedPacket&;
    const auto dryRun = [this](Packet packet) { importPacket(packet, {.dryRun = true}); };
    const auto retry = [this](Packet packet) { importPacket(packet, {}); };
    const auto supersede = [this](Packet packet) {
        confirm(this, tr("Import %1 as a correction?").arg(toQString(packet.run.packet)),
                tr("Archived rows and pages that differ are replaced. The old ones are kept, and an undo brings them "
                   "back."),
                tr("Supersede"), [this, packet] { importPacket(packet, {.supersede = true}); });
    };
    const auto holdBad = [this](Packet packet) {
        confirm(
            this, tr("Import %1 without its faulty dossiers?").arg(toQString(packet.run.packet)),
            tr("Each faulty dossier is held back whole, in a packet of its own that can be mended and imported later."),
            tr("Hold and import"), [this, packet] { importPacket(packet, {.holdBad = true}); });
    };
    const auto acceptGap = [this](Packet packet) {
        confirm(
            this,
            tr("Import %1 although an earlier packet of its sender has not come?").arg(toQString(packet.run.packet)),
            tr("Do this only if that packet is lost for good. Its day then has to be sent again."),
            tr("Accept the gap"), [this, packet] { importPacket(packet, {.acceptGap = true}); });
    };
    const auto setAside = [this](Packet packet) {
        confirm(this, tr("Set %1 aside?").arg(toQString(packet.run.packet)),
                tr("It is moved out of the inbox without being imported, and the sender's later days go on."),
                tr("Set aside"), [this, packet] { console().setAside(packet.file); });
    };
    const auto undo = [this](Packet packet) {
        confirm(this, tr("Undo the import of %1?").arg(toQString(packet.run.packet)),
                tr("Its rows leave the archive, replaced rows get their old values back, and its scans move to the "
                   "folder for undone runs. The packet is kept."),
                tr("Undo the import"), [this, packet] { console().undo(packet.run.id, false); });
    };
    return row({m_details, nullptr, packetButton("dryRun", tr("Dr&y run"), &ListedPacket::canBeImported, dryRun),
                packetButton("retry", tr("Import or &retry"), &ListedPacket::canBeImported, retry),
                packetButton("supersede", tr("Su&persede…"), &ListedPacket::canBeImported, supersede),
                packetButton("holdBad", tr("&Hold faulty dossiers…"), &ListedPacket::canBeImported, holdBad),
                packetButton("acceptGap", tr("Accept the &gap…"), &ListedPacket::canBeImported, acceptGap),
                packetButton("setAside", tr("Set &aside…"), &ListedPacket::canBeSetAside, setAside),
                packetButton("undo", tr("&Undo…"), &ListedPacket::canBeUndone, undo)});
}

QWidget* PacketPanel::makeSendActions()
{
    QDateEdit* day = dateEdit("resendDay", tr("Day"), QDate::currentDate());
    const auto again = [this, day] {
        confirm(
            this, tr("Send %1 again?").arg(day->text()),
            tr("That day's rows and scans go out as they are now, in a new packet. The archive adds nothing twice."),
            tr("Send again"), [this, date = dayIn(*day)] { console().send({.day = date}); });
    };
    QWidget* actions = stacked(
        {row({jobButton("deliver", tr("Deliver and fetch receipts"), [this] { console().send({.builds = false}); }),
              day, jobButton("resend", tr("Send this day again…"), again)})});
    actions->hide();
    return actions;
}

QPushButton* PacketPanel::packetButton(const char* id, const QString& text, bool (ListedPacket::*applies)() const,
                                       const std::function<void(const ListedPacket&)>& act)
{
    return jobButton(
        id, text, [this, act] { act(*chosen()); },
        [this, applies] { return chosen() != nullptr && (chosen()->*applies)(); });
}

void PacketPanel::importPacket(const ListedPacket& packet, ImportOptions options)
{
    const auto locate = [packet](const Site& site) {
        return packet.file.empty() ? keptPacket(site, packet.run.id)
                                         .value_or(site.path(&Settings::done) / packet.run.id / packet.run.packet)
                                   : packet.file;
    };
    console().ask(m_finding, locate, [this, options](const Path& file) {
        ImportOptions located = options;
        located.packets = {file};
        console().import(located);
    });
}

void PacketPanel::enableButtons()
{
    m_details->setEnabled(chosen() != nullptr && !chosen()->run.id.empty());
    enableJobButtons();
}

void PacketPanel::reload()
{
    m_sending->setVisible(console().overview() && console().overview()->sends);
    const int state = m_state->currentIndex() - 1;
    const QString name = m_name->text().trimmed();
    m_table->setEmptyText(state < 0 && name.isEmpty()
                              ? tr("No packet has arrived yet. Drop one on this window to import it.")
                              : tr("No packet matches."));
    console().ask(
        m_reading, [state, name](const Site& site) { return readListing(site, state, name); },
        [this](Listing& listing) {
            const std::string chosenName = chosen() != nullptr ? chosen()->run.packet : "";
            m_packets = std::move(listing.packets);
            m_table->setRows(std::move(listing.rows));
            if (!m_table->chosenRow()) {
                // A packet that has left the inbox is found again by its name.
                const auto same = std::ranges::find(m_packets, chosenName,
                                                    [](const ListedPacket& packet) { return packet.run.packet; });
                m_table->selectRow(same != m_packets.end() ? static_cast<int>(same - m_packets.begin()) : 0);
            }
            // Rows that read as before may stand for other packets.
            enableButtons();
            m_bySize->setPoints(listing.bySize);
            m_byFiles->setPoints(listing.byFiles);
        });
}

} // namespace arcferry::ui
