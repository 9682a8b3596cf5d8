#include "core/jobs/Pull.h"

#include "core/base/FileSystem.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/packet/DataFlag.h"

namespace arcferry {

namespace {

std::string fetchedKey(const std::string& name)
{
    return "pull." + name;
}

} // namespace

Pull::Pull(Session& session, RunControl& control)
    : m_session(session), m_inbox(session.site.path(&Settings::inbox)),
      m_courier(session.site.settings().pullFrom, session.site.folder(), control)
{
}

std::vector<std::string> Pull::farPackets()
{
    std::vector<std::string> names = m_courier.names();
    std::erase_if(names, std::not_fn(isPacketName));
    std::ranges::sort(names);
    return names;
}

void Pull::fetch()
{
    const LinkUrl url = LinkUrl::parse(m_session.site.settings().pullFrom);
    if (url.scheme == LinkUrl::Scheme::Folder && isSameFile(m_session.site.folder() / url.folder, m_inbox)) {
        throw Failure(
            {.code = FaultCode::BadSettings, .value = worded(QObject::tr("pull_from names the inbox itself."))});
    }
    for (const std::string& name : farPackets()) {
        const std::optional<FarFile> far = m_courier.look(name);
        if (!far || m_session.journal.recall(fetchedKey(name)) == far->text()) {
            continue;
        }
        // It answers an earlier file of this name.
        removeTreeDurably(m_inbox / receiptName(name));
        if (m_courier.download(name, *far, m_inbox / name)) {
            m_session.journal.remember(fetchedKey(name), far->text());
        }
    }
}

void Pull::answer()
{
    for (const std::string& name : farPackets()) {
        const Path file = m_inbox / receiptName(name);
        const std::optional<FarFile> far = isPresent(file) ? m_courier.look(name) : std::nullopt;
        if (!far || m_session.journal.recall(fetchedKey(name)) != far->text()) {
            continue;
        }
        const std::string receipt = readFile(file);
        const RunReport run = reportFrom(parseJson(receipt));
        m_courier.writeText(receiptName(name), receipt);
        m_courier.writeText(std::string(DataFlagName), readFile(m_inbox / DataFlagName));
        if (const std::optional<RunReport> own = m_session.journal.find(run.id); own && isArchived(own->outcome)) {
            // Forgotten first: fetching it once more does no harm, but passing over a repeat would leave it unanswered.
            m_session.journal.remember(fetchedKey(name), {});
            for (const JournalEntry& entry : m_session.journal.runsOfPacket(name)) {
                for (const Path& volume :
                     entry.report.id == run.id && entry.packet ? entry.packet->paths() : std::vector<Path>()) {
                    m_courier.remove(volume.filename());
                }
            }
            removeTree(file);
        }
    }
}

} // namespace arcferry
