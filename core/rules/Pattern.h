#pragma once

#include "core/base/Result.h"

#include <memory>

namespace re2 {
class RE2;
}

namespace arcferry {

/// A regular expression over UTF-8. Matching takes time linear in the text, whatever the pattern.
class Pattern {
public:
    /// `flags` are Oracle's: i, c, n and m. The error is worded for the administrator.
    static Result<Pattern, std::string> compile(const std::string& source, std::string_view flags = {});
    /// The pattern for literal `text` in which each of some wildcards stands for a pattern.
    static std::string fromWildcards(std::string_view text,
                                     const std::vector<std::pair<std::string_view, std::string_view>>& wildcards);

    bool matchesWhole(std::string_view text) const;
    /// A group of the nth match at or after the byte `start`. Group 0 is the whole match.
    std::optional<std::string_view> find(std::string_view text, std::size_t start, int occurrence, int group) const;

private:
    explicit Pattern(std::shared_ptr<const re2::RE2> compiled) : m_compiled(std::move(compiled)) {}

    std::shared_ptr<const re2::RE2> m_compiled;
};

} // namespace arcferry
