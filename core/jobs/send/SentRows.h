#pragma once

#include "core/changes/Shadow.h"
#include "core/jobs/Session.h"

namespace arcferry {

/// What the receiver has been sent of one input. The runs' records are the truth, since the ledger vouches for them;
/// the shadow is their sum, and is made from them again when its file is lost.
class SentRows {
public:
    /// In place of a row's digest: it is to be sent again, whatever it holds now.
    static constexpr RowDigest Due{0, 1};
    /// It has left the source. The archive still has it, so if it comes back, that is a change.
    static constexpr RowDigest Gone{0, 2};

    /// `runs` are all of the sender's extractions, oldest first.
    SentRows(const PictureStore& store, std::string input, const std::vector<LedgerEntry>& runs,
             const Path& shadowFile);

    Shadow& shadow() { return m_shadow; }
    /// Makes due all the rows that these runs sent.
    void rewind(const std::vector<LedgerEntry>& runs);
    /// After a pass over all rows: calls `visit` with the key of each that has newly gone.
    void findGone(const std::function<void(Row key)>& visit);

private:
    using Visit = std::function<void(Row key, RowAction action, std::string_view digest)>;

    void readRecord(const LedgerEntry& run, const Visit& visit) const;

    const PictureStore& m_store;
    std::string m_input;
    const std::vector<LedgerEntry>& m_runs;
    Shadow m_shadow;
};

/// packedKey() of a row that is all key.
RowDigest packedKey(Row key);

} // namespace arcferry
