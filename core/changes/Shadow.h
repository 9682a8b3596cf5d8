#pragma once

#include "core/base/File.h"
#include "core/rows/Date.h"
#include "core/rows/RowDigest.h"

namespace arcferry {

/// A key in 16 bytes. Most keys are short enough to stand there themselves, so that a deleted row can be named and
/// removed without searching for it; a longer one is stood in for by its digest.
RowDigest packedKey(Row row, std::span<const std::size_t> key);
/// Adds the key as a row. False if only its digest is known.
bool unpackKey(const RowDigest& packed, Batch& keys);

/// What a table held when it was last seen: for each row, a digest of its key and one of its values. One pass over
/// the table, in any order, then tells what was added, changed and deleted. It takes about 45 bytes a row.
class Shadow {
public:
    enum class Change { Added, Changed, Same, Repeated };

    /// What is kept beside the rows.
    struct Facts {
        std::string layout;    ///< Names the columns, types and rules that the digests depend on.
        std::string watermark; ///< The highest time stamp or serial number seen.
        std::string swept;     ///< When all rows were last compared.

        /// False if all rows are to be read, since no stamp is known or `sweepHours` have passed.
        bool allowsStamp(const Date& now, std::int64_t sweepHours) const;
        bool operator==(const Facts&) const = default;
    };

    Shadow();
    Shadow(Shadow&&) noexcept;
    Shadow& operator=(Shadow&&) noexcept;
    ~Shadow();

    /// Nothing if the file is missing or damaged. Throws NewerFormat.
    static std::optional<Shadow> load(const Path& path);
    /// The file carries a checksum, so one that a crash has cut counts as lost.
    void save(const Path& path) const;

    /// Notes a row of this pass. Its key is Repeated if the pass has had it before.
    Change see(const RowDigest& key, const RowDigest& values);
    /// The same for a table without a key, where equal rows are counted.
    Change seeKeyless(const RowDigest& values);
    /// These two leave a row as seen or unseen as it was. One that is new counts as unseen.
    std::optional<RowDigest> valuesOf(const RowDigest& key) const;
    void put(const RowDigest& key, const RowDigest& values);
    /// Gives each row that this pass has not seen the values `gone`, and tells the keys of those that had others.
    std::vector<RowDigest> markUnseen(const RowDigest& gone);
    /// Forgets the rows that this pass has not seen, and gives the digests of their keys or else of their values.
    std::vector<RowDigest> takeUnseen(bool asKeys);
    void beginPass();

    std::size_t size() const;
    Facts facts;

private:
    struct Rows;
    std::unique_ptr<Rows> m_rows;
};

} // namespace arcferry
