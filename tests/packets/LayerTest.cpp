#include "tests/packets/Observations.h"
#include "tests/support/ServerProcess.h"

#include <QRegularExpression>

namespace arcferry::test {

namespace {

/// From the bottom up. A folder includes only from itself and from lower layers.
const QList<QStringList> Layers{{"core/base/"},
                                {"core/rows/"},
                                {"core/formats/"},
                                {"core/rules/", "core/database/"},
                                {"core/packet/", "core/store/", "core/changes/", "core/transport/"},
                                {"core/site/"},
                                {"core/jobs/"},
                                {"ui/"},
                                {"app/"}};

std::pair<qsizetype, QString> layerOf(const QString& file)
{
    for (qsizetype layer = 0; layer < Layers.size(); ++layer) {
        for (const QString& folder : Layers[layer]) {
            if (file.startsWith(folder)) {
                return {layer, folder};
            }
        }
    }
    return {Layers.size(), {}};
}

bool mayInclude(const QString& file, const QString& included)
{
    const auto [layer, folder] = layerOf(file);
    return !folder.isEmpty() && !included.contains("..") &&
           (included.startsWith(folder) || layerOf(included).first < layer);
}

/// Each as "file included".
QStringList includesMatching(const QString& pattern)
{
    const QRegularExpression include(R"(^\s*#\s*include\s*)" + pattern, QRegularExpression::MultilineOption);
    QStringList found;
    for (const char* top : {"app", "core", "ui"}) {
        for (const QString& file : filesBelow(Path(ARCFERRY_SOURCE) / top)) {
            const QString text = toQString(readFile(Path(ARCFERRY_SOURCE) / top / file.toStdString()));
            for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                found << top + ("/" + file) + " " + match.captured(1);
            }
        }
    }
    return found;
}

} // namespace

class LayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRuleTellsUpFromDown()
    {
        QVERIFY(mayInclude("core/jobs/A.cpp", "core/base/B.h"));
        QVERIFY(!mayInclude("core/base/A.cpp", "core/rows/B.h"));
        QVERIFY(!mayInclude("core/rules/A.cpp", "core/database/B.h"));
        QVERIFY(!mayInclude("core/unplaced/A.cpp", "core/base/B.h"));
    }

    void noIncludePointsUp()
    {
        QStringList includes = includesMatching("(?|\"([^\"]+\\.h)\"|<((?:app|core|ui|tests)/[^>]+)>)");
        QVERIFY(includes.contains("core/jobs/Import.cpp core/jobs/Import.h"));
        includes.removeIf(
            [](const QString& line) { return mayInclude(line.section(u' ', 0, 0), line.section(u' ', 1)); });
        QCOMPARE(includes.join(u'\n'), "");
    }

    void coreAndCommandLineIncludeNoGui()
    {
        const QStringList includes = includesMatching("<(Q[^>]+)>").filter(QRegularExpression("^(core/|app/[Cc]li)"));
        QVERIFY(!includes.isEmpty());
        // Only a module that is linked has its own folder searched, so any other is reached by its folder's name.
        QCOMPARE(includes.filter(QRegularExpression(" Qt(Gui|Widgets|Charts|OpenGL|Svg)")).join(u'\n'), "");
    }

    void theCommandLineLoadsNoGui()
    {
        const QString libraries = outputOf("ldd", {cliPath()});
        QVERIFY(libraries.contains("libQt6Core"));
        QVERIFY2(!libraries.contains(QRegularExpression("libQt6(Gui|Widgets)")), qPrintable(libraries));
    }
};

ARCFERRY_TEST(LayerTest);

} // namespace arcferry::test

#include "LayerTest.moc"
