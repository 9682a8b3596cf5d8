#pragma once

#include "core/database/Database.h"
#include "tests/engines/Engines.h"

#include <set>

namespace arcferry::test {

using Values = std::vector<std::vector<Cell>>;

/// The interface under test, on one table whose first column is its key.
class Connection {
public:
    explicit Connection(const TestDatabase& on, const std::string& table = "item",
                        std::chrono::seconds patience = std::chrono::seconds(10))
        : m_database(openDatabase(on.url(), {.lockTimeout = patience})),
          m_view{table, m_database->describe(table).value().columns, {0}}
    {
    }

    Database* operator->() const { return m_database.get(); }
    Database& operator*() const { return *m_database; }
    const TableView& view() const { return m_view; }

    /// Database::insert, update or remove. Gives the positions of the rows that were refused.
    template<typename Change> std::set<std::size_t> change(Change how, const Values& values) const
    {
        std::set<std::size_t> refused;
        std::invoke(how, *m_database, m_view, std::vector<Row>(values.begin(), values.end()),
                    Database::Rejected{[&](std::size_t row, const std::string&) { refused.insert(row); }});
        return refused;
    }

    void commit() const
    {
        m_database->prepareCommit({});
        m_database->commit();
    }

    /// Its values in their one spelling, joined by "|".
    QString textOf(Row stored) const
    {
        TextBuffer buffer;
        return rowText(respelt(m_view, stored, buffer));
    }

    /// Sorted.
    Lines read(const Selection& selection = {}) const
    {
        Lines rows;
        const std::unique_ptr<Cursor> cursor = m_database->read(m_view, selection);
        while (const std::optional<Row> row = cursor->next()) {
            rows << textOf(*row);
        }
        rows.sort();
        return rows;
    }

private:
    std::unique_ptr<Database> m_database;
    TableView m_view;
};

/// The code of the fault that `work` throws, or nothing.
inline QString failureOf(const std::function<void()>& work)
{
    const auto done = attempt(work);
    return done ? QString() : toQString(done.error().name());
}

} // namespace arcferry::test
