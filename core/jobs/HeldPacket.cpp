#include "core/jobs/HeldPacket.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/formats/archive/ZipWriter.h"

namespace arcferry {

namespace {

const TextLayout& layoutOf(const std::string& file, const std::vector<Mapping>& mappings)
{
    for (const Mapping& mapping : mappings) {
        for (const Input* input : mapping.inputs()) {
            if (input->matches(file)) {
                return input->layout;
            }
        }
    }
    throw Failure({.code = FaultCode::StrayMember, .file = file});
}

std::string heldText(const std::string& name, std::set<std::int64_t> lines, const LoadContext& pass)
{
    if (const auto header = pass.headerLines.find(name); header != pass.headerLines.end()) {
        lines.insert(header->second.begin(), header->second.end());
    }
    File file = File::open(pass.packet.textFolder / name);
    DelimitedReader reader(file, pass.packet.layoutFor(layoutOf(name, pass.mappings)).lineDialect(), name);
    std::string text(ByteOrderMark);
    while (const Record* record = reader.next()) {
        if (lines.contains(record->line)) {
            text.append(record->text).append("\r\n");
        }
    }
    return text;
}

} // namespace

void writeHeldPacket(const Path& path, const LoadContext& pass, const Path& scanFolder)
{
    makeFoldersDurably(path.parent_path());
    ZipWriter zip(path);
    for (const auto& [name, lines] : pass.heldLines) {
        zip.add(name, heldText(name, lines, pass), ZipWriter::Packing::Deflated);
    }
    for (const PacketEntry& scan : pass.packet.contents.scans()) {
        if (pass.heldDossiers.contains(scan.dossier())) {
            pass.control.throwIfCancelled();
            File file = File::open(scanFolder / scan.name);
            zip.add(scan.name, file, file.size(), ZipWriter::Packing::Stored);
        }
    }
    zip.finish();
}

} // namespace arcferry
