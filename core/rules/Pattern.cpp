#include "core/rules/Pattern.h"

#include "core/base/Text.h"

#include <QObject>

#include <re2/re2.h>

#include <array>

namespace arcferry {

Result<Pattern, std::string> Pattern::compile(const std::string& source, std::string_view flags)
{
    if (flags.find_first_not_of("icnm") != std::string_view::npos) {
        return worded(QObject::tr("The options of a regular expression are i, c, n and m."));
    }
    RE2::Options options;
    options.set_log_errors(false);
    const std::size_t lastCaseFlag = flags.find_last_of("ic");
    options.set_case_sensitive(lastCaseFlag == std::string_view::npos || flags[lastCaseFlag] == 'c');
    options.set_dot_nl(flags.find('n') != std::string_view::npos);
    auto compiled =
        std::make_shared<const RE2>((flags.find('m') != std::string_view::npos ? "(?m)" : "") + source, options);
    if (!compiled->ok()) {
        return worded(QObject::tr("This is no regular expression (%1)."), compiled->error());
    }
    return Pattern(std::move(compiled));
}

std::string Pattern::fromWildcards(std::string_view text,
                                   const std::vector<std::pair<std::string_view, std::string_view>>& wildcards)
{
    std::string source;
    while (!text.empty()) {
        const auto wildcard =
            std::ranges::find_if(wildcards, [&](const auto& known) { return text.starts_with(known.first); });
        source += wildcard != wildcards.end() ? std::string(wildcard->second) : RE2::QuoteMeta({text.data(), 1});
        text.remove_prefix(wildcard != wildcards.end() ? wildcard->first.size() : 1);
    }
    return source;
}

bool Pattern::matchesWhole(std::string_view text) const
{
    return RE2::FullMatch({text.data(), text.size()}, *m_compiled);
}

std::optional<std::string_view> Pattern::find(std::string_view text, std::size_t start, int occurrence, int group) const
{
    std::array<re2::StringPiece, 10> groups;
    if (group < 0 || std::cmp_greater_equal(group, groups.size())) {
        return std::nullopt;
    }
    while (
        occurrence > 0 && start <= text.size() &&
        m_compiled->Match({text.data(), text.size()}, start, text.size(), RE2::UNANCHORED, groups.data(), group + 1)) {
        if (--occurrence == 0) {
            const re2::StringPiece found = groups.at(static_cast<std::size_t>(group));
            return std::string_view(found.data(), found.size());
        }
        start = static_cast<std::size_t>(groups[0].end() - text.data());
        if (groups[0].empty()) {
            start += std::max<std::size_t>(1, firstCharacters(text.substr(start), 1).size());
        }
    }
    return std::nullopt;
}

} // namespace arcferry
