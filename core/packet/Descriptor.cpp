#include "core/packet/Descriptor.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/base/TomlTable.h"
#include "core/formats/DelimitedText.h"
#include "core/packet/Archive.h"

#include <QObject>

#include <unordered_set>

namespace arcferry {

namespace {

constexpr int PacketFormat = 1;
constexpr std::size_t MaxBytes = std::size_t{1} << 20U;

void readTotals(const TomlTable& table, Descriptor::Text& text)
{
    for (const std::string& field : table.keys()) {
        const Result<Decimal, FaultCode> total = Decimal::parse(table.text(field));
        if (!total) {
            table.fail(field, worded(QObject::tr("%1 is no number."), table.text(field)));
        }
        text.totals[field] = *total;
    }
}

} // namespace

Descriptor::Text Descriptor::of(std::string_view file) const
{
    const auto found = texts.find(lowerAscii(file));
    return found == texts.end() ? Text() : found->second;
}

Descriptor Descriptor::parse(std::string_view text)
{
    const TomlTable root = TomlTable::parse(text, std::string(DescriptorName), FaultCode::BadDescriptor);
    root.requireFormat(PacketFormat);
    Descriptor descriptor{root.text("encoding", "UTF-8"), root.text("sender", ""), root.count("sequence", 0)};
    descriptor.after = root.count("after", std::max<std::int64_t>(descriptor.number - 1, 0));
    descriptor.withdrawn = root.texts("withdraws");
    if (!Decoder::knows(*descriptor.encoding)) {
        root.fail("encoding", worded(QObject::tr("%1 is no known encoding."), *descriptor.encoding));
    }
    for (const std::string& file : root.table("rows").keys()) {
        descriptor.texts[lowerAscii(file)].rows = root.table("rows").count(file, 0);
    }
    for (const std::string& file : root.table("changed_from_line").keys()) {
        descriptor.texts[lowerAscii(file)].changedFrom = root.table("changed_from_line").count(file, 0);
    }
    for (const std::string& file : root.table("totals").keys()) {
        readTotals(root.table("totals").table(file), descriptor.texts[lowerAscii(file)]);
    }
    return descriptor;
}

std::string Descriptor::toToml() const
{
    std::string rows;
    std::string changed;
    std::string totals;
    for (const auto& [file, text] : texts) {
        rows += tomlString(file) + " = " + std::to_string(text.rows.value_or(0)) + "\n";
        changed += text.changedFrom ? tomlString(file) + " = " + std::to_string(*text.changedFrom) + "\n" : "";
        for (const auto& [field, total] : text.totals) {
            totals += tomlString(file) + "." + tomlString(field) + " = " + tomlString(total.toString(2)) + "\n";
        }
    }
    return "format = " + std::to_string(PacketFormat) + "\nsender = " + tomlString(sender) +
           "\nsequence = " + std::to_string(number) + "\nafter = " + std::to_string(after) +
           "\nwithdraws = " + tomlList(withdrawn) + "\nencoding = " + tomlString(encoding.value_or("UTF-8")) +
           "\n\n[rows]\n" + rows + "\n[changed_from_line]\n" + changed + "\n[totals]\n" + totals;
}

Descriptor readDescriptor(const Contents& contents, const Path& folder)
{
    const PacketEntry* entry = contents.text(DescriptorName);
    if (entry == nullptr) {
        return {};
    }
    if (entry->size > MaxBytes) {
        throw Failure({.code = FaultCode::TooLarge, .file = entry->name, .value = sizeText(MaxBytes)});
    }
    Descriptor descriptor = Descriptor::parse(readFile(folder / entry->name));
    for (const auto& [file, text] : descriptor.texts) {
        if (contents.text(file) == nullptr) {
            throw Failure({.code = FaultCode::BadDescriptor,
                           .file = entry->name,
                           .value = worded(QObject::tr("There is no file %1."), file)});
        }
    }
    return descriptor;
}

Descriptor peekDescriptor(const std::vector<Path>& volumes, const ArchiveOptions& options)
{
    // Whatever is wrong with the packet is for its import to tell.
    const Result<Descriptor> descriptor = attempt([&] {
        const std::unique_ptr<Archive> archive = openArchive(volumes, options);
        const std::unique_ptr<MemberReader> reader = archive->reader();
        for (std::size_t at = 0; reader && at < archive->listing()->size(); ++at) {
            if (const Member& member = (*archive->listing())[at];
                sameIgnoringCase(Path(member.name).filename().native(), DescriptorName) && member.size <= MaxBytes) {
                return Descriptor::parse(reader->open(at).readAll(member.size));
            }
        }
        return Descriptor();
    });
    return descriptor ? *descriptor : Descriptor();
}

void checkManifest(const Contents& contents, const Path& folder, FaultList& faults)
{
    constexpr std::size_t DigestLength = 64;
    const PacketEntry* manifest = contents.text(ManifestName);
    if (manifest == nullptr) {
        return;
    }
    std::unordered_set<const PacketEntry*> listed{manifest};
    File file = File::open(folder / manifest->name);
    DelimitedReader lines(file, {.separator = {}, .quoting = false}, manifest->name);
    while (const Record* line = lines.next()) {
        if (line->text.empty()) {
            continue;
        }
        // As sha256sum writes it: the digest, a blank, a blank or a star, the name.
        std::string_view name = line->text.substr(std::min(DigestLength + 2, line->text.size()));
        name.remove_prefix(name.starts_with("./") ? 2 : 0);
        const std::optional<std::size_t> scan = contents.findScan(name);
        const PacketEntry* entry = scan ? &contents.scans()[*scan] : contents.text(name);
        listed.insert(entry);
        if (entry == nullptr || !sameIgnoringCase(entry->sha256, line->text.substr(0, DigestLength))) {
            faults.add({.code = FaultCode::ManifestMismatch,
                        .file = manifest->name,
                        .line = line->line,
                        .value = std::string(name)});
        }
    }
    for (const auto* entries : {&contents.texts(), &contents.scans()}) {
        for (const PacketEntry& entry : *entries) {
            if (!listed.contains(&entry)) {
                faults.add({.code = FaultCode::ManifestMismatch, .file = manifest->name, .value = entry.name});
            }
        }
    }
}

} // namespace arcferry
