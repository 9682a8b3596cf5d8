#include "ui/monitors/LogMonitor.h"

namespace arcferry::ui {

TableRow logRow(const LogLine& line)
{
    const auto level = static_cast<std::size_t>(line.severity);
    const std::array words{QObject::tr("Info"), QObject::tr("Warning"), QObject::tr("Error")};
    constexpr std::array Tones{Tone::Neutral, Tone::Warning, Tone::Bad};
    return {{words.at(level), toQString(line.time), toQString(line.packet), toQString(line.text)}, Tones.at(level)};
}

LogMonitor::LogMonitor(Console& console)
    : Page(console),
      m_table(new TextTable("liveLog", tr("Log"), {tr("Severity"), tr("Time"), tr("Packet"), tr("Message")},
                            tr("Nothing has been logged yet.")))
{
    setParts({m_table}, 4);
}

void LogMonitor::reload()
{
    if (console().overview()) {
        console().ask(
            m_reading,
            [](const Site& site) { return Journal(site.path(&Settings::journal)).searchLog({.limit = 300}); },
            [this](const std::vector<LogLine>& lines) { m_table->setItems(lines, logRow); });
    }
}

} // namespace arcferry::ui
