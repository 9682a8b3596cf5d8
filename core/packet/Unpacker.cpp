#include "core/packet/Unpacker.h"

#include "core/base/BoundedQueue.h"
#include "core/base/Digest.h"
#include "core/base/FileSystem.h"
#include "core/formats/JpegCheck.h"

#include <QScopeGuard>
#include <QThread>

namespace arcferry {

namespace {

/// More lanes than cores, since each spends part of its time waiting for the disk.
std::size_t scanLaneCount()
{
    return std::min<std::size_t>(4 * coreCount(), 16);
}

} // namespace

/// What one thread needs to unpack members.
class Unpacker::Lane {
public:
    explicit Lane(Unpacker& owner) : m_owner(owner) {}

    void unpack(PacketEntry& entry, ByteSource& bytes)
    {
        if (entry.isScan()) {
            unpackScan(entry, bytes);
        } else {
            File file = File::create(m_owner.m_targets.textFolder / entry.name);
            stream(entry, bytes, [&](std::string_view chunk) { file.write(chunk); });
            file.close();
        }
    }

private:
    template<typename Take> void stream(PacketEntry& entry, ByteSource& bytes, Take take)
    {
        bytes.forEachChunk(m_buffer.bytes(), [&](std::string_view chunk) {
            m_owner.m_control.throwIfCancelled();
            m_digest.add(chunk);
            take(chunk);
            m_owner.m_control.addBytes(chunk.size());
        });
        entry.sha256 = m_digest.finish();
    }

    void unpackScan(PacketEntry& entry, ByteSource& bytes)
    {
        std::optional<BulkWriter> file;
        if (const std::optional<Path>& folder = m_owner.m_targets.scanFolder) {
            if (entry.dossier() != m_dossier) {
                m_dossier = entry.dossier();
                makeFolder(*folder / m_dossier);
            }
            file.emplace(*folder / entry.name);
        }
        JpegCheck check;
        stream(entry, bytes, [&](std::string_view chunk) {
            check.add(chunk);
            if (file) {
                file->write(m_buffer, chunk.size());
            }
        });
        if (file) {
            file->close();
        }
        if (const std::optional<FaultCode> problem = check.problem()) {
            m_owner.m_faults.add({.code = *problem, .file = entry.name, .dossier = std::string(entry.dossier())});
        }
        m_owner.m_control.addScan();
    }

    Unpacker& m_owner;
    BulkBuffer m_buffer;
    Sha256 m_digest;
    std::string m_dossier;
};

Unpacker::Unpacker(Archive& archive, Contents& contents, UnpackTargets targets, FaultList& faults, RunControl& control)
    : m_archive(archive), m_contents(contents), m_targets(std::move(targets)), m_faults(faults), m_control(control)
{
}

PacketEntry* Unpacker::admit(const Member& member)
{
    constexpr std::uint64_t Block = 4096;
    PacketEntry* entry = m_contents.admit(member);
    if (entry != nullptr) {
        (entry->isScan() ? m_scanBytes : m_textBytes) += (entry->size + Block - 1) / Block * Block;
        m_control.expectMember(entry->size, entry->isScan());
    }
    return entry;
}

void Unpacker::start()
{
    const std::vector<Member>* listing = m_archive.listing();
    std::vector<PacketEntry*> admitted;
    if (listing != nullptr) {
        m_contents.reserve(listing->size());
        std::ranges::transform(*listing, std::back_inserter(admitted),
                               [this](const Member& member) { return admit(member); });
        m_targets.checkSpace(m_textBytes, m_scanBytes);
    }
    if (m_archive.reader()) {
        Workers textWorkers;
        startLanes(textWorkers, m_contents.texts(), coreCount());
        // Small scans never wait for the disk, and more lanes than cores would only fight over the folder's lock.
        const bool small = m_scanBytes < BulkWriter::DirectFrom * m_contents.scans().size();
        startLanes(m_workers, m_contents.scans(), small ? coreCount() : scanLaneCount());
        startWriteBack();
        textWorkers.finish();
    } else {
        unpackInOrder(listing != nullptr ? &admitted : nullptr);
    }
    m_contents.checkWrapper();
}

/// Small scans go through the page cache. Writing them back while more arrive leaves the commit little to wait for.
void Unpacker::startWriteBack()
{
    constexpr std::int64_t ScansPerRound = 8000;
    if (!m_targets.scanFolder || std::ssize(m_contents.scans()) <= ScansPerRound) {
        return;
    }
    m_writeBack.start([this, folder = *m_targets.scanFolder, total = std::ssize(m_contents.scans())] {
        File disk = File::open(folder);
        for (std::int64_t written = 0; written < total && !m_writeBack.stopping(); QThread::msleep(2)) {
            if (const std::int64_t done = m_control.progress().scans;
                done >= std::min(total, written + ScansPerRound)) {
                disk.syncFileSystem();
                written = done;
            }
        }
    });
}

/// One thread has to read the archive, but the lanes can check, hash and write the scans that it has read.
void Unpacker::unpackInOrder(const std::vector<PacketEntry*>* admitted)
{
    constexpr std::uint64_t MaxHandedOver = 2'000'000;
    const auto queue = std::make_shared<BoundedQueue<std::pair<PacketEntry*, std::string>>>(16);
    const auto closeQueue = [queue] { queue->close(); };
    const auto readerGuard = qScopeGuard(closeQueue);
    for (std::size_t started = 0; started < scanLaneCount(); ++started) {
        m_workers.start([this, queue, closeQueue] {
            const auto laneGuard = qScopeGuard(closeQueue);
            Lane lane(*this);
            while (auto scan = queue->pop()) {
                MemorySource bytes(std::move(scan->second));
                lane.unpack(*scan->first, bytes);
            }
        });
    }
    Lane lane(*this);
    std::size_t index = 0;
    m_archive.forEach([&](const Member& member, ByteSource& bytes) {
        PacketEntry* entry = admitted != nullptr ? admitted->at(index++) : admit(member);
        m_targets.checkSpace(m_textBytes, m_scanBytes);
        m_control.throwIfCancelled();
        if (entry != nullptr && (!entry->isScan() || entry->size > MaxHandedOver)) {
            lane.unpack(*entry, bytes);
        } else if (entry != nullptr && !queue->push({entry, bytes.readAll(entry->size)})) {
            m_workers.finish();
        }
    });
}

void Unpacker::startLanes(Workers& workers, std::deque<PacketEntry>& entries, std::size_t count)
{
    workers.share(entries.size(), count, [this, &entries] {
        return [&entries, lane = std::make_shared<Lane>(*this), reader = std::shared_ptr(m_archive.reader())](
                   std::size_t at) { lane->unpack(entries[at], reader->open(entries[at].member)); };
    });
}

} // namespace arcferry
