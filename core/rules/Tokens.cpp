#include "core/rules/Tokens.h"

#include "core/base/Text.h"
#include "core/rules/Syntax.h"

#include <QObject>
#include <QRegularExpression>

namespace arcferry {

namespace {

std::string unquoted(const QString& quoted)
{
    const QString mark = quoted.left(1);
    return quoted.mid(1, quoted.size() - 2).replace(mark + mark, mark).toStdString();
}

} // namespace

std::vector<Token> tokenize(std::string_view expression)
{
    // One group per kind of token, in the order of Token::Kind; blanks and comments match without a group.
    static const QRegularExpression token(QStringLiteral(R"re(\s+|--[^\n]*|/\*[\s\S]*?\*/)re"
                                                         R"re(|([0-9]+\.?[0-9]*|\.[0-9]+))re"
                                                         R"re(|('(?:[^']++|'')*+'))re"
                                                         R"re(|([\p{L}_][\p{L}0-9_$#]*(?:\.[\p{L}_][\p{L}0-9_$#]*)?))re"
                                                         R"re(|("(?:[^"]++|"")++"))re"
                                                         R"re(|(\|\||<>|!=|<=|>=|[-+*/(),=<>]))re"));
    if (!QByteArrayView(expression.data(), std::ssize(expression)).isValidUtf8()) {
        throw RuleError(0, worded(QObject::tr("The expression is not UTF-8 text.")));
    }
    const QString text = toQString(expression);
    std::vector<Token> tokens;
    std::size_t position = 0;
    for (qsizetype at = 0; at < text.size();) {
        // Each match would otherwise check the whole text's encoding again.
        const auto match = token.match(text, at, QRegularExpression::NormalMatch,
                                       QRegularExpression::AnchorAtOffsetMatchOption |
                                           QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!match.hasMatch()) {
            const std::string_view character = firstCharacters(expression.substr(position), 1);
            throw RuleError(
                position,
                character == "'" || character == "\""
                    ? worded(QObject::tr("This quote is not closed."))
                    : worded(QObject::tr("%1 has no meaning here; type signs in their ASCII form."), character));
        }
        if (const int group = match.lastCapturedIndex(); group > 0) {
            const auto kind = static_cast<Token::Kind>(group - 1);
            const bool quoted = kind == Token::Kind::Text || kind == Token::Kind::QuotedName;
            tokens.push_back({kind, quoted ? unquoted(match.captured()) : match.captured().toStdString(), position});
        }
        at = match.capturedEnd();
        position += static_cast<std::size_t>(match.captured().toUtf8().size());
    }
    tokens.push_back({Token::Kind::End, {}, expression.size()});
    return tokens;
}

} // namespace arcferry
