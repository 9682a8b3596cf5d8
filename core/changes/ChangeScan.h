#pragma once

#include "core/base/FaultList.h"
#include "core/changes/Shadow.h"
#include "core/database/Database.h"

namespace arcferry {

class RunControl;

/// One pass over a table beside its shadow. It lets only the rows through that are new or changed; a batch holds one
/// sort or the other.
class ChangeScan {
public:
    using Take = std::function<void(Shadow::Change, Batch)>;

    /// `compared` are the columns that count. Without a key, a changed row is one deleted and one added.
    ChangeScan(Shadow& shadow, const TableView& view, std::vector<std::size_t> compared, RunControl& control)
        : m_shadow(shadow), m_view(view), m_compared(std::move(compared)), m_control(control)
    {
    }

    /// Fills an empty shadow with rows as they are, and readies it for a pass.
    void remember(Cursor& rows);
    /// A key that comes twice is a fault.
    void run(Cursor& rows, FaultList& faults, const Take& take);

    /// Read, added, replaced, unchanged and rejected.
    const RowCounts& counts() const { return m_counts; }

private:
    Shadow::Change see(Row row);

    Shadow& m_shadow;
    const TableView& m_view;
    std::vector<std::size_t> m_compared;
    RunControl& m_control;
    RowCounts m_counts;
};

/// A row's key for a message; all its values if it has none.
std::string keyText(const TableView& view, Row row);

} // namespace arcferry
