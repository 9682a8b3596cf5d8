#include "core/formats/sheet/Header.h"

#include "core/rows/Date.h"

#include <QObject>

#include <map>
#include <set>

namespace arcferry {

namespace {

constexpr std::size_t SampledRows = 50;
constexpr std::size_t SampledBytes = 4'000'000;

/// A line that is not empty.
struct Sample {
    std::int64_t row = 0;
    std::vector<std::string> cells;
    std::size_t filled = 0;
    bool isRecord = false; ///< From a text file, where the number of fields means something.
    std::optional<Fault> problem;

    bool has(std::size_t position) const { return position < cells.size() && !trimmed(cells[position]).empty(); }
};

using Samples = std::span<const Sample>;

std::vector<Sample> sample(LineReader& lines, std::int64_t firstRow)
{
    std::vector<Sample> samples;
    for (std::size_t bytes = 0; samples.size() < SampledRows && bytes < SampledBytes;) {
        const Line* line = lines.next();
        if (line == nullptr) {
            break;
        }
        const auto filled = static_cast<std::size_t>(std::ranges::count_if(line->cells, isFilled));
        if (filled > 0 && line->number >= firstRow) {
            samples.push_back({line->number, {}, filled, line->kinds.empty(), line->problem});
            for (const Cell& cell : line->cells) {
                bytes += samples.back().cells.emplace_back(cell.value_or("")).size();
            }
        }
    }
    return samples;
}

QString nameIn(std::string_view cell)
{
    return toQString(cell).trimmed().replace("\r\n", " ").replace(u'\n', u' ').replace(u'\r', u' ');
}

[[noreturn]] void throwProblem(const Sample& line)
{
    Fault fault = *line.problem;
    fault.line = line.row;
    throw Failure(fault);
}

[[noreturn]] void throwUnclear(const Sample& line)
{
    throw Failure({.code = FaultCode::UnclearHeader, .line = line.row, .value = joined(line.cells, " | ")});
}

/// The first row with the most of the names, if those are most of what it holds.
const Sample* rowNaming(Samples samples, const std::vector<std::string>& names)
{
    std::set<QString> wanted;
    for (const std::string& name : names) {
        wanted.insert(nameIn(name).toCaseFolded());
    }
    const Sample* best = nullptr;
    std::size_t most = 0;
    for (const Sample& line : names.empty() ? Samples() : samples) {
        std::set<QString> found;
        for (const std::string& cell : line.cells) {
            if (const QString name = nameIn(cell).toCaseFolded(); wanted.contains(name)) {
                found.insert(name);
            }
        }
        if (found.size() > most) {
            most = found.size();
            best = 2 * most > line.filled ? &line : nullptr;
        }
    }
    return best;
}

bool holdsValues(const Sample& line)
{
    return std::ranges::any_of(line.cells, [](const std::string& cell) {
        return static_cast<bool>(Decimal::parse(cell)) || static_cast<bool>(Date::parse(cell));
    });
}

/// True for a header of two rows, where each has gaps that the other fills.
bool isContinuedBy(const Sample& upper, const Sample& lower)
{
    bool fillsGap = false;
    bool leavesGap = false;
    for (std::size_t at = 0; at < std::max(upper.cells.size(), lower.cells.size()); ++at) {
        fillsGap = fillsGap || (!upper.has(at) && lower.has(at));
        leavesGap = leavesGap || (upper.has(at) && !lower.has(at));
    }
    return fillsGap && leavesGap && !holdsValues(lower);
}

/// True for a line like "单位：甲, , 单位：元" above a row of words, below which the values begin.
bool isSubtitle(Samples table)
{
    const Sample& line = table.front();
    const auto isLabelled = [](const std::string& cell) { return toQString(halfWidth(cell)).contains(u':'); };
    return table.size() > 2 && !holdsValues(table[1]) && holdsValues(table[2]) &&
           (table[1].filled > line.filled || std::ranges::any_of(line.cells, isLabelled));
}

/// The first row that is no title, which is a row of one cell above a wider table.
const Sample& rowByShape(Samples samples)
{
    const auto isWide = [](const Sample& line) { return line.filled > 1; };
    const auto wide = std::ranges::find_if(samples, isWide);
    const bool hasTitles = wide != samples.begin() && wide != samples.end();
    const Samples table = hasTitles ? Samples(wide, samples.end()) : samples;
    const Sample& header = table.front();
    if (hasTitles) {
        // The "title" may as well head a table with one named column, in which this row has a cell too many.
        const auto wideRows = static_cast<std::size_t>(std::ranges::count_if(table, isWide));
        const Sample& above = *std::prev(wide);
        const bool headsSecondColumn = header.filled == 2 && header.has(0) && !above.has(0);
        // Or a single column of words, each with a comma that is not in quotes.
        const bool headsWords = above.isRecord && above.cells.size() == 1 && std::ranges::none_of(table, holdsValues);
        if (wide - samples.begin() > MaxTitles || wideRows < 2 || 2 * wideRows <= table.size() || headsSecondColumn ||
            headsWords) {
            throwUnclear(above);
        }
    }
    const auto isMuchWider = [&](const Sample& line) { return line.filled >= 2 * header.filled; };
    // One wide record of a text file is a broken line, which gets a fault of its own.
    const bool isSparse = std::ranges::count_if(table, isMuchWider) > (header.isRecord ? 1 : 0);
    if (holdsValues(header) || isSparse || isSubtitle(table) || (table.size() > 1 && isContinuedBy(header, table[1]))) {
        throwUnclear(header);
    }
    return header;
}

/// Some programs end every line with a separator, but not the header. If only some lines do, they may have shifted.
std::size_t maxFieldsOf(const Sample& header, Samples rows)
{
    const auto isLikeFirst = [&](const Sample& line) { return line.cells.size() == rows.front().cells.size(); };
    const bool agree = rows.size() > 1 && std::ranges::all_of(rows, isLikeFirst);
    return std::max(header.cells.size(), agree ? rows.front().cells.size() : 0);
}

/// A name of the file's own keeps its spelling where it first stands. A repeat, or a made-up one, gets a number.
std::vector<std::string> distinctNames(const std::vector<QString>& headings, const std::vector<std::size_t>& positions)
{
    std::set<QString> own;
    for (const QString& heading : headings) {
        own.insert(heading.toCaseFolded());
    }
    std::set<QString> taken;
    std::map<QString, int> repeats;
    std::vector<std::string> names;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const QString& heading = headings[column];
        const QString stem = heading.isEmpty() ? "column_" + toQString(columnLetters(positions[column])) : heading;
        QString name = stem;
        while ((name != heading && own.contains(name.toCaseFolded())) || !taken.insert(name.toCaseFolded()).second) {
            name = stem + "_" + QString::number(++repeats[stem.toCaseFolded()] + 1);
        }
        names.push_back(name.toStdString());
    }
    return names;
}

Header headerOf(const Sample& line, Samples rows)
{
    Header header{.row = line.row, .cells = line.cells, .maxFields = maxFieldsOf(line, rows)};
    std::size_t width = line.cells.size();
    for (const Sample& row : line.isRecord ? Samples() : rows) {
        width = std::max(width, row.cells.size());
    }
    std::vector<QString> headings;
    for (std::size_t position = 0; position < width; ++position) {
        const QString heading = line.has(position) ? nameIn(line.cells[position]) : QString();
        if (!heading.isEmpty() || std::ranges::any_of(rows, [&](const Sample& row) { return row.has(position); })) {
            headings.push_back(heading);
            header.positions.push_back(position);
        }
    }
    if (headings.empty()) {
        throw Failure({.code = FaultCode::EmptySheet});
    }
    header.names = distinctNames(headings, header.positions);
    return header;
}

} // namespace

Header findHeader(LineReader& lines, const SheetOptions& options)
{
    const std::vector<Sample> samples = sample(lines, options.headerRow.value_or(0));
    if (options.headerRow.value_or(0) != 0 && (samples.empty() || samples.front().row != options.headerRow)) {
        refuseCall(worded(QObject::tr("Row %1 is empty, so it cannot be the header."), *options.headerRow));
    }
    if (samples.empty()) {
        throw Failure({.code = FaultCode::EmptySheet});
    }
    // In the wrong encoding nothing else can be judged.
    for (const Sample& line : samples) {
        if (line.problem && line.problem->code == FaultCode::OtherEncoding) {
            throwProblem(line);
        }
    }
    const Sample& first = samples.front();
    if (options.headerRow == 0) {
        return headerOf({.cells = std::vector<std::string>(first.cells.size()), .isRecord = first.isRecord}, samples);
    }
    const Sample* named = options.headerRow ? &first : rowNaming(samples, options.expectedNames);
    const Sample& header = named == nullptr ? rowByShape(samples) : *named;
    if (header.problem) {
        throwProblem(header);
    }
    // A header further down must not make titles of the rows of data above it.
    for (const Sample& above : Samples(&first, &header)) {
        if (above.filled >= std::max<std::size_t>(header.filled, 2) && holdsValues(above)) {
            throwUnclear(header);
        }
    }
    return headerOf(header, Samples(&header + 1, samples.data() + samples.size()));
}

} // namespace arcferry
