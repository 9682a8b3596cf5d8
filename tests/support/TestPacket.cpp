#include "tests/support/TestPacket.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/formats/SamplePage.h"
#include "core/formats/archive/ZipWriter.h"

namespace arcferry::test {

std::string TestPacket::contribution(const std::string& dossier, const std::string& amount, const std::string& name)
{
    return dossier + ",1,2014-06-09,2001,示例有限公司,3001," + name + ",01,990101199003071237,01,201406," + amount +
           "\r\n";
}

std::string TestPacket::loan(const std::string& dossier, const std::string& account)
{
    return dossier + ",1,2014-06-09,HT01," + account +
           ",李四,01,990101199003071237,300000.00,240,0.0325000,01,102,示例路1号\r\n";
}

std::string TestPacket::scan(const std::string& label)
{
    static const std::string page = samplePage(64, 1);
    return withComment(page, label);
}

TestPacket& TestPacket::addContribution(const std::string& dossier, const std::string& amount)
{
    members["D02" + day + ".txt"] += contribution(dossier, amount);
    return *this;
}

TestPacket& TestPacket::addLoan(const std::string& dossier, const std::string& account)
{
    members["L08" + day + ".txt"] += loan(dossier, account);
    return *this;
}

TestPacket& TestPacket::addPages(const std::string& dossier, int count, int firstPage, const std::string& paper)
{
    members["ScanFliesNum.txt"] += joined({dossier, "D02", paper, "申请表", std::to_string(count)}, ",") + "\r\n";
    for (int page = firstPage; page < firstPage + count; ++page) {
        const std::string file = paper + "-" + std::to_string(page) + ".jpg";
        members["ScanFiles.txt"] += joined({dossier, "D02", paper, std::to_string(page), file}, ",") + "\r\n";
        members[dossier + "/" + file] = scan(dossier + "/" + file);
    }
    return *this;
}

Path TestPacket::write(const Path& folder, const std::string& name) const
{
    Path path = folder / (name.empty() ? "SY01" + day + ".zip" : name);
    removeTree(path);
    ZipWriter zip(path);
    for (const auto& [member, bytes] : members) {
        zip.add(member, bytes, ZipWriter::Packing::Deflated);
    }
    zip.finish();
    return path;
}

} // namespace arcferry::test
