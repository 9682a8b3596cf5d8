#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arcferry {

struct Token {
    enum class Kind { Number, Text, Word, QuotedName, Symbol, End };

    Kind kind = Kind::End;
    std::string text;
    std::size_t position = 0;
};

/// The last token is End. Throws RuleError.
std::vector<Token> tokenize(std::string_view expression);

} // namespace arcferry
