#include "core/jobs/PacketRows.h"

#include "core/base/Text.h"
#include "core/rules/JoinSource.h"

namespace arcferry {

namespace {

std::vector<std::string> filesFor(const Input& input, const Contents& contents)
{
    std::vector<std::string> names;
    for (const PacketEntry& entry : contents.texts()) {
        if (input.matches(entry.name) && &entry != contents.text(ManifestName) &&
            &entry != contents.text(DescriptorName)) {
            names.push_back(entry.name);
        }
    }
    std::ranges::sort(names);
    return names;
}

/// A midfile that reports how far it has been read.
class WatchedFile : public ByteSource {
public:
    WatchedFile(const Path& path, RunControl& control) : m_file(File::open(path)), m_control(control) {}

    std::size_t read(std::span<char> buffer) override
    {
        m_control.throwIfCancelled();
        const std::size_t count = m_file.read(buffer);
        m_control.addTextRead(count);
        return count;
    }

private:
    File m_file;
    RunControl& m_control;
};

/// The files of one input, one after the other.
class InputRows : public RowSource {
public:
    InputRows(const Input& input, LoadContext& context, Intake& intake)
        : m_layout(context.packet.layoutFor(input.layout)), m_files(filesFor(input, context.packet.contents)),
          m_context(context), m_intake(intake)
    {
    }

    std::optional<Batch> next() override
    {
        for (; m_next < m_files.size() && !m_context.gaveUp(); ++m_next) {
            const std::string& name = m_files[m_next];
            if (!m_source) {
                m_bytes = std::make_unique<WatchedFile>(m_context.packet.textFolder / name, m_context.control);
                m_source =
                    std::make_unique<TextSource>(*m_bytes, m_layout, name, m_context.faults,
                                                 [this](Fault fault) { m_intake.holdOrReject(std::move(fault)); });
            }
            const std::int64_t before = m_source->rowsRead();
            if (std::optional<Batch> batch = m_source->next()) {
                m_intake.counts.read += m_source->rowsRead() - before;
                addUp(name, *batch);
                return batch;
            }
            endFile(name, *std::exchange(m_source, nullptr));
        }
        return std::nullopt;
    }

private:
    void endFile(const std::string& name, const TextSource& source)
    {
        m_context.headerLines[name].insert(source.headerLines().begin(), source.headerLines().end());
        const Descriptor::Text declared = m_context.packet.descriptor.of(name);
        if (declared.rows && declared.rows != source.rowsRead()) {
            m_context.faults.add({.code = FaultCode::RowCount,
                                  .file = name,
                                  .value = std::to_string(*declared.rows),
                                  .details = {std::to_string(source.rowsRead())}});
        }
        for (const auto& [field, total] : declared.totals) {
            if (const Decimal sum = std::exchange(m_sums[field], {}); sum != total) {
                m_context.faults.add({.code = FaultCode::TotalDiffers,
                                      .file = name,
                                      .column = field,
                                      .value = sum.toString(2),
                                      .details = {total.toString(2)}});
            }
        }
    }

    void addUp(const std::string& name, const Batch& batch)
    {
        for (const auto& [field, total] : m_context.packet.descriptor.of(name).totals) {
            Decimal& sum = m_sums[field];
            const std::optional<std::size_t> column = positionOf(m_layout.fields, field);
            for (std::size_t row = 0; column && row < batch.size(); ++row) {
                addAmount(sum, batch.row(row)[*column]);
            }
        }
    }

    TextLayout m_layout;
    std::vector<std::string> m_files;
    LoadContext& m_context;
    Intake& m_intake;
    std::size_t m_next = 0;
    std::map<std::string, Decimal> m_sums;
    std::unique_ptr<WatchedFile> m_bytes;
    std::unique_ptr<TextSource> m_source;
};

} // namespace

std::vector<std::string> filesFor(const Mapping& mapping, const Contents& contents)
{
    std::vector<std::string> names;
    for (const Input* input : mapping.inputs()) {
        std::ranges::move(filesFor(*input, contents), std::back_inserter(names));
    }
    return names;
}

std::unique_ptr<RowSource> openPacketRows(const Mapping& mapping, LoadContext& context, Intake& intake)
{
    std::unique_ptr<RowSource> rows = std::make_unique<InputRows>(mapping.input, context, intake);
    for (const Join& join : mapping.joins) {
        InputRows joined(join.input, context, intake);
        rows = std::make_unique<JoinSource>(std::move(rows), joined, join, mapping.input.layout, intake);
    }
    return rows;
}

TableReport packetTableReport(const Plan& plan, const LoadContext& context, const Intake& intake,
                              const RowCounts& loaded)
{
    RowCounts counts = intake.counts;
    counts += loaded;
    return tableReport(plan, filesFor(*plan.mapping, context.packet.contents), counts, intake.totals);
}

} // namespace arcferry
