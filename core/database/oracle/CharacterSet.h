#pragma once

#include "core/rows/Table.h"

struct UConverter;

namespace arcferry::oracle {

/// The one that a database keeps its text in. Oracle stores a character that it lacks as "?", and reports nothing.
class CharacterSet {
public:
    /// One that is not known here is trusted with ASCII alone.
    explicit CharacterSet(std::string oracleName);

    const std::string& name() const { return m_name; }
    bool isUtf8() const { return m_converter == nullptr; }
    /// Nothing if a character is lacking.
    std::optional<std::size_t> storedBytes(std::string_view text) const;

private:
    std::string m_name;
    std::shared_ptr<UConverter> m_converter;
};

} // namespace arcferry::oracle
