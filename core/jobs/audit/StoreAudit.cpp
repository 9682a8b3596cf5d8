#include "core/jobs/audit/StoreAudit.h"

#include "core/base/Clock.h"
#include "core/base/Rights.h"
#include "core/base/Workers.h"
#include "core/formats/JpegDecoder.h"
#include "core/jobs/KeptPacket.h"
#include "core/jobs/Run.h"
#include "core/packet/Archive.h"
#include "core/packet/Contents.h"
#include "core/store/ColdStore.h"

#include <QScopeGuard>

namespace arcferry {

namespace {

/// Gives `visit` each member of a run's kept packet. False if there is none.
bool readKeptPacket(const Site& site, const AuditedRun& run, Contents& contents,
                    const std::function<void(PacketEntry&, ByteSource&)>& visit)
{
    const std::optional<Path> packet = keptPacket(site, run.entry.runId);
    if (packet) {
        const ArchiveOptions options = archiveOptions(run.settingsAtImport(site.settings()), run.entry.sender);
        openArchive(packetsAt({*packet}).front().paths(), options)
            ->forEach([&](const Member& member, ByteSource& bytes) {
                if (PacketEntry* entry = contents.admit(member)) {
                    visit(*entry, bytes);
                }
            });
    }
    return packet.has_value();
}

ContentRules anyMember()
{
    return {[](std::string_view) { return true; }, {.maxMembers = SIZE_MAX}, UINT64_MAX};
}

} // namespace

void StoreAudit::check(const AuditedRun& run)
{
    const FileDigests scans = run.record.scans();
    const Path& root = m_session.store.root();
    const Path folder = root / run.entry.folder;
    checkRights(m_session.store.recordFolder(run.entry.runId));
    if (m_options.deep && run.entry.kind == LedgerEntry::Kind::Import) {
        checkKeptPacket(run);
    }
    if (run.entry.folder.empty()) {
        return;
    }
    if (const std::optional<Path> offline = ColdStore::offlineRootOf(folder.parent_path())) {
        m_findings.noteOffline(*offline);
        m_findings.skipped(AuditCheck::Scans, scans.size());
        m_findings.skipped(AuditCheck::Decoding, m_options.deep ? scans.size() : 0);
        return;
    }
    m_control.expect(std::ssize(scans), static_cast<std::uint64_t>(run.report().scanBytes));
    Damage damage = hashScans(scans);
    if (isPresent(folder)) {
        checkRights(folder);
        for (const std::string& name : namesBelow(folder)) {
            if (!scans.contains(run.entry.folder + "/" + name)) {
                reportStray(folder / name);
            }
        }
    }
    if (m_options.restore && !damage.empty()) {
        restore(run, scans, damage);
    }
    for (const auto& [path, code] : damage) {
        m_findings.report(AuditCheck::Scans, {.code = code, .file = root / path, .value = run.entry.runId});
    }
}

StoreAudit::Damage StoreAudit::hashScans(const FileDigests& scans)
{
    // Small enough to stay in the processor's cache between reading and hashing.
    constexpr std::size_t ChunkBytes = std::size_t{128} << 10U;
    struct Lane {
        std::string buffer = std::string(ChunkBytes, '\0');
        std::string whole;
        JpegDecoder decoder;
    };
    const std::vector<std::pair<std::string_view, std::string_view>> listed(scans.begin(), scans.end());
    std::vector<std::optional<FaultCode>> problems(listed.size());
    const auto check = [&](std::size_t at, Lane& lane) {
        m_control.throwIfCancelled();
        const Path path = m_session.store.root() / listed[at].first;
        Sha256 digest;
        lane.whole.clear();
        // A scan that its disk cannot give back is damaged too.
        const auto read = attempt([&] {
            File::open(path).forEachChunk(lane.buffer, [&](std::string_view chunk) {
                digest.add(chunk);
                lane.whole.append(m_options.deep ? chunk : "");
                m_control.addBytes(chunk.size());
            });
        });
        m_control.addScan();
        if (!read && isPresent(path) && !mayRead(path)) {
            throw Failure(read.error());
        }
        if (!read || digest.finish() != listed[at].second) {
            problems[at] = read || isPresent(path) ? FaultCode::ScanAltered : FaultCode::ScanLost;
        } else if (m_options.deep) {
            m_findings.checked(AuditCheck::Decoding);
            if (const std::optional<std::string> complaint = lane.decoder.problemOf(lane.whole)) {
                m_findings.report(AuditCheck::Decoding,
                                  {.code = FaultCode::ScanUndecodable, .file = path, .value = *complaint});
            }
        }
    };
    Workers workers;
    workers.share(listed.size(), 2 * coreCount(),
                  [&] { return [&check, lane = std::make_shared<Lane>()](std::size_t at) { check(at, *lane); }; });
    workers.finish();
    m_findings.checked(AuditCheck::Scans, listed.size());
    Damage damage;
    for (std::size_t at = 0; at < listed.size(); ++at) {
        if (problems[at]) {
            damage.emplace(listed[at].first, *problems[at]);
        }
    }
    return damage;
}

/// No stored scan is ever overwritten, so the damaged one moves out first.
void StoreAudit::restore(const AuditedRun& run, const FileDigests& scans, Damage& damage)
{
    const Site& site = m_session.site;
    const Path evidence = site.path(&Settings::undone) / "damaged" / newRunId(localTime());
    const auto putBack = [&](const PacketEntry& member, ByteSource& source) {
        const std::string path = run.entry.folder + "/" + member.name;
        const Result<std::string> bytes =
            attempt([&] { return damage.contains(path) ? source.readAll(member.size) : ""; });
        if (!damage.contains(path) || !bytes || Sha256::of(*bytes) != scans.at(path)) {
            return;
        }
        const Path file = m_session.store.root() / path;
        if (isPresent(file)) {
            makeFoldersDurably((evidence / path).parent_path());
            moveDurably(file, evidence / path);
        }
        makeFoldersDurably(file.parent_path());
        replaceFileDurably(file, *bytes);
        damage.erase(path);
        m_findings.faults.add(
            {.code = FaultCode::ScanRestored, .file = file, .value = run.entry.packet, .warning = true});
    };
    FaultList ignored;
    Contents contents(anyMember(), ignored);
    const Result<bool> read = attempt([&] {
        ColdStore::requireOnline(site.path(&Settings::done) / run.entry.runId);
        return readKeptPacket(site, run, contents, putBack);
    });
    if (!read || !*read) {
        m_findings.faults.add(read ? Fault{.code = FaultCode::KeptPacketMissing, .value = run.entry.runId}
                                   : read.error());
    }
}

void StoreAudit::checkKeptPacket(const AuditedRun& run)
{
    const Path folder = m_session.site.path(&Settings::done) / run.entry.runId;
    FaultList ignored;
    Contents contents(anyMember(), ignored);
    BulkBuffer buffer;
    const auto hash = [&](PacketEntry& member, ByteSource& bytes) {
        m_control.throwIfCancelled();
        Sha256 digest;
        bytes.forEachChunk(buffer.bytes(), [&](std::string_view chunk) { digest.add(chunk); });
        member.sha256 = digest.finish();
    };
    const std::optional<Path> offline = ColdStore::offlineRootOf(folder);
    const Result<bool> read = attempt([&] { return !offline && readKeptPacket(m_session.site, run, contents, hash); });
    if (!read && read.error().blame() != Blame::Data) {
        throw Failure(read.error());
    }
    if (read && !*read) {
        if (offline) {
            m_findings.noteOffline(*offline);
        }
        m_findings.skipped(AuditCheck::Packets);
        return;
    }
    m_findings.checked(AuditCheck::Packets);
    if (!read || contents.digest(run.entry.sender, run.entry.packetDate) != run.report().packetDigest) {
        m_findings.report(
            AuditCheck::Packets,
            {.code = FaultCode::KeptPacketDiffers,
             .file = folder,
             .value = run.entry.runId,
             .details = {read ? worded(QObject::tr("Its members have other digests.")) : read.error().message()}});
    }
}

/// Whoever may write to a folder can replace all that is in it.
void StoreAudit::checkRights(const Path& path)
{
    constexpr unsigned OthersMayWrite = 0002;
    m_findings.checked(AuditCheck::Permissions);
    if ((ownershipOf(path).mode & OthersMayWrite) != 0) {
        m_findings.report(AuditCheck::Permissions, {.code = FaultCode::OpenToAll, .file = path, .warning = true});
    }
}

void StoreAudit::reportStray(const Path& path)
{
    m_findings.report(AuditCheck::References,
                      {.code = FaultCode::StrayFile, .file = path, .warning = isLitter({path.filename().native()})});
}

void StoreAudit::findStrays()
{
    const Path& root = m_session.store.root();
    checkRights(root);
    std::set<Path> found;
    for (const Path& day : pathsIn(root)) {
        if (PictureStore::isOwnName(day.filename()) || ColdStore::offlineRootOf(day)) {
            continue;
        }
        if (std::filesystem::is_directory(day)) {
            std::ranges::copy(pathsIn(day), std::inserter(found, found.end()));
        } else {
            found.insert(day);
        }
    }
    const auto passOverRuns = [&] {
        std::ranges::for_each(m_session.standingRuns(),
                              [&](const LedgerEntry& run) { found.erase(root / run.folder); });
    };
    passOverRuns();
    if (!found.empty()) {
        // Another site's run has its folder here a moment before it commits. Its lock is waited for.
        const auto unlock = qScopeGuard([this] { m_session.target->rollBack(); });
        m_session.beginWriting();
        passOverRuns();
    }
    for (const Path& path : found) {
        if (isPresent(path) || linkTargetOf(path)) {
            reportStray(path);
        }
    }
}

} // namespace arcferry
