#include "core/jobs/Doctor.h"

#include "core/base/Text.h"
#include "core/database/Ledger.h"
#include "core/jobs/MappingTools.h"
#include "core/jobs/ScratchTrial.h"
#include "core/jobs/Trials.h"
#include "core/rules/Plan.h"

#include <QObject>
#include <QStandardPaths>

#include <array>
#include <set>

namespace arcferry {

namespace {

using State = Diagnosis::State;

class Doctor {
public:
    explicit Doctor(const Site& site) : m_site(site) {}

    std::vector<Diagnosis> examine()
    {
        check("folders", QObject::tr("Folders"), [this](Diagnosis& found) { found.remarks = {tryFolders(m_site)}; });
        check("tools", QObject::tr("Tools"), [this](Diagnosis& found) { checkTools(found); });
        checkDriver();
        checkTarget("ledger", QObject::tr("Ledger and writer lock"), &Doctor::checkLedger);
        checkTarget("mappings", QObject::tr("Mappings"), &Doctor::checkMappingFiles);
        checkTarget("rights", QObject::tr("Rights and server settings"), &Doctor::checkRights);
        checkTarget("indexes", QObject::tr("Indexes"), &Doctor::checkIndexes);
        checkTarget("trial", QObject::tr("Load and rollback"), &Doctor::checkScratchTable);
        return m_findings;
    }

    std::vector<Diagnosis> examineBeforeSetup()
    {
        check("tools", QObject::tr("Tools"), [this](Diagnosis& found) { checkTools(found); });
        // Setting up makes SQLite's file, and a look must leave nothing behind.
        if (!m_site.settings().target.starts_with("sqlite:")) {
            checkDriver();
            checkTarget("trial", QObject::tr("Load and rollback"), &Doctor::checkScratchTable);
        }
        return m_findings;
    }

private:
    void check(const std::string& name, const QString& title, const std::function<void(Diagnosis&)>& work)
    {
        Diagnosis& found = m_findings.emplace_back(Diagnosis{name, title.toStdString()});
        if (const auto done = attempt([&] { work(found); }); !done) {
            note(found, State::Bad, done.error().sentence());
        }
    }

    void checkTarget(const std::string& name, const QString& title, void (Doctor::*work)(Diagnosis&))
    {
        check(name, title, [&](Diagnosis& found) {
            if (m_target) {
                (this->*work)(found);
            } else {
                found.state = State::NotChecked;
            }
        });
    }

    static void note(Diagnosis& found, State state, const std::string& remark)
    {
        found.state = std::max(found.state, state);
        if (std::ranges::count(found.remarks, remark) == 0) {
            found.remarks.push_back(remark);
        }
    }

    void checkTools(Diagnosis& found) const
    {
        const auto isThere = [](const std::string& program) {
            return !QStandardPaths::findExecutable(toQString(program)).isEmpty();
        };
        if (const std::string& unpacker = m_site.settings().unpacker; !isThere(unpacker)) {
            note(found, State::Doubtful, Fault{.code = FaultCode::UnpackerMissing, .value = unpacker}.sentence());
        }
    }

    void checkDriver()
    {
        check("driver", QObject::tr("Driver and connection"), [this](Diagnosis& found) {
            m_target = m_site.openTarget();
            found.remarks = {m_target->version()};
        });
    }

    void checkLedger(Diagnosis& /*found*/) { Ledger(*m_target).proveWritable(); }

    void checkMappingFiles(Diagnosis& found)
    {
        for (const Fault& fault : checkMappings(m_site)) {
            note(found, State::Bad, fault.sentence());
        }
    }

    /// Those that compile; the others have been named.
    void forEachPlan(const std::function<void(const Plan&)>& visit)
    {
        for (const Mapping& mapping : loadMappings(m_site.path(&Settings::mappings))) {
            for (const std::string& table : mapping.tables()) {
                if (const Result<Plan> plan = attempt([&] { return makePlan(mapping, table, *m_target, {}); })) {
                    visit(*plan);
                }
            }
        }
    }

    void checkRights(Diagnosis& found)
    {
        std::set<std::string> tables;
        if (const std::string ledger = Ledger::design().table.name; m_target->describe(ledger)) {
            tables.insert(ledger);
        }
        forEachPlan([&](const Plan& plan) { tables.insert(plan.target.table); });
        for (const std::string& concern : m_target->concerns({tables.begin(), tables.end()})) {
            note(found, State::Bad, concern);
        }
    }

    void checkIndexes(Diagnosis& found)
    {
        const auto need = [&](const TableView& view, const std::vector<std::string>& columns) {
            const TableInfo table = liveTable(*m_target, view.table, {});
            if (!table.isIndexedBy(columns)) {
                note(found, State::Doubtful,
                     worded(QObject::tr("Each look-up in %1 reads the whole table. Add an index: %2"), view.table,
                            joined(m_target->dialect().addIndex(table, {columns}), "; ")));
            }
        };
        forEachPlan([&](const Plan& plan) {
            need(plan.target, plan.target.namesOf(plan.target.key));
            if (plan.dossierColumn) {
                need(plan.target, {plan.target.columns[*plan.dossierColumn].name});
            }
            for (const Reference& reference : plan.references) {
                need(reference.view, reference.view.namesOf(reference.view.key));
            }
        });
    }

    void checkScratchTable(Diagnosis& found)
    {
        const auto tried = attempt([this] { return tryScratchTable(*m_target); });
        if (tried) {
            found.remarks = *tried;
            found.state = tried->empty() ? State::Good : State::Doubtful;
        } else if (tried.error().code == FaultCode::StatementRefused) {
            note(found, State::NotChecked, tried.error().message());
        } else {
            throw Failure(tried.error());
        }
    }

    const Site& m_site;
    std::unique_ptr<Database> m_target;
    std::vector<Diagnosis> m_findings;
};

} // namespace

std::vector<Diagnosis> examine(const Site& site)
{
    return Doctor(site).examine();
}

std::vector<Diagnosis> examineBeforeSetup(const Site& site)
{
    return Doctor(site).examineBeforeSetup();
}

std::string_view stateName(State state)
{
    return std::array{"good", "doubtful", "bad", "not-checked"}.at(static_cast<std::size_t>(state));
}

std::string stateTitle(State state)
{
    const std::array titles{QObject::tr("Good"), QObject::tr("Doubtful"), QObject::tr("Bad"),
                            QObject::tr("Not checked")};
    return titles.at(static_cast<std::size_t>(state)).toStdString();
}

} // namespace arcferry
