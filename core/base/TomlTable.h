#pragma once

#include "core/base/Fault.h"

#include <initializer_list>
#include <memory>

class QJsonObject;

namespace arcferry {

/// Where a setting was typed.
struct Place {
    std::string file;
    std::int64_t line = 0;
};

/// A table of a TOML file that people edit. It is strict: a misspelt key or a value of the wrong type is a Failure
/// that names the file and line, never a silent default.
class TomlTable {
public:
    /// `code` is the fault that mistakes in this file become.
    static TomlTable parse(std::string_view text, const std::string& file, FaultCode code);

    void allowOnly(const std::vector<std::string_view>& keys) const;
    /// Demands a `format` key, and refuses a file that a later release wrote.
    void requireFormat(int newestKnown) const;

    std::vector<std::string> keys() const;
    bool has(std::string_view key) const;
    bool hasText(std::string_view key) const;
    std::string text(std::string_view key) const;
    std::string text(std::string_view key, std::string_view fallback) const;
    bool flag(std::string_view key, bool fallback) const;
    /// Never negative.
    std::int64_t count(std::string_view key, std::int64_t fallback) const;
    /// The position of the value among `options`; the first is the default.
    std::size_t choice(std::string_view key, std::initializer_list<std::string_view> options) const;
    std::vector<std::string> texts(std::string_view key) const;
    /// An absent table reads as an empty one.
    TomlTable table(std::string_view key) const;
    std::vector<TomlTable> tables(std::string_view key) const;

    /// The whole table, for an editor.
    QJsonObject toJson() const;

    Place place(std::string_view key = {}) const;
    [[noreturn]] void fail(std::string_view key, const std::string& problem) const;

private:
    struct Node;
    explicit TomlTable(std::shared_ptr<const Node> node) : m_node(std::move(node)) {}

    std::shared_ptr<const Node> m_node;
};

/// `text` as a TOML string, quotes included.
std::string tomlString(std::string_view text);
std::string tomlList(const std::vector<std::string>& texts);

} // namespace arcferry
