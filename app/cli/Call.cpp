#include "app/cli/Call.h"

#include "app/cli/Output.h"
#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/database/DatabaseUrl.h"
#include "core/jobs/Setup.h"

namespace arcferry::cli {

void refuse(const QString& problem)
{
    refuseCall(problem.toStdString());
}

std::vector<std::string> Call::arguments() const
{
    std::vector<std::string> arguments;
    for (const QString& argument : m_parser.positionalArguments().mid(1)) {
        arguments.push_back(argument.toStdString());
    }
    return arguments;
}

std::optional<std::string> Call::firstArgument() const
{
    const std::vector<std::string> all = arguments();
    return all.empty() ? std::nullopt : std::optional(all.front());
}

std::optional<std::string> Call::value(const char* option) const
{
    return has(option) ? std::optional(m_parser.value(QLatin1String(option)).toStdString()) : std::nullopt;
}

std::string Call::required(const char* option) const
{
    if (value(option).value_or("").empty()) {
        refuse(QObject::tr("The option --%1 is missing.").arg(QLatin1String(option)));
    }
    return value(option).value_or("");
}

std::optional<std::int64_t> Call::number(const char* option) const
{
    bool isNumber = false;
    const qint64 number = m_parser.value(QLatin1String(option)).toLongLong(&isNumber);
    if (has(option) && (!isNumber || number < 0)) {
        refuse(QObject::tr("The option --%1 takes a whole number.").arg(QLatin1String(option)));
    }
    return has(option) ? std::optional(number) : std::nullopt;
}

std::optional<Date> Call::day(const char* option) const
{
    const Result<Date, FaultCode> date = Date::parse(value(option).value_or(""));
    if (has(option) && !date) {
        refuse(QObject::tr("The option --%1 takes a day, like 2014-06-09.").arg(QLatin1String(option)));
    }
    return date ? std::optional(date->midnight()) : std::nullopt;
}

QString Call::language() const
{
    const QString name = toQString(value("language").value_or(""));
    if (has("language") && !name.startsWith(u"zh") && !name.startsWith(u"en")) {
        refuse(QObject::tr("The report's language: zh or en."));
    }
    return name;
}

std::string Call::url(const char* option) const
{
    if (!has(option)) {
        return {};
    }
    const DatabaseUrl parsed = DatabaseUrl::parse(required(option));
    return parsed.engine == Engine::Sqlite ? "sqlite:" + fullPath(parsed.database).string() : required(option);
}

std::vector<std::string> Call::list(const char* option) const
{
    std::vector<std::string> items;
    for (const QString& item : m_parser.values(QLatin1String(option)).join(u',').split(u',', Qt::SkipEmptyParts)) {
        items.push_back(item.trimmed().toStdString());
    }
    if (has(option) && items.empty()) {
        refuse(QObject::tr("An argument is empty."));
    }
    return items;
}

std::map<std::string, std::string> Call::pairs(const char* option) const
{
    std::map<std::string, std::string> found;
    for (const QString& pair : m_parser.values(QLatin1String(option))) {
        if (!pair.contains(u'=')) {
            refuse(QObject::tr("The option --%1 takes NAME=VALUE.").arg(QLatin1String(option)));
        }
        found[pair.section(u'=', 0, -2).toStdString()] = pair.section(u'=', -1).toStdString();
    }
    return found;
}

Path Call::site() const
{
    return chooseSite(value("site"));
}

void Call::tell(const std::string& line) const
{
    if (!wantsJson()) {
        printLine(line);
    }
}

} // namespace arcferry::cli
