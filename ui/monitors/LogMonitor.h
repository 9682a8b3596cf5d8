#pragma once

#include "ui/Page.h"

namespace arcferry::ui {

TableRow logRow(const LogLine& line);

/// The newest lines of the log, as they are written, by whichever program.
class LogMonitor : public Page {
    Q_OBJECT

public:
    explicit LogMonitor(Console& console);

protected:
    void reload() override;

private:
    TextTable* m_table;
    Background m_reading;
};

} // namespace arcferry::ui
