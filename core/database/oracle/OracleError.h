#pragma once

#include "core/base/Fault.h"

namespace arcferry::oracle {

/// What the driver or one of the tools reported.
class OracleError {
public:
    /// Takes the first message with an Oracle code out of `output`. The rest may repeat a statement with its values.
    explicit OracleError(std::string_view output);

    /// Whether the line begins with such a code.
    static bool isMessage(std::string_view line);

    /// 0 unless it is the database's own.
    int number() const { return m_number; }
    bool endsSession() const;
    /// RowRejected, with the message as its first detail, if the data is to blame.
    Fault fault() const;

private:
    int m_number = 0;
    std::string m_message;
};

} // namespace arcferry::oracle
