#pragma once

#include "tests/sweep/Scenario.h"

#include <optional>

namespace arcferry::test {

/// Brings a fault upon a job at its first file operation, then at its second, and so on until it gets through.
/// Each time, recovery must leave the state before or the state after, which must be durable and agree with all that
/// the job had said, and a rerun must end as if nothing had happened.
class Sweep {
public:
    /// With a `stride` above 1, the fault comes at one operation in that many.
    explicit Sweep(const QString& scenario, Engine engine = Engine::Sqlite, int stride = 1);

    /// With `loss`, the power goes once the program has ended. Gives the first broken promise, or nothing.
    QString ofJob(FaultPlan plan, std::optional<Loss> loss = {});
    /// The job dies by `death` each time, and the fault comes upon its recovery, which must still do the same.
    QString ofRecovery(const FaultPlan& death, bool committed, FaultPlan plan, std::optional<Loss> loss = {});

private:
    /// `trial` gives the run that had the fault, and calls judge().
    QString repeat(FaultPlan& plan, const std::function<void(FaultyRun&)>& trial);
    /// Recovers, checks, and runs the job again. True if it had committed.
    bool judge(std::optional<Loss> loss);
    bool isCommitted() const;
    void requireFinished(const QString& complaint) const;
    void requireKeptFiles() const;

    const Scenario& m_scenario;
    int m_stride;
    FaultySite m_site;
    QStringList m_command;
    QString m_flagBefore;
    QString m_flagAfter;
    QStringList m_before;
    QStringList m_after;
    QStringList m_finished;
    QStringList m_kept;
};

} // namespace arcferry::test

/// QVERIFY2 would work the sweep out twice.
#define VERIFY_SWEEP(sweep)                                                                                            \
    do {                                                                                                               \
        const QString brokenPromise = sweep;                                                                           \
        QVERIFY2(brokenPromise.isEmpty(), qPrintable(brokenPromise));                                                  \
    } while (false)
