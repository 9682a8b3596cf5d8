#include "tests/support/TestProgram.h"

#include <QDirIterator>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace arcferry::test {

namespace {

constexpr const char* Catalogue = ARCFERRY_SOURCE "/translations/arcferry_zh_CN.ts";

struct Entry {
    QString context;
    QString source;
    QString comment;
    QString translation;
    bool finished = false;

    QString name() const { return context + ": " + source + (comment.isEmpty() ? "" : " (" + comment + ")"); }
};

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QList<Entry> entriesOf(const QString& path)
{
    QList<Entry> entries;
    Entry entry;
    QXmlStreamReader xml(contentOf(path));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            entry.context = xml.readElementText();
        } else if (xml.name() == u"source") {
            entry.source = xml.readElementText();
            entry.comment.clear();
        } else if (xml.name() == u"comment") {
            entry.comment = xml.readElementText();
        } else if (xml.name() == u"translation") {
            entry.finished = !xml.attributes().hasAttribute("type");
            // Chinese has one plural form, so the text of a child is the whole translation.
            entry.translation = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
            entries << entry;
        }
    }
    return xml.hasError() ? QList<Entry>() : entries;
}

QStringList sortedMatches(const QString& text, const char* pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    return found;
}

QString namesWhere(const QList<Entry>& entries, const std::function<bool(const Entry&)>& isWrong)
{
    QString names;
    for (const Entry& entry : entries) {
        names += isWrong(entry) ? "\n" + entry.name() : "";
    }
    return names;
}

QString namesOnlyIn(const QList<Entry>& entries, const QList<Entry>& others)
{
    QSet<QString> known;
    for (const Entry& other : others) {
        known << other.name();
    }
    return namesWhere(entries, [&](const Entry& entry) { return !known.contains(entry.name()); });
}

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY(!m_entries.isEmpty()); }

    void everyEntryIsTranslated()
    {
        const QString wrong =
            namesWhere(m_entries, [](const Entry& entry) { return !entry.finished || entry.translation.isEmpty(); });
        QVERIFY2(wrong.isEmpty(), qUtf8Printable(wrong));
    }

    void translationsKeep_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::newRow("placeholders") << QByteArray(R"(%L?[\dn])");
        QTest::newRow("a mnemonic") << QByteArray(R"(&(?=\w))");
        QTest::newRow("command-line options") << QByteArray(R"(--[a-z-]+)");
        QTest::newRow("the ellipsis that promises a dialog") << QByteArray("…$");
    }

    void translationsKeep()
    {
        QFETCH(const QByteArray, pattern);
        const QString wrong = namesWhere(m_entries, [&](const Entry& entry) {
            return sortedMatches(entry.source, pattern) != sortedMatches(entry.translation, pattern);
        });
        QVERIFY2(wrong.isEmpty(), qUtf8Printable(wrong));
    }

    void matchesTheSources()
    {
        const QTemporaryDir scratch;
        const QString copy = scratch.filePath("arcferry_zh_CN.ts");
        QVERIFY(QFile::copy(Catalogue, copy));
        QVERIFY(QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner));
        QProcess lupdate;
        lupdate.setWorkingDirectory(ARCFERRY_SOURCE);
        lupdate.start(ARCFERRY_LUPDATE, {"-I", ".", "-no-obsolete", "app", "core", "ui", "-ts", copy});
        QVERIFY(lupdate.waitForFinished(-1));
        QCOMPARE(lupdate.exitStatus(), QProcess::NormalExit);
        QVERIFY2(lupdate.exitCode() == 0, lupdate.readAllStandardError());

        const QList<Entry> current = entriesOf(copy);
        const QString missing = namesOnlyIn(current, m_entries);
        QVERIFY2(missing.isEmpty(), qUtf8Printable("Build update_translations, and translate:" + missing));
        const QString stale = namesOnlyIn(m_entries, current);
        QVERIFY2(stale.isEmpty(), qUtf8Printable("Build update_translations, to drop:" + stale));
    }

    /// Without the macro, tr() looks in the base class's context, and the text stays English.
    void everyContextIsAClassWithItsOwnTr()
    {
        const QRegularExpression declaration(R"(class (\w+)[^;{]*\{\s*(?:Q_OBJECT|Q_DECLARE_TR_FUNCTIONS))");
        QStringList contexts{"QObject", "Fault", "Setting"};
        for (QDirIterator files(ARCFERRY_SOURCE "/ui", {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString code = QString::fromUtf8(contentOf(files.next()));
            for (const QRegularExpressionMatch& match : declaration.globalMatch(code)) {
                contexts << "arcferry::ui::" + match.captured(1);
            }
        }
        const QString wrong =
            namesWhere(m_entries, [&](const Entry& entry) { return !contexts.contains(entry.context); });
        QVERIFY2(wrong.isEmpty(), qUtf8Printable(wrong));
    }

private:
    QList<Entry> m_entries = entriesOf(Catalogue);
};

ARCFERRY_TEST(CatalogueTest);

} // namespace arcferry::test

#include "CatalogueTest.moc"
