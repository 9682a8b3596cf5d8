#include "core/base/Digest.h"

#include "core/base/Fault.h"

#include <openssl/evp.h>

#include <array>

namespace arcferry {

namespace {

void check(int status)
{
    if (status != 1) {
        throw Failure({.code = FaultCode::Unexpected, .value = "OpenSSL: SHA-256"});
    }
}

} // namespace

void appendHex(std::string& text, std::span<const unsigned char> bytes)
{
    constexpr std::string_view Digits = "0123456789abcdef";
    std::size_t at = text.size();
    text.resize(at + 2 * bytes.size());
    for (const unsigned char byte : bytes) {
        text[at++] = Digits[byte >> 4U];
        text[at++] = Digits[byte & 0xFU];
    }
}

std::string Sha256::of(std::string_view bytes)
{
    Sha256 digest;
    digest.add(bytes);
    return digest.finish();
}

std::string Sha256::ofFile(const Path& path)
{
    Sha256 digest;
    std::string buffer(std::size_t{64} << 10U, '\0');
    File::open(path).forEachChunk(buffer, [&](std::string_view chunk) { digest.add(chunk); });
    return digest.finish();
}

Sha256::Sha256() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    start();
}

void Sha256::start()
{
    // Fetched once: EVP_sha256() would look the algorithm up, under a lock, for every scan.
    static const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    check(EVP_DigestInit_ex2(m_context.get(), algorithm, nullptr));
}

void Sha256::add(std::string_view bytes)
{
    check(EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()));
}

std::string Sha256::finish()
{
    std::array<unsigned char, 32> digest{};
    check(EVP_DigestFinal_ex(m_context.get(), digest.data(), nullptr));
    start();
    std::string hex;
    appendHex(hex, digest);
    return hex;
}

std::string manifestLine(std::string_view sha256, std::string_view name)
{
    return std::string(sha256).append("  ").append(name).append("\n");
}

} // namespace arcferry
