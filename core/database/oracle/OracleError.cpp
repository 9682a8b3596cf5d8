#include "core/database/oracle/OracleError.h"

#include "core/base/Text.h"

#include <re2/re2.h>

namespace arcferry::oracle {

namespace {

bool isAmong(int number, std::initializer_list<int> numbers)
{
    return std::ranges::count(numbers, number) > 0;
}

bool isAboutData(int number)
{
    return isAmong(number, {1, 1400, 1401, 1402, 1403, 1407, 1426, 1438, 1461, 1465, 1704, 1722, 2091, 2290, 2291, 2292,
                            6502, 12899, 14400}) ||
           (number >= 1830 && number <= 1865) || (number >= 20'000 && number <= 20'999);
}

bool isAboutStatement(int number)
{
    return isAmong(number, {1031, 1408, 1430, 1435, 1439, 1440, 1441, 1450, 1452, 1456, 1950, 2289, 2298, 2299, 2437,
                            2449, 4081, 4091, 4098}) ||
           (number >= 900 && number <= 999) || (number >= 1700 && number <= 1799) || (number >= 2250 && number <= 2275);
}

} // namespace

OracleError::OracleError(std::string_view output)
{
    static const RE2 database(R"((ORA-(\d{5}):[^\r\n]*))");
    static const RE2 tool(R"(((?:SP2|LRM|SQL\*Loader)-\d+:[^\r\n]*))");
    static const RE2 firstLine(R"((\S[^\r\n]*))");
    const re2::StringPiece text(output.data(), output.size());
    if (!RE2::PartialMatch(text, database, &m_message, &m_number) && !RE2::PartialMatch(text, tool, &m_message)) {
        RE2::PartialMatch(text, firstLine, &m_message);
    }
}

bool OracleError::isMessage(std::string_view line)
{
    return line.starts_with("ORA-") || line.starts_with("SP2-");
}

bool OracleError::endsSession() const
{
    return isAmong(m_number, {28, 1012, 1033, 1034, 1041, 1089, 1092, 2396, 3113, 3114, 3135}) ||
           (m_number >= 12'150 && m_number <= 12'699);
}

Fault OracleError::fault() const
{
    if (isAboutData(m_number)) {
        return {.code = FaultCode::RowRejected, .details = {m_message}};
    }
    const bool isBusy = isAmong(m_number, {54, 60, 2049, 4021, 30'006});
    const bool isLogin = isAmong(m_number, {1005, 1017, 1045, 3134, 12'154, 28'000, 28'001, 28'040});
    return {.code = isBusy                       ? FaultCode::DatabaseBusy
                    : isLogin                    ? FaultCode::LoginRefused
                    : isAboutStatement(m_number) ? FaultCode::StatementRefused
                                                 : FaultCode::DatabaseError,
            .value = m_message};
}

} // namespace arcferry::oracle
