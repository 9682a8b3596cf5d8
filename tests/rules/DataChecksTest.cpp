#include "core/rules/Checks.h"
#include "tests/rules/Trial.h"

namespace arcferry::test {

namespace {

std::string checkedMapping(const std::string& type, const std::string& check)
{
    return itemMapping("id,v", "{ name = 'id', type = 'integer', key = true }, { name = 'v', type = '" + type + "' }",
                       {}, "[list.kinds.values]\n01 = 'one'\n[[check]]\ncolumn = 'v'\n" + check);
}

} // namespace

class DataChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refusesAsAnErrorAndLoadsAsAWarning_data()
    {
        for (const char* name : {"type", "check", "good", "bad", "code"}) {
            QTest::addColumn<QString>(name);
        }
        const std::array<const char*, 5> cases[]{
            {"text", "format = '\\d{3}'", "123", "1234", "bad-format"},
            {"text", "length = '2..3'", "张三丰", "张", "bad-length"},
            {"text", "length = '2'", "张三", "张三丰", "bad-length"},
            {"varchar(20 byte)", "length = '..6'", "张三", "张三a", "bad-length"},
            {"numeric(9,2)", "range = '-1..360'", "360", "360.01", "out-of-range"},
            {"date", "range = '2000-01-01..'", "2000/1/1", "1999-12-31", "out-of-range"},
            {"timestamp", "range = '..2030-12-31'", "2030-12-31 09:00", "2031-01-01", "out-of-range"},
            {"text", "not_null = true", "a", "", "required"},
            {"text", "list = 'kinds'", "01", "1", "unknown-code"},
            {"text", "reference = 'loan.dkzh'", "000417", "417", "unknown-reference"},
            {"text", "resident_id = true", "990101199003071237", "990101199003071238", "bad-resident-id"},
            {"integer", "expression = 'v > 9'", "10", "9", "inconsistent"},
            {"integer", "expression = '10 / v > 1'", "5", "0", "division-by-zero"},
            {"integer", "range = '1..'\nwhen = 'id > 1'", "0", "0", "out-of-range"},
            {"text", "reference = 'loan.dkzh'\nwhen = 'id > 1'", "x", "x", "unknown-reference"}};
        for (const auto& [type, check, good, bad, code] : cases) {
            QTest::newRow(QByteArray(check).simplified().constData()) << type << check << good << bad << code;
        }
    }

    void refusesAsAnErrorAndLoadsAsAWarning()
    {
        QFETCH(QString, type);
        QFETCH(QString, check);
        QFETCH(QString, good);
        QFETCH(QString, bad);
        QFETCH(QString, code);
        const Trial site;
        TestPacket packet = TestPacket().addLoan("A");
        // NULL passes every check but the one for it.
        packet.members["T0120140609.txt"] =
            QString("1,%1\n2,%2\n3,%3\n").arg(good, bad, code == u"required" ? good : "").toStdString();
        for (const bool warning : {false, true}) {
            site.map(checkedMapping(type.toStdString(), check.toStdString() + (warning ? "\nlevel = 'warning'" : "")));
            const JobResult result = site.send(packet);
            QCOMPARE(codesOf(result), Lines{(warning ? "?" : "") + code});
            QCOMPARE(faultsOf(result).front().section(u':', 1, 2), "2:v");
            QCOMPARE(result.exitCode(), warning ? 0 : 1);
            QCOMPARE(site.query("SELECT count(*) FROM item"), Lines{warning ? "3" : "0"});
        }
    }

    void aReferenceFindsTheArchivesRows()
    {
        const Trial site;
        site.map(checkedMapping("text", "reference = 'loan.dkzh'"));
        QCOMPARE(site.send(TestPacket().addLoan("A")).exitCode(), 0);
        QCOMPARE(faultsOf(site.sendItems("1,000417\n", {}, "20140610")), Lines());
    }

    void aReferenceFindsWhatItsOwnPacketHasStored()
    {
        const Trial site;
        site.map(checkedMapping("text", "reference = 'loan.dkzh'"));
        const TestPacket packet = TestPacket{"20140609", {{"T0120140609.txt", "1,000417\n2,417\n"}}}.addLoan("A");
        QCOMPARE(faultsOf(site.send(packet)), Lines{"unknown-reference:2:v:417"});
        site.execute({"CREATE TRIGGER bare AFTER INSERT ON loan BEGIN UPDATE loan SET dkzh = ltrim(dkzh, '0'); END"});
        QCOMPARE(faultsOf(site.send(packet)), Lines{"unknown-reference:1:v:000417"});
    }

    void aTableMayReferToItsOwnRowsInThePacket()
    {
        const Trial site;
        site.map(checkedMapping("integer", "reference = 'item.id'"));
        std::string text = "1,3000\n";
        for (int id = 2; id <= 3000; ++id) {
            text += std::to_string(id) + ",1\n";
        }
        QCOMPARE(faultsOf(site.sendItems(text + "3001,9999\n")), Lines{"unknown-reference:3001:v:9999"});
        QCOMPARE(faultsOf(site.sendItems(text)), Lines());
    }

    void aStoredNumberIsFoundBetweenShorterAndLongerOnes()
    {
        const Trial site;
        site.map(checkedMapping("text", "not_null = true"));
        QCOMPARE(faultsOf(site.sendItems("20,a\n")), Lines());
        const JobResult next = site.sendItems("9,b\n20,a\n100,c\n", {}, "20140610");
        QCOMPARE(countsSummary(next.runs.at(0).rows()), countsSummary({.read = 3, .added = 2, .unchanged = 1}));
    }

    void aKeyIsUniqueByItsValue()
    {
        const Trial site;
        site.map(checkedMapping("text", "not_null = true"));
        QCOMPARE(faultsOf(site.sendItems("1,a\n01,a\n,a\n")), (Lines{"duplicate-key:2:id:1", "required:3:id:"}));
    }

    void theCheckDigitCatchesEveryWrongDigit()
    {
        const std::string valid = "11010519491231002X";
        QVERIFY(isResidentId(valid));
        QVERIFY(isResidentId("11010519491231002x"));
        QVERIFY(isResidentId("110105491231002"));
        QVERIFY(!isResidentId(valid.substr(0, 17)));
        for (std::size_t at = 0; at < valid.size(); ++at) {
            for (char digit = '0'; digit <= '9'; ++digit) {
                QCOMPARE(isResidentId(std::string(valid).replace(at, 1, 1, digit)), valid[at] == digit);
            }
        }
    }

    void theProfileChecks_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("faults");
        const std::array<const char*, 3> cases[]{
            {"D02", "1,单位,2,张三,05,x,16,201406,-1", "unknown-code:zjlx unknown-code:ywmxlx"},
            {"D02", "1,单位,2,张三,01,990101199003071238,99,,1", "?bad-resident-id:zjhm"},
            {"D02", "1,单位,2,张三,03,E1234567,15,,1", ""},
            {"L08", "H,1,张三,01,990101199003071238,0,360,1,04,,", "?bad-resident-id:jkrzjh"},
            {"L08", "H,1,张三,99,x,-1,361,1.1,05,,",
             "out-of-range:htdkje out-of-range:dkqs out-of-range:jkhtll unknown-code:dkhkfs"},
            {"L09", "H,000417,20140609,-1,-1", "out-of-range:hsbjze out-of-range:hslxze"},
            {"L10", "H,9,101,102,1", "?unknown-reference:dkzh"},
            {"L11", "H,000417,张三,李四,12", "?bad-resident-id:jkrzjh"},
            {"L12", "H,000417,120,60,20200101,1", ""},
            {"L12", "H,000417,120,120,20200101,1", "inconsistent:dkqs"},
            {"L13", "H,000417,60,120,20200101,1", ""},
            {"L13", "H,000417,120,60,20200101,-1", "out-of-range:dkye inconsistent:dkqs"},
            {"L14", "H,000417,张三,李四,12", "?bad-resident-id:dyrsfzh"},
            {"L15", "H,000417,1,2,路,-1", "out-of-range:dywpgjz"}};
        for (const auto& [file, fields, faults] : cases) {
            QTest::addRow("%s %s", file, fields) << file << fields << faults;
        }
    }

    void theProfileChecks()
    {
        QFETCH(QString, file);
        QFETCH(QString, fields);
        QFETCH(QString, faults);
        TestPacket packet = TestPacket().addLoan("A");
        packet.members[file.toStdString() + "20140609.txt"] += "B,1,20140609," + fields.toStdString();
        Lines found = faultsOf(Trial().send(packet));
        for (QString& fault : found) {
            fault = fault.section(u':', 0, 0) + u':' + fault.section(u':', 2, 2);
        }
        Lines expected = faults.split(u' ', Qt::SkipEmptyParts);
        found.sort();
        expected.sort();
        QCOMPARE(found, expected);
    }
};

ARCFERRY_TEST(DataChecksTest);

} // namespace arcferry::test

#include "DataChecksTest.moc"
