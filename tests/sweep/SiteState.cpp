#include "tests/sweep/SiteState.h"

#include "core/base/Digest.h"
#include "core/base/FileSystem.h"
#include "core/base/Json.h"
#include "core/packet/Archive.h"
#include "tests/support/TestSite.h"
#include "tests/sweep/ServedArchive.h"

#include <QRegularExpression>

namespace arcferry::test {

namespace {

QString blanked(QString text)
{
    static const QRegularExpression runId(QStringLiteral(R"(\d{8}-\d{6}-[0-9a-f]{12})"));
    static const QRegularExpression time(QStringLiteral(R"(\d\d:\d\d:\d\d)"));
    return text.replace(runId, "RUN").replace(time, "TIME");
}

QString digestOf(const Path& file)
{
    return toQString(Sha256::ofFile(file));
}

QString membersOf(const Path& packet)
{
    QString members;
    openArchive({packet}, {.maxMembers = 100})->forEach([&](const Member& member, ByteSource& bytes) {
        BulkBuffer buffer;
        Sha256 digest;
        digest.add(bytes.fill(buffer.bytes()));
        members += toQString(member.name + " " + digest.finish() + " ");
    });
    return members;
}

/// What counts of a file's content. Some files hold times, or digests of texts with run ids in them.
QString essenceOf(const Path& file)
{
    const QString name = toQString(file.filename().string());
    if (name.endsWith(u".receipt.json")) {
        return parseJson(readFile(file))["outcome"].toString();
    }
    if (name.endsWith(u"_held.zip")) {
        return membersOf(file);
    }
    if (name == u"run.json") {
        return parseJson(readFile(file))["job"].toString();
    }
    const bool isText = name.endsWith(u".txt") || name.endsWith(u".csv") || name.endsWith(u".sha256");
    return isText ? toQString(readFile(file)) : digestOf(file);
}

/// An empty folder counts only if it is a run's: others, such as a day's, are used again.
void addEntries(const Path& site, const Path& top, QStringList& lines)
{
    const auto add = [&](const Path& path) {
        const QString name = blanked(toQString(path.lexically_relative(site).string()));
        if (!std::filesystem::is_directory(path)) {
            lines << name + ": " + blanked(essenceOf(path));
        } else if (name.contains(u"RUN")) {
            lines << name + "/";
        }
    };
    add(top);
    std::error_code noFolder;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(top, noFolder)) {
        add(entry.path());
    }
}

QStringList rowsInFile(const Path& file, const std::vector<std::string>& more)
{
    QStringList rows;
    SqliteConnection archive(file, false, std::chrono::seconds(10));
    const auto add = [&](const std::string& sql) { archive.run(sql, {}, [&](Row row) { rows << rowText(row); }); };
    add("PRAGMA integrity_check");
    archive.run("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'arcferry_ledger'", {}, [&](Row row) {
        const std::string table(row.front().value_or(""));
        add("SELECT '" + table + "', * FROM " + table);
    });
    std::ranges::for_each(more, add);
    return rows;
}

void addRows(const Path& site, const ServedArchive* served, QStringList& lines)
{
    // With run ids blanked, only the files' digests show that the rows and the files belong to the same run.
    const std::vector<std::string> more{
        "SELECT 'ledger', kind, sender, packet, packet_date, packet_digest, folder, undoes, row_count, scan_count, "
        "target_id FROM arcferry_ledger WHERE coalesce(kind, '') <> 'aborted'",
        "SELECT 'file', stored_path, sha256 FROM scan_detail",
        "SELECT 'file', '.runs/' || run_id || '/run.json', record_digest FROM arcferry_ledger "
        "WHERE record_digest IS NOT NULL"};
    for (const QString& row : served ? served->rows(joined(more, ";")) : rowsInFile(site / "archive.db", more)) {
        if (!row.startsWith(u"file|")) {
            lines << blanked(row);
        } else if (const Path file = site / "store" / row.section(u'|', 1, 1).toStdString();
                   !isPresent(file) || digestOf(file) != row.section(u'|', 2)) {
            lines << "missing or damaged: " + toQString(file.string());
        }
    }
}

} // namespace

QStringList archiveState(const Path& site, const ServedArchive* served)
{
    QStringList lines;
    addRows(site, served, lines);
    addEntries(site, site / "store", lines);
    lines.sort();
    return lines;
}

QStringList wholeState(const Path& site, const ServedArchive* served)
{
    static const QRegularExpression apart(QStringLiteral(R"(^(logs|mappings|journal\.db.*|archive\.db.*|.*lock)$)"));
    QStringList lines;
    addRows(site, served, lines);
    for (const auto& entry : std::filesystem::directory_iterator(site)) {
        if (!apart.match(toQString(entry.path().filename().string())).hasMatch()) {
            addEntries(site, entry.path(), lines);
        }
    }
    lines.sort();
    return lines;
}

QString difference(const QStringList& actual, const QStringList& expected)
{
    const auto surplus = [](const QStringList& more, const QStringList& less, const QString& label) {
        QStringList lines;
        std::ranges::set_difference(more, less, std::back_inserter(lines));
        QString text;
        for (const QString& line : lines.mid(0, 4)) {
            text += "\n  " + label + line.left(110).replace(u'\n', u' ');
        }
        return text;
    };
    return surplus(actual, expected, "extra:   ") + surplus(expected, actual, "missing: ");
}

} // namespace arcferry::test
