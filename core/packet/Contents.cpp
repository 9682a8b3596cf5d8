#include "core/packet/Contents.h"

#include "core/base/Decoder.h"
#include "core/base/Digest.h"
#include "core/base/Text.h"

#include <map>

namespace arcferry {

namespace {

constexpr std::size_t MaxNameBytes = 255;

bool isUnsafe(std::string_view part)
{
    return part == ".." || part.size() > MaxNameBytes ||
           std::ranges::any_of(part, [](char c) { return static_cast<unsigned char>(c) < ' '; });
}

bool hasScanEnding(std::string_view name)
{
    const std::string ending = lowerAscii(name.substr(std::min(name.rfind('.'), name.size())));
    return ending == ".jpg" || ending == ".jpeg";
}

/// What two names must share to be the same name.
std::string matchingForm(std::string_view name)
{
    const std::size_t caseless = name.find('/') == std::string_view::npos ? 0 : std::min(name.rfind('.'), name.size());
    return std::string(name.substr(0, caseless)) + lowerAscii(name.substr(caseless));
}

} // namespace

bool isLitter(const std::vector<std::string_view>& parts)
{
    // macOS's tar writes "._name" beside each file, where its zip uses __MACOSX.
    const std::string name = lowerAscii(parts.back());
    return name == "thumbs.db" || name == "desktop.ini" || name == ".ds_store" || name.starts_with("._") ||
           std::ranges::count(parts, "__MACOSX") > 0;
}

bool isScanName(std::string_view dossier, std::string_view name)
{
    const auto isPlain = [](std::string_view part) {
        return !part.empty() && part != "." && !isUnsafe(part) && part.find_first_of("/\\") == std::string_view::npos;
    };
    return isPlain(dossier) && !dossier.ends_with(':') && isPlain(name) && hasScanEnding(name) &&
           !isLitter({dossier, name});
}

std::optional<FaultCode> Contents::objection(const Member& member, const std::vector<std::string_view>& parts) const
{
    if (!member.nameIsValid) {
        return FaultCode::BadNameEncoding;
    }
    if (member.name.starts_with('/') || parts.front().ends_with(':') || std::ranges::any_of(parts, isUnsafe)) {
        return FaultCode::UnsafePath;
    }
    if (member.kind != Member::Kind::File) {
        return member.kind == Member::Kind::Link ? std::optional(FaultCode::LinkMember) : std::nullopt;
    }
    const std::string_view name = parts.back();
    const bool accounted =
        hasScanEnding(name) ? parts.size() == 2 || parts.size() == 3
                            : parts.size() <= 2 && (m_rules.isMapped(name) || sameIgnoringCase(name, DescriptorName) ||
                                                    sameIgnoringCase(name, ManifestName));
    return accounted ? std::nullopt : std::optional(FaultCode::StrayMember);
}

PacketEntry* Contents::admit(const Member& member)
{
    checkMemberCount(++m_memberCount, m_rules.archive);
    if (member.size > m_rules.maxUnpackedBytes - m_unpackedBytes) {
        throw Failure({.code = FaultCode::TooLarge, .value = sizeText(m_rules.maxUnpackedBytes)});
    }
    m_unpackedBytes += member.size;
    std::vector<std::string_view> parts = split(member.name, '/');
    std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
    if (parts.empty() && member.kind == Member::Kind::Folder) {
        return nullptr;
    }
    const std::optional<FaultCode> code = parts.empty() ? FaultCode::UnsafePath : objection(member, parts);
    if ((!code || code == FaultCode::StrayMember) && (member.kind == Member::Kind::Folder || isLitter(parts))) {
        return nullptr;
    }
    if (code) {
        m_faults.add({.code = *code,
                      .file = Decoder::withoutMarks(member.name),
                      .value = code == FaultCode::BadNameEncoding ? m_rules.archive.nameEncoding : ""});
        return nullptr;
    }
    const bool isScan = hasScanEnding(parts.back());
    PacketEntry entry{.name = (isScan ? std::string(parts[parts.size() - 2]) + "/" : "") + std::string(parts.back()),
                      .wrapper = std::string(parts.size() == (isScan ? 3 : 2) ? parts.front() : ""),
                      .member = m_memberCount - 1,
                      .size = member.size};
    std::deque<PacketEntry>& entries = isScan ? m_scans : m_texts;
    if (!m_positions.try_emplace(matchingForm(entry.name), entries.size()).second) {
        m_faults.add({.code = FaultCode::DuplicateMember, .file = member.name});
        return nullptr;
    }
    return &entries.emplace_back(std::move(entry));
}

void Contents::checkWrapper()
{
    // The place that most members share is the right one, so that one stray member does not make strays of the rest.
    std::map<std::string_view, std::size_t> counts{{"", 0}};
    for (const auto* entries : {&m_texts, &m_scans}) {
        for (const PacketEntry& entry : *entries) {
            ++counts[entry.wrapper];
        }
    }
    const std::string_view wrapper =
        std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
    for (const auto* entries : {&m_texts, &m_scans}) {
        for (const PacketEntry& entry : *entries) {
            if (entry.wrapper != wrapper) {
                m_faults.add({.code = FaultCode::StrayMember, .file = Path(entry.wrapper) / entry.name});
            }
        }
    }
}

const PacketEntry* Contents::text(std::string_view name) const
{
    const auto found = m_positions.find(lowerAscii(name));
    return found == m_positions.end() || name.find('/') != std::string_view::npos ? nullptr : &m_texts[found->second];
}

std::optional<std::size_t> Contents::findScan(std::string_view name) const
{
    const auto found = m_positions.find(matchingForm(name));
    return found == m_positions.end() || name.find('/') == std::string_view::npos ? std::nullopt
                                                                                  : std::optional(found->second);
}

std::optional<Date> Contents::dateOfFiles() const
{
    constexpr std::size_t DateLength = 8;
    std::optional<Date> latest;
    for (const PacketEntry& entry : m_texts) {
        const std::string stem = Path(entry.name).stem();
        if (const Result<Date, FaultCode> date =
                Date::parse(stem.substr(stem.size() - std::min(stem.size(), DateLength)))) {
            latest = std::max(latest, std::optional(*date));
        }
    }
    return latest;
}

std::string Contents::digest(std::string_view sender, std::string_view date) const
{
    std::vector<const PacketEntry*> members;
    for (const auto* entries : {&m_texts, &m_scans}) {
        std::ranges::transform(*entries, std::back_inserter(members), [](const PacketEntry& entry) { return &entry; });
    }
    return packetDigest(sender, date, std::move(members));
}

std::string packetDigest(std::string_view sender, std::string_view date, std::vector<const PacketEntry*> members)
{
    std::ranges::sort(members, {}, &PacketEntry::name);
    std::string text = std::string(sender) + "\n" + std::string(date) + "\n";
    for (const PacketEntry* entry : members) {
        text.append(entry->sha256).append("  ").append(entry->name).append("\n");
    }
    return Sha256::of(text);
}

} // namespace arcferry
