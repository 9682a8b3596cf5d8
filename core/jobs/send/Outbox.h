#pragma once

#include "core/jobs/Session.h"

namespace arcferry {

struct OutgoingPacket {
    enum class State { Waiting, Delivered, Refused, Confirmed, Withdrawn };

    LedgerEntry run;
    State state = State::Waiting;
    std::optional<Fault> reason; ///< Why it is refused. One that is lost counts as refused.
    /// Set where the receiver has seen higher numbers, as after this site was restored from a backup.
    std::int64_t receiversLast = 0;

    bool isOpen() const { return state < State::Confirmed; }
};

std::string_view outgoingStateName(OutgoingPacket::State state);
/// As the last job on the outbox left it; for those who only look.
OutgoingPacket::State outgoingState(Journal& journal, const std::string& runId);

/// A sender's packets. The ledger says which there are, and which are confirmed or withdrawn. The folder holds the
/// others, each with the receiver's last answer, and is put right from the ledger whenever this is made.
class Outbox {
public:
    Outbox(Session& session, const std::string& sender, std::int64_t keepDays);

    /// Oldest first.
    const std::vector<OutgoingPacket>& packets() const { return m_packets; }
    Path fileOf(const OutgoingPacket& packet) const { return m_folder / packet.run.packet; }
    /// Where a run writes its packet. It comes into the outbox only when the ledger has the run.
    Path buildingFolder(const std::string& runId) const;
    /// The open ones from the first refused one on.
    std::vector<LedgerEntry> toWithdraw() const;
    /// One that this sender has never used.
    std::string nextName(const Date& day) const;
    std::int64_t nextNumber() const;

    void noteDelivered(const OutgoingPacket& packet, bool delivered);
    /// Keeps a receipt for the next refresh(), unless it is that of some other packet with this name.
    void keepReceipt(const OutgoingPacket& packet, const std::string& receipt);
    /// Reads the ledger and the receipts, commits what they confirm, and moves each file to where it belongs.
    void refresh();

private:
    void readLedger();
    void placeFiles(const OutgoingPacket& packet) const;
    void readReceipt(OutgoingPacket& packet);
    void confirm(OutgoingPacket& packet);
    void announce(const OutgoingPacket& packet);
    void removeOld() const;

    Session& m_session;
    std::string m_sender;
    std::int64_t m_keepDays;
    Path m_folder;
    std::vector<OutgoingPacket> m_packets;
};

} // namespace arcferry
