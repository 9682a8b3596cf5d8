#include "tests/support/TestProgram.h"

#include <QCoreApplication>
#include <QDateTime>

#include <ctime>

int main(int argc, char** argv)
{
    // States hold the day of the import, so the tests live in a time zone where midnight is far away.
    qputenv("TZ", "NOON" + QByteArray::number(QDateTime::currentDateTimeUtc().time().hour() - 12));
    ::tzset();
    const QCoreApplication application(argc, argv);
    return arcferry::test::runTests(QCoreApplication::arguments());
}
