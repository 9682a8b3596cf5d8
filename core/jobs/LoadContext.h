#pragma once

#include "core/base/RunControl.h"
#include "core/jobs/TableSink.h"
#include "core/packet/Contents.h"
#include "core/packet/Descriptor.h"
#include "core/rules/Intake.h"
#include "core/site/RunReport.h"

namespace arcferry {

/// An unpacked packet, and how to read it.
struct UnpackedPacket {
    const Contents& contents;
    Path textFolder;
    Descriptor descriptor;
    std::string encoding;
    std::size_t maxLineBytes = 0;
    std::string storeFolder; ///< Where its scans will be, below the store.
    std::function<void()> waitForScans;

    TextLayout layoutFor(TextLayout layout) const
    {
        // Our own sender has one way of writing, whatever the mapping expects of others.
        if (descriptor.number > 0) {
            layout.dialect = {.trim = false};
            layout.fixedColumns = false;
            layout.header = TextLayout::Header::Always;
        }
        layout.dialect.encoding = descriptor.encoding.value_or(encoding);
        layout.dialect.maxLineBytes = maxLineBytes;
        return layout;
    }
};

/// What one pass over a packet works with, and what it leaves. Holding dossiers back takes several passes.
struct LoadContext {
    const UnpackedPacket& packet;
    const std::vector<Mapping>& mappings;
    Database& target;
    Path storeRoot;
    const RunValues& run;
    const Corrections& corrections;
    RunRecordWriter& record;
    RunControl& control;
    const DossierSet& heldDossiers;
    /// Unless dossiers may be held, there is no use in finding more faults than are shown.
    bool stopAtFaultLimit = true;
    /// In a dry run: the digests of the scans that its packets would have stored, by path.
    std::map<Path, std::string>* unstoredScans = nullptr;

    FaultList faults;
    LineSet heldLines;
    LineSet headerLines;
    std::vector<TableReport> tables;
    std::vector<bool> keptScans = std::vector<bool>(packet.contents.scans().size());

    bool gaveUp() const { return stopAtFaultLimit && faults.errorCount() >= FaultList::Kept; }
    Intake newIntake() { return {faults, &heldDossiers, &heldLines}; }
};

} // namespace arcferry
