#pragma once

#include "core/base/File.h"

#include <map>
#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace arcferry {

void appendHex(std::string& text, std::span<const unsigned char> bytes);

/// SHA-256 by path.
using FileDigests = std::map<std::string, std::string, std::less<>>;

/// As sha256sum writes it.
std::string manifestLine(std::string_view sha256, std::string_view name);

class Sha256 {
public:
    static std::string of(std::string_view bytes);
    static std::string ofFile(const Path& path);

    Sha256();

    void add(std::string_view bytes);
    /// The digest in lower-case hex. The object is then ready for other bytes.
    std::string finish();

private:
    void start();

    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_context;
};

} // namespace arcferry
