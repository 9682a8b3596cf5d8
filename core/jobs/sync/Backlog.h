#pragma once

#include "core/base/FaultList.h"
#include "core/database/Database.h"

#include <deque>

namespace arcferry {

class RunControl;

/// Writes a sync's changes. The source's rows suit the constraints only all together, and the target checks them one
/// by one. So a row that is refused waits here, and is tried again when the others are in.
class Backlog {
public:
    enum class Action { Insert, Update, Remove };

    Backlog(Database& target, const RunControl& control) : m_target(target), m_control(control) {}

    void write(Action action, const TableView& view, std::span<const Row> rows);
    /// Adds a fault for each row that cannot be made to go in.
    void settle(FaultList& faults);

private:
    struct Waiting {
        Action action;
        TableView view;
        Batch rows;
        std::vector<std::string> reasons;
    };

    void apply(Action action, const TableView& view, std::span<const Row> rows, const Database::Rejected& rejected);
    std::size_t retry();
    void untangle(Waiting waiting);
    void replace(Waiting waiting);
    void part(const Waiting& waiting, const std::vector<bool>& stuck, Action next);

    Database& m_target;
    const RunControl& m_control;
    std::deque<Waiting> m_waiting;
    std::int64_t m_standIns = 0;
};

} // namespace arcferry
