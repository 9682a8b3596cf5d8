#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "core/base/Json.h"
#include "core/jobs/Status.h"

namespace arcferry::cli {

namespace {

QJsonObject statusJson(const SiteStatus& status)
{
    const auto pathText = [](const Path& path) { return toQString(path.string()); };
    const auto waiting = [](const WaitingPacket& packet) {
        return QJsonObject{{"packet", toQString(packet.name)},
                           {"bytes", static_cast<qint64>(packet.bytes)},
                           {"last_run", packet.lastRun ? QJsonValue(toQString(packet.lastRun->id)) : QJsonValue()}};
    };
    const auto outgoing = [](const ListedPacket& packet) {
        return QJsonObject{{"packet", toQString(packet.run.packet)},
                           {"run", toQString(packet.run.id)},
                           {"state", packet.state == ListedPacket::State::InOutbox    ? "waiting"
                                     : packet.state == ListedPacket::State::Delivered ? "delivered"
                                                                                      : "refused"}};
    };
    return {{"site", pathText(status.folder)},
            {"target", toQString(status.target)},
            {"today", toQString(todayStateName(status.today))},
            {"waiting", jsonArray(status.waiting, waiting)},
            {"held", jsonArray(status.heldPackets, pathText)},
            {"set_aside", jsonArray(status.setAsidePackets, pathText)},
            {"outbox", jsonArray(status.outgoing, outgoing)},
            {"runs", jsonArray(status.runs, [](const RunReport& run) { return toJson(run); })}};
}

template<typename Item, typename Print>
void printSection(const QString& title, const std::vector<Item>& items, Print print)
{
    if (!items.empty()) {
        printLine("\n" + title.toStdString());
        std::ranges::for_each(items, print);
    }
}

void printStatus(const SiteStatus& status)
{
    printLine(worded(QObject::tr("Site %1, archive %2"), status.folder.string(), status.target));
    printLine(status.headline());
    printSection(QObject::tr("In the inbox:"), status.waiting, [](const WaitingPacket& packet) {
        printLine("  " +
                  (packet.lastRun ? runLine(*packet.lastRun) : printable(packet.name) + "  " + sizeText(packet.bytes)));
        if (packet.lastRun && !packet.lastRun->faults.empty()) {
            printFaults({packet.lastRun->faults.front()}, "    ");
        }
    });
    const auto printPath = [](const Path& path) { printLine("  " + printable(path.string())); };
    printSection(QObject::tr("Held, to be mended and imported:"), status.heldPackets, printPath);
    printSection(QObject::tr("Set aside:"), status.setAsidePackets, printPath);
    printSection(QObject::tr("In the outbox:"), status.outgoing, [](const ListedPacket& packet) {
        printLine("  " + printable(packet.run.packet) + "  " + packetStateTitle(packet.state));
    });
    printSection(QObject::tr("Latest runs:"), status.runs,
                 [](const RunReport& run) { printLine("  " + run.started + "  " + runLine(run)); });
}

} // namespace

Command statusCommand()
{
    const auto run = [](const Call& call) {
        const SiteStatus status = readStatus(call.site(), call.number("runs").value_or(20));
        if (!call.wantsJson()) {
            printStatus(status);
        }
        return printResult({.faults = status.faults}, call.wantsJson(), statusJson(status));
    };
    return {"status", {}, QObject::tr("Show how today stands, what waits, and the latest runs."),
            0,        0,  {{"runs", QObject::tr("How many runs to show. Default: 20."), QObject::tr("COUNT")}},
            run};
}

} // namespace arcferry::cli
