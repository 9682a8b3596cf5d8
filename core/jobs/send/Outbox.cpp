#include "core/jobs/send/Outbox.h"

#include "core/base/Clock.h"
#include "core/base/FileSystem.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/packet/DataFlag.h"
#include "core/site/Logs.h"

#include <QScopeGuard>

namespace arcferry {

namespace {

using State = OutgoingPacket::State;
using Kind = LedgerEntry::Kind;

constexpr std::array<std::string_view, 5> StateNames{"waiting", "delivered", "refused", "confirmed", "withdrawn"};
constexpr std::string_view DeliveredEnding = ".delivered";

std::string stateKey(const std::string& runId)
{
    return "outbox." + runId;
}

/// A packet that was damaged on its way is refused under another digest, or none.
bool answers(const RunReport& receipt, const LedgerEntry& run)
{
    const bool isWhole = isArchivedWhole(receipt.outcome);
    const bool isRefusal = receipt.outcome == Outcome::Refused || receipt.outcome == Outcome::PartlyHeld ||
                           receipt.outcome == Outcome::Withdrawn;
    return isWhole ? receipt.packetDigest == run.packetDigest : isRefusal && receipt.packet == run.packet;
}

} // namespace

std::string_view outgoingStateName(State state)
{
    return StateNames.at(static_cast<std::size_t>(state));
}

State outgoingState(Journal& journal, const std::string& runId)
{
    return static_cast<State>(
        positionOf({StateNames.begin(), StateNames.end()}, journal.recall(stateKey(runId))).value_or(0));
}

Outbox::Outbox(Session& session, const std::string& sender, std::int64_t keepDays)
    : m_session(session), m_sender(sender), m_keepDays(keepDays), m_folder(session.site.path(&Settings::outbox))
{
    makeFoldersDurably(m_folder);
    refresh();
    removeOld();
}

Path Outbox::buildingFolder(const std::string& runId) const
{
    return m_folder / ".building" / runId;
}

void Outbox::readLedger()
{
    m_packets.clear();
    std::map<std::string, std::size_t> positions;
    for (const LedgerEntry& run : m_session.ledger.entries()) {
        if (run.kind == Kind::Extract && run.sender == m_sender) {
            positions[run.runId] = m_packets.size();
            m_packets.push_back({run});
        } else if (const auto packet = positions.find(run.undoes); packet != positions.end()) {
            m_packets[packet->second].state = run.kind == Kind::Receipt ? State::Confirmed : State::Withdrawn;
        }
    }
}

void Outbox::refresh()
{
    readLedger();
    for (OutgoingPacket& packet : m_packets) {
        // Its state is announced last, so nothing is left to do for it.
        if (!packet.isOpen() && outgoingState(m_session.journal, packet.run.runId) == packet.state) {
            continue;
        }
        const std::string& name = packet.run.packet;
        if (const Path built = buildingFolder(packet.run.runId) / name; isPresent(built)) {
            renameDurably(built, fileOf(packet));
        }
        if (packet.isOpen()) {
            packet.state =
                isPresent(m_folder / (name + std::string(DeliveredEnding))) ? State::Delivered : State::Waiting;
            readReceipt(packet);
        }
        placeFiles(packet);
        announce(packet);
    }
    // What is left is of runs that never committed: no job begins while one is undecided.
    removeTree(buildingFolder({}));
}

void Outbox::readReceipt(OutgoingPacket& packet)
{
    const Path file = m_folder / receiptName(packet.run.packet);
    const RunReport receipt = isPresent(file) ? reportFrom(parseJson(readFile(file))) : RunReport();
    if (!answers(receipt, packet.run)) {
        if (!isPresent(fileOf(packet))) {
            packet.state = State::Refused;
            packet.reason = {.code = FaultCode::PacketLost, .file = packet.run.packet};
        }
    } else if (isArchivedWhole(receipt.outcome)) {
        confirm(packet);
    } else {
        const Fault first = receipt.faults.empty() ? Fault() : receipt.faults.front();
        packet.state = State::Refused;
        packet.reason = {.code = FaultCode::PacketRefused,
                         .file = packet.run.packet,
                         .value = first.place().empty()
                                      ? first.message()
                                      : worded(QObject::tr("%1: %2"), first.place(), first.message())};
        if ((first.code == FaultCode::SequenceReused || first.code == FaultCode::Withdrawn) && !first.details.empty()) {
            packet.receiversLast = toQString(first.details.front()).toLongLong();
        }
    }
}

void Outbox::confirm(OutgoingPacket& packet)
{
    const auto rollBack = qScopeGuard([this] { m_session.target->rollBack(); });
    m_session.beginWriting();
    m_session.ledger.add({.runId = packet.run.runId + "-r",
                          .kind = Kind::Receipt,
                          .time = localTime(),
                          .sender = m_sender,
                          .packet = packet.run.packet,
                          .packetDigest = packet.run.packetDigest,
                          .undoes = packet.run.runId});
    m_session.target->commit();
    packet.state = State::Confirmed;
}

/// The packet goes last, since it is what tells that there is something left to move.
void Outbox::placeFiles(const OutgoingPacket& packet) const
{
    const std::string& name = packet.run.packet;
    if (packet.isOpen() || (!isPresent(m_folder / name) && !isPresent(m_folder / receiptName(name)))) {
        return;
    }
    const Path folder =
        packet.state == State::Confirmed ? m_session.site.path(&Settings::sent) : m_folder / "withdrawn";
    makeFoldersDurably(folder);
    removeTree(m_folder / (name + std::string(DeliveredEnding)));
    for (const std::string& file : {receiptName(name), name}) {
        if (isPresent(m_folder / file)) {
            removeTree(folder / file);
            moveDurably(m_folder / file, folder / file);
        }
    }
}

void Outbox::announce(const OutgoingPacket& packet)
{
    const LedgerEntry& run = packet.run;
    if (outgoingState(m_session.journal, run.runId) == packet.state) {
        return;
    }
    const std::array news{QObject::tr("The packet is no longer at the receiver's, and will be delivered again."),
                          QObject::tr("The packet is delivered."), QString(),
                          QObject::tr("The receiver has imported the packet."),
                          QObject::tr("The packet is withdrawn.")};
    const RunReport about{.id = run.runId, .packet = run.packet};
    if (packet.reason) {
        m_session.journal.raise({.runId = run.runId, .packet = run.packet, .fault = *packet.reason});
    }
    m_session.log({packet.reason ? logLine(Severity::Error, about, packet.reason->sentence())
                                 : logLine(Severity::Info, about,
                                           news.at(static_cast<std::size_t>(packet.state)).toStdString())});
    m_session.journal.remember(stateKey(run.runId), std::string(outgoingStateName(packet.state)));
}

/// The archive keeps each packet for good. Its receipt stays here.
void Outbox::removeOld() const
{
    const Date today = Date::now();
    for (const OutgoingPacket& packet : m_packets) {
        const Result<Date, FaultCode> made = Date::parse(packet.run.time);
        if (m_keepDays > 0 && packet.state == State::Confirmed && made &&
            today.daysSince(*made) > Decimal(m_keepDays)) {
            removeTree(m_session.site.path(&Settings::sent) / packet.run.packet);
        }
    }
}

std::vector<LedgerEntry> Outbox::toWithdraw() const
{
    std::vector<LedgerEntry> runs;
    for (const OutgoingPacket& packet : m_packets) {
        if (packet.state == State::Refused || (packet.isOpen() && !runs.empty())) {
            runs.push_back(packet.run);
        }
    }
    return runs;
}

std::string Outbox::nextName(const Date& day) const
{
    const auto count = std::ranges::count(m_packets, day.toString(),
                                          [](const OutgoingPacket& packet) { return packet.run.packetDate; });
    return m_sender + compactDay(day.toString()) + (count == 0 ? "" : "_" + std::to_string(count + 1)) + ".zip";
}

std::int64_t Outbox::nextNumber() const
{
    std::int64_t last = 0;
    for (const OutgoingPacket& packet : m_packets) {
        last = std::max({last, packet.run.packetNumber, packet.receiversLast});
    }
    return last + 1;
}

void Outbox::noteDelivered(const OutgoingPacket& packet, bool delivered)
{
    const Path mark = m_folder / (packet.run.packet + std::string(DeliveredEnding));
    if (isPresent(mark) != delivered) {
        delivered ? replaceFileDurably(mark, localTime() + "\n") : removeTreeDurably(mark);
    }
}

void Outbox::keepReceipt(const OutgoingPacket& packet, const std::string& receipt)
{
    if (answers(reportFrom(parseJson(receipt)), packet.run)) {
        replaceFileDurably(m_folder / receiptName(packet.run.packet), receipt);
    }
}

} // namespace arcferry
