#pragma once

#include "core/changes/Watermark.h"
#include "core/jobs/send/OutgoingText.h"
#include "core/jobs/send/Sending.h"
#include "core/jobs/send/SentRows.h"

namespace arcferry {

/// What all inputs of one extraction work with.
struct ExtractContext {
    Session& session;
    const Sending& sending;
    Database& source;
    RunRecordWriter& record;
    RunControl& control;
    Date now;
    Date day;
    bool repeatsDay = false;
    Path midfiles;
    Path shadowsBefore;
    Path shadowsAfter;

    /// All earlier extractions; those that were withdrawn have the kind Withdrawal.
    std::vector<LedgerEntry> runs;
    std::vector<LedgerEntry> dueRuns; ///< Those whose rows are to be sent again.
    FaultList faults;
    DossierSet dossiersOfDay;
};

/// What is read of the source: the mapping's fields, then `others`. Throws BadSettings for what a table lacks.
TableView viewOf(const Mapping& mapping, const SentInput& input, Database& source,
                 std::vector<std::string> others = {});

/// One pass over a table or query beside what was sent of it, and the text file that comes of it.
class InputPass {
public:
    using Visit = std::function<void(Row, const RowDigest& key)>;

    /// `otherColumns` are read too, behind the mapping's fields.
    InputPass(const Mapping& mapping, const SentInput& input, ExtractContext& context,
              const std::vector<std::string>& otherColumns = {});

    const TableView& view() const { return m_view; }
    /// The field that the mapping's column with this role is a copy of.
    std::optional<std::size_t> fieldWith(MappedColumn::Role role) const;
    Shadow& shadow() { return m_sent.shadow(); }
    bool readsAll() const { return m_since.empty() && !m_context.repeatsDay; }

    /// Each row that may have changed.
    void read(const Visit& visit);
    /// True if the row is to be sent even if it is unchanged, since its day is asked for.
    bool isOfDay(Row row) const;
    /// Notes the row as seen with these values. True if it is to be sent; `forced` has it sent unchanged too.
    bool see(Row row, const RowDigest& key, const RowDigest& values, bool forced);
    /// Writes the row that was seen last.
    void write(Row row);
    /// The run's record takes one input after the other, from beginRecord() to finish().
    void beginRecord();
    void record(Row row, const RowDigest& values);
    void report(Fault fault, Row row);
    RowDigest digestOf(Row row) const { return RowDigest::of(row, m_compared); }

    /// Reports the rows that have gone, and saves the shadow. Call it after the last record().
    TableReport finish(Descriptor& descriptor);

private:
    const Mapping& m_mapping;
    const SentInput& m_input;
    ExtractContext& m_context;
    TableView m_view;
    std::vector<std::size_t> m_compared;
    std::optional<std::size_t> m_dayColumn;
    SentRows m_sent;
    std::string m_since;
    Watermark m_mark{""};
    OutgoingText m_text;
    RowCounts m_counts;
    bool m_lastWasKnown = false;
};

} // namespace arcferry
