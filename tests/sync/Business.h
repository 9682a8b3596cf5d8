#pragma once

#include "tests/support/TestDatabase.h"

#include <random>

namespace arcferry::test {

/// A small database in memory whose rows and schema drift at random, and always suit its own constraints. Its values
/// come from few enough that unique ones often change places.
class Business {
public:
    explicit Business(unsigned seed);

    void editRows();
    void changeSchema();
    /// Replaces all that the database holds.
    void writeTo(const TestDatabase& database);
    std::size_t pick(std::size_t count) { return m_random() % count; }

private:
    enum class Type { Whole, Text, Money, Day };

    struct Field {
        std::string name;
        Type type = Type::Whole;
        bool required = false;
        std::string parent; ///< The table whose first column this refers to.
        int size = 0;       ///< How often it was widened.
    };

    using Values = std::vector<std::string>; ///< As SQL.

    struct Table {
        std::string name;
        std::vector<Field> fields;
        std::vector<std::vector<std::size_t>> unique; ///< The primary key first.
        std::size_t fixed = 0;                        ///< So many fields are never dropped.
        std::vector<Values> rows;
    };

    Table& table(const std::string& name);
    std::string valueFor(const Field& field);
    void addRow(Table& table);
    void edit(Table& table);
    void widen(Table& table, std::size_t field);
    bool mend(Table& table);
    static std::string typeName(const Field& field, Engine engine);
    static std::string creation(const Table& table, Engine engine, std::string& foreignKeys);

    std::mt19937 m_random;
    std::vector<Table> m_tables;
    std::vector<std::string> m_written;
    int m_names = 0;
};

} // namespace arcferry::test
