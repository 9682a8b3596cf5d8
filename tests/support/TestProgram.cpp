#include "tests/support/TestProgram.h"

#include <QDateTime>

#include <ctime>
#include <map>

namespace arcferry::test {

namespace {

auto& registry()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> make)
{
    return registry().emplace(name, std::move(make)).second;
}

int runTests(QStringList arguments)
{
    // Qt Test would attach a debugger after a crash, and that can hang for good.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    const QString wanted = arguments.value(1).endsWith(u"Test") ? arguments.takeAt(1) : QString();
    int failures = wanted.isEmpty() || registry().contains(wanted) ? 0 : 1;
    for (const auto& [name, make] : registry()) {
        if (wanted.isEmpty() || name == wanted) {
            failures += QTest::qExec(make().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

void keepMidnightAway()
{
    qputenv("TZ", "NOON" + QByteArray::number(QDateTime::currentDateTimeUtc().time().hour() - 12));
    ::tzset();
}

std::filesystem::path corpusFolder()
{
    return qgetenv("ARCFERRY_CORPUS").toStdString();
}

} // namespace arcferry::test
