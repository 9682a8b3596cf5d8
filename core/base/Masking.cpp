#include "core/base/Masking.h"

#include <QRegularExpression>

namespace arcferry {

namespace {

std::string starOut(std::string_view text, const QRegularExpression& pattern)
{
    QString result = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    for (auto matches = pattern.globalMatch(result); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const qsizetype shown = std::min<qsizetype>(3, match.capturedLength() / 4);
        const qsizetype hidden = match.capturedLength() - 2 * shown;
        result.replace(match.capturedStart() + shown, hidden, QString(hidden, u'*'));
    }
    return result.toStdString();
}

/// Passports, officers' cards and mistyped numbers have no fixed shape, so every longer number goes.
std::string maskAllNumbers(std::string_view text)
{
    static const QRegularExpression number(QStringLiteral(R"([A-Za-z]*\p{Nd}[\p{Nd}A-Za-z .\-]{3,}[\p{Nd}A-Za-z])"));
    return starOut(text, number);
}

} // namespace

std::string maskIdNumbers(std::string_view text)
{
    // An archive number is a letter and 17 digits, and has to stay readable.
    static const QRegularExpression idNumber(
        QStringLiteral(R"(\p{Nd}{17,}[\p{Nd}XxＸ]|(?<![A-Za-z\p{Nd}])\p{Nd}{15,17})"
                       R"(|\p{Nd}{6}[ \-]\p{Nd}{8}[ \-]\p{Nd}{3}[\p{Nd}XxＸ])"));
    return starOut(text, idNumber);
}

Fault masked(Fault fault)
{
    const auto mask = fault.sensitive ? maskAllNumbers : maskIdNumbers;
    fault.file = maskIdNumbers(fault.file);
    fault.value = mask(fault.value);
    for (std::string& detail : fault.details) {
        detail = mask(detail);
    }
    if (fault.dossier) {
        fault.dossier = maskIdNumbers(*fault.dossier);
    }
    return fault;
}

} // namespace arcferry
