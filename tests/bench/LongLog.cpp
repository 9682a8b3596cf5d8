#include "tests/bench/LongLog.h"

#include "core/site/Journal.h"

namespace arcferry {

namespace {

LogLine inventedLine(const RunSummary& run, std::int64_t number)
{
    const std::string place = "D02" + run.packet.substr(4, 8) + ".txt, line " + std::to_string(number % 1250 + 1);
    const std::string amount = std::to_string(number * 7919 % 800'000);
    const std::array texts{
        "Imported: Rows: 1250. Added " + amount + ", unchanged 12. Scans: 400. Added 400. Warnings: 3.",
        place + ", zjlx: The code " + amount + " is not in the list zjlx. Correct the value, or add the code.",
        place + "，证件号码：990************237 不是有效的身份证号码。请核对后请发送方重新发送。",
        place + "，发生额：" + amount + ".005 的小数位数过多。请更正该值，或在规则中舍入。"};
    const Severity severity = number % 100 == 3 ? Severity::Error : number % 4 > 0 ? Severity::Warning : Severity::Info;
    return {run.packetDate + " 18:30:00", severity, run.id, run.packet,
            texts.at(static_cast<std::size_t>(number) % texts.size())};
}

} // namespace

void addLongLog(const Site& site, std::int64_t count)
{
    constexpr std::size_t LinesAtATime = 20'000;
    Journal journal(site.path(&Settings::journal));
    const std::vector<RunSummary> runs = journal.imports();
    std::vector<LogLine> lines;
    for (std::int64_t number = 0; number < count; ++number) {
        const auto age = static_cast<std::size_t>((count - 1 - number) * std::ssize(runs) / count);
        lines.push_back(inventedLine(runs.at(age), number));
        if (lines.size() == LinesAtATime) {
            journal.log(std::exchange(lines, {}));
        }
    }
    journal.log(lines);
}

} // namespace arcferry
