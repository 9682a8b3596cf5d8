#pragma once

#include "tests/support/TestDatabase.h"

namespace arcferry::test {

/// The stand-in for an Oracle server, on the loopback address. It and its folder go with the object, and it ends with
/// the test program however that ends. Once one is made, this process and its children find the stand-in for QOCI.
class OracleStandIn {
public:
    static constexpr const char* User = "tester";
    /// With the signs that SQL*Plus and SQL*Loader read a meaning into.
    static constexpr const char* Password = "p@ss/w&rd x;7";

    OracleStandIn();
    ~OracleStandIn();
    /// Started on first use.
    static OracleStandIn& shared();

    int port() const { return m_port; }
    Path folder() const { return m_folder.path().toStdString(); }
    /// Holds sqlplus and sqlldr.
    Path tools() const { return folder() / "bin"; }

    void kill();
    /// After kill(): on the same port, with the data that survived.
    void start();

private:
    QTemporaryDir m_folder{scratchTemplate()};
    QProcess m_server;
    int m_port = 0;
};

/// A new database of the stand-in server.
class OracleTestDatabase : public TestDatabase {
public:
    enum class Route { Driver, Loader };

    explicit OracleTestDatabase(Route route, bool inGbk = false, OracleStandIn& server = OracleStandIn::shared());
    ~OracleTestDatabase() override;

    Engine engine() const override { return Engine::Oracle; }
    std::string url() const override { return urlWith(m_server.tools()); }
    std::string urlWith(const Path& tools) const;
    std::string descriptor() const;
    /// Through sqlplus; gives the lines that it prints.
    QStringList script(const std::string& sql) const override;
    /// Each statement ends in ";", but a trigger ends in a line with "/". All are committed together.
    QStringList query(const std::string& sql) const override;
    /// Runs a stand-in with what it needs to find this database, and in UTF-8.
    CliResult runTool(const QString& program, const QStringList& arguments, const std::string& input,
                      const Path& folder = "/") const;
    /// The program of each login so far.
    QStringList logins() const;

private:
    OracleStandIn& m_server;
    Route m_route;
    std::string m_service;
};

/// For initTestCase_data(): each test function then runs once on either route.
void addRouteRows();
OracleTestDatabase::Route currentRoute();

} // namespace arcferry::test
