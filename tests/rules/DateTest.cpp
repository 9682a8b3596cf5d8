#include "core/base/Text.h"
#include "core/rows/DateMask.h"
#include "tests/rules/Property.h"
#include "tests/support/TestProgram.h"

#include <QDateTime>

namespace arcferry::test {

namespace {

/// One in three is near the end of a month, where the calendar is hard.
QDateTime drawMoment(int firstYear = 1, int lastYear = 9999)
{
    const QDate month(draw(firstYear, lastYear), draw(1, 12), 1);
    return {month.addDays(draw(draw(0, 2) == 0 ? 27 : 0, month.daysInMonth() - 1)),
            QTime(0, 0).addSecs(draw(0, 86'399)), Qt::UTC};
}

std::string spelt(const QDateTime& moment, const std::string& format = "yyyy-MM-dd HH:mm:ss")
{
    return QLocale::c().toString(moment, toQString(format)).toUpper().toStdString();
}

Date dateOf(const QDateTime& moment)
{
    const QDate day = moment.date();
    const QTime time = moment.time();
    return *Date::fromParts({day.year(), day.month(), day.day(), time.hour(), time.minute(), time.second()});
}

std::string shown(const Result<Date, FaultCode>& date)
{
    return date ? date->toString() : std::string(Fault{date.error()}.name());
}

void agreeOrLeaveTheCalendar(const std::function<Date()>& step, const QDateTime& expected)
{
    const Result<Date> result = attempt(step);
    const bool inRange = expected.date().year() >= 1 && expected.date().year() <= 9999;
    RC_ASSERT((result ? result->toString(true) : "none") == (inRange ? spelt(expected) : "none"));
}

} // namespace

class DateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void calendarAgreesWithQDate()
    {
        QVERIFY(holds(3000, [] {
            const QDateTime start = drawMoment();
            const QDateTime other = drawMoment();
            const Date date = dateOf(start);
            const int days = draw(-400'000, 400'000);
            const int months = draw(-13'000, 13'000);
            const auto monthEnd = [](const QDateTime& at) {
                return at.addDays(at.date().daysInMonth() - at.date().day());
            };
            agreeOrLeaveTheCalendar([&] { return date.plusDays(Decimal(days)); }, start.addDays(days));
            agreeOrLeaveTheCalendar([&] { return date.plusDays(Decimal(days) / Decimal(1440)); },
                                    start.addSecs(qint64{days} * 60));
            agreeOrLeaveTheCalendar([&] { return date.plusMonths(months); }, start == monthEnd(start)
                                                                                 ? monthEnd(start.addMonths(months))
                                                                                 : start.addMonths(months));
            RC_ASSERT(date.lastDayOfMonth().toString(true) == spelt(monthEnd(start)));
            RC_ASSERT(date.midnight().toString() == spelt(start, "yyyy-MM-dd"));
            RC_ASSERT(date.midnight().daysSince(dateOf(other).midnight()) == Decimal(other.daysTo(start)));
            RC_ASSERT(date.plusDays(dateOf(other).daysSince(date)) == dateOf(other));
            RC_ASSERT((date < dateOf(other)) == (start < other));
        }));
    }

    void takesTheDaysThatQDateTakes()
    {
        QVERIFY(holds(3000, [] {
            const DateParts parts{draw(0, 99) * 100 + draw(0, 4), draw(0, 13), draw(26, 32) % 32};
            RC_ASSERT(static_cast<bool>(Date::fromParts(parts)) == QDate::isValid(parts.year, parts.month, parts.day));
        }));
    }

    void readsEverySpellingWithOneMeaning()
    {
        QVERIFY(holds(2000, [] {
            const QDateTime moment = drawMoment(1950, 2049);
            const std::string day = drawOneOf({"yyyy-MM-dd", "yyyy/M/d", "yyyy.M.d", "yyyyMMdd", "yyyy年M月d日",
                                               "dd-MMM-yy", "dd-MMM-yyyy", "dd-M月 -yy"});
            const std::string time = drawOneOf({" HH:mm:ss", " H:mm:ss'.0'", "'T'HH:mm:ss", " hh.mm.ss'.000000' AP"});
            RC_ASSERT(shown(Date::parse(spelt(moment, day))) == spelt(moment, "yyyy-MM-dd"));
            RC_ASSERT(shown(Date::parse(spelt(moment, day + time))) == dateOf(moment).toString());
        }));
    }

    void masksAgreeWithQDateTime()
    {
        static const std::vector<std::pair<std::string, std::string>> masks{
            {"YYYY-MM-DD HH24:MI:SS", "yyyy-MM-dd HH:mm:ss"},
            {"yyyymmddhh24miss", "yyyyMMddHHmmss"},
            {"RRMMDDHH24MISS", "yyMMddHHmmss"},
            {"RRRRMMDD HH24MISS", "yyyyMMdd HHmmss"},
            {"DD-MON-RR HH.MI.SS AM", "dd-MMM-yy hh.mm.ss AP"},
            {"FMMM/DD/YYYY HH24:MI:SS", "M/d/yyyy H:m:s"},
            {"YYYY\"年\"MM\"月\"DD\"日\" HH24:MI:SS", "yyyy年MM月dd日 HH:mm:ss"}};
        QVERIFY(holds(2000, [] {
            const QDateTime moment = drawMoment(1950, 2049);
            const auto& [ours, qts] = masks[static_cast<std::size_t>(draw(0, static_cast<int>(masks.size()) - 1))];
            const DateMask mask = *DateMask::compile(ours);
            RC_ASSERT(mask.format(dateOf(moment)) == spelt(moment, qts));
            RC_ASSERT(shown(mask.parse(spelt(moment, qts))) == dateOf(moment).toString());
        }));
    }

    void readsOrRefusesWithoutAMask()
    {
        const std::pair<const char*, const char*> cases[]{{"01-1月 -14", "2014-01-01"},
                                                          {"03-12月-81", "1981-12-03"},
                                                          {"01-1月 -14 02.39.26.000000 下午", "2014-01-01 14:39:26"},
                                                          {"2014/6/9 上午 12:05:00", "2014-06-09 00:05:00"},
                                                          {"2014-06-09 08:00:00.123456", "2014-06-09 08:00:00.123456"},
                                                          {"２０１４－０６－０９", "2014-06-09"},
                                                          {"0007-03-09", "0007-03-09"},
                                                          {"06/09/2014", "ambiguous-date"},
                                                          {"14-6-9", "ambiguous-date"},
                                                          {"200408", "ambiguous-date"},
                                                          {"2014111", "bad-date"},
                                                          {"41799", "bad-date"},
                                                          {"0000-00-00", "bad-date"},
                                                          {"2014-02-29", "bad-date"},
                                                          {"2014-06-09 24:00:00", "bad-date"},
                                                          {"2014-06-09 08:00:00.1234567", "bad-date"},
                                                          {"2014-06-09T08:00:00+08:00", "bad-date"}};
        for (const auto& [text, expected] : cases) {
            QCOMPARE(toQString(shown(Date::parse(text))), expected);
        }
    }

    void masksAreAsLenientAsOraclesButNeverGuess()
    {
        const std::array<const char*, 3> cases[]{{"2014-06-09", "YYYY-MM-DD HH24:MI:SS", "2014-06-09"},
                                                 {"2014-06-09 08:30", "YYYY-MM-DD HH24:MI:SS", "2014-06-09 08:30:00"},
                                                 {"2014/6/9", "YYYY-MM-DD", "2014-06-09"},
                                                 {"09-JUN-1949", "DD-MON-RR", "1949-06-09"},
                                                 {"09/06/81", "DD/MM/RRRR", "1981-06-09"},
                                                 {"200408", "YYYYMM", "2004-08-01"},
                                                 {"2014-06", "YYYY-MM-DD", "bad-date"},
                                                 {"2014111", "YYYYMMDD", "bad-date"},
                                                 {"14-06-09", "YYYY-MM-DD", "bad-date"},
                                                 {"2014-06-09 08:30", "YYYY-MM-DD HH:MI AM", "bad-date"},
                                                 {"2014-06-09 08:30", "YYYY-MM-DD", "bad-date"}};
        for (const auto& [text, mask, expected] : cases) {
            QCOMPARE(toQString(shown(DateMask::compile(mask)->parse(text))), expected);
        }
    }
};

ARCFERRY_TEST(DateTest);

} // namespace arcferry::test

#include "DateTest.moc"
