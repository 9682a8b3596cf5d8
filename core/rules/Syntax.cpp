#include "core/rules/Syntax.h"

#include "core/base/Text.h"
#include "core/rules/Tokens.h"

#include <QObject>

namespace arcferry {

namespace {

using Kind = Token::Kind;

/// Bounds the depth of every recursion over an expression. A DECODE with hundreds of codes still fits.
constexpr std::size_t MaxTokens = 2000;

Syntax call(std::string name, std::size_t position, std::vector<Syntax> arguments)
{
    return {Syntax::Kind::Call, std::move(name), position, std::move(arguments)};
}

/// Recursive descent, with a method for each of Oracle's levels of precedence.
class Parser {
public:
    explicit Parser(std::string_view text) : m_tokens(tokenize(text)) {}

    Syntax whole()
    {
        if (m_tokens.size() > MaxTokens) {
            throw RuleError(0,
                            worded(QObject::tr("The expression has more than %1 parts; use a code list."), MaxTokens));
        }
        Syntax syntax = disjunction();
        if (peek().kind != Kind::End) {
            throw RuleError(peek().position, worded(QObject::tr("An operator is missing before %1."), peek().text));
        }
        return syntax;
    }

private:
    const Token& peek() const { return m_tokens[m_next]; }

    bool take(std::string_view word)
    {
        const bool found =
            (peek().kind == Kind::Word || peek().kind == Kind::Symbol) && sameIgnoringCase(peek().text, word);
        m_next += found ? 1 : 0;
        return found;
    }

    void expect(std::string_view word)
    {
        if (!take(word)) {
            throw RuleError(peek().position, worded(QObject::tr("%1 is expected here."), word));
        }
    }

    Syntax chain(std::initializer_list<std::string_view> operators, Syntax (Parser::*operand)())
    {
        Syntax left = (this->*operand)();
        while (true) {
            const std::size_t position = peek().position;
            const auto* taken = std::ranges::find_if(operators, [this](std::string_view name) { return take(name); });
            if (taken == operators.end()) {
                return left;
            }
            Syntax joined = call(std::string(*taken), position, {});
            joined.arguments.push_back(std::move(left));
            joined.arguments.push_back((this->*operand)());
            left = std::move(joined);
        }
    }

    Syntax disjunction() { return chain({"OR"}, &Parser::conjunction); }
    Syntax conjunction() { return chain({"AND"}, &Parser::negation); }
    Syntax comparison() { return chain({"=", "<>", "!=", "<", "<=", ">", ">="}, &Parser::predicate); }
    Syntax sum() { return chain({"+", "-", "||"}, &Parser::product); }
    Syntax product() { return chain({"*", "/"}, &Parser::signedValue); }

    Syntax negation()
    {
        const std::size_t position = peek().position;
        return take("NOT") ? call("NOT", position, {negation()}) : comparison();
    }

    Syntax predicate()
    {
        Syntax subject = sum();
        const std::size_t position = peek().position;
        const bool nullTest = take("IS");
        const bool negated = take("NOT");
        Syntax test = call({}, position, {});
        test.arguments.push_back(std::move(subject));
        if (nullTest) {
            expect("NULL");
            test.text = "IS NULL";
        } else if (!takeMembership(test)) {
            if (negated) {
                expect("IN");
            }
            return std::move(test.arguments.front());
        }
        return negated ? call("NOT", position, {test}) : test;
    }

    bool takeMembership(Syntax& test)
    {
        if (take("IN")) {
            test.text = "IN";
            expect("(");
            takeList(test);
        } else if (take("LIKE")) {
            test.text = "LIKE";
            test.arguments.push_back(sum());
        } else if (take("BETWEEN")) {
            test.text = "BETWEEN";
            test.arguments.push_back(sum());
            expect("AND");
            test.arguments.push_back(sum());
        }
        return !test.text.empty();
    }

    void takeList(Syntax& owner)
    {
        owner.arguments.push_back(disjunction());
        while (take(",")) {
            owner.arguments.push_back(disjunction());
        }
        expect(")");
    }

    Syntax signedValue()
    {
        const std::size_t position = peek().position;
        if (take("-")) {
            return call("-", position, {{Syntax::Kind::Number, "0", position, {}}, signedValue()});
        }
        return take("+") ? call("TO_NUMBER", position, {signedValue()}) : primary();
    }

    Syntax primary()
    {
        const Token token = peek();
        if (take("(")) {
            Syntax inner = disjunction();
            expect(")");
            return inner;
        }
        if (token.kind == Kind::End || token.kind == Kind::Symbol) {
            throw RuleError(token.position, worded(QObject::tr("A value is expected here.")));
        }
        ++m_next;
        if (token.kind == Kind::Word) {
            return afterWord(token);
        }
        const auto kind = token.kind == Kind::Number ? Syntax::Kind::Number
                          : token.kind == Kind::Text ? Syntax::Kind::Text
                                                     : Syntax::Kind::Name;
        return {kind, token.text, token.position, {}};
    }

    Syntax afterWord(const Token& word)
    {
        const std::string name = toQString(word.text).toUpper().toStdString();
        if (name == "CASE") {
            return caseBranches(word.position);
        }
        if (name == "NULL") {
            return {Syntax::Kind::Text, {}, word.position, {}};
        }
        if (name == "DATE" && peek().kind == Kind::Text) {
            return call("TO_DATE", word.position, {primary()});
        }
        if (!take("(")) {
            return {Syntax::Kind::Name, word.text, word.position, {}};
        }
        Syntax function = call(name, word.position, {});
        if (name == "COUNT" && take("*")) {
            function.arguments.push_back({Syntax::Kind::Number, "1", word.position, {}});
            expect(")");
        } else if (name == "TRIM") {
            return trim(std::move(function));
        } else if (!take(")")) {
            takeList(function);
        }
        return function;
    }

    /// TRIM(text), or TRIM([LEADING | TRAILING | BOTH] [character] FROM text).
    Syntax trim(Syntax function)
    {
        const bool sided = take("BOTH");
        function.text = sided ? "TRIM" : take("LEADING") ? "LTRIM" : take("TRAILING") ? "RTRIM" : "TRIM";
        if (!take("FROM")) {
            function.arguments.push_back(sum());
        }
        if (function.arguments.empty() || take("FROM")) {
            function.arguments.insert(function.arguments.begin(), sum());
        }
        expect(")");
        return function;
    }

    /// The arguments are conditions and results in turn, then perhaps the ELSE.
    Syntax caseBranches(std::size_t position)
    {
        Syntax branches = call("CASE", position, {});
        std::optional<Syntax> subject;
        if (!take("WHEN")) {
            subject = disjunction();
            expect("WHEN");
        }
        for (bool more = true; more; more = take("WHEN")) {
            Syntax test = disjunction();
            branches.arguments.push_back(subject ? call("=", test.position, {*subject, test}) : test);
            expect("THEN");
            branches.arguments.push_back(disjunction());
        }
        if (take("ELSE")) {
            branches.arguments.push_back(disjunction());
        }
        expect("END");
        return branches;
    }

    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
};

} // namespace

Syntax parseExpression(std::string_view text)
{
    return Parser(text).whole();
}

} // namespace arcferry
