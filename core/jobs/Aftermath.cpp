#include "core/jobs/Aftermath.h"

#include "core/base/Clock.h"
#include "core/base/Json.h"
#include "core/packet/DataFlag.h"
#include "core/site/Logs.h"

namespace arcferry {

namespace {

/// Plain ASCII where the names are, since the sender's program reads it in an encoding that we do not know.
std::string flagInformation(const RunReport& run, const std::optional<LedgerEntry>& earlier)
{
    if (run.outcome == Outcome::Refused) {
        const Fault& first = run.faults.front();
        return std::to_string(run.errorCount) + " faults, nothing imported; first: " + std::string(first.name()) +
               (first.file.empty() ? "" : " in " + first.file) +
               (first.line > 0 ? " line " + std::to_string(first.line) : "");
    }
    const RowCounts rows = run.rows();
    const RowCounts scans = run.scans();
    const std::string counts = std::to_string(earlier ? earlier->rows : rows.read - rows.held) + " rows, " +
                               std::to_string(earlier ? earlier->scans : scans.read - scans.held) + " scans";
    return run.heldDossiers > 0 ? counts + "; " + std::to_string(run.heldDossiers) + " dossiers held" : counts;
}

void answerSender(Session& session, const RunReport& run, const PacketFile& packet)
{
    const Path inbox = session.site.path(&Settings::inbox);
    // The sender would take the answer for that to the new upload which bears the packet's name.
    const PacketFile::Volume& first = packet.volumes.front();
    if (stampOf(inbox / packet.fileName()).value_or(first.stamp) != first.stamp) {
        return;
    }
    const RunReport shown = run.masked();
    const bool whole = isArchivedWhole(run.outcome);
    const auto earlier = run.outcome == Outcome::AlreadyImported ? session.ledger.find(run.earlierRun) : std::nullopt;
    makeFolder(inbox);
    replaceFileDurably(inbox / receiptName(packet.fileName()), jsonText(toJson(shown)));
    if (run.outcome != Outcome::Withdrawn) {
        writeDataFlag(inbox, {run.sender, whole, run.packet, flagInformation(shown, earlier)});
    }
}

/// Moves the very files of a packet into `folder`. One that a new upload has replaced stays.
void movePacket(const PacketFile& packet, const Path& folder)
{
    for (const auto& [path, stamp] : packet.volumes) {
        const Path destination = folder / path.filename();
        if (stampOf(path) != stamp) {
            continue;
        }
        // A move across file systems may have died between its copy and its removal.
        if (isPresent(destination)) {
            removeTreeDurably(path);
            continue;
        }
        makeFoldersDurably(folder);
        moveDurably(path, destination);
        // An upload that took the name in the very moment before the move must go on waiting.
        const FileStamp moved = stampOf(destination).value_or(stamp);
        const bool renamed = diskSpaceAt(folder).device == diskSpaceAt(path.parent_path()).device;
        if (moved.size != stamp.size || (renamed && moved.modifiedNanoseconds != stamp.modifiedNanoseconds)) {
            if (isPresent(path)) {
                removeTreeDurably(destination);
            } else {
                moveDurably(destination, path);
            }
        }
    }
}

/// Packets in the site's own folders are moved. One from anywhere else is the user's, and is copied.
void keepPacket(const Site& site, const std::string& runId, const PacketFile& packet)
{
    const Path kept = site.path(&Settings::done) / runId;
    const Path source = packet.volumes.front().path.parent_path();
    const bool inRunFolder = isHeld(site, packet) || isSameFile(source.parent_path(), site.path(&Settings::setAside));
    if (inRunFolder || isSameFile(source, site.path(&Settings::inbox))) {
        movePacket(packet, kept);
        if (inRunFolder) {
            removeFolderIfEmpty(source);
        }
        return;
    }
    for (const auto& [path, stamp] : packet.volumes) {
        if (stampOf(path) == stamp && !isPresent(kept / path.filename())) {
            makeFoldersDurably(kept);
            copyDurably(path, kept / path.filename());
        }
    }
}

/// Only the last try of a packet keeps its midfiles, and only if there are faults to look up in them.
void tidyMidfiles(Session& session, const RunReport& run)
{
    const Path midfiles = session.site.path(&Settings::midfiles);
    const bool keep = run.outcome == Outcome::Refused || run.outcome == Outcome::PartlyHeld ||
                      run.outcome == Outcome::Failed || run.outcome == Outcome::Postponed;
    if (keep) {
        removeFolderIfEmpty(midfiles / run.id);
    } else {
        removeTreeDurably(midfiles / run.id);
    }
    if (isArchived(run.outcome) || isPresent(midfiles / run.id)) {
        for (const JournalEntry& earlier : session.journal.runsOfPacket(run.packet)) {
            removeTree(midfiles / earlier.report.id);
        }
    }
}

void setHeldPartAside(Session& session, const std::string& runId)
{
    for (const PacketFile& part : ifPresent(packetsIn, session.site.path(&Settings::held) / runId)) {
        moveAside(session, part);
    }
}

/// The sender has brought anew all that was held of them.
void closeWithdrawn(Session& session, const RunReport& run)
{
    for (const std::string& name : run.withdraws) {
        for (const JournalEntry& earlier : session.journal.runsOfPacket(name)) {
            if (earlier.report.sender == run.sender) {
                setHeldPartAside(session, earlier.report.id);
                session.journal.noteWithdrawn(name, run.id);
            }
        }
    }
}

} // namespace

void writePacketList(Session& session)
{
    std::string text;
    session.ledger.visitStandingRuns([&](const LedgerEntry& entry) {
        if (entry.kind == LedgerEntry::Kind::Import) {
            text.append(printable(entry.packet)).push_back('\n');
        }
    });
    replaceFileDurably(session.site.path(&Settings::packetList), text);
}

bool isHeld(const Site& site, const PacketFile& packet)
{
    return isSameFile(packet.volumes.front().path.parent_path().parent_path(), site.path(&Settings::held));
}

Path moveAside(Session& session, const PacketFile& packet)
{
    const std::string day = compactDay(localTime());
    Path folder;
    for (int number = 1; folder.empty() || isPresent(folder); ++number) {
        folder = session.site.path(&Settings::setAside) / (day + "-" + std::to_string(number));
    }
    movePacket(packet, folder);
    if (isHeld(session.site, packet)) {
        removeFolderIfEmpty(packet.volumes.front().path.parent_path());
    }
    return folder;
}

void clearAway(Session& session, const JournalEntry& entry)
{
    session.store.discard(entry.report.id, entry.storeFolder);
    removeTreeDurably(session.site.path(&Settings::held) / entry.report.id);
    Database& target = *session.target;
    // With rows in it, the table has become somebody else's.
    if (const auto table = entry.madeTable.empty() ? std::nullopt : target.describe(entry.madeTable);
        table && target.isEmpty(entry.madeTable)) {
        target.define(target.dialect().dropTable(*table));
    }
}

void finishRun(Session& session, const JournalEntry& entry)
{
    const RunReport& run = entry.report;
    if (entry.packet &&
        (isArchived(run.outcome) || run.outcome == Outcome::Refused || run.outcome == Outcome::Withdrawn)) {
        answerSender(session, run, *entry.packet);
    }
    if (run.outcome == Outcome::Undone) {
        if (const std::optional<LedgerEntry> undone = session.ledger.find(run.earlierRun);
            undone && !undone->folder.empty()) {
            session.store.withdraw(undone->folder, session.site.path(&Settings::undone) / undone->runId);
        }
        setHeldPartAside(session, run.earlierRun);
    }
    if (entry.targetUrl.empty() && ((entry.packet && isArchived(run.outcome)) || run.outcome == Outcome::Undone)) {
        writePacketList(session);
    }
    if (entry.packet && isArchived(run.outcome)) {
        keepPacket(session.site, run.id, *entry.packet);
        closeWithdrawn(session, run);
    }
    if (entry.packet) {
        tidyMidfiles(session, run);
    }
    // Looking at a packet that is still arriving is not worth a place in the history.
    if (run.outcome == Outcome::Arriving) {
        session.journal.forget(run.id);
        return;
    }
    const std::vector<LogLine> lines = closingLines(run);
    writeLoadLogs(session.site.path(&Settings::logs), run);
    appendToDailyLog(session.site.path(&Settings::logs), lines);
    session.journal.finish(entry, lines);
}

} // namespace arcferry
