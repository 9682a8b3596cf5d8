#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace arcferry {

/// Turns a stream of bytes in a declared encoding into UTF-8, strictly.
class Decoder {
public:
    /// Stands in the output before the spelling ("\xFF") of bytes that do not fit, so that their line can be named.
    static constexpr std::string_view BadBytesMark = "\xEF\xBF\xBF";

    static bool knows(const std::string& encoding);
    /// The encoding that a byte order mark at the start of `bytes` declares.
    static std::optional<std::string> declaredByMark(std::string_view bytes);
    static std::string withoutMarks(std::string_view text);

    explicit Decoder(const std::string& encoding);
    ~Decoder();

    /// Appends to `text`. A character may straddle two calls; `last` says that no more bytes follow.
    void decode(std::string_view bytes, bool last, std::string& text);
    bool sawBadBytes() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace arcferry
