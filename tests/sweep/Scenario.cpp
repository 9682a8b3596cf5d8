#include "tests/sweep/Scenario.h"

#include "core/base/Text.h"

#include <QTest>

namespace arcferry::test {

namespace {

QStringList plainImport(const FaultySite& site)
{
    nextPacket().write(site.inbox());
    return {"import"};
}

QStringList correction(const FaultySite& site)
{
    TestPacket packet;
    packet.addContribution("A1", "250.00").addPages("A1", 2);
    packet.members["A1/01-1.jpg"] = TestPacket::scan("scanned again");
    packet.write(site.inbox());
    return {"import", "--supersede"};
}

QStringList faultyImport(const FaultySite& site)
{
    TestPacket()
        .addContribution("B1")
        .addContribution("B2", "five")
        .addPages("B1", 1)
        .addPages("B2", 1)
        .write(site.inbox());
    return {"import"};
}

QStringList holdingImport(const FaultySite& site)
{
    return faultyImport(site) << "--hold-bad";
}

/// The run that is taken back both added and replaced rows and pages.
QStringList undo(const FaultySite& site)
{
    correction(site);
    return {"undo", toQString(site.import({.supersede = true}).runs.at(0).id)};
}

/// Where the store is a file system of its own, syncing it saves nothing else by the way, and leaving it takes a copy.
const std::vector<Scenario>& scenarios()
{
    static const std::vector<Scenario> all{
        {"import", {"store"}, plainImport},
        {"supersede, done elsewhere", {"store", "done"}, correction},
        {"hold-bad", {"store"}, holdingImport, 4},
        {"refused", {"store"}, faultyImport, 1, 1, false},
        {"undo", {}, undo, 0, 2},
        {"undo, store elsewhere", {"store"}, undo, 0, 2},
    };
    return all;
}

} // namespace

const Scenario& Scenario::named(const QString& name)
{
    return scenarios().at(std::ranges::find(scenarios(), name, &Scenario::name) - scenarios().begin());
}

void Scenario::addRows()
{
    QTest::addColumn<QString>("scenario");
    for (const Scenario& scenario : scenarios()) {
        QTest::newRow(qPrintable(scenario.name)) << scenario.name;
    }
}

} // namespace arcferry::test
