#pragma once

#include "tests/sweep/FaultySite.h"

namespace arcferry::test {

/// A job that is swept, and the site that it starts from.
struct Scenario {
    QString name;
    std::vector<std::string> mounts;
    /// Makes the site ready, and gives the command line.
    std::function<QStringList(const FaultySite&)> prepare;
    int exitCode = 0;
    int exitCodeWhenRepeated = 0;
    bool changesArchive = true;

    static const Scenario& named(const QString& name);
    /// Gives a test the column "scenario", and a row for each.
    static void addRows();
};

} // namespace arcferry::test
