#include "tests/support/TestBusiness.h"

#include "core/base/Digest.h"
#include "core/base/Text.h"
#include "core/base/TomlTable.h"
#include "tests/support/TestPacket.h"

#include <QRegularExpression>

namespace arcferry::test {

namespace {

const std::string Contributions = "SELECT p.*, e.dwmc FROM payment p JOIN employer e ON e.dwzh = p.dwzh";

/// Dossiers that other senders brought begin with "A".
QStringList contentIn(const Path& database, const std::string& contributions, const std::string& path, const Path& root)
{
    const std::string ours = " WHERE gdh NOT LIKE 'A%'";
    QStringList lines = queryRows(database, "SELECT gdh, ywrq, dwmc, xingming, hbjny, printf('%.2f', fse) FROM " +
                                                contributions + ours) +
                        queryRows(database, "SELECT gdh, bm, mc, sl FROM scan_summary" + ours);
    for (const QString& page : queryRows(database, "SELECT gdh, bm, yh, " + path + " FROM scan_detail" + ours)) {
        lines << page.section(u'|', 0, 2) + "|" + toQString(Sha256::ofFile(root / page.section(u'|', 3).toStdString()));
    }
    lines.sort();
    return lines;
}

} // namespace

TestBusiness::TestBusiness(const TestSite& site, const std::string& to) : m_site(site)
{
    writeFile(database(), "");
    run("CREATE TABLE employer (dwzh TEXT PRIMARY KEY, dwmc TEXT)");
    run("INSERT INTO employer VALUES ('0042', '示例, \"一\"厂')");
    run("CREATE TABLE payment (gdh TEXT, ywlsh TEXT, ywrq DATE, dwzh TEXT, grzh TEXT, xingming TEXT, zjlx TEXT, "
        "zjhm TEXT, ywmxlx TEXT, hbjny TEXT, fse TEXT, serial INTEGER)");
    run("CREATE TABLE scan_summary (gdh TEXT, ywlx TEXT, bm TEXT, mc TEXT, sl INTEGER, PRIMARY KEY (gdh, bm))");
    run("CREATE TABLE scan_detail (gdh TEXT, ywlx TEXT, bm TEXT, yh INTEGER, wjm TEXT)");
    writeFile(site.folder() / "sending.toml",
              "format = 1\nsender = 'SY07'\nsource = 'sqlite:../business.db'\nscans = '../papers/{gdh}/{wjm}'\nto = " +
                  tomlString(to) + "\n[input.D02]\nquery = '" + Contributions +
                  "'\nday = 'ywrq'\n[input.ScanFliesNum]\ntable = 'scan_summary'\n"
                  "[input.ScanFiles]\ntable = 'scan_detail'\n");
}

void TestBusiness::add(const std::string& dossier, int pages, const std::string& day) const
{
    run("INSERT INTO payment VALUES ('" + dossier + "', '0001', '" + day +
        "', '0042', '000417', '张三', '03', 'E1234567', '01', NULL, '100.10', "
        "(SELECT count(*) + 1 FROM payment))");
    for (int page = 0; page < pages; ++page) {
        addPage(dossier);
    }
}

void TestBusiness::addPage(const std::string& dossier, std::size_t padding) const
{
    const QString page = queryRows(database(), "INSERT INTO scan_summary VALUES ('" + dossier +
                                                   "', 'D02', '01', '申请表', 1) "
                                                   "ON CONFLICT DO UPDATE SET sl = sl + 1 RETURNING sl")
                             .front();
    const Path file = scan(dossier, page.toInt());
    run("INSERT INTO scan_detail VALUES ('" + dossier + "', 'D02', '01', " + page.toStdString() + ", '" +
        file.filename().string() + "')");
    writeFile(file, TestPacket::scan(dossier + page.toStdString()) + std::string(padding, 'x'));
}

void TestBusiness::setAmount(const std::string& dossier, const std::string& amount) const
{
    run("UPDATE payment SET fse = '" + amount + "' WHERE gdh = '" + dossier + "'");
}

Path TestBusiness::scan(const std::string& dossier, int page) const
{
    return m_site.scratch() / "papers" / dossier / (std::to_string(page) + ".jpg");
}

JobResult TestBusiness::send(const SendOptions& options) const
{
    RunControl control;
    return sendPackets(m_site.folder(), options, control);
}

QStringList TestBusiness::outbox() const
{
    return filesBelow(m_site.folder() / "outbox").filter(QRegularExpression("^SY07[^/]*zip$"));
}

QStringList TestBusiness::content() const
{
    return contentIn(database(), "(" + Contributions + ")", "gdh || '/' || wjm", m_site.scratch() / "papers");
}

QStringList TestBusiness::contentOf(const TestSite& archive)
{
    return contentIn(archive.folder() / "archive.db", "contribution", "stored_path", archive.folder() / "store");
}

} // namespace arcferry::test
