#include "core/jobs/ScratchTrial.h"

#include "core/base/Text.h"
#include "core/rows/RowDigest.h"

#include <QObject>
#include <QRandomGenerator>
#include <QScopeGuard>

#include <set>

namespace arcferry {

namespace {

using Values = std::array<Cell, 4>;

[[noreturn]] void fail(const QString& what)
{
    throw Failure({.code = FaultCode::DatabaseError, .value = what.toStdString()});
}

class ScratchTable {
public:
    explicit ScratchTable(Database& target) : m_target(target)
    {
        for (const auto& [name, type] : {std::pair{"code", "varchar(18)"},
                                         {"words", "varchar(400)"},
                                         {"amount", "numeric(18,2)"},
                                         {"day", "date"}}) {
            m_view.columns.push_back({name, ColumnType::parse(type).value_or(ColumnType()), m_view.columns.empty()});
        }
        m_design.table = {m_view.table, m_view.columns, {{{"code"}, Index::Use::Unique}}};
        target.define(target.dialect().createTable(m_design));
    }
    ScratchTable(const ScratchTable&) = delete;
    ScratchTable& operator=(const ScratchTable&) = delete;

    ~ScratchTable()
    {
        std::ignore = attempt([this] {
            m_target.define(m_target.dialect().dropTable(m_target.describe(m_view.table).value_or(m_design.table)));
        });
    }

    /// False if the database refuses one of the rows.
    bool load(const std::vector<Values>& values, bool commits)
    {
        const auto rollBack = qScopeGuard([this] { m_target.rollBack(); });
        const auto loaded = attempt([&] {
            m_target.begin();
            m_target.insert(m_view, std::vector<Row>(values.begin(), values.end()),
                            {[](std::size_t, const std::string&) { throw Failure({.code = FaultCode::RowRejected}); }});
            m_target.prepareCommit({.dryRun = !commits});
            if (commits) {
                m_target.commit();
            }
        });
        if (!loaded && loaded.error().code != FaultCode::RowRejected) {
            throw Failure(loaded.error());
        }
        return static_cast<bool>(loaded);
    }

    bool holdsJust(const std::vector<Values>& values)
    {
        std::multiset<std::string> stored;
        std::multiset<std::string> wanted;
        TextBuffer buffer;
        m_target.readAll(m_view, [&](Row row) { stored.insert(cellsText(respelt(m_view, row, buffer))); });
        std::ranges::for_each(values, [&](const Values& row) { wanted.insert(cellsText(row)); });
        return stored == wanted;
    }

private:
    Database& m_target;
    TableView m_view{"arcferry_try_" + std::to_string(QRandomGenerator::system()->bounded(1'000'000)), {}, {0}};
    TableDesign m_design{.idColumn = "id"};
};

} // namespace

std::vector<std::string> tryScratchTable(Database& target)
{
    std::string longText;
    while (characterCount(longText) < 300) {
        longText += "住房公积金";
    }
    std::vector<Values> rows{
        {"990101199003071237", " O'Neil & \"Co\", D:\\new\t|\n/\nend ", "9999999999999999.99", "1988-07-01"},
        {"000417", longText, "-0.05", "0007-03-09"},
        {"empty", std::nullopt, std::nullopt, std::nullopt}};
    ScratchTable table(target);
    if (!table.load(rows, false) || !table.holdsJust({})) {
        fail(QObject::tr("trial rows were refused, or stayed after a rollback"));
    }
    if (!table.load(rows, true) || !table.holdsJust(rows)) {
        fail(QObject::tr("trial rows did not read back as they were written"));
    }
    if (table.load({{"new"}, rows.front()}, true) || !table.holdsJust(rows)) {
        fail(QObject::tr("a load with a doubled key was not refused whole"));
    }
    rows.push_back({"rare", "刘䶮 𠮷田"});
    if (!table.load({rows.back()}, true)) {
        return {
            worded(QObject::tr("The database's character set lacks rare characters. Names with them are refused."))};
    }
    if (!table.holdsJust(rows)) {
        fail(QObject::tr("rare characters were changed without an error"));
    }
    return {};
}

} // namespace arcferry
