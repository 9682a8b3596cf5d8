#include "core/base/Secrets.h"
#include "core/base/Text.h"
#include "core/database/mysql/MysqlDatabase.h"
#include "core/database/oracle/OracleDatabase.h"
#include "core/database/oracle/OracleSql.h"
#include "core/database/postgres/PostgresDatabase.h"
#include "core/database/sqlite/SqliteDatabase.h"

#include <array>

// The one place that knows all engines.
namespace arcferry {

const SqlDialect& dialectOf(Engine engine)
{
    switch (engine) {
    case Engine::Postgres:
        return postgresDialect();
    case Engine::Mysql:
        return mysqlDialect();
    case Engine::Oracle:
        return oracle::dialect();
    default:
        return sqliteDialect();
    }
}

std::unique_ptr<Database> openDatabase(const std::string& url, const DatabaseOptions& options)
{
    const DatabaseUrl parsed = DatabaseUrl::parse(url);
    switch (parsed.engine) {
    case Engine::Postgres:
        return std::make_unique<PostgresDatabase>(parsed, options);
    case Engine::Mysql:
        return std::make_unique<MysqlDatabase>(parsed, options);
    case Engine::Oracle:
        return oracle::open({parsed, options});
    case Engine::Sqlite:
        break;
    }
    return std::make_unique<SqliteDatabase>((options.baseFolder / parsed.database).lexically_normal(), options);
}

std::unique_ptr<Database> openSketch(const std::optional<TableDesign>& design)
{
    auto sketch = std::make_unique<SqliteDatabase>(":memory:", DatabaseOptions{.create = true});
    if (design) {
        sketch->define(sketch->dialect().createTable(*design));
    }
    return sketch;
}

std::optional<std::string> passwordFor(const DatabaseUrl& url, const Path& baseFolder)
{
    constexpr std::array UsualVariables{"", "PGPASSWORD", "MYSQL_PWD", "ORACLE_PASSWORD"};
    return secretFor(url.options, UsualVariables.at(static_cast<std::size_t>(url.engine)), url.address(), baseFolder);
}

} // namespace arcferry
