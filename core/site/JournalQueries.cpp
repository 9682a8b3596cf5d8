#include "core/base/Clock.h"
#include "core/base/Json.h"
#include "core/base/Masking.h"
#include "core/site/Journal.h"

#include <charconv>

// What the console and the schedule ask of the journal.
namespace arcferry {

namespace {

std::int64_t numberIn(const Cell& cell)
{
    std::int64_t number = 0;
    const std::string_view digits = cell.value_or("");
    std::from_chars(digits.begin(), digits.end(), number);
    return number;
}

std::string subjectOf(const Alert& alert)
{
    return alert.packet + "/" + std::string(alert.fault.name());
}

std::string likeLiterally(const std::string& text)
{
    return toQString(text).replace(u'\\', "\\\\").replace(u'%', "\\%").replace(u'_', "\\_").toStdString();
}

} // namespace

std::vector<RunSummary> Journal::summaries(const std::string& job, const std::string& fromDate, std::int64_t limit)
{
    std::vector<RunSummary> runs;
    m_connection.run(
        std::string(R"(SELECT id, packet, sender, packet_date, started, undone_by, outcome, milliseconds, bytes,
                            row_count, scan_count, replaced FROM runs )") +
            (fromDate.empty() ? "NOT INDEXED" : "INDEXED BY runs_date") +
            " WHERE job = ? AND packet_date >= ? ORDER BY number DESC LIMIT ?",
        {job, fromDate, std::to_string(limit)}, [&](Row row) {
            runs.push_back({owned(row[0]), owned(row[1]), owned(row[2]), owned(row[3]), owned(row[4]), owned(row[5]),
                            outcomeNamed(row[6].value_or("")), numberIn(row[7]), numberIn(row[8]), numberIn(row[9]),
                            numberIn(row[10]), numberIn(row[11])});
        });
    return runs;
}

std::vector<LogLine> Journal::searchLog(const LogFilter& filter)
{
    std::string sql = "SELECT time, severity, run, packet, text FROM log WHERE 1";
    std::vector<std::string> values;
    const auto require = [&](bool wanted, const char* condition, std::string value) {
        if (wanted) {
            sql.append(" AND ").append(condition);
            values.push_back(std::move(value));
        }
    };
    require(!filter.day.empty(), "substr(time, 1, 10) = ?", filter.day);
    if (!filter.packet.empty()) {
        // What the index finds has to be sorted. For a whole sender it is faster to read from the end, as + demands.
        const std::string pattern = likeLiterally(filter.packet) + "%";
        const bool many =
            m_connection.value(R"(SELECT 1 FROM log WHERE packet LIKE ? ESCAPE '\' LIMIT 1 OFFSET 20000)", {pattern})
                .has_value();
        require(true, many ? R"(+packet LIKE ? ESCAPE '\')" : R"(packet LIKE ? ESCAPE '\')", pattern);
    }
    require(filter.least == Severity::Warning, "severity <> ?", std::string(severityName(Severity::Info)));
    require(filter.least == Severity::Error, "severity = ?", std::string(severityName(Severity::Error)));
    // LIKE ignores the case of ASCII letters only, and is slow to find any other first character.
    const std::string start(filter.text.begin(),
                            std::ranges::find_if(filter.text, [](unsigned char byte) { return byte < 0x80; }));
    require(!start.empty(), "holds_bytes(text, ?)", start);
    require(!filter.text.empty(), R"(text LIKE ? ESCAPE '\')", "%" + likeLiterally(filter.text) + "%");
    values.push_back(std::to_string(filter.limit));
    // A search for text reads years of lines; mapped, they need not be copied.
    m_connection.run("PRAGMA mmap_size = 2000000000");
    std::vector<LogLine> lines;
    m_connection.run(sql + " ORDER BY number DESC LIMIT ?", {values.begin(), values.end()}, [&](Row row) {
        const Severity severity = row[1] == severityName(Severity::Info)      ? Severity::Info
                                  : row[1] == severityName(Severity::Warning) ? Severity::Warning
                                                                              : Severity::Error;
        lines.push_back({owned(row[0]), severity, owned(row[2]), owned(row[3]), owned(row[4])});
    });
    return lines;
}

std::vector<RunOfRow> Journal::runsNear(const std::string& table, std::string_view key)
{
    std::vector<RunOfRow> runs;
    m_connection.run(
        R"(SELECT id, packet, position FROM key_ranges JOIN runs ON id = run
                        WHERE target = lower(?) AND ? BETWEEN least AND most AND undone_by = '' AND outcome IN (?, ?)
                        ORDER BY number DESC)",
        {table, firstCharacters(key, KeyRange::Characters), outcomeName(Outcome::Imported),
         outcomeName(Outcome::PartlyHeld)},
        [&](Row row) { runs.push_back({owned(row[0]), owned(row[1]), static_cast<std::size_t>(numberIn(row[2]))}); });
    return runs;
}

void Journal::raise(const Alert& alert)
{
    m_connection.run(
        R"(INSERT INTO alerts (subject, time, run, packet, fault, fault_count) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                        ON CONFLICT (subject) WHERE acknowledged IS NULL DO UPDATE SET time = ?2, run = ?3, fault = ?5, fault_count = ?6)",
        {subjectOf(alert), localTime(), alert.runId, alert.packet,
         jsonText(toJson(masked(alert.fault)), QJsonDocument::Compact), std::to_string(alert.faultCount)});
}

void Journal::raiseOnce(const Alert& alert)
{
    if (!m_connection.value("SELECT 1 FROM alerts WHERE subject = ?", {subjectOf(alert)})) {
        raise(alert);
    }
}

std::vector<Alert> Journal::openAlerts(bool unmailedOnly)
{
    std::vector<Alert> alerts;
    m_connection.run("SELECT number, time, run, packet, fault, fault_count FROM alerts WHERE acknowledged IS NULL AND "
                     "mailed <= ? ORDER BY number DESC",
                     {unmailedOnly ? "0" : "1"}, [&](Row row) {
                         alerts.push_back({numberIn(row[0]), owned(row[1]), owned(row[2]), owned(row[3]),
                                           faultFrom(parseJson(row[4].value_or(""))), numberIn(row[5])});
                     });
    return alerts;
}

void Journal::acknowledge(std::int64_t number, const std::string& user)
{
    m_connection.run("UPDATE alerts SET acknowledged = ?, acknowledged_by = ? WHERE number = ?",
                     {localTime(), user, std::to_string(number)});
}

void Journal::markMailed(std::int64_t number)
{
    m_connection.run("UPDATE alerts SET mailed = 1 WHERE number = ?", {std::to_string(number)});
}

std::string Journal::recall(const std::string& key)
{
    return m_connection.value("SELECT value FROM facts WHERE name = ?", {key}).value_or("");
}

void Journal::remember(const std::string& key, const std::string& value)
{
    if (recall(key) != value) {
        m_connection.run("INSERT OR REPLACE INTO facts VALUES (?, ?)", {key, value});
    }
}

void Journal::copyTo(const Path& file)
{
    m_connection.run("VACUUM INTO ?", {file.native()});
}

std::string Journal::version()
{
    return m_connection.value("PRAGMA data_version").value_or("");
}

} // namespace arcferry
