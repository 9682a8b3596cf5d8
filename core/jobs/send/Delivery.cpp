#include "core/jobs/send/Delivery.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/packet/DataFlag.h"

namespace arcferry {

namespace {

using State = OutgoingPacket::State;

/// With the digest in it, an upload never goes on from the part of some other packet.
std::string partNameOf(const OutgoingPacket& packet)
{
    constexpr std::size_t Digits = 12;
    return packet.run.packet + "." + packet.run.packetDigest.substr(0, Digits) + ".part";
}

bool isInOldForm(const OutgoingPacket& packet)
{
    return packet.run.packetAfter < 0;
}

} // namespace

Delivery::Delivery(Session& session, const Sending& sending, Outbox& outbox, RunControl& control)
    : m_sending(sending), m_outbox(outbox), m_courier(sending.to, session.site.folder(), control)
{
}

void Delivery::collectAnswers()
{
    if (std::ranges::none_of(m_outbox.packets(), &OutgoingPacket::isOpen)) {
        return;
    }
    // Listed before the receipts are read: a receiver writes its receipt before it takes the packet away.
    m_names = m_courier.names();
    for (const OutgoingPacket& packet : m_outbox.packets()) {
        if (packet.isOpen()) {
            isInOldForm(packet) ? collectFlag(packet) : collectReceipt(packet);
        }
    }
    m_outbox.refresh();
    clearAway();
}

void Delivery::collectReceipt(const OutgoingPacket& packet)
{
    if (const std::optional<std::string> receipt = m_courier.readText(receiptName(packet.run.packet))) {
        m_outbox.keepReceipt(packet, *receipt);
    }
    // If it has gone without a receipt, it is sent again. Our receiver adds nothing twice, and answers once more.
    if (std::ranges::count(m_names, packet.run.packet) == 0) {
        m_outbox.noteDelivered(packet, false);
    }
}

/// The flag has no digest, but no name is used twice.
void Delivery::collectFlag(const OutgoingPacket& packet)
{
    const std::optional<std::string> text =
        packet.state == State::Waiting ? std::nullopt : m_courier.readText(std::string(DataFlagName));
    if (const std::optional<DataFlag> flag = text ? readDataFlag(*text, m_sending.sender) : std::nullopt;
        flag && sameIgnoringCase(flag->packet, packet.run.packet)) {
        RunReport receipt{.outcome = flag->importedWhole ? Outcome::Imported : Outcome::Refused,
                          .packet = flag->packet,
                          .packetDigest = packet.run.packetDigest};
        if (!flag->importedWhole) {
            receipt.addFault({.code = FaultCode::BadCall, .value = flag->information});
        }
        m_outbox.keepReceipt(packet, jsonText(toJson(receipt)));
    }
}

/// Takes back what is left at the receiver's of the packets that are closed.
void Delivery::clearAway()
{
    const std::set<std::string> names(m_names.begin(), m_names.end());
    for (const OutgoingPacket& packet : m_outbox.packets()) {
        const std::string& name = packet.run.packet;
        for (const std::string& file :
             {receiptName(name), partNameOf(packet), packet.state == State::Withdrawn ? name : ""}) {
            if (!packet.isOpen() && names.contains(file)) {
                m_courier.remove(file);
            }
        }
    }
}

void Delivery::deliver(bool again)
{
    m_names = m_courier.names();
    clearAway();
    for (const OutgoingPacket& packet : m_outbox.packets()) {
        if (packet.state == State::Waiting || (packet.state == State::Delivered && again)) {
            upload(packet);
        } else if (packet.state == State::Delivered && std::ranges::count(m_names, partNameOf(packet)) > 0) {
            m_courier.uploadPart(m_outbox.fileOf(packet), partNameOf(packet));
            m_courier.publish(partNameOf(packet), packet.run.packet);
        }
        // A flag holds one answer only, so the next packet has to wait for it.
        if (packet.state == State::Refused || (packet.isOpen() && isInOldForm(packet))) {
            break;
        }
    }
    m_outbox.refresh();
}

/// Noted before the renaming, which may take effect without our hearing of it.
void Delivery::upload(const OutgoingPacket& packet)
{
    m_courier.uploadPart(m_outbox.fileOf(packet), partNameOf(packet));
    m_outbox.noteDelivered(packet, true);
    m_courier.publish(partNameOf(packet), packet.run.packet);
}

} // namespace arcferry
