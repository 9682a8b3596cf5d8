#include "core/site/Holidays.h"

#include "core/base/Fault.h"
#include "core/base/FileSystem.h"
#include "core/base/Json.h"

namespace arcferry {

Holidays::Holidays(const Path& folder)
{
    for (const Path& file : ifPresent(filesIn, folder)) {
        if (file.extension() == ".json") {
            read(file);
        }
    }
}

void Holidays::read(const Path& file)
{
    constexpr std::size_t MaxBytes = 1'000'000;
    const auto refuse = [&](const QString& problem) {
        throw Failure({.code = FaultCode::BadSettings, .file = file, .value = problem.toStdString()});
    };
    const QJsonObject calendar = parseJson(File::open(file).readAt(0, MaxBytes));
    const int year = calendar["year"].toInt();
    if (year < 1 || !calendar["days"].isArray()) {
        refuse(QObject::tr("This is no holiday calendar: it must be JSON in UTF-8, with \"year\" and \"days\"."));
    }
    for (const QJsonObject& day : objectsOf(calendar["days"])) {
        const QDate date = QDate::fromString(day["date"].toString(), u"yyyy-M-d");
        if (!date.isValid() || !day["isOffDay"].isBool()) {
            refuse(QObject::tr("The day \"%1\" needs a date like 2025-01-26, and true or false for \"isOffDay\".")
                       .arg(day["date"].toString()));
        }
        m_days[date] = {textOf(day["name"]), day["isOffDay"].toBool()};
    }
    m_years.push_back(year);
}

int Holidays::import(const Path& file, const Path& folder)
{
    Holidays checked;
    checked.read(file);
    makeFoldersDurably(folder);
    replaceFileDurably(folder / (std::to_string(checked.m_years.front()) + ".json"), readFile(file));
    return checked.m_years.front();
}

bool Holidays::isWorkingDay(QDate day) const
{
    const auto listed = m_days.find(day);
    return listed != m_days.end() ? !listed->second.off : day.dayOfWeek() <= Qt::Friday;
}

std::string Holidays::nameOf(QDate day) const
{
    const auto listed = m_days.find(day);
    return listed != m_days.end() ? listed->second.name : "";
}

} // namespace arcferry
