#include "core/base/Decoder.h"

#include "core/base/Fault.h"
#include "core/base/Text.h"

#include <QObject>

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

#include <array>

namespace arcferry {

namespace {

using Converter = std::unique_ptr<UConverter, decltype(&ucnv_close)>;

Converter openConverter(const std::string& encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    return {encoding.empty() ? nullptr : ucnv_open(encoding.c_str(), &status), ucnv_close};
}

void markBadBytes(const void* seen, UConverterToUnicodeArgs* output, const char* bytes, int32_t length,
                  UConverterCallbackReason reason, UErrorCode* status)
{
    if (reason > UCNV_IRREGULAR) {
        return;
    }
    *static_cast<bool*>(const_cast<void*>(seen)) = true;
    const QString spelt = toQString(Decoder::BadBytesMark) + QStringLiteral("\\x") +
                          QString::fromLatin1(QByteArray(bytes, length).toHex().toUpper());
    *status = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(output, spelt.toStdU16String().c_str(), static_cast<int32_t>(spelt.size()), 0, status);
}

} // namespace

struct Decoder::State {
    Converter from;
    Converter to = openConverter("UTF-8");
    std::array<UChar, 1024> pivot{};
    UChar* pivotRead = pivot.data();
    UChar* pivotWrite = pivot.data();
    bool sawBadBytes = false;
};

bool Decoder::knows(const std::string& encoding)
{
    return openConverter(encoding) != nullptr;
}

std::optional<std::string> Decoder::declaredByMark(std::string_view bytes)
{
    UErrorCode status = U_ZERO_ERROR;
    const auto length = static_cast<int32_t>(std::min<std::size_t>(bytes.size(), 4));
    const char* name = ucnv_detectUnicodeSignature(bytes.data(), length, nullptr, &status);
    // The marks of UTF-7 and other exotic forms are ordinary text in the encodings that senders use.
    if (name == nullptr || !std::string_view(name).starts_with("UTF-") || std::string_view(name) == "UTF-7") {
        return std::nullopt;
    }
    return name;
}

std::string Decoder::withoutMarks(std::string_view text)
{
    return toQString(text).remove(toQString(BadBytesMark)).toStdString();
}

Decoder::Decoder(const std::string& encoding) : m_state(new State{.from = openConverter(encoding)})
{
    if (!m_state->from) {
        refuseCall(worded(QObject::tr("%1 is no known encoding."), encoding));
    }
    UErrorCode status = U_ZERO_ERROR;
    ucnv_setToUCallBack(m_state->from.get(), markBadBytes, &m_state->sawBadBytes, nullptr, nullptr, &status);
}

Decoder::~Decoder() = default;

void Decoder::decode(std::string_view bytes, bool last, std::string& text)
{
    State& state = *m_state;
    const char* source = bytes.empty() ? "" : bytes.data();
    const char* const sourceEnd = source + bytes.size();
    UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
    while (status == U_BUFFER_OVERFLOW_ERROR) {
        const std::size_t filled = text.size();
        text.resize(filled + static_cast<std::size_t>(sourceEnd - source) + state.pivot.size());
        char* target = text.data() + filled;
        status = U_ZERO_ERROR;
        ucnv_convertEx(state.to.get(), state.from.get(), &target, text.data() + text.size(), &source, sourceEnd,
                       state.pivot.data(), &state.pivotRead, &state.pivotWrite, state.pivot.data() + state.pivot.size(),
                       0, static_cast<UBool>(last), &status);
        text.resize(static_cast<std::size_t>(target - text.data()));
    }
    if (U_FAILURE(status) != 0) {
        throw Failure({.code = FaultCode::Unexpected, .value = u_errorName(status)});
    }
}

bool Decoder::sawBadBytes() const
{
    return m_state->sawBadBytes;
}

} // namespace arcferry
