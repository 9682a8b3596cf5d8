#pragma once

#include "core/rules/Mapping.h"

#include <unordered_map>

namespace arcferry {

/// Codes and what they stand for, in a hash table.
class CodeList {
public:
    /// `target` is asked only for a list that comes from a table.
    CodeList(const CodeListSource& source, RowLookup& target);

    bool contains(std::string_view code) const { return m_values.contains(code); }
    /// Empty for NULL. A miss gives the declared result, or throws UnknownCode.
    std::string_view lookUp(std::string_view code) const;

private:
    void add(const CodeListSource& source, const Cell& code, const Cell& value);
    void readTable(const CodeListSource& source, RowLookup& target);

    std::string m_name;
    CodeListSource::Miss m_miss;
    std::string m_missValue;
    TextBuffer m_text;
    std::unordered_map<std::string_view, std::string_view> m_values;
};

} // namespace arcferry
