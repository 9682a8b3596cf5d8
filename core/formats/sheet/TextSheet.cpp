#include "core/formats/sheet/TextSheet.h"

#include "core/base/Result.h"

#include <QObject>

#include <map>

namespace arcferry {

namespace {

constexpr auto None = std::string_view::npos;
constexpr std::size_t SampledLines = 50;

/// What Excel's "sep=;" in the first line declares.
std::optional<std::string> declaredSeparator(const Record& record)
{
    std::string_view text = record.text;
    if (text.size() > 2 && text.starts_with('"') && text.ends_with('"')) {
        text = text.substr(1, text.size() - 2);
    }
    const bool declares = record.line == 1 && text.size() == 5 && sameIgnoringCase(text.substr(0, 4), "sep=");
    return declares ? std::optional(std::string(text.substr(4))) : std::nullopt;
}

/// ="0012" is how exporters keep a spreadsheet from taking text for a number.
bool isTextFormula(const Cell& cell)
{
    return cell && cell->starts_with("=\"") && cell->find('"', 2) == cell->size() - 1;
}

class TextLines : public LineReader, private ByteSource {
public:
    TextLines(const Path& path, const Dialect& dialect)
        : m_file(File::open(path)), m_reader(*this, dialect, path.filename().string())
    {
    }

    const Line* next() override
    {
        const Record* record = m_reader.next();
        if (record != nullptr && declaredSeparator(*record)) {
            record = m_reader.next();
        }
        if (record == nullptr) {
            return nullptr;
        }
        m_line.number = record->line;
        m_line.text = record->text;
        m_line.cells = record->text.find('=') == None ? record->fields : withoutFormulas(record->fields);
        m_line.problem.reset();
        // UTF-16 without its mark is valid in most other encodings, but full of NULs.
        if (record->problem == FaultCode::BadEncoding || (record->line == 1 && record->text.find('\0') != None)) {
            m_line.problem = {.code = FaultCode::OtherEncoding,
                              .value = Decoder::withoutMarks(record->text),
                              .details = {m_reader.encoding()}};
        } else if (record->problem) {
            m_line.problem = {.code = *record->problem, .value = std::string(record->text)};
        }
        return &m_line;
    }

    std::uint64_t bytesRead() const override { return m_bytesRead; }

private:
    std::size_t read(std::span<char> buffer) override
    {
        const std::size_t count = m_file.read(buffer);
        m_bytesRead += count;
        return count;
    }

    const std::vector<Cell>& withoutFormulas(const std::vector<Cell>& fields)
    {
        m_cells = fields;
        for (Cell& cell : m_cells) {
            if (isTextFormula(cell)) {
                cell = cell->substr(2, cell->size() - 3);
            }
        }
        return m_cells;
    }

    File m_file;
    DelimitedReader m_reader;
    std::uint64_t m_bytesRead = 0;
    std::vector<Cell> m_cells;
    Line m_line;
};

/// The number of fields in each of the first lines that are not blank; 1 where the quotes do not fit the separator.
std::vector<std::size_t> firstWidths(const Path& path, const Dialect& dialect)
{
    std::vector<std::size_t> widths;
    File file = File::open(path);
    DelimitedReader reader(file, dialect, {});
    while (widths.size() < SampledLines) {
        // The wrong separator can open a quote that never closes. Any real fault comes again when the rows are read.
        const Result<const Record*> record = attempt([&] { return reader.next(); });
        if (!record || *record == nullptr) {
            break;
        }
        if (!trimmed((*record)->text).empty()) {
            widths.push_back((*record)->problem == FaultCode::BadQuoting ? 1 : (*record)->fields.size());
        }
    }
    return widths;
}

/// A point for each line that is split, and another for each that has the most common width.
std::size_t scoreOf(const std::vector<std::size_t>& widths)
{
    const auto first = std::ranges::find_if(widths, [](std::size_t width) { return width > 1; });
    std::map<std::size_t, std::size_t> lines;
    std::size_t split = 0;
    std::size_t agreeing = 0;
    for (const std::size_t width : widths) {
        if (width > 1) {
            ++split;
            agreeing = std::max(agreeing, ++lines[width]);
        }
    }
    // A sign that only some later lines hold is part of their values.
    const bool isTable = std::cmp_less_equal(first - widths.begin(), MaxTitles) && agreeing > 1 &&
                         std::cmp_greater(2 * agreeing, widths.end() - first);
    return first == widths.begin() || isTable ? split + agreeing : 0;
}

std::string likeliestSeparator(const Path& path, Dialect dialect)
{
    const bool namedForTabs = sameIgnoringCase(path.extension().string(), ".tsv");
    std::multimap<std::size_t, std::string, std::greater<>> ranking;
    for (const char* separator : {"\t", ",", ";", "|"}) {
        dialect.separator = separator;
        ranking.emplace(scoreOf(firstWidths(path, dialect)), separator);
    }
    const auto& [score, best] = *ranking.begin();
    const auto& [nextScore, next] = *std::next(ranking.begin());
    if (score == 0) {
        return namedForTabs ? "\t" : ",";
    }
    if (score == nextScore && !(namedForTabs && best == "\t")) {
        throw Failure({.code = FaultCode::UnclearSeparator, .value = best == "\t" ? "tab" : best, .details = {next}});
    }
    return best;
}

/// True for "a, b, c": every field but the first begins with a blank, in each of the first lines that have several.
bool padsItsFields(const Path& path, const Dialect& dialect)
{
    constexpr int Enough = 2;
    File file = File::open(path);
    DelimitedReader reader(file, dialect, path.filename().string());
    const auto isPadded = [](const Cell& cell) { return cell && cell->starts_with(' '); };
    int padded = 0;
    for (std::size_t line = 0; line < SampledLines && padded < Enough; ++line) {
        const Record* record = reader.next();
        if (record == nullptr) {
            break;
        }
        // A blank before a quote would make it part of the value for most readers, so writers leave it out there.
        const auto fits = [&](const Cell& cell) {
            return !cell || isPadded(cell) ||
                   record->text.find(dialect.separator + '"' + std::string(cell->substr(0, cell->find('"'))) + '"') !=
                       None;
        };
        if (const Row later = Row(record->fields).subspan(1); std::ranges::any_of(later, isFilled)) {
            if (!std::ranges::all_of(later, fits)) {
                return false;
            }
            padded += std::ranges::any_of(later, isPadded) ? 1 : 0;
        }
    }
    return padded == Enough;
}

std::string declaredOrLikeliestSeparator(const Path& path, const Dialect& dialect)
{
    File file = File::open(path);
    DelimitedReader reader(file, dialect, path.filename().string());
    const Record* first = reader.next();
    const std::optional<std::string> declared = first == nullptr ? std::nullopt : declaredSeparator(*first);
    return declared ? *declared : likeliestSeparator(path, dialect);
}

std::string namedSeparator(const std::string& name)
{
    if (name.empty() || name.find_first_of("\"\r\n") != None) {
        refuseCall(worded(QObject::tr("%1 cannot be a separator."), "'" + name + "'"));
    }
    return typedSeparator(name);
}

} // namespace

Dialect dialectOf(const Path& path, const SheetOptions& options)
{
    Dialect dialect{.trim = false, .encoding = options.encoding, .maxLineBytes = options.maxLineBytes};
    dialect.separator =
        options.separator ? namedSeparator(*options.separator) : declaredOrLikeliestSeparator(path, dialect);
    dialect.trim = padsItsFields(path, dialect);
    return dialect;
}

std::unique_ptr<LineReader> readTextLines(const Path& path, const Dialect& dialect)
{
    return std::make_unique<TextLines>(path, dialect);
}

} // namespace arcferry
