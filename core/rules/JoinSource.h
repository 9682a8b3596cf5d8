#pragma once

#include "core/rows/RowDigest.h"
#include "core/rules/Intake.h"
#include "core/rules/Mapping.h"

#include <unordered_map>

namespace arcferry {

/// Extends each row by the fields of its partner in another file, which is held in a hash table.
class JoinSource : public RowSource {
public:
    JoinSource(std::unique_ptr<RowSource> rows, RowSource& joined, const Join& join, const TextLayout& layout,
               Intake& intake);

    std::optional<Batch> next() override;

private:
    struct Partner {
        const Batch* batch = nullptr;
        std::size_t index = 0;
        bool loaded = false;
        bool held = false;
    };

    std::optional<std::string> dossierOf(const Origin& partner) const;
    void index(const Batch& batch);
    void extend(const Batch& input, std::size_t index, Batch& output);
    void accountForPartners();

    std::unique_ptr<RowSource> m_rows;
    const Join& m_join;
    const TextLayout& m_layout;
    Intake& m_intake;
    std::vector<Batch> m_joined;
    std::unordered_map<RowDigest, Partner, RowDigest::Hash> m_partners;
};

} // namespace arcferry
