#include "core/site/Beacon.h"

#include "core/base/FileSystem.h"
#include "core/base/Json.h"
#include "core/base/Result.h"

#include <QDateTime>
#include <QUuid>

namespace arcferry {

namespace {

constexpr int IntervalMilliseconds = 250;
/// After this, the file is taken to be left over from a process that died.
constexpr std::int64_t StaleMilliseconds = 3000;
constexpr std::string_view ProgressName = ".progress";
constexpr std::string_view CancelName = ".cancel";

constexpr std::pair<const char*, std::int64_t Progress::*> Numbers[]{{"milliseconds", &Progress::milliseconds},
                                                                     {"packet_bytes", &Progress::packetBytes},
                                                                     {"bytes", &Progress::bytes},
                                                                     {"all_bytes", &Progress::allBytes},
                                                                     {"scans", &Progress::scans},
                                                                     {"all_scans", &Progress::allScans},
                                                                     {"text_bytes", &Progress::textBytes},
                                                                     {"all_text_bytes", &Progress::allTextBytes},
                                                                     {"rows", &Progress::rows}};

QJsonObject readSignal(const Path& siteFolder)
{
    const Result<std::string> text = attempt([&] { return readFile(siteFolder / ProgressName); });
    const QJsonObject json = text ? parseJson(*text) : QJsonObject();
    return std::abs(QDateTime::currentMSecsSinceEpoch() - json["time"].toInteger()) < StaleMilliseconds ? json
                                                                                                        : QJsonObject();
}

} // namespace

Beacon::Beacon(Path siteFolder, RunControl& control) : m_folder(std::move(siteFolder))
{
    m_worker.start([this, &control] {
        const std::string job = QUuid::createUuid().toString().toStdString();
        bool signalled = false;
        while (!m_ended.tryAcquire(1, IntervalMilliseconds)) {
            signalled = true;
            std::ignore = attempt([&] { signal(control, job); });
        }
        if (signalled) {
            std::ignore = attempt([this] {
                removeTree(m_folder / ProgressName);
                removeTree(m_folder / CancelName);
            });
        }
    });
}

Beacon::~Beacon()
{
    m_ended.release();
}

void Beacon::signal(RunControl& control, const std::string& job) const
{
    // A request names its job, so one that came too late cannot hit the next.
    if (isPresent(m_folder / CancelName) && readFile(m_folder / CancelName) == job) {
        control.cancel();
    }
    const Progress progress = control.progress();
    QJsonObject json{{"job", toQString(job)},
                     {"time", QDateTime::currentMSecsSinceEpoch()},
                     {"kind", toQString(progress.job)},
                     {"packet", toQString(progress.packet)},
                     {"stage", static_cast<int>(progress.stage)},
                     {"cancelled", progress.cancelled}};
    for (const auto& [name, field] : Numbers) {
        json[name] = qint64{progress.*field};
    }
    replaceFile(m_folder / ProgressName, jsonText(json));
}

std::optional<Progress> Beacon::read(const Path& siteFolder)
{
    const QJsonObject json = readSignal(siteFolder);
    if (json.isEmpty()) {
        return std::nullopt;
    }
    Progress progress{.job = textOf(json["kind"]),
                      .packet = textOf(json["packet"]),
                      .stage = static_cast<Stage>(std::clamp(json["stage"].toInt(), 0, static_cast<int>(Stage::Move))),
                      .cancelled = json["cancelled"].toBool()};
    for (const auto& [name, field] : Numbers) {
        progress.*field = json[name].toInteger();
    }
    return progress;
}

void Beacon::requestCancel(const Path& siteFolder)
{
    if (const QJsonObject json = readSignal(siteFolder); !json.isEmpty()) {
        replaceFile(siteFolder / CancelName, textOf(json["job"]));
    }
}

} // namespace arcferry
