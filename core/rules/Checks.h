#pragma once

#include "core/rules/Expression.h"
#include "core/rules/Mapping.h"

namespace arcferry {

using CodeLists = std::map<std::string, std::shared_ptr<const CodeList>>;

/// A test of a row as it will be stored. As in SQL, NULL passes every test but that for NULL.
struct Check {
    FaultCode code = FaultCode::Inconsistent;
    std::optional<std::size_t> column;
    std::vector<std::size_t> shown; ///< The columns whose values the fault names.
    std::string detail;
    std::optional<Expression> when;
    std::function<bool(const RowContext&)> passes;
    bool warning = false;
};

/// A column whose values must be in a column of another table.
struct Reference {
    std::size_t column = 0;
    TableView view;
    std::optional<Expression> when;
    bool warning = false;
};

class CheckBuilder {
public:
    CheckBuilder(const TableView& target, const CodeLists& lists) : m_target(target), m_lists(lists) {}

    Check check(const CheckRule& rule) const;
    Reference reference(const CheckRule& rule, RowLookup& lookup) const;

private:
    std::size_t columnOf(const CheckRule& rule) const;
    std::optional<Expression> condition(const Rule& rule, std::vector<std::size_t>* used) const;
    std::function<bool(std::string_view)> valueTest(const CheckRule& rule, const ColumnType& type) const;

    const TableView& m_target;
    const CodeLists& m_lists;
};

/// The table and column that a reference check names.
TableView referredView(const CheckRule& rule, RowLookup& lookup);

/// True for 18 characters with the check digit of GB 11643, and for the old numbers of 15 digits.
bool isResidentId(std::string_view text);

/// Compiles a rule whose value must be usable as `type`, and converts it to that unless told not to.
/// A mistake becomes a BadMapping that points at it.
Expression compileRule(const Rule& rule, const Scope& scope, ValueType type, bool convert = true);
ValueType valueTypeOf(const ColumnType& type);

} // namespace arcferry
