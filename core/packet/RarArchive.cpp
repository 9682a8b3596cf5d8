#include "core/packet/RarArchive.h"

#include "core/base/Text.h"
#include "core/formats/archive/ByteCursor.h"
#include "core/packet/LibArchive.h"
#include "core/packet/RarDirectory.h"

#include <QProcess>

#include <archive.h>

namespace arcferry {

namespace {

/// The volumes one after the other, without the padding after their end blocks.
class VolumeChain : public ByteSource {
public:
    VolumeChain(const std::vector<Path>& paths, const std::vector<std::uint64_t>& sizes)
        : m_paths(paths), m_sizes(sizes)
    {
    }

    std::size_t read(std::span<char> buffer) override
    {
        std::size_t count = m_range ? m_range->read(buffer) : 0;
        for (; count == 0 && m_next < m_sizes.size(); ++m_next) {
            count = m_range.emplace(m_file.emplace(File::open(m_paths[m_next])), 0, m_sizes[m_next]).read(buffer);
        }
        return count > 0 ? count : m_tail.read(buffer);
    }

private:
    const std::vector<Path>& m_paths;
    const std::vector<std::uint64_t>& m_sizes;
    std::size_t m_next = 0;
    std::optional<File> m_file;
    std::optional<FileRange> m_range;
    /// libarchive looks for the next RAR 5 volume in steps of 512 bytes, and would miss a last one that is shorter.
    MemorySource m_tail{std::string(512, '\0')};
};

/// All files' bytes in a row, from an external program. It writes to a pipe, so it never chooses a path.
class UnpackerOutput : public ByteSource {
public:
    UnpackerOutput(const std::string& program, const Path& archive)
    {
        const bool isUnar = lowerAscii(Path(program).stem().string()) == "unar";
        QStringList arguments =
            toQString(isUnar ? "-quiet -no-recursion -output-directory -" : "p -inul -p-").split(u' ');
        arguments << toQString(std::filesystem::absolute(archive).string());
        m_process.setStandardInputFile(QProcess::nullDevice());
        m_process.setStandardErrorFile(QProcess::nullDevice());
        m_process.start(toQString(program), arguments);
        if (!m_process.waitForStarted()) {
            throw Failure({.code = FaultCode::UnpackerMissing, .value = program});
        }
    }

    ~UnpackerOutput() override
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    std::size_t read(std::span<char> buffer) override
    {
        if (m_process.bytesAvailable() == 0) {
            m_process.waitForReadyRead(-1);
        }
        return static_cast<std::size_t>(std::max<qint64>(0, m_process.read(buffer.data(), std::ssize(buffer))));
    }

private:
    QProcess m_process;
};

class RarArchive : public Archive {
public:
    RarArchive(const std::vector<Path>& volumes, const ArchiveOptions& options)
        : m_volumes(volumes), m_unpacker(options.unpacker), m_directory(readRarDirectory(volumes, options))
    {
    }

    const std::vector<Member>* listing() const override { return &m_directory.members; }

    void forEach(const Visit& visit) override
    {
        if (m_directory.solidVersion4) {
            // What an unpacker prints for a link is its own affair, so the members after one could not be found.
            const auto link = std::ranges::find(m_directory.members, Member::Kind::Link, &Member::kind);
            if (link != m_directory.members.end()) {
                throw Failure({.code = FaultCode::LinkMember, .file = link->name});
            }
            UnpackerOutput output(m_unpacker, m_volumes.front());
            visitMembers(output, [] {}, visit);
            return;
        }
        VolumeChain chain(m_volumes, m_directory.volumeSizes);
        LibArchiveReader reader(chain, LibArchiveReader::Length::Checked, [](archive* handle) {
            archive_read_support_format_rar(handle);
            archive_read_support_format_rar5(handle);
        });
        const auto advance = [&reader] {
            if (reader.nextEntry() == nullptr) {
                throwBadHeader();
            }
        };
        visitMembers(reader, advance, visit);
    }

private:
    void visitMembers(ByteSource& bytes, const std::function<void()>& advance, const Visit& visit) const
    {
        for (std::size_t index = 0; index < m_directory.members.size(); ++index) {
            advance();
            const Member& member = m_directory.members[index];
            CheckedSource data(bytes, member.kind == Member::Kind::File ? m_directory.checksums[index]
                                                                        : CheckedSource::Expected());
            visit(member, data);
            data.drain();
        }
    }

    std::vector<Path> m_volumes;
    std::string m_unpacker;
    RarDirectory m_directory;
};

} // namespace

std::unique_ptr<Archive> openRar(const std::vector<Path>& volumes, const ArchiveOptions& options)
{
    return std::make_unique<RarArchive>(volumes, options);
}

} // namespace arcferry
