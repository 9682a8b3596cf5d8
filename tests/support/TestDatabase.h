#pragma once

#include "tests/support/TestServer.h"

namespace arcferry::test {

/// A fresh, empty database that goes with the object. It is reached through its engine's own client, so what it
/// tells does not depend on the code under test.
class TestDatabase {
public:
    virtual ~TestDatabase() = default;

    virtual Engine engine() const = 0;
    virtual std::string url() const = 0;
    /// Runs statements as they are, and throws at the first error. Each row is its values joined by "|", with NULL
    /// spelt out.
    virtual QStringList script(const std::string& sql) const = 0;
    /// The same, but on every engine "a" is a name, || joins text, and a backslash is a character like any other.
    virtual QStringList query(const std::string& sql) const { return script(sql); }
    /// Nothing for an engine without one.
    virtual TestServer* server() const { return nullptr; }
};

/// SQLite, PostgreSQL or MariaDB; the last two on TestServer::shared().
std::unique_ptr<TestDatabase> newDatabase(Engine engine);
/// `options` follow CREATE DATABASE and its name.
std::unique_ptr<TestDatabase> newDatabase(TestServer& server, const std::string& options = {});
/// Makes a user with all rights in this database of a server, and gives the URL for that user, without a password.
std::string addClerk(const TestDatabase& database, const std::string& password);

/// Gives a data-driven test the column "engine", and a row for each engine that newDatabase() knows.
void addDatabaseRows();
/// The same without SQLite.
void addServerRows();

} // namespace arcferry::test
