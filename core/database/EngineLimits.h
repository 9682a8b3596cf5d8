#pragma once

// What an engine's dialect makes, and what the type map counts on.
namespace arcferry {

/// In characters of four bytes: an index entry has 3,072 bytes.
inline constexpr int MysqlKeyLength = 768;
inline constexpr int MysqlDigits = 65;
inline constexpr int MysqlDecimals = 30;

/// The most that a VARCHAR2, a bound value or any expression can hold.
inline constexpr int OracleTextLength = 4000;
inline constexpr int OracleKeyLength = 1000;
inline constexpr int OracleDigits = 38;

} // namespace arcferry
