#include "core/base/Fault.h"

#include "core/base/FaultWording.h"
#include "core/base/Language.h"
#include "core/base/Text.h"

#include <QCoreApplication>

namespace arcferry {

namespace {

/// Fills %1 to %9 in one pass, so that a value which itself holds "%2" stays as it is.
std::string fill(const char* source, const Fault& fault)
{
    const std::string pattern = QCoreApplication::translate("Fault", source).toStdString();
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] != '%' || !isDigit(pattern[at + 1])) {
            text += pattern[at];
            continue;
        }
        const auto number = static_cast<std::size_t>(pattern[++at] - '0');
        if (number == 1) {
            text += printable(shortened(fault.value, Fault::ShownCharacters));
        } else if (number - 2 < fault.details.size()) {
            text += printable(shortened(fault.details[number - 2], Fault::ShownCharacters));
        }
    }
    return text;
}

} // namespace

std::string_view Fault::name() const
{
    return wordingOf(code).name;
}

Stage Fault::stage() const
{
    return wordingOf(code).stage;
}

Blame Fault::blame() const
{
    return wordingOf(code).blame;
}

std::string Fault::place() const
{
    std::vector<std::string> parts;
    if (!file.empty()) {
        parts.push_back(file);
    }
    if (line > 0) {
        parts.push_back(worded(QObject::tr("line %1"), line));
    }
    if (!column.empty()) {
        parts.push_back(worded(QObject::tr("column %1"), column));
    }
    return printable(joinedAsPhrases(parts));
}

std::string Fault::message() const
{
    return fill(wordingOf(code).message, *this);
}

std::string Fault::remedy() const
{
    return fill(wordingOf(code).remedy, *this);
}

std::string Fault::sentence() const
{
    const std::string where = place();
    const std::string what = joinedAsSentences({message(), remedy()});
    return where.empty() ? what : worded(QObject::tr("%1: %2"), where, what);
}

std::optional<FaultCode> faultCodeNamed(std::string_view name)
{
    for (int number = 0; number <= static_cast<int>(FaultCode::Cancelled); ++number) {
        if (const auto code = static_cast<FaultCode>(number); wordingOf(code).name == name) {
            return code;
        }
    }
    return std::nullopt;
}

std::string_view stageName(Stage stage)
{
    constexpr std::array Names{"prepare", "unpack", "check", "load",  "commit", "finish",
                               "extract", "pack",   "send",  "audit", "move"};
    return Names.at(static_cast<std::size_t>(stage));
}

std::string stageTitle(Stage stage)
{
    const std::array titles{QObject::tr("Preparing"),  QObject::tr("Unpacking"), QObject::tr("Checking"),
                            QObject::tr("Loading"),    QObject::tr("Saving"),    QObject::tr("Finishing"),
                            QObject::tr("Extracting"), QObject::tr("Packing"),   QObject::tr("Transferring"),
                            QObject::tr("Auditing"),   QObject::tr("Copying")};
    return titles.at(static_cast<std::size_t>(stage)).toStdString();
}

void refuseCall(std::string problem)
{
    throw Failure({.code = FaultCode::BadCall, .value = std::move(problem)});
}

} // namespace arcferry
