#include "core/transport/Mail.h"

#include "core/base/ByteSource.h"
#include "core/base/Fault.h"
#include "core/base/Text.h"

#include <QDateTime>
#include <QScopeGuard>

#include <curl/curl.h>

namespace arcferry {

namespace {

std::string base64(std::string_view text)
{
    return QByteArray::fromRawData(text.data(), std::ssize(text)).toBase64().toStdString();
}

/// Subject and text go as Base64, so nothing in a packet's name can pass for a header.
std::string messageOf(const Mail& mail)
{
    constexpr std::size_t CharactersPerWord = 11;
    constexpr std::size_t BytesPerLine = 57;
    std::string message = "Date: " + QDateTime::currentDateTime().toString(Qt::RFC2822Date).toStdString() +
                          "\r\nFrom: " + printable(mail.from) + "\r\nTo: " + printable(joined(mail.to, ", ")) +
                          "\r\nSubject:";
    for (std::string_view rest = mail.subject; !rest.empty();) {
        const std::string_view word = firstCharacters(rest, CharactersPerWord);
        rest.remove_prefix(word.size());
        message += " =?UTF-8?B?" + base64(word) + (rest.empty() ? "?=" : "?=\r\n");
    }
    message +=
        "\r\nMIME-Version: 1.0\r\nContent-Type: text/plain; charset=UTF-8\r\nContent-Transfer-Encoding: base64\r\n\r\n";
    for (std::size_t at = 0; at < mail.text.size(); at += BytesPerLine) {
        message += base64(std::string_view(mail.text).substr(at, BytesPerLine)) + "\r\n";
    }
    return message;
}

std::size_t supply(char* buffer, std::size_t size, std::size_t count, void* source)
{
    return static_cast<MemorySource*>(source)->read({buffer, size * count});
}

} // namespace

void sendMail(const Mail& mail)
{
    constexpr long TimeoutSeconds = 20;
    CURL* curl = curl_easy_init();
    curl_slist* recipients = nullptr;
    const auto cleanUp = qScopeGuard([&] {
        curl_easy_cleanup(curl);
        curl_slist_free_all(recipients);
    });
    for (const std::string& address : mail.to) {
        recipients = curl_slist_append(recipients, printable(address).c_str());
    }
    MemorySource message(messageOf(mail));
    curl_easy_setopt(curl, CURLOPT_URL, mail.server.c_str());
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "smtp,smtps");
    curl_easy_setopt(curl, CURLOPT_DEFAULT_PROTOCOL, "smtp");
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_DISALLOW_USERNAME_IN_URL, 1L);
    curl_easy_setopt(curl, CURLOPT_USE_SSL, static_cast<long>(mail.user.empty() ? CURLUSESSL_TRY : CURLUSESSL_ALL));
    if (!mail.user.empty()) {
        curl_easy_setopt(curl, CURLOPT_USERNAME, mail.user.c_str());
        curl_easy_setopt(curl, CURLOPT_PASSWORD, mail.password.c_str());
    }
    curl_easy_setopt(curl, CURLOPT_MAIL_FROM, printable(mail.from).c_str());
    curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients);
    curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(curl, CURLOPT_READFUNCTION, supply);
    curl_easy_setopt(curl, CURLOPT_READDATA, &message);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, TimeoutSeconds);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    if (const CURLcode status = curl_easy_perform(curl); status != CURLE_OK) {
        throw Failure({.code = FaultCode::MailFailed, .value = curl_easy_strerror(status)});
    }
}

} // namespace arcferry
