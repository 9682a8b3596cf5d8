#pragma once

#include "core/jobs/send/Outbox.h"
#include "core/jobs/send/Sending.h"
#include "core/transport/Courier.h"

namespace arcferry {

/// The sender's dealings with the receiver's folder. Each step can be repeated.
class Delivery {
public:
    Delivery(Session& session, const Sending& sending, Outbox& outbox, RunControl& control);

    /// Fetches the answers to the open packets.
    void collectAnswers();
    /// Sends, in their order, the packets that the receiver neither has nor has answered. `again` goes for a receiver
    /// that is not ours, which is never sent a packet twice unasked.
    void deliver(bool again);

private:
    void collectReceipt(const OutgoingPacket& packet);
    void collectFlag(const OutgoingPacket& packet);
    void clearAway();
    void upload(const OutgoingPacket& packet);

    const Sending& m_sending;
    Outbox& m_outbox;
    Courier m_courier;
    std::vector<std::string> m_names; ///< In the receiver's folder.
};

} // namespace arcferry
