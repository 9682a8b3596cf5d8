#include "core/packet/Archive.h"

#include "core/base/Text.h"
#include "core/formats/archive/ZipArchive.h"
#include "core/packet/RarArchive.h"
#include "core/packet/StreamArchives.h"

#include <QObject>

namespace arcferry {

using namespace std::string_view_literals;

std::unique_ptr<Archive> openArchive(const std::vector<Path>& volumes, const ArchiveOptions& options)
{
    const Path& path = volumes.front();
    const std::string head = File::open(path).readAt(0, TarMagicAt + TarMagic.size());
    const auto begins = [&](std::string_view magic) { return head.starts_with(magic); };
    // Some uploads reserve the whole file first, and fill it with zeros.
    if (head.size() < 8 || begins("\0\0\0\0"sv)) {
        throwIncomplete();
    }
    if (begins("PK\3\4") || begins("PK\5\6")) {
        return openZip(path, options);
    }
    if (begins("Rar!\x1a\x07")) {
        return openRar(volumes, options);
    }
    if (begins("7z\xBC\xAF\x27\x1C")) {
        return openSevenZip(path);
    }
    const std::array compressed{"\x1f\x8b"sv, "BZh"sv, "\xFD\x37zXZ"sv, "\x28\xB5\x2F\xFD"sv};
    if (std::ranges::any_of(compressed, begins) || head.ends_with(TarMagic) ||
        lowerAscii(path.filename().string()).find(".tar") != std::string::npos) {
        return openTar(path, options);
    }
    throwUnsupported(worded(QObject::tr("it is no zip, RAR, 7z or tar file")));
}

} // namespace arcferry
