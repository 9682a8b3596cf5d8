#include "core/jobs/send/OutgoingScans.h"

#include "core/base/Digest.h"
#include "core/base/Text.h"
#include "core/base/Workers.h"
#include "core/changes/ChangeScan.h"
#include "core/formats/JpegCheck.h"

namespace arcferry {

namespace {

using Role = MappedColumn::Role;

/// The pattern cut at its braces: text, a column's name, text, and so on.
std::vector<std::string> piecesOf(const std::string& pattern)
{
    std::vector<std::string> pieces(1);
    for (const char c : pattern) {
        if (c == '{' || c == '}') {
            pieces.emplace_back();
        } else {
            pieces.back() += c;
        }
    }
    return pieces;
}

std::vector<std::string> columnsIn(const std::string& pattern)
{
    const std::vector<std::string> pieces = piecesOf(pattern);
    std::vector<std::string> columns;
    for (std::size_t at = 1; at < pieces.size(); at += 2) {
        columns.push_back(pieces[at]);
    }
    if (columns.empty()) {
        throw Failure({.code = FaultCode::BadSettings,
                       .file = "sending.toml",
                       .value = worded(QObject::tr("Say where the scans are, like scans = '/papers/{gdh}/{wjm}'."))});
    }
    return columns;
}

/// A page's values in the shadow are half the digest of its row and half that of its file.
std::uint64_t halfOf(std::string_view sha256)
{
    return RowDigest::fromHex(sha256.substr(0, 2 * sizeof(RowDigest))).high;
}

class CheckedScan : public ByteSource {
public:
    CheckedScan(const Path& path, RunControl& control) : m_file(File::open(path)), m_control(control) {}

    std::size_t read(std::span<char> buffer) override
    {
        m_control.throwIfCancelled();
        const std::string_view bytes(buffer.data(), m_file.read(buffer));
        digest.add(bytes);
        check.add(bytes);
        m_control.addBytes(bytes.size());
        return bytes.size();
    }

    Sha256 digest;
    JpegCheck check;

private:
    File m_file;
    RunControl& m_control;
};

} // namespace

OutgoingScans::OutgoingScans(const Mapping& pages, const Mapping* summary, ExtractContext& context)
    : m_context(context), m_pattern(piecesOf(context.sending.scans)),
      m_pages(pages, context.sending.inputs.at(pages.name), context, columnsIn(context.sending.scans)),
      m_marks(Shadow::load(context.shadowsBefore / ".files").value_or(Shadow())),
      m_rows{.width = m_pages.view().columns.size()}
{
    const std::optional<std::size_t> name = positionOf(pages.input.layout.fields, trimmed(pages.scanName.text));
    if (!name || !m_pages.fieldWith(Role::Dossier)) {
        failMapping(pages.scanName.place,
                    worded(QObject::tr("To send scans, \"scan\" and \"dossier\" must each name a field.")));
    }
    m_nameField = *name;
    m_pages.read(std::bind_front(&OutgoingScans::takePage, this));
    if (summary != nullptr) {
        readSummary(m_summary.emplace(*summary, context.sending.inputs.at(summary->name), context));
    }
}

RowDigest OutgoingScans::groupOf(const InputPass& pass, Row row)
{
    const std::size_t dossier = pass.fieldWith(Role::Dossier).value_or(0);
    return RowDigest::of(row, std::array{dossier, pass.fieldWith(Role::Paper).value_or(dossier)});
}

/// A value must not lead out of the folder that the pattern names.
std::optional<Path> OutgoingScans::fileOf(Row row)
{
    std::string path;
    for (std::size_t at = 0; at < m_pattern.size(); ++at) {
        std::string piece(at % 2 == 0 ? m_pattern[at] : row[*m_pages.view().position(m_pattern[at])].value_or(""));
        std::ranges::replace(piece, '\\', '/');
        if (at % 2 == 1 &&
            (piece.empty() || piece != printable(piece) || std::ranges::count(split(piece, '/'), "..") > 0)) {
            m_pages.report({.code = FaultCode::BadScanName, .column = m_pattern[at], .value = piece}, row);
            return std::nullopt;
        }
        path += piece;
    }
    return m_context.session.site.folder() / path;
}

void OutgoingScans::takePage(Row row, const RowDigest& key)
{
    Group& group = m_groups[groupOf(m_pages, row)];
    ++group.listed;
    const std::optional<Path> file = fileOf(row);
    const std::optional<ChangeMark> mark = file ? changeMarkOf(*file) : std::nullopt;
    const std::optional<RowDigest> known = m_pages.shadow().valuesOf(key);
    const bool isSameRow = known && known->high == m_pages.digestOf(row).high && !m_pages.isOfDay(row);
    const bool isSameMark =
        mark && m_marks.see(key, RowDigest::of(std::array{Cell(mark->text)})) == Shadow::Change::Same;
    // The business side may clear away the files that it has sent.
    if (isSameRow && (!mark || isSameMark || halfOf(Sha256::ofFile(*file)) == known->low)) {
        m_pages.see(row, key, *known, false);
    } else if (m_pages.see(row, key, SentRows::Due, true) && file) {
        if (!mark) {
            m_pages.report({.code = FaultCode::ScanNotFound, .value = *file}, row);
        }
        group.firstScan = group.sent++ == 0 ? static_cast<std::uint32_t>(m_scans.size()) : group.firstScan;
        addScan(row, *file, mark.value_or(ChangeMark()).size);
    }
}

void OutgoingScans::addScan(Row row, const Path& file, std::uint64_t size)
{
    const std::string dossier(row[*m_pages.fieldWith(Role::Dossier)].value_or(""));
    std::string_view name = row[m_nameField].value_or("");
    name.remove_prefix(name.find_last_of("/\\") + 1);
    const std::string member = dossier + "/" + std::string(name);
    if (!isScanName(dossier, name)) {
        m_pages.report({.code = FaultCode::BadScanName, .value = member}, row);
    } else if (!m_names.insert(member).second) {
        m_pages.report({.code = FaultCode::DuplicateMember, .value = member}, row);
    }
    m_pages.write(row);
    m_rows.appendCopy(row, {});
    m_scans.push_back({file, {.name = member, .size = size}});
    m_bytes += size;
}

/// The source counts all pages of a kind of paper, and the packet those that it brings.
void OutgoingScans::readSummary(InputPass& summary)
{
    const std::optional<std::size_t> pagesField = summary.fieldWith(Role::Pages);
    summary.beginRecord();
    summary.read([&](Row row, const RowDigest& key) {
        const auto found = m_groups.find(groupOf(summary, row));
        const Group group = found != m_groups.end() ? found->second : Group();
        const bool isForced = group.sent > 0 || summary.isOfDay(row);
        if ((m_context.repeatsDay && !isForced && summary.shadow().valuesOf(key) != SentRows::Due) ||
            !summary.see(row, key, summary.digestOf(row), isForced)) {
            return;
        }
        if (found != m_groups.end()) {
            found->second.hasSummary = true;
        }
        std::vector<Cell> cells(row.begin(), row.end());
        const std::string sent = std::to_string(group.sent);
        if (pagesField) {
            const std::string declared(std::exchange(cells[*pagesField], sent).value_or(""));
            if (const auto count = Decimal::parse(declared);
                m_pages.readsAll() && (!count || *count != Decimal(group.listed))) {
                summary.report({.code = FaultCode::PageCount,
                                .value = declared,
                                .details = {keyText(summary.view(), row), std::to_string(group.listed)}},
                               row);
            }
        }
        summary.write(cells);
        summary.record(row, summary.digestOf(row));
    });
    for (const auto& [key, group] : m_groups) {
        if (const Row first = group.sent > 0 ? m_rows.row(group.firstScan) : Row();
            !first.empty() && !group.hasSummary) {
            m_pages.report({.code = FaultCode::NoSummary, .value = keyText(m_pages.view(), first)}, first);
        }
    }
}

void OutgoingScans::pack(ZipWriter& zip, std::vector<PacketEntry>& members)
{
    m_context.control.expect(std::ssize(m_scans), m_bytes);
    Workers workers;
    // More lanes than cores, since each spends part of its time waiting for the disk.
    workers.share(m_scans.size(), 2 * coreCount(), [&] {
        return [&](std::size_t at) {
            auto& [file, member] = m_scans[at];
            CheckedScan bytes(file, m_context.control);
            zip.add(member.name, bytes, member.size, ZipWriter::Packing::Stored);
            member.sha256 = bytes.digest.finish();
            if (const std::optional<FaultCode> problem = bytes.check.problem()) {
                m_context.faults.add({.code = *problem, .file = file});
            }
            m_context.control.addScan();
        };
    });
    workers.finish();
    std::ranges::transform(m_scans, std::back_inserter(members), &Scan::member);
}

void OutgoingScans::finish(Descriptor& descriptor, std::vector<TableReport>& tables)
{
    if (m_summary) {
        tables.push_back(m_summary->finish(descriptor));
    }
    m_pages.beginRecord();
    for (std::size_t at = 0; at < m_scans.size() && m_context.faults.errorCount() == 0; ++at) {
        const Row row = m_rows.row(at);
        const RowDigest values{m_pages.digestOf(row).high, halfOf(m_scans[at].member.sha256)};
        m_pages.shadow().put(packedKey(row, m_pages.view().key), values);
        m_pages.record(row, values);
    }
    tables.push_back(m_pages.finish(descriptor));
    m_marks.save(m_context.shadowsAfter / ".files");
}

} // namespace arcferry
