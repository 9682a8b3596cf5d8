#pragma once

#include "core/jobs/Session.h"
#include "core/transport/Courier.h"

namespace arcferry {

/// Lets a folder on a server stand in for the inbox: its packets are fetched, and it is told what became of them.
/// Each step can be repeated.
class Pull {
public:
    Pull(Session& session, RunControl& control);

    /// Brings into the inbox each packet that was not fetched as it is now.
    void fetch();
    /// Puts the receipts and the flag back. A packet leaves the server only once it is archived here.
    void answer();

private:
    std::vector<std::string> farPackets();

    Session& m_session;
    Path m_inbox;
    Courier m_courier;
};

} // namespace arcferry
