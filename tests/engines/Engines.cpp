#include "tests/engines/Engines.h"

#include "core/base/Json.h"
#include "tests/oracle/standin/OracleStandIn.h"

namespace arcferry::test {

namespace {

const std::string BusyInSqlite = R"(
    CREATE TABLE item (no integer PRIMARY KEY AUTOINCREMENT, id varchar(20) NOT NULL UNIQUE, v varchar(20),
        state varchar(9) DEFAULT 'new' NOT NULL, stamp varchar(20));
    CREATE TRIGGER fill AFTER INSERT ON item BEGIN UPDATE item SET stamp = v WHERE no = new.no; END;
    CREATE TRIGGER guard BEFORE INSERT ON item WHEN new.v = 'forbidden' BEGIN SELECT RAISE(ABORT, 'not this'); END;)";

// An application's own error codes are in no class that the standard gives to bad data.
const std::string BusyInPostgres = R"(
    CREATE TABLE item (no serial PRIMARY KEY, id varchar(20) NOT NULL UNIQUE, v varchar(20),
        state varchar(9) DEFAULT 'new' NOT NULL, stamp varchar(20));
    CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF new.v = 'forbidden' THEN RAISE 'not this' USING ERRCODE = 'U0001'; END IF;
        new.stamp = new.v;
        RETURN new;
    END $$;
    CREATE TRIGGER fill BEFORE INSERT ON item FOR EACH ROW EXECUTE FUNCTION fill();)";

const std::string BusyInMariadb = R"(
    CREATE TABLE item (no int AUTO_INCREMENT PRIMARY KEY, id varchar(20) NOT NULL UNIQUE, v varchar(20),
        state varchar(9) DEFAULT 'new' NOT NULL, stamp varchar(20));
DELIMITER //
    CREATE TRIGGER fill BEFORE INSERT ON item FOR EACH ROW BEGIN
        IF new.v = 'forbidden' THEN SIGNAL SQLSTATE 'U0001' SET MESSAGE_TEXT = 'not this', MYSQL_ERRNO = 30001; END IF;
        SET new.stamp = new.v;
    END //)";

const std::string BusyInOracle = R"(
    CREATE TABLE item (no NUMBER(9) PRIMARY KEY, id VARCHAR2(20) NOT NULL UNIQUE, v VARCHAR2(20),
        state VARCHAR2(9) DEFAULT 'new' NOT NULL, stamp VARCHAR2(20));
    CREATE SEQUENCE numbers;
    CREATE TRIGGER fill BEFORE INSERT ON item FOR EACH ROW BEGIN
        IF :new.v = 'forbidden' THEN RAISE_APPLICATION_ERROR(-20001, 'not this'); END IF;
        SELECT numbers.NEXTVAL INTO :new.no FROM dual;
        :new.stamp := :new.v;
    END;
    /)";

/// H2, on which the stand-in rests, cannot defer a constraint.
EngineKind oracleKind(const char* name, OracleTestDatabase::Route route)
{
    return {.name = name,
            .make = [route] { return std::make_unique<OracleTestDatabase>(route); },
            .busyTable = BusyInOracle,
            .hasDeferredKeys = false,
            .emptyIsNull = true,
            .refusesAtCommit = route == OracleTestDatabase::Route::Loader};
}

const std::vector<EngineKind>& engineKinds()
{
    static const std::vector<EngineKind> kinds{
        {"sqlite", [] { return newDatabase(Engine::Sqlite); }, BusyInSqlite},
        {"postgresql", [] { return newDatabase(Engine::Postgres); }, BusyInPostgres},
        {"mariadb", [] { return newDatabase(Engine::Mysql); }, BusyInMariadb, false},
        {"lenient mariadb", [] { return newDatabase(lenientMariadb(), "CHARACTER SET utf8mb4"); }, BusyInMariadb,
         false},
        oracleKind("qoci", OracleTestDatabase::Route::Driver),
        oracleKind("sqlldr", OracleTestDatabase::Route::Loader),
    };
    return kinds;
}

SetupOptions prepared(const TestDatabase& database, const std::string& tables, const std::string& urlOptions)
{
    if (!tables.empty()) {
        database.query(tables);
    }
    return {.target = database.url() + urlOptions};
}

} // namespace

void addEngineRows()
{
    QTest::addColumn<int>("kind");
    for (int kind = 0; const EngineKind& engine : engineKinds()) {
        QTest::newRow(engine.name) << kind++;
    }
}

const EngineKind& currentEngine()
{
    QFETCH_GLOBAL(int, kind);
    return engineKinds().at(static_cast<std::size_t>(kind));
}

TestServer& lenientMariadb()
{
    static auto& server = *new TestServer(
        Engine::Mysql, {"--local-infile=0", "--sql-mode=EMPTY_STRING_IS_NULL,NO_BACKSLASH_ESCAPES,ALLOW_INVALID_DATES",
                        "--character-set-server=gbk", "--skip-character-set-client-handshake", "--autocommit=0",
                        "--innodb-rollback-on-timeout", "--transaction-isolation=READ-UNCOMMITTED",
                        "--max-allowed-packet=1M", "--innodb-flush-log-at-trx-commit=0"});
    return server;
}

Answer::Answer(const CliResult& result) : exitCode(result.exitCode), text(result.output + result.errors)
{
    const auto addFaults = [this](const QJsonObject& owner) {
        for (const QJsonObject& fault : objectsOf(owner["faults"])) {
            if (fault["severity"] == "error") {
                faults << fault["code"].toString() + ":" + fault["file"].toString() + ":" +
                              QString::number(fault["line"].toInt());
            }
        }
    };
    addFaults(result.json());
    for (const QJsonObject& report : objectsOf(result.json()["runs"])) {
        addFaults(report);
        run = report["id"].toString();
        Lines parts;
        for (const auto& [name, field] : RowCountFields) {
            if (const int number = report["rows"][name].toInt(); number != 0) {
                parts << QString("%1 %2").arg(name).arg(number);
            }
        }
        counts = parts.join(", ");
    }
}

TargetSite::TargetSite(std::unique_ptr<TestDatabase> own, const std::string& tables, const std::string& urlOptions)
    : database(std::move(own)), site(prepared(*database, tables, urlOptions))
{
}

void TargetSite::map(const std::string& table, const std::vector<std::string>& fields, const std::string& name) const
{
    std::string mapping = "format = 1\n[source]\nfiles = ['" + name + "{date}.txt']\nfields = ['" +
                          joined(fields, "', '") + "']\ndossier = '" + fields.front() + "'\n[target]\ntable = '" +
                          table + "'\ncolumns = [{ key = true, name = '" + joined(fields, "' }, { name = '") + "' }]\n";
    writeFile(site.folder() / "mappings" / (name + ".toml"), mapping);
}

Answer TargetSite::send(const TestPacket& packet, const QStringList& options, const QStringList& environment) const
{
    return cli(QStringList{"import", toQString(packet.write(site.scratch()).string())} + options, environment);
}

Answer TargetSite::send(const std::string& text, const QStringList& options, const std::string& day) const
{
    return send(TestPacket{day, {{"T01" + day + ".txt", text}}}, options);
}

Answer TargetSite::cli(const QStringList& arguments, const QStringList& environment) const
{
    return Answer(site.cli(arguments + QStringList{"--json"}, environment));
}

int TargetSite::count(const std::string& table) const
{
    return query("SELECT count(*) FROM " + table).at(0).toInt();
}

void TargetSite::setTarget(const std::string& url, int lockSeconds) const
{
    writeFile(site.folder() / "arcferry.toml", Settings{.target = url, .lockSeconds = lockSeconds}.toToml());
}

QString diagnosis(const TargetSite& target, const QStringList& environment)
{
    const CliResult result = target.site.cli({"doctor", "--json"}, environment);
    QString text = "exit " + QString::number(result.exitCode);
    for (const QJsonObject& found : objectsOf(result.json()["checks"])) {
        if (found["state"] != "good") {
            text += "\n" + found["check"].toString() + " " + found["state"].toString() + ": " +
                    found["remarks"].toVariant().toStringList().join(u' ');
        }
    }
    return text;
}

std::string numberedLines(int count, const std::string& usual, const std::map<int, std::string>& odd)
{
    std::string text;
    for (int line = 1; line <= count; ++line) {
        text += std::to_string(line) + "," + (odd.contains(line) ? odd.at(line) : usual) + "\n";
    }
    return text;
}

QString faultAt(const char* code, int line)
{
    return QString("%1:T0120140609.txt:%2").arg(code).arg(line);
}

} // namespace arcferry::test
