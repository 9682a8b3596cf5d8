#include "core/rules/JoinSource.h"

#include "core/base/Text.h"

#include <QObject>

namespace arcferry {

JoinSource::JoinSource(std::unique_ptr<RowSource> rows, RowSource& joined, const Join& join, const TextLayout& layout,
                       Intake& intake)
    : m_rows(std::move(rows)), m_join(join), m_layout(layout), m_intake(intake), m_joined(readAll(joined))
{
    for (const Batch& batch : m_joined) {
        index(batch);
    }
}

std::optional<std::string> JoinSource::dossierOf(const Origin& partner) const
{
    return m_join.input.layout.dossierField ? std::optional(std::string(partner.dossier)) : std::nullopt;
}

void JoinSource::index(const Batch& batch)
{
    for (std::size_t at = 0; at < batch.size(); ++at) {
        const auto isNull = [&](std::size_t field) { return !batch.row(at)[field]; };
        if (m_join.allowUnused && std::ranges::any_of(m_join.joinedFields, isNull)) {
            ++m_intake.counts.filtered;
            continue;
        }
        const auto [entry, isNew] =
            m_partners.try_emplace(RowDigest::of(batch.row(at), m_join.joinedFields), Partner{&batch, at});
        if (const Partner& first = entry->second; !isNew) {
            m_intake.holdOrReject(
                {.code = FaultCode::DuplicateKey,
                 .file = batch.file,
                 .line = batch.origins[at].line,
                 .column = m_join.input.layout.fields[m_join.joinedFields.front()],
                 .value = cellsText(batch.row(at), m_join.joinedFields),
                 .details = {std::to_string(first.batch->origins[first.index].line), first.batch->file},
                 .dossier = dossierOf(batch.origins[at]),
                 .sensitive = m_layout.sensitive});
        }
    }
}

std::optional<Batch> JoinSource::next()
{
    std::optional<Batch> input = m_rows->next();
    if (!input) {
        accountForPartners();
        return std::nullopt;
    }
    Batch output{
        .file = input->file, .width = input->width + m_join.input.layout.fields.size(), .text = std::move(input->text)};
    for (std::size_t at = 0; at < input->size(); ++at) {
        extend(*input, at, output);
    }
    return output;
}

void JoinSource::extend(const Batch& input, std::size_t index, Batch& output)
{
    const Row row = input.row(index);
    const Origin& origin = input.origins[index];
    // As in SQL, NULL matches nothing.
    const bool hasKey =
        std::ranges::all_of(m_join.ownFields, [&](std::size_t field) { return row[field].has_value(); });
    const auto found = hasKey ? m_partners.find(RowDigest::of(row, m_join.ownFields)) : m_partners.end();
    if (found == m_partners.end() && m_join.required) {
        m_intake.holdOrReject(
            {.code = FaultCode::NoPartner,
             .file = input.file,
             .line = origin.line,
             .column = m_layout.fields[m_join.ownFields.front()],
             .value = cellsText(row, m_join.ownFields),
             .details = {joined(m_join.input.names, ", ")},
             .dossier = m_layout.dossierField ? std::optional(std::string(origin.dossier)) : std::nullopt,
             .sensitive = m_layout.sensitive});
        return;
    }
    output.append(row, origin);
    if (found == m_partners.end()) {
        output.cells.resize(output.size() * output.width);
        return;
    }
    Partner& partner = found->second;
    (m_layout.dossierField && m_intake.isHeld(origin.dossier) ? partner.held : partner.loaded) = true;
    for (const Cell& cell : partner.batch->row(partner.index)) {
        output.cells.push_back(output.text.keepCell(cell));
    }
}

void JoinSource::accountForPartners()
{
    for (const auto& [key, partner] : std::exchange(m_partners, {})) {
        const std::int64_t line = partner.batch->origins[partner.index].line;
        if (partner.held) {
            (*m_intake.heldLines)[partner.batch->file].insert(line);
        }
        if (partner.loaded || partner.held) {
            ++(partner.loaded ? m_intake.counts.aggregated : m_intake.counts.held);
        } else if (m_join.allowUnused) {
            ++m_intake.counts.filtered;
        } else {
            m_intake.holdOrReject({.code = FaultCode::NoPartner,
                                   .file = partner.batch->file,
                                   .line = line,
                                   .column = m_join.input.layout.fields[m_join.joinedFields.front()],
                                   .value = cellsText(partner.batch->row(partner.index), m_join.joinedFields),
                                   .details = {worded(QObject::tr("the file that it is joined to"))},
                                   .dossier = dossierOf(partner.batch->origins[partner.index]),
                                   .sensitive = m_layout.sensitive});
        }
    }
}

} // namespace arcferry
