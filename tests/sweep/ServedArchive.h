#pragma once

#include "tests/support/TestDatabase.h"

namespace arcferry::test {

/// A site's tables on a server, which a copy of its folder does not take along.
class ServedArchive {
public:
    explicit ServedArchive(Engine engine) : m_database(newDatabase(engine)) {}

    const TestDatabase& database() const { return *m_database; }
    void save() const;
    void restore() const;
    /// Each row of the site's tables, after its table's name. Left out are the ledger, and the columns that the server
    /// fills: a sequence does not go back with a rollback. The rows that `more` selects follow.
    QStringList rows(const std::string& more) const;

private:
    /// By table, the columns that rows() reads.
    const std::map<std::string, std::string>& tables() const;

    std::unique_ptr<TestDatabase> m_database;
    mutable std::map<std::string, std::string> m_tables;
};

} // namespace arcferry::test
