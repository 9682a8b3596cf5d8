#include "core/database/oracle/CharacterSet.h"

#include <unicode/ucnv.h>

#include <map>

namespace arcferry::oracle {

CharacterSet::CharacterSet(std::string oracleName) : m_name(std::move(oracleName))
{
    static const std::map<std::string, const char*> names{
        {"ZHS16GBK", "GBK"},        {"ZHS16CGB231280", "GB2312"},   {"ZHS32GB18030", "GB18030"},
        {"ZHT16MSWIN950", "cp950"}, {"WE8ISO8859P1", "ISO-8859-1"}, {"WE8ISO8859P15", "ISO-8859-15"},
        {"WE8MSWIN1252", "cp1252"}};
    if (m_name == "AL32UTF8" || m_name == "UTF8") {
        return;
    }
    UErrorCode status = U_ZERO_ERROR;
    m_converter = {ucnv_open(names.contains(m_name) ? names.at(m_name) : "US-ASCII", &status), ucnv_close};
    ucnv_setFromUCallBack(m_converter.get(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status) != 0) {
        throw Failure({.code = FaultCode::Unexpected, .value = u_errorName(status)});
    }
}

std::optional<std::size_t> CharacterSet::storedBytes(std::string_view text) const
{
    if (isUtf8() || std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80U; })) {
        return text.size();
    }
    std::string bytes(2 * text.size() + 1, '\0');
    UErrorCode status = U_ZERO_ERROR;
    const int size = ucnv_fromAlgorithmic(m_converter.get(), UCNV_UTF8, bytes.data(), static_cast<int>(bytes.size()),
                                          text.data(), static_cast<int>(text.size()), &status);
    return U_FAILURE(status) != 0 ? std::nullopt : std::optional(static_cast<std::size_t>(size));
}

} // namespace arcferry::oracle
