#include "core/site/LoadLog.h"

#include "core/base/Decoder.h"
#include "core/base/FileSystem.h"
#include "core/base/Text.h"

#include <re2/re2.h>

#include <array>

namespace arcferry {

namespace {

using Ending = LoadLog::Ending;
using Figure = LoadLog::Count LoadLog::*;
using Lines = std::span<const std::string>;

constexpr std::string_view BuiltIn = "built-in";

/// A log does not name its encoding. One in GBK has the word for "table", and every other byte is a Latin-1 letter.
std::string decoded(std::string bytes)
{
    for (const char* encoding : {"UTF-8", "GB18030", "ISO-8859-1"}) {
        Decoder decoder(encoding);
        std::string text;
        decoder.decode(bytes, true, text);
        if (encoding[0] == 'G' ? text.find("表") != std::string::npos : !decoder.sawBadBytes()) {
            return Decoder::withoutMarks(text);
        }
    }
    return bytes;
}

void add(LoadLog::Count& count, std::int64_t number)
{
    count = count.value_or(0) + number;
}

/// The lines under a table's name. Their words differ from language to language, but their order does not.
void readTableCounts(LoadLog& log, Lines lines)
{
    static const RE2 counted(R"(\D*(\d{1,18})\D+)");
    constexpr std::array<Figure, 4> Order{&LoadLog::loaded, &LoadLog::refused, &LoadLog::failedWhen, &LoadLog::allNull};
    const std::size_t known = log.loader == BuiltIn ? 1 : Order.size();
    std::int64_t number = 0;
    for (std::size_t at = 0; at < std::min(known, lines.size()) && RE2::FullMatch(lines[at], counted, &number); ++at) {
        add(log.*Order.at(at), number);
    }
}

/// Takes the totals if the lines begin with them: the first stretch with enough lines that end in a number.
void readTotals(LoadLog& log, Lines lines)
{
    static const RE2 total(R"(\D+[:：] *(\d{1,18}))");
    std::vector<Figure> order{&LoadLog::skipped, &LoadLog::read, &LoadLog::rejected, &LoadLog::discarded};
    order.erase(order.begin(), order.begin() + (log.loader == BuiltIn ? 1 : 0));
    std::vector<std::int64_t> numbers;
    for (std::int64_t number = 0;
         numbers.size() < lines.size() && RE2::FullMatch(lines[numbers.size()], total, &number);) {
        numbers.push_back(number);
    }
    for (std::size_t at = 0; numbers.size() >= order.size() && at < order.size(); ++at) {
        add(log.*order[at], numbers[at]);
    }
}

bool readReject(LoadLog& log, Lines lines, const std::string& file)
{
    static const RE2 reject(R"(\D+?(\d{1,18}) ?[:：] ?(Warning|Rejected|Rechazado|Rejeté|Abgelehnt|被拒绝).*)");
    static const RE2 column(R"((?:, (?:column|columna|colonne|Spalte) (.*)\.$)|的列 ?(\S+?) ?出现)");
    std::int64_t number = 0;
    std::string word;
    if (!RE2::FullMatch(lines.front(), reject, &number, &word)) {
        return false;
    }
    std::string name;
    std::string chineseName;
    RE2::PartialMatch(lines.front(), column, &name, &chineseName);
    log.rejects.push_back({file, number, name + chineseName, lines.size() > 1 ? lines[1] : "", word == "Warning"});
    return true;
}

Ending endingOf(const LoadLog& log)
{
    static const RE2 stopped("(?m)^(MAXIMUM ERROR COUNT EXCEEDED|Load discontinued)|SKIP ?= ?\\d+ ");
    if (!log.loaded) {
        return Ending::Failed;
    }
    // In any language, a load that has stopped early has read more than it accounts for.
    if (log.loader != BuiltIn && (RE2::PartialMatch(log.text, stopped) || !log.error.empty() ||
                                  log.read > *log.loaded + log.rejected.value_or(0) + log.discarded.value_or(0))) {
        return Ending::Discontinued;
    }
    return log.rejected > 0 || log.refused > 0 ? Ending::Rejects
           : !log.read                         ? Ending::NoTotals
           : log.discarded > 0                 ? Ending::Discards
                                               : Ending::Complete;
}

} // namespace

LoadLog parseLoadLog(std::string bytes)
{
    static const RE2 heading(R"((Loader|Rows for|Data File|Archivo de Datos|Fichier de données|数据文件) ?: +(.*))");
    static const RE2 tableOpens(R"((?:Table |Tabla |Tabelle |Tabel{1,2}a |表 ?)([^ ,]+), ?\D+)");
    static const RE2 tableCloses(R"((?:Table |Tabla |Tabelle |Tabel{1,2}a |表 ?)(.+?) ?[:：])");
    static const RE2 fatal(R"(SQL\*Loader-\d+:.*)");
    LoadLog log{.loader = "SQL*Loader", .text = decoded(std::move(bytes))};
    std::vector<std::string> all;
    for (const std::string_view line : split(log.text, '\n')) {
        all.emplace_back(trimmed(line.substr(0, line.find('\r'))));
    }
    std::string file;
    std::string stagedFor;
    for (Lines lines = all; !lines.empty(); lines = lines.subspan(1)) {
        std::string word;
        std::string value;
        if (readReject(log, lines, file)) {
            lines = lines.subspan(lines.size() > 1 ? 1 : 0);
        } else if (RE2::FullMatch(lines.front(), heading, &word, &value)) {
            (word == "Loader" ? log.loader : word == "Rows for" ? stagedFor : file) = value;
        } else if (RE2::FullMatch(lines.front(), tableCloses, &log.table)) {
            readTableCounts(log, lines.subspan(1));
        } else if (RE2::FullMatch(lines.front(), fatal)) {
            log.error = log.error.empty() ? lines.front() : log.error;
        } else if (!RE2::FullMatch(lines.front(), tableOpens, &log.table) && log.loaded &&
                   (!log.read || log.loader == BuiltIn)) {
            readTotals(log, lines);
        }
    }
    log.table = stagedFor.empty() ? log.table : stagedFor;
    log.ending = endingOf(log);
    return log;
}

std::vector<LoadLog> readLoadLogs(const Path& folder)
{
    std::vector<LoadLog> logs;
    for (const Path& file : ifPresent(filesIn, folder)) {
        logs.push_back(parseLoadLog(readFile(file)));
    }
    return logs;
}

} // namespace arcferry
