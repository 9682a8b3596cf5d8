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
    /// Why the row would not arrive as it is, if so. The view has the table's own types.
    std::optional<std::string> objectionTo(const TableView& view, Row row) const;

private:
    /// Nothing if a character is lacking.
    std::optional<std::size_t> storedBytes(std::string_view text) const;

    std::string m_name;
    std::shared_ptr<UConverter> m_converter;
};

} // namespace arcferry::oracle
