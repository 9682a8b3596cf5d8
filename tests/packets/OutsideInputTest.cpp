#include "core/base/Digest.h"
#include "core/packet/Inbox.h"
#include "tests/packets/Observations.h"

#include <QProcess>
#include <QScopeGuard>

#include <clocale>

namespace arcferry::test {

namespace {

QStringList readEntries(const Path& path)
{
    QStringList entries;
    // Of the names that are not declared as Unicode, those in zips come from Chinese Windows.
    const std::string encoding = path.extension() == ".zip" ? "GB18030" : "UTF-8";
    const auto archive = openArchive(packetsAt({path}).front().paths(), {.nameEncoding = encoding});
    archive->forEach([&](const Member& member, ByteSource& bytes) {
        std::string buffer(member.size + 1, '\0');
        entries << toQString(member.name + " " +
                             (member.kind == Member::Kind::File     ? Sha256::of(bytes.fill(buffer))
                              : member.kind == Member::Kind::Folder ? "directory"
                                                                    : "link"));
    });
    entries.sort();
    return entries;
}

QStringList expectedEntries(const Path& file)
{
    QStringList entries;
    for (const QJsonObject& entry : objectsOf(parseJson(readFile(file))["entries"])) {
        const QString type = entry["type"].toString();
        entries << entry["name"].toString() + " " +
                       (type == "file"          ? entry["sha256"].toString()
                        : type.endsWith("link") ? "link"
                                                : type);
    }
    entries.sort();
    return entries;
}

QStringList expectedRows(const QJsonObject& table)
{
    QStringList rows;
    for (const auto& row : table["rows"].toArray()) {
        QStringList values = row.toVariant().toStringList();
        std::ranges::replace(values, QString(""), QString("NULL"));
        rows << values.join(u'|');
    }
    rows.sort();
    return rows;
}

} // namespace

/// Input that shares no code with the product: archives from real packers, and packets from an outside generator.
class OutsideInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTheCorpus()
    {
        SKIP_WITHOUT_CORPUS();
        const Path folder = corpusFolder() / "archives";
        const QStringList listings = filesBelow(folder).filter(".expected.json");
        QVERIFY(!listings.isEmpty());
        const auto restore = qScopeGuard([] { std::setlocale(LC_ALL, ""); });
        for (const char* locale : {"C.UTF-8", "C"}) {
            QVERIFY(std::setlocale(LC_ALL, locale) != nullptr);
            for (const QString& listing : listings) {
                const Path file = folder / listing.toStdString();
                const auto entries = attempt([&] { return readEntries(folder / file.stem().stem()); });
                QCOMPARE(entries ? *entries : QStringList{listing + toQString(entries.error().sentence())},
                         expectedEntries(file));
            }
        }
    }

    void importsGeneratedPacketsExactly_data()
    {
        QTest::addColumn<QString>("encoding");
        QTest::newRow("UTF-8") << "UTF-8";
        QTest::newRow("GB18030") << "GB18030";
    }
    void importsGeneratedPacketsExactly()
    {
        if (qEnvironmentVariableIsEmpty("ARCFERRY_MAKE_PACKET")) {
            QSKIP("ARCFERRY_MAKE_PACKET does not name a generator.");
        }
        QFETCH(QString, encoding);
        const TestSite site({.encoding = encoding.toStdString()});
        const Path listing = site.scratch() / "expected.json";
        QCOMPARE(QProcess::execute(qEnvironmentVariable("ARCFERRY_MAKE_PACKET"),
                                   {site.inbox().c_str(), "--rows", "5000", "--scans", "200", "--encoding", encoding,
                                    "--expected", listing.c_str()}),
                 0);
        QCOMPARE(site.cli({"import"}, {"LC_ALL=C", "TZ=Asia/Shanghai"}).exitCode, 0);
        const QJsonObject expected = parseJson(readFile(listing));
        const QJsonObject tables = expected["tables"].toObject();
        QCOMPARE(tables.size(), 12);
        for (const QString& name : tables.keys()) {
            const QString columns = tables[name]["columns"].toVariant().toStringList().join(u',');
            QStringList rows = site.query(("SELECT " + columns + " FROM " + name).toStdString());
            rows.sort();
            QCOMPARE(rows, expectedRows(tables[name].toObject()));
        }
        for (const QString& row : site.query("SELECT gdh || '/' || wjm, sha256, stored_path FROM scan_detail")) {
            const QStringList values = row.split(u'|');
            QCOMPARE(values[1], expected["sha256"][values[0]].toString());
            QCOMPARE(toQString(Sha256::ofFile(site.folder() / "store" / values[2].toStdString())), values[1]);
        }
        QCOMPARE(storedScans(site).size(), 200);
    }
};

ARCFERRY_TEST(OutsideInputTest);

} // namespace arcferry::test

#include "OutsideInputTest.moc"
