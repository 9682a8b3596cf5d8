#pragma once

#include "core/jobs/LoadContext.h"
#include "core/rules/Mapper.h"

namespace arcferry {

/// Ties the packet's scans to the rows that list them: each file to exactly one row.
class ScanRegister : public ScanFinder, public PageKeeper {
public:
    explicit ScanRegister(LoadContext& context);

    Result<ScanValues> claim(const Origin& origin, std::string_view name) override;
    std::string_view digestOf(const Origin& page) const override;
    std::string storedDigest(std::string_view storedPath) const override;
    void keep(const Origin& page) override;

    /// Reports the files that no row has claimed, but for those whose row may be among the `rejected`.
    void reportUnlisted(const Rejections& rejected) const;

private:
    std::string storedPath(std::size_t scan) const;

    LoadContext& m_context;
    const std::deque<PacketEntry>& m_scans;
    std::vector<std::int64_t> m_claimingLines;
};

} // namespace arcferry
