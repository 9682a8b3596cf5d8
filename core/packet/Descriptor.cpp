#include "core/packet/Descriptor.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/base/TomlTable.h"
#include "core/formats/DelimitedText.h"

#include <QObject>

#include <unordered_set>

namespace arcferry {

Descriptor readDescriptor(const Contents& contents, const Path& folder)
{
    constexpr int PacketFormat = 1;
    constexpr std::size_t MaxBytes = std::size_t{1} << 20U;
    const PacketEntry* entry = contents.text(DescriptorName);
    if (entry == nullptr) {
        return {};
    }
    if (entry->size > MaxBytes) {
        throw Failure({.code = FaultCode::TooLarge, .file = entry->name, .value = sizeText(MaxBytes)});
    }
    const TomlTable root = TomlTable::parse(readFile(folder / entry->name), entry->name, FaultCode::BadDescriptor);
    root.requireFormat(PacketFormat);
    Descriptor descriptor{.encoding = root.text("encoding", "UTF-8")};
    if (!Decoder::knows(*descriptor.encoding)) {
        root.fail("encoding", worded(QObject::tr("%1 is no known encoding."), *descriptor.encoding));
    }
    const TomlTable rows = root.table("rows");
    for (const std::string& file : rows.keys()) {
        descriptor.rowCounts[lowerAscii(file)] = rows.count(file, 0);
        if (contents.text(file) == nullptr) {
            rows.fail(file, worded(QObject::tr("There is no file %1."), file));
        }
    }
    return descriptor;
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
