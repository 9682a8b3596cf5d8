// SFTP and FTPS, through libcurl.
#include "core/base/RunControl.h"
#include "core/base/Secrets.h"
#include "core/base/Text.h"
#include "core/transport/Link.h"

#include <QDir>
#include <QScopeGuard>

#include <curl/curl.h>

#include <array>

namespace arcferry {

namespace {

constexpr long ConnectSeconds = 20;
constexpr long StalledSeconds = 60;
constexpr long BufferBytes = 512L << 10U;
constexpr int ImplicitTlsPort = 990;

std::string escaped(const std::string& path)
{
    return QByteArray::fromStdString(path).toPercentEncoding("/~").toStdString();
}

bool isLasting(CURLcode status)
{
    return status == CURLE_PEER_FAILED_VERIFICATION || status == CURLE_LOGIN_DENIED || status == CURLE_USE_SSL_FAILED ||
           status == CURLE_SSL_CACERT_BADFILE;
}

class ServerLink : public Link {
public:
    ServerLink(const LinkUrl& url, const Path& baseFolder, const RunControl& control)
        : m_url(url), m_base(baseFolder), m_control(control), m_isSftp(url.scheme == LinkUrl::Scheme::Sftp),
          m_folder(url.folder.empty() && m_isSftp ? "/~/" : url.folder + (url.folder.ends_with('/') ? "" : "/")),
          m_password(secretFor(url.options, "ARCFERRY_LINK_PASSWORD", url.server(), baseFolder))
    {
    }

    std::vector<std::string> names() override
    {
        std::string listing;
        prepare({});
        set(CURLOPT_DIRLISTONLY, 1L);
        m_take = [&](std::string_view bytes) { listing += bytes; };
        perform();
        std::vector<std::string> names;
        for (const std::string_view line : split(listing, '\n')) {
            names.emplace_back(line.substr(0, line.find('\r')));
        }
        std::erase_if(names, [](const std::string& name) {
            return name.empty() || name != printable(name) || name.find('/') != std::string::npos;
        });
        return names;
    }

    std::optional<FarFile> look(const std::string& name) override
    {
        // By the listing, since servers give one and the same error for "not there" and "not allowed".
        if (std::ranges::count(names(), name) == 0) {
            return std::nullopt;
        }
        prepare(name);
        set(CURLOPT_NOBODY, 1L);
        set(CURLOPT_FILETIME, 1L);
        perform();
        curl_off_t size = 0;
        curl_off_t time = 0;
        curl_easy_getinfo(m_handle.get(), CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &size);
        curl_easy_getinfo(m_handle.get(), CURLINFO_FILETIME_T, &time);
        return FarFile{static_cast<std::uint64_t>(std::max<curl_off_t>(size, 0)), time};
    }

    void append(const std::string& name, ByteSource& bytes) override
    {
        prepare(name);
        set(CURLOPT_UPLOAD, 1L);
        set(CURLOPT_APPEND, 1L);
        m_source = &bytes;
        perform();
    }

    void read(const std::string& name, std::uint64_t from, const std::function<void(std::string_view)>& take) override
    {
        prepare(name);
        set(CURLOPT_RESUME_FROM_LARGE, static_cast<curl_off_t>(from));
        m_take = take;
        perform();
    }

    void rename(const std::string& from, const std::string& to) override
    {
        // SFTP servers refuse to rename onto a file.
        m_isSftp ? command({"*rm " + quoted(to), "rename " + quoted(from) + " " + quoted(to)})
                 : command({"RNFR " + from, "RNTO " + to});
    }

    void remove(const std::string& name) override { command({m_isSftp ? "*rm " + quoted(name) : "*DELE " + name}); }

private:
    template<typename Value> void set(CURLoption option, Value value)
    {
        curl_easy_setopt(m_handle.get(), option, value);
    }

    void setPath(CURLoption option, const std::string& path) { set(option, (m_base / path).c_str()); }

    std::string quoted(const std::string& name) const
    {
        const QString path = toQString(m_folder.starts_with("/~/") ? m_folder.substr(3) + name : m_folder + name);
        return '"' + QString(path).replace(u'\\', "\\\\").replace(u'"', "\\\"").toStdString() + '"';
    }

    void prepare(const std::string& name)
    {
        curl_easy_reset(m_handle.get());
        const std::string host = m_url.host.find(':') == std::string::npos ? m_url.host : "[" + m_url.host + "]";
        const std::string scheme = m_isSftp ? "sftp" : m_url.port == ImplicitTlsPort ? "ftps" : "ftp";
        set(CURLOPT_URL, (scheme + "://" + host + ":" + std::to_string(m_url.port) + escaped(m_folder + name)).c_str());
        set(CURLOPT_PROXY, "");
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_ERRORBUFFER, m_error.data());
        set(CURLOPT_CONNECTTIMEOUT, ConnectSeconds);
        set(CURLOPT_SERVER_RESPONSE_TIMEOUT, StalledSeconds);
        set(CURLOPT_LOW_SPEED_TIME, StalledSeconds);
        set(CURLOPT_LOW_SPEED_LIMIT, 1L);
        set(CURLOPT_BUFFERSIZE, BufferBytes);
        set(CURLOPT_UPLOAD_BUFFERSIZE, BufferBytes);
        prepareLogin();
        prepareCallbacks();
    }

    void prepareLogin()
    {
        set(CURLOPT_USERNAME, m_url.user.c_str());
        if (m_password) {
            set(CURLOPT_PASSWORD, m_password->c_str());
            set(CURLOPT_KEYPASSWD, m_password->c_str());
        }
        set(CURLOPT_USE_SSL, static_cast<long>(CURLUSESSL_ALL));
        // FTP servers demand that each data connection resume the session, and one of TLS 1.3 resumes only once.
        set(CURLOPT_SSLVERSION, static_cast<long>(CURL_SSLVERSION_TLSv1_2) | CURL_SSLVERSION_MAX_TLSv1_2);
        // Without a file, libcurl would take any host key.
        const std::string hosts = m_url.option("known_hosts");
        setPath(CURLOPT_SSH_KNOWNHOSTS, hosts.empty() ? QDir::homePath().toStdString() + "/.ssh/known_hosts" : hosts);
        if (m_url.options.contains("identity")) {
            setPath(CURLOPT_SSH_PRIVATE_KEYFILE, m_url.option("identity"));
        }
        if (m_url.options.contains("ca_file")) {
            setPath(CURLOPT_CAINFO, m_url.option("ca_file"));
        }
    }

    /// An exception must not pass through libcurl, so it is kept until the request has ended.
    template<typename Work> static std::size_t guarded(void* link, std::size_t onFailure, Work work)
    {
        auto& self = *static_cast<ServerLink*>(link);
        try {
            return work(self);
        } catch (...) {
            self.m_failure = std::current_exception();
            return onFailure;
        }
    }

    void prepareCallbacks()
    {
        m_take = [](std::string_view) {};
        set(CURLOPT_READDATA, this);
        set(
            CURLOPT_READFUNCTION, +[](char* bytes, std::size_t, std::size_t count, void* link) {
                return guarded(link, CURL_READFUNC_ABORT,
                               [&](ServerLink& self) { return self.m_source->read({bytes, count}); });
            });
        set(CURLOPT_WRITEDATA, this);
        set(
            CURLOPT_WRITEFUNCTION, +[](char* bytes, std::size_t, std::size_t count, void* link) {
                return guarded(link, CURL_WRITEFUNC_ERROR, [&](ServerLink& self) {
                    self.m_take({bytes, count});
                    return count;
                });
            });
        set(CURLOPT_NOPROGRESS, 0L);
        set(CURLOPT_XFERINFODATA, this);
        set(
            CURLOPT_XFERINFOFUNCTION, +[](void* link, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
                return static_cast<ServerLink*>(link)->m_control.cancelled() ? 1 : 0;
            });
    }

    /// As curl_easy_perform, which can sleep for a second before it opens FTP's data connection if the server has
    /// answered quickly.
    CURLcode transfer()
    {
        constexpr int PollMilliseconds = 10;
        CURLM* transfers = m_transfers.get();
        curl_multi_add_handle(transfers, m_handle.get());
        const auto remove = qScopeGuard([&] { curl_multi_remove_handle(transfers, m_handle.get()); });
        int count = 0;
        while (curl_multi_perform(transfers, &count) == CURLM_OK && count > 0) {
            curl_multi_poll(transfers, nullptr, 0, PollMilliseconds, nullptr);
        }
        const CURLMsg* ending = curl_multi_info_read(transfers, &count);
        return ending != nullptr ? ending->data.result : CURLE_FAILED_INIT;
    }

    void perform()
    {
        m_error.front() = '\0';
        const CURLcode status = transfer();
        if (m_failure) {
            std::rethrow_exception(std::exchange(m_failure, nullptr));
        }
        if (status != CURLE_OK) {
            m_control.throwIfCancelled();
            throw Failure({.code = isLasting(status) ? FaultCode::LinkRefused : FaultCode::LinkFailed,
                           .file = m_url.address(),
                           .value = m_error.front() != '\0' ? m_error.data() : curl_easy_strerror(status)});
        }
    }

    void command(const std::vector<std::string>& lines)
    {
        curl_slist* list = nullptr;
        const auto release = qScopeGuard([&] { curl_slist_free_all(list); });
        for (const std::string& line : lines) {
            list = curl_slist_append(list, line.c_str());
        }
        prepare({});
        set(CURLOPT_NOBODY, 1L);
        set(CURLOPT_POSTQUOTE, list);
        perform();
        set(CURLOPT_POSTQUOTE, static_cast<curl_slist*>(nullptr));
    }

    LinkUrl m_url;
    Path m_base;
    const RunControl& m_control;
    bool m_isSftp;
    std::string m_folder;
    std::optional<std::string> m_password;
    std::array<char, CURL_ERROR_SIZE> m_error{};
    std::function<void(std::string_view)> m_take;
    ByteSource* m_source = nullptr;
    std::exception_ptr m_failure;
    std::unique_ptr<CURL, void (*)(CURL*)> m_handle{curl_easy_init(), curl_easy_cleanup};
    /// Keeps the connection from one request to the next.
    std::unique_ptr<CURLM, CURLMcode (*)(CURLM*)> m_transfers{curl_multi_init(), curl_multi_cleanup};
};

} // namespace

std::unique_ptr<Link> openServerLink(const LinkUrl& url, const Path& baseFolder, const RunControl& control)
{
    return std::make_unique<ServerLink>(url, baseFolder, control);
}

} // namespace arcferry
