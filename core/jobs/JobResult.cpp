#include "core/jobs/JobResult.h"

namespace arcferry {

namespace {

enum ExitCode { Done = 0, DataRefused = 1, WrongCall = 2, TryLater = 3, DossiersHeld = 4, WasCancelled = 130 };

ExitCode exitCodeOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Refused:
    case Outcome::FaultsFound:
        return DataRefused;
    case Outcome::Failed:
        return WrongCall;
    case Outcome::Postponed:
    case Outcome::Arriving:
    case Outcome::Undecided:
        return TryLater;
    case Outcome::PartlyHeld:
        return DossiersHeld;
    case Outcome::Cancelled:
        return WasCancelled;
    default:
        return Done;
    }
}

} // namespace

int JobResult::exitCode() const
{
    std::vector<ExitCode> codes;
    for (const RunReport& run : runs) {
        // A refusal whose packet has been replaced needs nothing more, if the sender was told of it before.
        const bool settled = run.refusedBefore && run.wasReplaced();
        codes.push_back(settled ? Done : exitCodeOf(run.outcome));
        codes.push_back(run.unfinished ? TryLater : Done);
    }
    std::ranges::transform(faults, std::back_inserter(codes),
                           [](const Fault& fault) { return exitCodeOf(outcomeAfter(fault)); });
    constexpr std::array Gravest{WasCancelled, WrongCall, DataRefused, TryLater, DossiersHeld};
    const auto* code = std::ranges::find_first_of(Gravest, codes);
    return code == Gravest.end() ? Done : *code;
}

} // namespace arcferry
