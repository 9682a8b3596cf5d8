#pragma once

#include "core/jobs/Session.h"

namespace arcferry::cli {

void printLine(const std::string& line);
void printFaults(const std::vector<Fault>& faults, const std::string& indent);
/// A run on one line.
std::string runLine(const RunReport& run);

/// Prints the runs and faults, as text or with `extra` as one JSON object, and gives the exit code.
int printResult(const JobResult& result, bool asJson, QJsonObject extra = {});

} // namespace arcferry::cli
