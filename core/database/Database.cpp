#include "core/database/Database.h"

#include "core/base/Text.h"
#include "core/database/sqlite/SqliteDatabase.h"

#include <QObject>

namespace arcferry {

namespace {

constexpr std::string_view Sqlite = "sqlite:";

} // namespace

void checkDatabaseUrl(const std::string& url)
{
    if (!url.starts_with(Sqlite) || url.size() == Sqlite.size()) {
        // Only the scheme is shown: the rest may hold a password.
        throw Failure({.code = FaultCode::BadSettings,
                       .value = worded(QObject::tr("The target \"%1\" is not supported. Write it as sqlite:PATH."),
                                       url.substr(0, url.find(':')))});
    }
}

std::unique_ptr<Database> openDatabase(const std::string& url, const DatabaseOptions& options)
{
    checkDatabaseUrl(url);
    return std::make_unique<SqliteDatabase>((options.baseFolder / url.substr(Sqlite.size())).lexically_normal(),
                                            options);
}

} // namespace arcferry
