#pragma once

#include "core/formats/archive/Members.h"

#include <QObject>

namespace arcferry {

[[noreturn]] inline void throwBadHeader()
{
    throwDamaged(QObject::tr("a header is broken").toStdString());
}

/// Reads the little-endian fields of an archive's header, and never past its end.
class ByteCursor {
public:
    explicit ByteCursor(std::string_view bytes) : m_rest(bytes) {}

    std::size_t left() const { return m_rest.size(); }

    std::string_view take(std::uint64_t count)
    {
        if (count > m_rest.size()) {
            throwBadHeader();
        }
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }

    std::uint64_t number(std::size_t bytes)
    {
        std::uint64_t value = 0;
        unsigned shift = 0;
        for (const char byte : take(bytes)) {
            value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
            shift += 8;
        }
        return value;
    }

    /// RAR 5's numbers: seven bits a byte, and the eighth says that another follows.
    std::uint64_t varint()
    {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const std::uint64_t byte = number(1);
            value |= (byte & 0x7FU) << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        throwBadHeader();
    }

private:
    std::string_view m_rest;
};

constexpr bool hasFlag(std::uint64_t flags, std::uint64_t flag)
{
    return (flags & flag) == flag;
}

} // namespace arcferry
