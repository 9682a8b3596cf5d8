#include "tests/support/TestProgram.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    // After an exception that nobody catches, Qt Test's handler would print for ever, and the servers would stay.
    return arcferry::test::runTests(QCoreApplication::arguments() << "-nocrashhandler");
}
