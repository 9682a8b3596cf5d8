#include "core/jobs/SamplePacket.h"

#include "core/base/Clock.h"
#include "core/base/Text.h"
#include "core/formats/SamplePage.h"
#include "core/formats/archive/ZipWriter.h"
#include "core/rules/Checks.h"

#include <random>

namespace arcferry {

namespace {

/// Per hundred records. Loans come before the changes that refer to them.
constexpr std::pair<std::string_view, int> Shares[]{{"D02", 40}, {"L08", 25}, {"L04", 10}, {"L09", 10}, {"L10", 3},
                                                    {"L11", 3},  {"L12", 3},  {"L13", 2},  {"L14", 2},  {"L15", 2}};
constexpr std::array<std::string_view, 4> Papers{"申请表", "身份证复印件", "借款合同", "不动产权证"};
constexpr std::array<std::string_view, 8> Surnames{"王", "李", "张", "刘", "陈", "杨", "赵", "欧阳"};
constexpr std::array<std::string_view, 16> Syllables{"安", "博", "晨", "丹", "峰", "华", "佳", "兰",
                                                     "宁", "清", "瑞", "思", "文", "欣", "䶮", "𠮷"};

class Inventor {
public:
    Inventor(const Path& path, const SampleSpec& spec)
        : m_spec(spec), m_day(compactDay(spec.day.toString())), m_random(spec.seed), m_zip(path)
    {
    }

    void write(const std::vector<Mapping>& mappings)
    {
        int sharesSoFar = 0;
        for (const auto& [business, share] : Shares) {
            sharesSoFar += share;
            if (const auto mapping = std::ranges::find(mappings, business, &Mapping::name); mapping != mappings.end()) {
                writeRecords(*mapping, m_spec.rows * sharesSoFar / 100);
            }
        }
        writeScans();
        m_zip.finish();
    }

private:
    std::string marked(const std::string& lines) const { return m_spec.byteOrderMark ? "\xEF\xBB\xBF" + lines : lines; }
    std::int64_t below(std::int64_t bound)
    {
        return std::uniform_int_distribution<std::int64_t>(0, bound - 1)(m_random);
    }
    std::string digits(std::size_t count) { return zeroPadded(below(1'000'000'000'000), 12).substr(0, count); }
    std::string pick(std::span<const std::string_view> words)
    {
        return std::string(words[static_cast<std::size_t>(below(std::ssize(words)))]);
    }
    std::string givenName() { return pick(Syllables) + pick(Syllables); }

    /// Its region, 99, does not exist, so the number is nobody's.
    std::string residentId()
    {
        std::string id = "99" + digits(4) + compactDay(m_spec.day.plusDays(Decimal(-7000 - below(15'000))).toString()) +
                         digits(3) + "X";
        for (char check = '0'; !isResidentId(id); ++check) {
            id.back() = check;
        }
        return id;
    }

    std::string text(const std::string& business, const MappedColumn& column, const ColumnType& type)
    {
        const std::string& name = column.name;
        if (column.sensitive) {
            return residentId();
        }
        if (name == "dkzh") {
            return business == "L08" || m_loans.empty() ? m_loans.emplace_back(digits(12))
                                                        : m_loans[static_cast<std::size_t>(below(std::ssize(m_loans)))];
        }
        if (name.ends_with("xm") || name == "xingming") {
            return pick(Surnames) + givenName();
        }
        if (name == "dwmc" || name.ends_with("fwzl")) {
            return name == "dwmc" ? "示例市" + givenName() + "有限公司"
                                  : "示例市中心区" + givenName() + "路" + std::to_string(1 + below(300)) + "号";
        }
        return type.length == 2  ? "01"
               : name == "hbjny" ? m_day.substr(0, 6)
                                 : digits(static_cast<std::size_t>(type.length.value_or(12)));
    }

    std::string value(const std::string& business, const MappedColumn& column)
    {
        const ColumnType type = column.type.value_or(ColumnType());
        if (type.isDate()) {
            return m_spec.day.plusDays(Decimal(column.name == "ywrq" ? 0 : -below(3000))).toString();
        }
        if (!type.isNumber()) {
            return text(business, column, type);
        }
        if (type.scale == 0) {
            return column.name == "ydkqs" ? "240" : business == "L13" ? "300" : "120";
        }
        return type.scale == 2 ? std::to_string(below(800'000)) + "." + digits(2) : "0.0325000";
    }

    void writeRecords(const Mapping& mapping, std::int64_t upTo)
    {
        std::string lines;
        while (std::ssize(m_dossiers) < upTo) {
            const std::int64_t number = std::ssize(m_dossiers) + m_spec.firstNumber;
            lines += m_dossiers.emplace_back(mapping.name + m_day + zeroPadded(number, 7)) + "," + m_day.substr(2) +
                     zeroPadded(number, 9);
            for (const MappedColumn& column : std::span(mapping.columns).subspan(2)) {
                lines += "," + (column.required || below(20) > 0 ? value(mapping.name, column) : "");
            }
            lines += "\r\n";
        }
        if (!lines.empty()) {
            m_zip.add(mapping.name + m_day + ".txt", marked(lines), ZipWriter::Packing::Deflated);
        }
    }

    /// A dossier's pages are spread evenly over the kinds of paper.
    void writeScans()
    {
        const std::int64_t dossiers = std::min<std::int64_t>(
            std::ssize(m_dossiers), (m_spec.scans - 1 + m_spec.scansPerDossier) / m_spec.scansPerDossier);
        std::string summary;
        std::string detail;
        std::vector<std::string> names;
        for (std::int64_t paper = 0, papers = dossiers * std::ssize(Papers); paper < papers; ++paper) {
            const std::string& dossier =
                m_dossiers[static_cast<std::size_t>(paper / std::ssize(Papers) * std::ssize(m_dossiers) / dossiers)];
            const std::string code = zeroPadded(paper % std::ssize(Papers) + 1, 2);
            const std::string start = joined({dossier, dossier.substr(0, 3), code, ""}, ",");
            const std::int64_t pages = m_spec.scans * (paper + 1) / papers - std::ssize(names);
            summary += start + std::string(Papers.at(static_cast<std::size_t>(paper) % Papers.size())) + "," +
                       std::to_string(pages) + "\r\n";
            for (std::int64_t page = 1; page <= pages; ++page) {
                const std::string file = code + zeroPadded(page, 3) + ".jpg";
                detail.append(start).append(std::to_string(page)).append(",").append(file).append("\r\n");
                names.push_back(joined({dossier, file}, "/"));
            }
        }
        m_zip.add("ScanFliesNum.txt", marked(summary), ZipWriter::Packing::Deflated);
        m_zip.add("ScanFiles.txt", std::move(detail), ZipWriter::Packing::Deflated);
        writePages(names);
    }

    void writePages(const std::vector<std::string>& names)
    {
        constexpr std::uint32_t Designs = 8;
        std::vector<std::string> pages;
        for (std::size_t at = 0; at < names.size(); ++at) {
            if (at < Designs) {
                pages.push_back(samplePage(m_spec.pageWidth, m_spec.seed * Designs + static_cast<std::uint32_t>(at)));
            }
            m_zip.add(names[at], withComment(pages[at % Designs], names[at]),
                      m_spec.deflateScans ? ZipWriter::Packing::Deflated : ZipWriter::Packing::Stored);
        }
    }

    const SampleSpec& m_spec;
    std::string m_day;
    std::mt19937 m_random;
    ZipWriter m_zip;
    std::vector<std::string> m_dossiers;
    std::vector<std::string> m_loans;
};

} // namespace

std::string SampleSpec::fileName() const
{
    return sender + compactDay(day.toString()) + ".zip";
}

Path writeSamplePacket(const Path& folder, const SampleSpec& spec, const std::vector<Mapping>& mappings)
{
    Path path = folder / spec.fileName();
    Inventor(path, spec).write(mappings);
    return path;
}

} // namespace arcferry
