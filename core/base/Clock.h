#pragma once

#include <QDateTime>

#include <string>

namespace arcferry {

/// The wall clock, as "2014-06-09 17:30:00".
inline std::string localTime()
{
    return QDateTime::currentDateTime().toString(u"yyyy-MM-dd HH:mm:ss").toStdString();
}

/// "20140609", from a date or time that is written like localTime().
inline std::string compactDay(const std::string& time)
{
    return QString::fromStdString(time).left(10).remove(u'-').toStdString();
}

} // namespace arcferry
