#include "core/jobs/views/Midfiles.h"

#include "core/base/Text.h"
#include "core/jobs/KeptPacket.h"
#include "core/site/Journal.h"

namespace arcferry {

std::vector<Midfile> listMidfiles(const Site& site)
{
    Journal journal(site.path(&Settings::journal));
    const Path root = site.path(&Settings::midfiles);
    std::vector<Path> folders = ifPresent(foldersIn, root);
    std::ranges::reverse(folders);
    std::vector<Midfile> files;
    for (const Path& folder : folders) {
        const std::optional<RunReport> run = journal.find(folder.filename());
        for (const Path& file : run && run->outcome != Outcome::Running ? filesIn(folder) : std::vector<Path>()) {
            files.push_back({folder.filename(), run.value_or(RunReport()).packet, file.filename(), sizeOf(file)});
        }
    }
    return files;
}

TextExcerpt readExcerpt(const Path& file, const std::string& encoding, std::int64_t line)
{
    constexpr std::int64_t Around = 150;
    constexpr std::size_t ShownCharacters = 2000;
    File bytes = File::open(file);
    DelimitedReader reader(
        bytes, {.separator = {}, .quoting = false, .trim = false, .encoding = encoding, .maxLineBytes = 16'000'000},
        file.filename());
    TextExcerpt excerpt{.firstLine = std::max<std::int64_t>(1, line - Around)};
    for (const Record* record = reader.next(); record != nullptr && record->line <= excerpt.firstLine + 2 * Around;
         record = reader.next()) {
        if (record->line >= excerpt.firstLine) {
            excerpt.lines.push_back(printable(shortened(Decoder::withoutMarks(record->text), ShownCharacters)));
            excerpt.hasBadBytes = excerpt.hasBadBytes || record->problem;
        }
    }
    excerpt.encoding = reader.encoding();
    return excerpt;
}

TextExcerpt readSourceLines(const Site& site, const std::string& runId, const std::string& name, std::int64_t line)
{
    const RunReport run = Journal(site.path(&Settings::journal)).find(runId).value_or(RunReport());
    const Path file = Path(name).filename();
    const Path midfiles = site.path(&Settings::midfiles) / runId;
    if (!runId.empty() && isPresent(midfiles / file)) {
        // Our own sender's packets say their encoding themselves.
        const bool described = isPresent(midfiles / DescriptorName);
        return readExcerpt(midfiles / file, described ? "UTF-8" : site.settings().ofSender(run.sender).encoding, line);
    }
    if (const std::optional<Path> kept = keptPacket(site, runId)) {
        const PacketSample sample(*kept, site.settings());
        return readExcerpt(sample.folder() / file, sample.encoding(), line);
    }
    throw Failure({.code = FaultCode::LinesGone, .file = name});
}

void removeMidfiles(const Site& site, const std::string& runId)
{
    const std::optional<RunReport> run = Journal(site.path(&Settings::journal)).find(runId);
    if (!run || run->outcome == Outcome::Running) {
        throw Failure({.code = FaultCode::SiteBusy, .file = site.folder()});
    }
    removeTree(site.path(&Settings::midfiles) / run->id);
}

} // namespace arcferry
