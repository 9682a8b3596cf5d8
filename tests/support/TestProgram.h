#pragma once

#include <QTest>

#include <filesystem>
#include <functional>
#include <memory>

namespace arcferry::test {

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> make);

/// Runs the test class that the first argument names, or all. Qt Test gets the other arguments.
int runTests(QStringList arguments);
/// Moves this process and its children to a time zone in which it is about noon, so that no test sees the day change.
void keepMidnightAway();

/// The folder with files from other programs that ARCFERRY_CORPUS names, or an empty path.
std::filesystem::path corpusFolder();

} // namespace arcferry::test

#define SKIP_WITHOUT_CORPUS()                                                                                          \
    do {                                                                                                               \
        if (arcferry::test::corpusFolder().empty()) {                                                                  \
            QSKIP("ARCFERRY_CORPUS is not set.");                                                                      \
        }                                                                                                              \
    } while (false)

/// Makes a test class known to its program. The class has the name of its file.
#define ARCFERRY_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool Class##IsRegistered =                                                           \
        arcferry::test::registerTest(#Class, [] { return std::make_unique<Class>(); })
