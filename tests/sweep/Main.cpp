#include "tests/support/TestProgram.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    // States hold the day of the import.
    arcferry::test::keepMidnightAway();
    const QCoreApplication application(argc, argv);
    return arcferry::test::runTests(QCoreApplication::arguments());
}
