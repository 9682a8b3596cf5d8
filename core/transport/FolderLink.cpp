#include "core/base/Fault.h"
#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/transport/Link.h"

#include <QObject>

namespace arcferry {

namespace {

class FolderLink : public Link {
public:
    explicit FolderLink(Path folder) : m_folder(std::move(folder)) {}

    std::vector<std::string> names() override
    {
        if (!isPresent(m_folder)) {
            throw Failure({.code = FaultCode::LinkFailed,
                           .file = m_folder,
                           .value = worded(QObject::tr("the folder is not there"))});
        }
        std::vector<std::string> names;
        std::ranges::transform(filesIn(m_folder), std::back_inserter(names), &Path::filename);
        return names;
    }

    std::optional<FarFile> look(const std::string& name) override
    {
        const std::optional<FileStamp> stamp = stampOf(m_folder / name);
        if (!stamp) {
            // Throws if it is the folder that is missing, as that of a share is while it is not mounted.
            File::open(m_folder);
            return std::nullopt;
        }
        return FarFile{stamp->size, stamp->modifiedNanoseconds};
    }

    void append(const std::string& name, ByteSource& bytes) override
    {
        File file = File::append(m_folder / name);
        bytes.forEachChunk(m_buffer.bytes(), [&](std::string_view chunk) {
            file.write(chunk);
            file.startWriteBack(0, 0);
        });
        file.sync();
        file.close();
    }

    void read(const std::string& name, std::uint64_t from, const std::function<void(std::string_view)>& take) override
    {
        const File file = File::open(m_folder / name);
        while (const std::size_t count = file.readAt(from, m_buffer.bytes())) {
            take({m_buffer.bytes().data(), count});
            from += count;
        }
    }

    void rename(const std::string& from, const std::string& to) override
    {
        renameDurably(m_folder / from, m_folder / to);
    }

    void remove(const std::string& name) override { removeTree(m_folder / name); }

private:
    Path m_folder;
    BulkBuffer m_buffer;
};

} // namespace

std::unique_ptr<Link> openFolderLink(const LinkUrl& url, const Path& baseFolder)
{
    return std::make_unique<FolderLink>(fullPath(baseFolder / url.folder));
}

} // namespace arcferry
