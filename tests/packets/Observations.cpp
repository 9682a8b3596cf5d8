#include "tests/packets/Observations.h"

#include "core/base/Digest.h"

namespace arcferry::test {

TestPacket usualPacket(const std::string& day)
{
    TestPacket packet{day};
    packet.addContribution("A" + day).addContribution("B" + day, "9999.99").addLoan("C" + day);
    return packet.addPages("A" + day, 2).addPages("B" + day, 1);
}

JobResult importMembers(const TestSite& site, const RawMembers& members, const QString& container)
{
    deliver(pack(container, members), site.inbox());
    return site.import();
}

JobResult importPacket(const TestSite& site, const TestPacket& packet)
{
    packet.write(site.inbox());
    return site.import();
}

QString outcomes(const JobResult& result)
{
    QStringList names;
    for (const RunReport& run : result.runs) {
        names << toQString(outcomeName(run.outcome));
    }
    return names.join(", ");
}

QStringList errors(const JobResult& result)
{
    std::vector<Fault> faults = result.faults;
    for (const RunReport& run : result.runs) {
        std::ranges::remove_copy_if(run.faults, std::back_inserter(faults), &Fault::warning);
    }
    QStringList lines;
    for (const Fault& fault : faults) {
        const std::string line = fault.line > 0 ? ":" + std::to_string(fault.line) : "";
        lines << toQString(std::string(fault.name()) + " " + fault.file + line + " " + fault.column).trimmed();
    }
    return lines;
}

QStringList storedScans(const TestSite& site)
{
    QStringList files = filesBelow(site.folder() / "store");
    files.removeIf([](const QString& file) { return file.startsWith(u'.'); });
    return files;
}

QStringList archived(const TestSite& site)
{
    QStringList rows = site.query("SELECT gdh, xingming, fse FROM contribution") +
                       site.query("SELECT gdh, dkzh FROM loan") + site.query("SELECT gdh, bm, sl FROM scan_summary") +
                       site.query("SELECT gdh, bm, yh, wjm, sha256 FROM scan_detail");
    for (const QString& file : storedScans(site)) {
        rows << file.section(u'/', 2) + " " + toQString(Sha256::ofFile(site.folder() / "store" / file.toStdString()));
    }
    rows.sort();
    return rows;
}

QString flag(const TestSite& site)
{
    return isPresent(site.inbox() / "DataFlag.txt") ? site.read("inbox/DataFlag.txt") : QString();
}

void ageInbox(const TestSite& site)
{
    for (const Path& file : filesIn(site.inbox())) {
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - std::chrono::hours(24));
    }
}

} // namespace arcferry::test
