#pragma once

#include "tests/support/TestBusiness.h"

namespace arcferry::test {

/// A business system, its sending site, and the archive's site that it sends to.
struct Line {
    /// By default into the archive's inbox.
    explicit Line(const std::string& to = {}) : business(sender, to.empty() ? archive.inbox().string() : to) {}

    QStringList archived() const { return TestBusiness::contentOf(archive); }

    TestSite archive;
    TestSite sender;
    TestBusiness business;
};

} // namespace arcferry::test

/// Sends, imports, and fetches the receipt. The archive then equals the business system.
#define VERIFY_DAY_ARRIVES(line)                                                                                       \
    do {                                                                                                               \
        VERIFY_JOB((line).business.send(), 0);                                                                         \
        VERIFY_JOB((line).archive.import(), 0);                                                                        \
        VERIFY_JOB((line).business.send({.builds = false}), 0);                                                        \
        QCOMPARE((line).archived(), (line).business.content());                                                        \
        QCOMPARE((line).business.outbox(), QStringList());                                                             \
    } while (false)
