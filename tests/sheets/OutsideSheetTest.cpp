#include "core/base/FileSystem.h"
#include "tests/sheets/Sheets.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace arcferry::test {

namespace {

using Cells = std::map<QString, QString>;

QJsonDocument readJson(const Path& path)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(readFile(path)));
}

QString expectedText(const QJsonObject& cell)
{
    const QString type = cell["type"].toString();
    const QJsonValue value = cell["value"];
    if (type == "duration") {
        const int seconds = value.toInt();
        return QString::asprintf("%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    return type == "number"     ? QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest)
           : type == "bool"     ? value.toVariant().toString().toUpper()
           : type == "datetime" ? value.toString().replace(u'T', u' ').remove(" 00:00:00")
           : type == "error"    ? "error-cell " + value.toString()
                                : value.toString();
}

/// Each column is read alone, since a row with a fault is left out.
Cells cellsRead(SheetFile& file)
{
    Cells cells;
    const std::vector<std::size_t>& positions = file.layout().header.positions;
    for (std::size_t column = 0; column < positions.size(); ++column) {
        const QString letters = toQString(columnLetters(positions[column]));
        ColumnKinds kinds(positions.size());
        kinds[column] = ColumnType::Kind::Text;
        FaultList faults;
        for (const Batch& batch : readAll(*file.rows(faults, kinds))) {
            for (std::size_t index = 0; index < batch.size(); ++index) {
                if (const Cell& cell = batch.row(index)[column]) {
                    cells[letters + toQString(batch.origins[index].line)] = toQString(*cell).remove(" 00:00:00");
                }
            }
        }
        for (const Fault& fault : faults.kept()) {
            if (!fault.warning) {
                cells[letters + toQString(fault.line)] = toQString(fault.name()) + " " + toQString(fault.value);
            }
        }
    }
    return cells;
}

QString listed(const Cells& cells)
{
    QString list;
    for (const auto& [name, text] : cells) {
        list += name + "=" + text + "\n";
    }
    return list;
}

} // namespace

/// Files that real programs saved, against what other readers find in them.
class OutsideSheetTest : public QObject {
    Q_OBJECT

    static void addFiles(const Path& folder)
    {
        QTest::addColumn<Path>("path");
        const std::vector<Path> files = filesIn(folder);
        QVERIFY(!files.empty());
        for (const Path& path : files) {
            if (path.extension() != ".json") {
                QTest::newRow(path.filename().c_str()) << path;
            }
        }
    }

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_CORPUS(); }

    void workbooks_data() { addFiles(corpusFolder() / "spreadsheets"); }

    void workbooks()
    {
        QFETCH(Path, path);
        if (path.extension() == ".xls" && QStandardPaths::findExecutable("ssconvert").isEmpty()) {
            QSKIP("ssconvert is not installed");
        }
        const QJsonArray sheets = readJson(path.string() + ".expected.json")["sheets"].toArray();
        QVERIFY(!sheets.isEmpty());
        for (const QJsonValue sheet : sheets) {
            const SheetOptions options{.sheet = sheet["name"].toString().toStdString(), .headerRow = 0};
            const QJsonObject cells = sheet["cells"].toObject();
            if (cells.isEmpty()) {
                QCOMPARE(readTable(path, options), "empty-sheet");
                continue;
            }
            Cells expected;
            for (const QString& name : cells.keys()) {
                expected[name] = expectedText(cells[name].toObject());
            }
            const RunControl control;
            SheetFile file(path, options, control);
            QCOMPARE(listed(cellsRead(file)), listed(expected));
        }
    }

    void textFiles_data() { addFiles(corpusFolder() / "csv-spectrum" / "csvs"); }

    void textFiles()
    {
        QFETCH(Path, path);
        const RunControl control;
        SheetFile file(path, {}, control);
        FaultList faults;
        QJsonArray rows;
        for (const Batch& batch : readAll(*file.rows(faults))) {
            for (const Row cells : batch.rows()) {
                QJsonObject object;
                for (std::size_t column = 0; column < cells.size(); ++column) {
                    object[toQString(file.header()[column])] = toQString(cells[column].value_or("NULL"));
                }
                rows << object;
            }
        }
        QCOMPARE(
            rows,
            readJson(corpusFolder() / "csv-spectrum" / "json" / path.filename().replace_extension("json")).array());
    }
};

ARCFERRY_TEST(OutsideSheetTest);

} // namespace arcferry::test

#include "OutsideSheetTest.moc"
