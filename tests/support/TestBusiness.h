#pragma once

#include "core/jobs/send/Send.h"
#include "tests/support/TestSite.h"

namespace arcferry::test {

/// A business system with contributions and their papers, and a site that is set to send them as SY07. A query joins
/// each contribution to its employer.
class TestBusiness {
public:
    TestBusiness(const TestSite& site, const std::string& to);

    void add(const std::string& dossier, int pages = 1, const std::string& day = "2014-06-09") const;
    /// `padding` makes its file larger.
    void addPage(const std::string& dossier, std::size_t padding = 0) const;
    void setAmount(const std::string& dossier, const std::string& amount) const;
    void run(const std::string& sql) const { queryRows(database(), sql); }
    Path database() const { return m_site.scratch() / "business.db"; }
    Path scan(const std::string& dossier, int page) const;

    JobResult send(const SendOptions& options = {}) const;
    /// The packets that have no receipt yet.
    QStringList outbox() const;

    /// Each row, summary and page, the last with the digest of its file.
    QStringList content() const;
    /// The same, of what an archive holds of this business.
    static QStringList contentOf(const TestSite& archive);

private:
    const TestSite& m_site;
};

} // namespace arcferry::test
