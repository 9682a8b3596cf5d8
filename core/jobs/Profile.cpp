#include "core/jobs/Profile.h"

#include "core/base/FileSystem.h"
#include "core/base/Masking.h"
#include "core/base/Rights.h"
#include "core/base/RunControl.h"
#include "core/database/Cursors.h"
#include "core/jobs/Session.h"
#include "core/jobs/load/SheetMapping.h"
#include "core/rules/Mapper.h"
#include "core/rules/ReferenceCheck.h"

#include <absl/container/flat_hash_set.h>

namespace arcferry {

namespace {

class ColumnWatcher {
public:
    explicit ColumnWatcher(const Column& column) : m_profile{column} {}

    void see(const Cell& cell)
    {
        if (!cell) {
            ++m_profile.nulls;
            return;
        }
        if (std::ssize(m_seen) < ColumnProfile::MostDistinct && !m_seen.insert(absl::HashOf(*cell)).second) {
            return;
        }
        if (cell->size() > m_profile.longestCharacters || !m_profile.longest) {
            if (const std::size_t length = characterCount(*cell);
                length > m_profile.longestCharacters || !m_profile.longest) {
                m_profile.longestCharacters = length;
                m_profile.longest = *cell;
            }
        }
        const ColumnType& type = m_profile.column.type;
        if (type.isNumber()) {
            const Result<Decimal, FaultCode> number = Decimal::parse(*cell);
            if (number) {
                widen(m_numbers, *number, *cell);
            }
        } else if (type.isDate()) {
            const Result<Date, FaultCode> date = Date::parse(*cell);
            if (date) {
                widen(m_dates, *date, *cell);
            }
        } else {
            widen(m_texts, *cell, *cell);
        }
    }

    ColumnProfile profile() const
    {
        constexpr std::size_t Shown = 80;
        ColumnProfile profile = m_profile;
        profile.distinct = std::ssize(m_seen);
        for (std::optional<std::string>* value : {&profile.least, &profile.most, &profile.longest}) {
            *value = *value ? std::optional(toQString(shortened(maskIdNumbers(**value), Shown)).toStdString())
                            : std::nullopt;
        }
        return profile;
    }

private:
    template<typename Bound, typename Value>
    void widen(std::pair<Bound, Bound>& range, const Value& value, std::string_view text)
    {
        if (!m_profile.least || value < range.first) {
            range.first = value;
            m_profile.least = text;
        }
        if (!m_profile.most || value > range.second) {
            range.second = value;
            m_profile.most = text;
        }
    }

    ColumnProfile m_profile;
    absl::flat_hash_set<std::size_t> m_seen;
    std::pair<Decimal, Decimal> m_numbers;
    std::pair<Date, Date> m_dates;
    std::pair<std::string, std::string> m_texts;
};

class Profiler : public RowSink {
public:
    Profiler(const Site& site, const ProfileOptions& options, RunControl& control)
        : m_site(site), m_options(options), m_load(options.load), m_control(control),
          m_faults([this](const Fault& fault) { count(fault); })
    {
        if (!m_load.table.empty()) {
            m_target = openForJob(site, {m_load.target});
            m_fitted = tableOf(*m_target, m_load.table);
            m_mapping = chosenMapping(site, m_load);
            m_profile.fitted = m_fitted->name;
        }
    }

    Profile run()
    {
        m_load.file.empty() ? readTable() : readFile();
        std::ranges::transform(m_watchers, std::back_inserter(m_profile.columns), &ColumnWatcher::profile);
        std::ranges::transform(m_misfits, std::back_inserter(m_profile.misfits),
                               [](const auto& entry) { return entry.second; });
        std::ranges::stable_sort(m_profile.misfits, {},
                                 [](const Misfit& misfit) { return std::pair(misfit.first.warning, -misfit.count); });
        return m_profile;
    }

    void write(Batch batch) override
    {
        m_profile.rows += std::ssize(batch.origins);
        for (std::size_t column = 0; column < m_watchers.size(); ++column) {
            for (std::size_t row = 0; row < batch.size(); ++row) {
                m_watchers[column].see(batch.row(row)[column]);
            }
        }
    }

private:
    static TableInfo tableOf(Database& database, const std::string& name)
    {
        const std::optional<TableInfo> table = database.describe(name);
        if (!table) {
            refuseCall(worded(QObject::tr("The database has no table %1."), name));
        }
        return *table;
    }

    /// A cell's place is part of a column's name in a workbook's faults.
    void count(const Fault& fault)
    {
        const bool isOfHeading = fault.code == FaultCode::UnmatchedHeading || fault.code == FaultCode::MissingHeading;
        const std::string column = isOfHeading ? fault.value : fault.column.substr(0, fault.column.rfind(" ("));
        Misfit& misfit = m_misfits[{column, fault.code, fault.warning}];
        misfit.first = misfit.count++ == 0 ? masked(fault) : misfit.first;
    }

    void watch(RowSource& rows)
    {
        m_watchers = std::vector<ColumnWatcher>(m_profile.table.columns.begin(), m_profile.table.columns.end());
        pump(rows, *this, m_control);
    }

    void readFile()
    {
        m_load.sheet.expectedNames = expectedNames(m_mapping, m_fitted);
        m_load.sheet.maxLineBytes = maxLineBytes(m_site.settings());
        SheetFile file(m_load.file, m_load.sheet, m_control);
        m_profile.table.name = m_load.file.filename();
        ColumnKinds kinds;
        for (const ColumnType& type : file.chooseTypes()) {
            m_profile.table.columns.push_back({file.header()[kinds.size()], type});
            kinds.emplace_back(type.kind);
        }
        // The second pass meets the same faults again.
        FaultList seenAgain;
        watch(*file.rows(m_fitted ? seenAgain : m_faults, kinds));
        fit(file.layout(), [&](const SheetMapping& mapping, const Plan& plan) {
            return std::make_unique<SheetFields>(file, mapping, plan, m_faults, m_control);
        });
    }

    void readTable()
    {
        const std::unique_ptr<Database> source = m_site.openDatabase(m_options.source, {});
        m_profile.table = tableOf(*source, m_options.table);
        const TableView whole{m_profile.table.name, m_profile.table.columns};
        const auto rowsOf = [&](const TableView& view) {
            const auto respeller = std::make_shared<Respeller>(view.columns);
            return std::make_unique<CursorBatches>(
                transformed(source->read(view, {}), [respeller](Row row) { return (*respeller)(row); }), view.table,
                view.columns.size());
        };
        source->beginReading();
        watch(*rowsOf(whole));
        TableView fields{whole.table};
        fit({whole.table, {}, {}, {.names = whole.namesOf(whole.allColumns())}, Notation(SheetOptions())},
            [&](const SheetMapping& mapping, const Plan&) {
                std::ranges::transform(mapping.headings, std::back_inserter(fields.columns),
                                       [&](std::size_t at) { return whole.columns[at]; });
                return rowsOf(fields);
            });
    }

    /// By the code that a load runs, up to where it would write.
    void fit(const SheetLayout& layout,
             const std::function<std::unique_ptr<RowSource>(const SheetMapping&, const Plan&)>& open)
    {
        if (!m_fitted) {
            return;
        }
        const SheetMapping mapping = mapSheet(layout, m_mapping, *m_fitted, m_target->dialect(), m_load, m_faults);
        if (mapping.headings.empty() || std::ranges::count(mapping.headings, layout.header.names.size()) > 0) {
            return;
        }
        const Result<Plan> plan = attempt([&] {
            return makePlan(mapping.mapping, m_load.table, *m_target,
                            {"run", layout.file, {}, {}, Date::now(), userName()});
        });
        if (!plan) {
            m_faults.add(plan.error());
            return;
        }
        Intake intake{m_faults};
        const std::unique_ptr<RowSource> rows = open(mapping, *plan);
        Mapper mapper(*rows, *plan, intake);
        while (const std::optional<Batch> batch = mapper.next()) {
            m_control.throwIfCancelled();
            ReferenceCheck(*plan, *m_target, m_faults).check(*batch);
            // They have been counted, and a full list would make the readers give up.
            m_faults.clear();
        }
    }

    const Site& m_site;
    const ProfileOptions& m_options;
    LoadOptions m_load;
    RunControl& m_control;
    std::unique_ptr<Database> m_target;
    std::optional<TableInfo> m_fitted;
    std::optional<Mapping> m_mapping;
    Profile m_profile;
    std::vector<ColumnWatcher> m_watchers;
    std::map<std::tuple<std::string, FaultCode, bool>, Misfit> m_misfits;
    FaultList m_faults;
};

} // namespace

Profile profileData(const Site& site, const ProfileOptions& options, RunControl& control)
{
    control.beginPacket(options.load.file.empty() ? options.table : options.load.file.filename().string(), 0,
                        "profile");
    control.enter(Stage::Extract);
    return Profiler(site, options, control).run();
}

ProfileOptions profileOptions(const std::string& source, const std::string& table, const std::string& into)
{
    const bool isDatabase = source.empty() || source.starts_with("sqlite:") || source.find("://") != std::string::npos;
    if (isDatabase) {
        return {{.table = into}, source, table};
    }
    return {{.file = source, .sheet = {.sheet = table.empty() ? std::nullopt : std::optional(table)}, .table = into}};
}

} // namespace arcferry
