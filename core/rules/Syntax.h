#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <vector>

namespace arcferry {

/// A parsed expression. Operators and CASE are calls too, under names such as "+", "IS NULL" and "CASE".
struct Syntax {
    enum class Kind { Number, Text, Name, Call };

    Kind kind = Kind::Name;
    std::string text;
    std::size_t position = 0; ///< In bytes from the start of the expression.
    std::vector<Syntax> arguments;
};

/// A mistake in an expression, found before any row is read.
struct RuleError : std::exception {
    RuleError(std::size_t at, std::string what) : position(at), problem(std::move(what)) {}

    std::size_t position;
    std::string problem;
};

/// Reads an expression as Oracle SQL spells it. Throws RuleError.
Syntax parseExpression(std::string_view text);

} // namespace arcferry
