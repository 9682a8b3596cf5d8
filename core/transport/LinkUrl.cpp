#include "core/transport/LinkUrl.h"

#include "core/base/Fault.h"
#include "core/base/Rights.h"
#include "core/base/Text.h"

#include <QObject>
#include <QUrl>
#include <QUrlQuery>

namespace arcferry {

namespace {

[[noreturn]] void refuse(const QString& problem)
{
    throw Failure({.code = FaultCode::BadSettings, .value = problem.toStdString()});
}

} // namespace

bool LinkUrl::namesServer(const std::string& text)
{
    return lowerAscii(text).starts_with("sftp://") || lowerAscii(text).starts_with("ftps://");
}

LinkUrl LinkUrl::parse(const std::string& text)
{
    constexpr int SftpPort = 22;
    constexpr int FtpPort = 21;
    if (text.find("://") == std::string::npos) {
        return {.folder = text};
    }
    const QUrl url(toQString(text));
    if (!namesServer(text) || !url.isValid() || url.host().isEmpty() || url.userName().isEmpty() || url.hasFragment()) {
        refuse(QObject::tr("Name a folder, sftp://user@host/folder or ftps://user@host/folder."));
    }
    const bool isSftp = url.scheme() == u"sftp";
    const std::vector<std::string> known =
        isSftp ? std::vector<std::string>{"known_hosts", "identity", "password_file", "password_env", "retries"}
               : std::vector<std::string>{"ca_file", "password_file", "password_env", "retries"};
    LinkUrl parsed{isSftp ? Scheme::Sftp : Scheme::Ftps, url.userName().toStdString(), url.host().toStdString(),
                   url.port(isSftp ? SftpPort : FtpPort), url.path().toStdString()};
    for (const auto& [name, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded)) {
        parsed.options[name.toStdString()] = value.toStdString();
    }
    const auto isUnknown = [&](const auto& option) { return std::ranges::count(known, option.first) == 0; };
    if (!url.password().isEmpty() || std::ranges::any_of(parsed.options, isUnknown)) {
        refuse(QObject::tr("This URL takes no password, and only the options %1.").arg(toQString(joined(known, ", "))));
    }
    return parsed;
}

std::string LinkUrl::server() const
{
    if (scheme == Scheme::Folder) {
        return {};
    }
    return (scheme == Scheme::Sftp ? "sftp://" : "ftps://") + user + "@" + host + ":" + std::to_string(port);
}

} // namespace arcferry
