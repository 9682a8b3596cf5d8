#pragma once

#include "core/rules/Plan.h"

#include <memory>

namespace arcferry {

/// The values that a packet has added to columns that its other tables refer to. Most references stay within their
/// packet, and then the target need not be asked. It holds a bounded number, so a miss means nothing.
class AddedParents {
public:
    /// The plans must outlive it.
    AddedParents(std::span<const Plan> plans, RowLookup& target);
    ~AddedParents();

    /// May run beside `holds` for the references of the same plan.
    void note(const Plan& plan, std::span<const Row> added);
    bool holds(const Reference& reference, Row value) const;

private:
    struct Columns;
    std::unique_ptr<Columns> m_columns;
};

} // namespace arcferry
