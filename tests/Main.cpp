#include "tests/support/TestProgram.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return arcferry::test::runTests(QCoreApplication::arguments());
}
