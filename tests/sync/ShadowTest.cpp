// The shadow against a plain map, and its file against damage.

#include "core/changes/Shadow.h"
#include "core/base/FileSystem.h"
#include "tests/support/TestProgram.h"
#include "tests/support/TestSite.h"

#include <rapidcheck.h>

using namespace arcferry;
using namespace arcferry::test;

namespace {

using Change = Shadow::Change;

/// Many share their lower half, by which the index goes.
RowDigest digest(int number)
{
    return {static_cast<std::uint64_t>(number), static_cast<std::uint64_t>(number % 7)};
}

std::multiset<int> numbersOf(const std::vector<RowDigest>& digests)
{
    std::multiset<int> numbers;
    std::ranges::for_each(digests, [&](const RowDigest& one) { numbers.insert(static_cast<int>(one.high)); });
    return numbers;
}

std::vector<int> someNumbers(int limit)
{
    std::vector<int> numbers = *rc::gen::container<std::vector<int>>(rc::gen::resize(100, rc::gen::inRange(0, limit)));
    // Most passes have the order of the one before.
    if (*rc::gen::arbitrary<bool>()) {
        std::ranges::sort(numbers);
    }
    return numbers;
}

} // namespace

class ShadowTest : public QObject {
    Q_OBJECT

    void endPass(Shadow& shadow) const
    {
        if (*rc::gen::arbitrary<bool>()) {
            shadow.save(m_file);
            shadow = Shadow::load(m_file).value();
        } else {
            shadow.beginPass();
        }
    }

    QTemporaryDir m_folder{scratchTemplate()};
    Path m_file = m_folder.filePath("shadow").toStdString();

private Q_SLOTS:
    void agreesWithAMap()
    {
        QVERIFY(rc::check([this] {
            Shadow shadow;
            std::map<int, int> model;
            for (int pass = 0; pass < 6; ++pass) {
                std::set<int> seen;
                for (const int key : someNumbers(60)) {
                    const int value = *rc::gen::element(0, 0, 0, 7);
                    const Change wanted = !seen.insert(key).second ? Change::Repeated
                                          : !model.contains(key)   ? Change::Added
                                          : model[key] == value    ? Change::Same
                                                                   : Change::Changed;
                    model[key] = wanted == Change::Repeated ? model[key] : value;
                    RC_ASSERT(shadow.see(digest(key), digest(value)) == wanted);
                }
                // A pass by stamp sees only some rows, and forgets none.
                if (*rc::gen::arbitrary<bool>()) {
                    std::multiset<int> gone;
                    std::erase_if(model, [&](const auto& row) {
                        return !seen.contains(row.first) && (gone.insert(row.first), true);
                    });
                    RC_ASSERT(numbersOf(shadow.takeUnseen(true)) == gone);
                }
                RC_ASSERT(shadow.size() == model.size());
                endPass(shadow);
            }
        }));
    }

    void countsEqualRows()
    {
        QVERIFY(rc::check([this] {
            Shadow shadow;
            std::multiset<int> held;
            for (int pass = 0; pass < 6; ++pass) {
                const std::vector<int> rows = someNumbers(9);
                for (const int row : rows) {
                    const bool wasThere = held.contains(row) && held.extract(held.find(row));
                    RC_ASSERT(shadow.seeKeyless(digest(row)) == (wasThere ? Change::Same : Change::Added));
                }
                RC_ASSERT(numbersOf(shadow.takeUnseen(false)) == held);
                held = {rows.begin(), rows.end()};
                endPass(shadow);
            }
        }));
    }

    void keepsManyRowsInAnyOrder()
    {
        constexpr std::uint64_t Rows = 100'000;
        const auto key = [](std::uint64_t row) { return RowDigest{row, row * 0x9E3779B97F4A7C15}; };
        Shadow shadow;
        for (std::uint64_t row = 0; row < Rows; ++row) {
            shadow.see(key(row), {});
        }
        shadow.facts = {"layout", "2014-06-09 08:00:00", "2014-06-10 02:00:00"};
        shadow.save(m_file);
        Shadow loaded = Shadow::load(m_file).value();
        QVERIFY(loaded.facts == shadow.facts);
        for (std::uint64_t row = Rows - 1; row > 0; --row) {
            QVERIFY(loaded.see(key(row), {}) == Change::Same);
        }
        QVERIFY(loaded.takeUnseen(true) == std::vector{key(0)});
    }

    void takesADamagedFileForLost()
    {
        Shadow shadow;
        std::ranges::for_each(std::array{1, 2, 3}, [&](int row) { shadow.see(digest(row), digest(row)); });
        shadow.save(m_file);
        const std::string whole = readFile(m_file);
        QVERIFY(Shadow::load(m_file));
        for (std::size_t at = 0; at < whole.size(); ++at) {
            std::string flipped = whole;
            flipped[at] = static_cast<char>(flipped[at] ^ 1);
            for (const std::string& damaged : {flipped, whole.substr(0, at)}) {
                replaceFile(m_file, damaged);
                QVERIFY(!Shadow::load(m_file));
            }
        }
    }
};

ARCFERRY_TEST(ShadowTest);
#include "ShadowTest.moc"
