#include "core/jobs/sync/TableSync.h"

#include "core/base/BoundedQueue.h"
#include "core/base/Text.h"
#include "core/changes/ChangeScan.h"
#include "core/changes/RowRemoval.h"

#include <QObject>

namespace arcferry {

namespace {

using Change = Shadow::Change;

constexpr std::size_t Digits = 16;

} // namespace

std::string shadowStem(const std::string& table)
{
    return Sha256::of(lowerAscii(table)).substr(0, Digits) + "-";
}

TableSync::TableSync(const TablePair& pair, SyncContext& context)
    : m_pair(pair), m_context(context),
      m_held(context.backlog != nullptr ? context.target.describe(pair.planned.name) : pair.held),
      m_sketch(pair.mapping && !m_held ? openSketch(TableDesign{pair.planned}) : nullptr),
      m_rows(pair, context.backlog != nullptr ? m_held.value_or(TableInfo()) : pair.planned,
             &context.source.dialect() == &context.target.dialect(), m_sketch ? *m_sketch : context.target, context.run)
{
}

std::string TableSync::lastRun() const
{
    const auto found = m_context.lastRuns.find(m_pair.planned.name);
    return found == m_context.lastRuns.end() ? "" : found->second;
}

Path TableSync::shadowFile(const std::string& runId) const
{
    // A run's id comes out of the target, and must not be taken for a path.
    return m_context.shadowFolder / (shadowStem(table()) + Sha256::of(runId).substr(0, Digits));
}

/// The one that the table's last run left, or else one made from the target's rows.
Shadow TableSync::openShadow()
{
    // Even a table that this run has made may have been filled by another site since.
    const bool isEmpty = !m_held || m_context.target.isEmpty(table());
    std::optional<Shadow> kept = m_context.trust == Trust::Nothing || lastRun().empty() || m_pair.gainsColumns()
                                     ? std::nullopt
                                     : Shadow::load(shadowFile(lastRun()));
    if (kept && kept->facts.layout == m_rows.layout() && (kept->size() == 0) == isEmpty) {
        return std::move(*kept);
    }
    m_rebuilt = true;
    return isEmpty ? Shadow() : shadowOfTarget();
}

Shadow TableSync::shadowOfTarget() const
{
    Shadow shadow;
    ChangeScan(shadow, m_rows.view(), m_rows.compared(), m_context.control)
        .remember(*m_rows.fromTarget(m_context.target, *m_held));
    return shadow;
}

bool TableSync::mayHaveChanged(const std::vector<std::string>& columns) const
{
    const std::vector<std::string> key = m_rows.view().namesOf(m_rows.view().key);
    return m_counts.replaced + m_counts.removed > 0 &&
           !std::ranges::all_of(columns, [&](const std::string& name) { return positionOf(key, name).has_value(); });
}

void TableSync::compareAgain()
{
    const RowCounts first = std::exchange(m_counts, {});
    Shadow shadow = shadowOfTarget();
    Watermark mark("");
    scan(shadow, {}, mark);
    m_deleted = shadow.takeUnseen(!m_rows.view().key.empty());
    m_counts.removed = std::ssize(m_deleted);
    requireConfirmation(shadow.size() + m_deleted.size());
    removeDeleted();
    // What was only written anew, after a cascade had changed it, is no change of the source's.
    const std::int64_t lost = std::max<std::int64_t>(m_counts.removed - m_counts.added, 0);
    m_counts = first;
    m_counts.removed += lost;
    shadow.facts = {m_rows.layout(), mark.text(), m_context.run.importTime.toString(true)};
    save(std::move(shadow));
    m_hasNewShadow = true;
}

/// Empty if all rows are to be read.
std::string TableSync::sinceFor(const Shadow& shadow) const
{
    if (!m_rows.stampColumn() || m_context.trust != Trust::Stamps ||
        !shadow.facts.allowsStamp(m_context.run.importTime, m_context.definition.sweepHours)) {
        return {};
    }
    // Text may part the day from the time with a blank or with a "T", so only the day can be compared.
    const bool isText = m_context.source.dialect().engine() == Engine::Sqlite ||
                        m_pair.source.column(m_pair.rule.stamp)->type.kind != ColumnType::Kind::Timestamp;
    return Watermark::since(shadow.facts.watermark, m_pair.rule.overlap, isText);
}

void TableSync::copyChanges()
{
    Shadow shadow = openShadow();
    const Shadow::Facts facts = shadow.facts;
    const std::size_t before = shadow.size();
    const std::string since = sinceFor(shadow);
    Watermark mark(since.empty() ? "" : facts.watermark);
    scan(shadow, since, mark);
    m_method = since.empty() ? m_method : "stamp";
    // A row that does not fit has not been seen either, and is no deletion.
    if (since.empty() && m_counts.rejected == 0) {
        m_deleted = shadow.takeUnseen(!m_rows.view().key.empty());
        m_counts.removed = std::ssize(m_deleted);
        requireConfirmation(before);
    }
    const bool sweeps = m_rows.stampColumn() && since.empty();
    shadow.facts = {m_rows.layout(), mark.text(), sweeps ? m_context.run.importTime.toString(true) : facts.swept};
    m_hasNewShadow = shadow.facts != facts || m_counts.added + m_counts.replaced + m_counts.removed > 0;
    if (m_hasNewShadow && m_context.backlog != nullptr && m_context.faults.errorCount() == 0) {
        save(std::move(shadow));
    }
}

/// One at a time, while the target is busy with what follows.
void TableSync::save(Shadow shadow)
{
    m_context.saver.finish();
    m_context.saver.start([own = std::make_shared<Shadow>(std::move(shadow)), file = shadowFile(m_context.run.runId)] {
        own->save(file);
    });
}

/// The source is read on a thread of its own while the target is written on this one.
void TableSync::scan(Shadow& shadow, const std::string& since, Watermark& mark)
{
    std::optional<ReferenceCheck> references;
    if (m_rows.plan() && m_context.backlog != nullptr) {
        references.emplace(*m_rows.plan(), m_context.target, m_context.faults);
    }
    using Changes = std::pair<Change, Batch>;
    const auto read = [&](BoundedQueue<Changes>& queue) {
        ChangeScan changes(shadow, m_rows.view(), m_rows.compared(), m_context.control);
        changes.run(*m_rows.fromSource(m_context.source, since, mark, m_context.faults, m_counts), m_context.faults,
                    [&](Change change, Batch batch) {
                        if (!queue.push({change, std::move(batch)})) {
                            throw Failure({.code = FaultCode::Cancelled});
                        }
                    });
        m_counts += changes.counts();
    };
    handOver<Changes>(6, read, [&](BoundedQueue<Changes>& queue) {
        while (const std::optional<Changes> next = queue.pop()) {
            take(next->first, next->second, references ? &*references : nullptr);
        }
    });
    if (references) {
        references->finish();
    }
}

void TableSync::take(Change change, const Batch& batch, ReferenceCheck* references)
{
    if (references != nullptr) {
        references->check(batch);
    }
    // After a fault the run is lost, and goes on only to name the others.
    if (m_context.backlog != nullptr && m_context.faults.errorCount() == 0) {
        m_context.backlog->write(change == Change::Added ? Backlog::Action::Insert : Backlog::Action::Update,
                                 m_rows.view(), batch.rows());
    }
    for (const Row row : m_context.options.check ? batch.rows() : std::vector<Row>()) {
        m_context.faults.add({.code = change == Change::Added ? FaultCode::RowMissing : FaultCode::RowOutOfStep,
                              .file = table(),
                              .value = keyText(m_rows.view(), row)});
    }
}

void TableSync::requireConfirmation(std::size_t before)
{
    // Without a key, a changed row is a deleted one too.
    const std::int64_t lost = m_counts.removed - (m_rows.view().key.empty() ? m_counts.added : 0);
    const bool lostMost = lost > 1 && std::cmp_greater(2 * lost, before);
    const SyncOptions& options = m_context.options;
    const auto confirmed = options.confirmedDeletes.find(table());
    if (m_deleted.empty() || options.confirmsDeletes || options.check || (!m_rebuilt && !lostMost) ||
        (confirmed != options.confirmedDeletes.end() && m_counts.removed <= confirmed->second)) {
        return;
    }
    const QString why = !m_rebuilt          ? QObject::tr("that is most of them")
                        : lastRun().empty() ? QObject::tr("this is its first sync")
                                            : QObject::tr("they may not have come from this source");
    m_context.faults.add({.code = FaultCode::DeletesUnconfirmed,
                          .file = table(),
                          .value = std::to_string(m_deleted.size()),
                          .details = {std::to_string(before), why.toStdString()},
                          .warning = options.dryRun});
}

void TableSync::removeDeleted()
{
    const bool writes = m_context.backlog != nullptr && m_context.faults.errorCount() == 0;
    if (m_deleted.empty() || (!writes && !m_context.options.check)) {
        return;
    }
    const TableView identity = m_rows.identity();
    if (!writes) {
        const bool isReadable = std::ranges::all_of(identity.columns, [this](const Column& column) {
            return m_held && m_held->column(column.name) != nullptr;
        });
        const Batch extra = !isReadable ? Batch()
                            : m_rows.view().key.empty()
                                ? matchRows(m_context.target, identity, m_deleted, m_context.control).rows
                                : keysOf(m_context.target, identity, m_deleted, m_context.control);
        for (const Row row : extra.rows()) {
            m_context.faults.add({.code = FaultCode::RowExtra, .file = table(), .value = keyText(identity, row)});
        }
    } else if (!m_rows.view().key.empty()) {
        m_context.backlog->write(Backlog::Action::Remove, identity,
                                 keysOf(m_context.target, identity, m_deleted, m_context.control).rows());
    } else if (removeByDigest(m_context.target, identity, m_deleted, m_context.control) > 0) {
        m_context.faults.add(
            {.code = FaultCode::RowRejected, .file = table(), .details = {worded(QObject::tr("it is gone"))}});
    }
}

Path TableSync::currentShadow(bool committed) const
{
    return shadowFile(committed && m_hasNewShadow ? m_context.run.runId : lastRun());
}

TableReport TableSync::report() const
{
    return {.table = table(),
            .label = m_pair.source.name,
            .mapping = m_pair.mapping ? m_pair.mapping->name : "",
            .mappingVersion = m_pair.mapping ? m_pair.mapping->version : "",
            .counts = m_counts,
            .method = m_rebuilt && m_pair.held && !m_context.options.check ? "rebuilt" : m_method};
}

} // namespace arcferry
