#pragma once

#include <string>
#include <vector>

namespace arcferry {

struct Mail {
    std::string server; ///< "smtp://host:25" or "smtps://host"
    std::string user;
    std::string password;
    std::string from;
    std::vector<std::string> to;
    std::string subject;
    std::string text;
};

/// Throws MailFailed. A password goes only over TLS with a certificate that checks.
void sendMail(const Mail& mail);

} // namespace arcferry
