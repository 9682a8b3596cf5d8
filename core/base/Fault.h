#pragma once

#include "core/base/FaultCode.h"

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcferry {

enum class Stage { Prepare, Unpack, Check, Load, Commit, Finish, Extract, Pack, Send, Audit, Move };

/// What has to change before another try can succeed. It decides a run's outcome and the exit code.
enum class Blame { Data, Setup, Surroundings, Operator };

/// One thing that is wrong, as a value. It is put into words only where it is shown, in that reader's language.
struct Fault {
    /// Of a value, in a message.
    static constexpr std::size_t ShownCharacters = 300;

    FaultCode code = FaultCode::Unexpected;
    std::string file;
    std::int64_t line = 0; ///< Physical line, from 1; 0 where there is none.
    std::string column;
    std::string value;                  ///< The offending value: %1 in the wording.
    std::vector<std::string> details;   ///< %2, %3 and so on.
    std::optional<std::string> dossier; ///< Set when holding this dossier back would remove the fault.
    bool warning = false;
    bool sensitive = false; ///< The value and details may hold an ID number, whatever they look like.

    std::string_view name() const;
    Stage stage() const;
    Blame blame() const;
    std::string place() const;
    std::string message() const;
    std::string remedy() const;
    /// Place, message and remedy on one line.
    std::string sentence() const;
};

std::optional<FaultCode> faultCodeNamed(std::string_view name);
std::string_view stageName(Stage stage);
std::string stageTitle(Stage stage);

/// Thrown for a fault that ends the run. Faults in single rows and scans go into a FaultList instead.
class Failure : public std::exception {
public:
    explicit Failure(Fault fault) : m_fault(std::move(fault)) {}

    const Fault& fault() const { return m_fault; }
    const char* what() const noexcept override { return "arcferry::Failure"; }

private:
    Fault m_fault;
};

/// For a job that was asked for something that it cannot do.
[[noreturn]] void refuseCall(std::string problem);

} // namespace arcferry
