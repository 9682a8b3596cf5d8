#pragma once

#include "core/base/Text.h"
#include "tests/support/TestPacket.h"
#include "tests/support/TestProgram.h"
#include "tests/support/TestSite.h"

namespace arcferry::test {

using Lines = QStringList;
using Members = std::map<std::string, std::string>;

/// Those of the job and of all its runs, each as "bad-number:2:amount:five": the code, line, column and value.
/// A warning has "?" in front.
Lines faultsOf(const JobResult& result);
Lines codesOf(const JobResult& result);
/// "read 3, added 2, held 1": those that are not zero.
QString countsSummary(const RowCounts& counts);
std::string encoded(std::string_view text, const char* encoding);

/// A mapping of T01<date>.txt to the table `item`. `fields` are names with commas between them; `source` joins the
/// [source] table, and `rest` follows the columns.
std::string itemMapping(std::string_view fields, const std::string& columns, const std::string& source = {},
                        const std::string& rest = {});

/// A site on which mappings and corrections are tried.
class Trial : public TestSite {
public:
    using TestSite::TestSite;

    /// Saves the mapping, and makes the tables that it lacks.
    void map(const std::string& mapping, const std::string& name = "T01") const;
    void execute(std::initializer_list<std::string> statements) const;
    /// Imports a packet from outside the inbox, so that a refused one is in no later one's way.
    JobResult send(const TestPacket& packet, ImportOptions options = {}, const std::string& name = {}) const;
    /// A packet of one file, for `itemMapping`.
    JobResult sendItems(const std::string& text, const ImportOptions& options = {},
                        const std::string& day = "20140609") const;
    JobResult undo(const JobResult& import, bool dryRun = false) const;
    /// The files in the picture store, without the runs' records.
    Lines scans() const;
    /// Every row but the ledger's, and every scan with its digest.
    Lines archive() const;
    /// Every file of the site with its digest.
    Lines bytes() const;
};

} // namespace arcferry::test
