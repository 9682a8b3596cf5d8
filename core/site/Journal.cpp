#include "core/site/Journal.h"

#include "core/base/Json.h"

#include <QScopeGuard>

namespace arcferry {

namespace {

constexpr int JournalFormat = 1;

constexpr const char* Schema[]{
    // The long texts come last, so that a list of runs need not read past them.
    R"(CREATE TABLE runs (number integer PRIMARY KEY, id text NOT NULL UNIQUE, job text NOT NULL, packet text NOT NULL,
       sender text NOT NULL, packet_date text NOT NULL, started text NOT NULL, undone_by text NOT NULL DEFAULT '',
       finished integer NOT NULL, outcome text NOT NULL, milliseconds integer NOT NULL, bytes integer NOT NULL,
       row_count integer NOT NULL, scan_count integer NOT NULL, replaced integer NOT NULL,
       recovery text NOT NULL, report text NOT NULL, faults text NOT NULL))",
    "CREATE INDEX runs_packet ON runs (packet)",
    "CREATE INDEX runs_date ON runs (packet_date)",
    "CREATE INDEX runs_unfinished ON runs (finished) WHERE finished = 0",
    R"(CREATE TABLE key_ranges (target text NOT NULL, run text NOT NULL, position integer NOT NULL, least text NOT NULL,
       most text NOT NULL, PRIMARY KEY (target, run, position)) WITHOUT ROWID)",
    R"(CREATE TABLE log (number integer PRIMARY KEY, time text NOT NULL, severity text NOT NULL, run text NOT NULL,
       packet text NOT NULL, text text NOT NULL))",
    "CREATE INDEX log_day ON log (substr(time, 1, 10))",
    "CREATE INDEX log_packet ON log (packet COLLATE NOCASE)",
    R"(CREATE TABLE alerts (number integer PRIMARY KEY, subject text NOT NULL, time text NOT NULL, run text NOT NULL,
       packet text NOT NULL, fault text NOT NULL, fault_count integer NOT NULL, mailed integer NOT NULL DEFAULT 0,
       acknowledged text, acknowledged_by text))",
    "CREATE UNIQUE INDEX alerts_open ON alerts (subject) WHERE acknowledged IS NULL",
    "CREATE TABLE facts (name text PRIMARY KEY, value text NOT NULL) WITHOUT ROWID"};

// Paths are bytes, not text, and the stamp's numbers are too long for JSON's, so all go as strings.
QJsonObject volumeToJson(const PacketFile::Volume& volume)
{
    return {{"path", QString::fromLatin1(QByteArray::fromStdString(volume.path).toPercentEncoding("/"))},
            {"inode", toQString(volume.stamp.inode)},
            {"size", toQString(volume.stamp.size)},
            {"modified", toQString(volume.stamp.modifiedNanoseconds)}};
}

PacketFile::Volume volumeFrom(const QJsonObject& json)
{
    return {QByteArray::fromPercentEncoding(json["path"].toString().toLatin1()).toStdString(),
            {json["inode"].toString().toULongLong(), json["size"].toString().toULongLong(),
             json["modified"].toString().toLongLong()}};
}

std::string selectSql(bool withFaults)
{
    return std::string("SELECT report, ") + (withFaults ? "faults" : "NULL") +
           ", recovery, undone_by, finished FROM runs ";
}

/// An undo or a load raises none: whoever asked for it is there to see its result.
std::optional<Alert> alertFor(const RunReport& run)
{
    constexpr std::array Alarming{Outcome::Refused, Outcome::Failed, Outcome::Postponed, Outcome::PartlyHeld};
    const bool isFailedAudit = run.outcome == Outcome::FaultsFound;
    if (run.job == "undo" || run.job == "load" || run.faults.empty() || run.faults.front().code == FaultCode::BadCall ||
        (std::ranges::count(Alarming, run.outcome) == 0 && !isFailedAudit)) {
        return std::nullopt;
    }
    return Alert{
        .runId = run.id, .packet = subjectText(run), .fault = run.faults.front(), .faultCount = run.errorCount};
}

JournalEntry entryFrom(Row row)
{
    QJsonObject report = parseJson(row[0].value_or(""));
    report["faults"] = parseJson(row[1].value_or("")).value("faults");
    const QJsonObject recovery = parseJson(row[2].value_or(""));
    JournalEntry entry{reportFrom(report), textOf(recovery["target"]), textOf(recovery["folder"])};
    entry.report.undoneBy = row[3].value_or("");
    entry.targetUrl = textOf(recovery["url"]);
    entry.madeTable = textOf(recovery["made_table"]);
    PacketFile packet;
    std::ranges::transform(objectsOf(recovery["volumes"]), std::back_inserter(packet.volumes), volumeFrom);
    if (!packet.volumes.empty()) {
        entry.packet = std::move(packet);
    }
    return entry;
}

} // namespace

std::string_view severityName(Severity severity)
{
    constexpr std::array Names{"info", "warning", "error"};
    return Names.at(static_cast<std::size_t>(severity));
}

Journal::Journal(const Path& path) : m_connection(path, true, std::chrono::seconds(10))
{
    m_connection.run("PRAGMA page_size = 16384");
    m_connection.run("PRAGMA synchronous = EXTRA");
    m_connection.addByteSearch();
    const std::string format = m_connection.value("PRAGMA user_version").value_or("0");
    if (format == "0") {
        createTables();
    } else if (std::stoi(format) > JournalFormat) {
        throw Failure({.code = FaultCode::NewerFormat, .file = path, .value = format});
    }
}

void Journal::createTables()
{
    // With a write-ahead log, a console that reads never holds up a run that writes.
    m_connection.run("PRAGMA journal_mode = WAL");
    inTransaction([this] {
        if (m_connection.value("PRAGMA user_version") == "0") {
            for (const char* statement : Schema) {
                m_connection.run(statement);
            }
            m_connection.run("PRAGMA user_version = " + std::to_string(JournalFormat));
        }
    });
}

void Journal::inTransaction(const std::function<void()>& work)
{
    m_connection.run("BEGIN IMMEDIATE");
    auto rollBack = qScopeGuard([this] { m_connection.rollBack(); });
    work();
    m_connection.run("COMMIT");
    rollBack.dismiss();
}

void Journal::store(const JournalEntry& entry, bool finished)
{
    const auto compact = [](const QJsonObject& json) { return jsonText(json, QJsonDocument::Compact); };
    QJsonObject report = toJson(entry.report.masked());
    const QJsonObject faults{{"faults", report.take("faults")}};
    const QJsonObject recovery{{"target", toQString(entry.targetIdentity)},
                               {"folder", toQString(entry.storeFolder)},
                               {"url", toQString(entry.targetUrl)},
                               {"made_table", toQString(entry.madeTable)},
                               {"volumes", jsonArray(entry.packet.value_or(PacketFile()).volumes, volumeToJson)}};
    const RunReport& run = entry.report;
    // An extraction reads all that the source has, and sends only what is new.
    const auto brought = [&](const RowCounts& counts) {
        return counts.read - (run.job == "extract" ? counts.unchanged : 0);
    };
    const auto number = [](std::int64_t value) { return std::to_string(value); };
    m_connection.run(R"(INSERT INTO runs (id, job, packet, sender, started, bytes, packet_date, finished, outcome,
                            milliseconds, row_count, scan_count, replaced, recovery, report, faults)
                        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)
                        ON CONFLICT (id) DO UPDATE SET bytes = ?6, packet_date = ?7, finished = ?8, outcome = ?9,
                            milliseconds = ?10, row_count = ?11, scan_count = ?12, replaced = ?13, recovery = ?14,
                            report = ?15, faults = ?16)",
                     {run.id, run.job, run.packet, run.sender, run.started, number(run.bytes), run.packetDate,
                      finished ? "1" : "0", outcomeName(finished ? run.outcome : Outcome::Running),
                      number(run.milliseconds), number(brought(run.rows())), number(brought(run.scans())),
                      number(run.rows().replaced + run.scans().replaced), compact(recovery), compact(report),
                      compact(faults)});
}

void Journal::addRanges(const JournalEntry& entry)
{
    for (const KeyRange& range : entry.keyRanges) {
        m_connection.run("INSERT OR REPLACE INTO key_ranges VALUES (lower(?), ?, ?, ?, ?)",
                         {range.table, entry.report.id, std::to_string(range.index), range.least, range.most});
    }
}

void Journal::close(const JournalEntry& entry)
{
    store(entry, true);
    if (entry.report.outcome == Outcome::Undone) {
        m_connection.run("UPDATE runs SET undone_by = ? WHERE id = ?", {entry.report.id, entry.report.earlierRun});
    }
}

void Journal::note(const JournalEntry& entry)
{
    inTransaction([&] {
        store(entry, false);
        addRanges(entry);
    });
}

void Journal::finish(const JournalEntry& entry, const std::vector<LogLine>& lines)
{
    inTransaction([&] {
        close(entry);
        addLines(lines);
        if (const std::optional<Alert> alert = alertFor(entry.report)) {
            raise(*alert);
        }
    });
}

void Journal::adopt(const std::vector<JournalEntry>& entries)
{
    inTransaction([&] {
        for (const JournalEntry& entry : entries) {
            close(entry);
            addRanges(entry);
        }
    });
}

void Journal::forget(const std::string& runId)
{
    m_connection.run("DELETE FROM runs WHERE id = ?", {runId});
}

void Journal::log(const std::vector<LogLine>& lines)
{
    inTransaction([&] { addLines(lines); });
}

void Journal::addLines(const std::vector<LogLine>& lines)
{
    for (const LogLine& line : lines) {
        m_connection.run("INSERT INTO log (time, severity, run, packet, text) VALUES (?, ?, ?, ?, ?)",
                         {line.time, severityName(line.severity), line.runId, line.packet, line.text});
    }
}

std::vector<JournalEntry> Journal::select(bool withFaults, const std::string& rest, const std::vector<Cell>& parameters)
{
    std::vector<JournalEntry> entries;
    m_connection.run(selectSql(withFaults) + rest, parameters, [&](Row row) { entries.push_back(entryFrom(row)); });
    return entries;
}

std::vector<JournalEntry> Journal::unfinished()
{
    return select(true, "WHERE finished = 0 ORDER BY number", {});
}

std::vector<RunReport> Journal::reports(bool withFaults, const std::string& rest, const std::vector<Cell>& parameters)
{
    std::vector<RunReport> reports;
    m_connection.run(selectSql(withFaults) + rest, parameters, [&](Row row) {
        RunReport& report = reports.emplace_back(entryFrom(row).report);
        report.outcome = row.back() == "1" ? report.outcome : Outcome::Running;
    });
    return reports;
}

std::vector<RunReport> Journal::latest(std::int64_t count)
{
    return reports(false, "ORDER BY number DESC LIMIT ?", {std::to_string(count)});
}

std::vector<RunReport> Journal::runsOfDay(const std::string& day)
{
    return reports(false, "WHERE id > ?1 AND id < ?1 || '~' ORDER BY number DESC", {day});
}

std::optional<RunReport> Journal::find(const std::string& runId)
{
    const std::vector<RunReport> found = reports(true, "WHERE id = ?", {runId});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::string Journal::targetOf(const std::string& runId)
{
    const std::vector<JournalEntry> found = select(false, "WHERE id = ?", {runId});
    return found.empty() ? "" : found.front().targetUrl;
}

std::vector<RunReport> Journal::runsOfJob(const std::string& job, const std::string& subject, std::int64_t count)
{
    return reports(false, "WHERE job = ?1 AND ?2 IN ('', packet) ORDER BY number DESC LIMIT ?3",
                   {job, subject, std::to_string(count)});
}

std::vector<JournalEntry> Journal::runsOfPacket(const std::string& name)
{
    return select(false, "WHERE packet = ? AND job = 'import' AND finished = 1 ORDER BY number DESC", {name});
}

} // namespace arcferry
