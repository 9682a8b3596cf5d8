#include "core/rows/Decimal.h"
#include "core/base/Text.h"
#include "tests/rules/Property.h"
#include "tests/support/TestProgram.h"

#include <gmpxx.h>

namespace arcferry::test {

namespace {

mpq_class tenToThe(int exponent)
{
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned>(std::abs(exponent)));
    return exponent < 0 ? mpq_class(1, power) : mpq_class(power);
}

mpq_class rational(std::string text)
{
    const std::size_t point = text.find('.');
    const int decimals = point == std::string::npos ? 0 : static_cast<int>(text.size() - point - 1);
    std::erase(text, '.');
    return mpz_class(text, 10) / tenToThe(decimals);
}

mpq_class cut(const mpq_class& number, int decimals)
{
    return mpz_class(number * tenToThe(decimals)) / tenToThe(decimals);
}

mpq_class rounded(const mpq_class& number, int decimals)
{
    return cut(number + sgn(number) * tenToThe(-decimals) / 2, decimals);
}

/// The nearest number of 38 digits, or "too large".
std::string nearest(const mpq_class& exact)
{
    int decimals = 38;
    while (decimals > 0 && abs(exact) >= tenToThe(38 - decimals)) {
        --decimals;
    }
    const mpq_class result = rounded(exact, decimals);
    return abs(result) >= tenToThe(38) ? "too large" : result.get_str();
}

std::string outcome(const std::function<Decimal()>& calculate)
{
    const Result<Decimal> result = attempt(calculate);
    if (!result) {
        return result.error().code == FaultCode::NumberTooLarge ? "too large" : std::string(result.error().name());
    }
    return rational(result->toString()).get_str();
}

/// Rich in nines, fives and zeros, where carries and ties are.
std::string drawNumber()
{
    const std::string alphabet = drawOneOf({"0123456789", "9", "05", "49", "0000001"});
    std::string digits(static_cast<std::size_t>(draw(1, std::stoi(drawOneOf({"3", "19", "21", "38"})))), '0');
    for (char& digit : digits) {
        digit = alphabet[static_cast<std::size_t>(draw(0, static_cast<int>(alphabet.size()) - 1))];
    }
    if (const auto decimals = static_cast<std::size_t>(draw(0, std::stoi(drawOneOf({"0", "4", "38"})))); decimals > 0) {
        digits.insert(0, decimals + 1 - std::min(digits.size(), decimals + 1), '0');
        digits.insert(digits.size() - decimals, ".");
    }
    return drawOneOf({"", "-"}) + digits;
}

QString reread(std::string_view text)
{
    const Result<Decimal, FaultCode> number = Decimal::parse(text);
    return number ? toQString(number->toString()) : toQString(Fault{number.error()}.name());
}

} // namespace

class DecimalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void arithmeticAgreesWithRationals()
    {
        QVERIFY(holds(3000, [] {
            const std::string left = drawNumber();
            const std::string right = drawNumber();
            RC_LOG() << left << " and " << right;
            const Decimal a = *Decimal::parse(left);
            const Decimal b = *Decimal::parse(right);
            const mpq_class x = rational(left);
            const mpq_class y = rational(right);
            RC_ASSERT(outcome([&] { return a; }) == x.get_str());
            RC_ASSERT(outcome([&] { return a + b; }) == nearest(x + y));
            RC_ASSERT(outcome([&] { return a - b; }) == nearest(x - y));
            RC_ASSERT(outcome([&] { return a * b; }) == nearest(x * y));
            RC_ASSERT(outcome([&] { return a / b; }) == (y == 0 ? "division-by-zero" : nearest(x / y)));
            RC_ASSERT(outcome([&] { return a % b; }) == nearest(y == 0 ? x : mpq_class(x - y * cut(x / y, 0))));
            RC_ASSERT((a < b) == (x < y));
            RC_ASSERT((a == b) == (x == y));
        }));
    }

    void roundingAgreesWithRationals()
    {
        QVERIFY(holds(3000, [] {
            const std::string text = drawNumber();
            const int decimals = draw(0, 1) == 0 ? draw(-3, 4) : draw(-45, 45);
            RC_LOG() << text << " to " << decimals;
            const Decimal number = *Decimal::parse(text);
            RC_ASSERT(outcome([&] { return number.rounded(decimals); }) == nearest(rounded(rational(text), decimals)));
            RC_ASSERT(outcome([&] { return number.truncated(decimals); }) == nearest(cut(rational(text), decimals)));
            RC_ASSERT(*Decimal::parse(number.toString(std::max(0, decimals))) == number);
        }));
    }

    void readsNumbersAsExportsWriteThem()
    {
        const std::pair<const char*, const char*> cases[]{{".5", "0.5"},
                                                          {"-.5", "-0.5"},
                                                          {"5.", "5"},
                                                          {"+3", "3"},
                                                          {"  12.340 ", "12.34"},
                                                          {"-0.00", "0"},
                                                          {"000417", "417"},
                                                          {"1,234,567.50", "1234567.5"},
                                                          {"2.6E-02", "0.026"},
                                                          {"1.25e+2", "125"},
                                                          {"－１２．５", "-12.5"},
                                                          {"1.2346E+17", "lost-digits"}};
        for (const auto& [text, expected] : cases) {
            QCOMPARE(reread(text), expected);
        }
        QCOMPARE(reread(std::string(39, '9')), "number-too-large");
        QCOMPARE(reread("0." + std::string(38, '0') + "1"), "too-many-decimals");
    }

    void refusesWhatIsNoNumber()
    {
        for (const char* text : {"", "-", ".", "five", "1,5", "0,125", "1.234,50", "1 234", "1.2.3", "+-1", "5-", "1e",
                                 "0x10", "NaN", "12%", "##########"}) {
            QCOMPARE(text + (u' ' + reread(text)), text + QStringLiteral(" bad-number"));
        }
    }
};

ARCFERRY_TEST(DecimalTest);

} // namespace arcferry::test

#include "DecimalTest.moc"
