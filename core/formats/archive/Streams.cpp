#include "core/formats/archive/Streams.h"

#include "core/base/Text.h"
#include "core/formats/archive/Members.h"

#include <QObject>

#include <blake2.h>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <libdeflate.h>

#include <utility>

namespace arcferry {

std::uint32_t crc32Of(std::string_view bytes, std::uint32_t sofar)
{
    return crc32_gzip_refl(sofar, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

std::size_t FileRange::read(std::span<char> buffer)
{
    buffer = buffer.first(std::min<std::uint64_t>(buffer.size(), m_left));
    if (m_file->readAt(m_offset, buffer) != buffer.size()) {
        throwIncomplete();
    }
    m_offset += buffer.size();
    m_left -= buffer.size();
    return buffer.size();
}

Inflater::Inflater()
    : m_state(std::make_unique<inflate_state>()),
      m_whole(libdeflate_alloc_decompressor(), libdeflate_free_decompressor), m_buffer(std::size_t{128} << 10U, '\0')
{
}

Inflater::~Inflater() = default;

void Inflater::start(ByteSource& input, Wrapping wrapping, std::string name, std::optional<Sizes> sizes)
{
    m_sizes = sizes;
    m_input = &input;
    m_wrapping = wrapping;
    m_name = std::move(name);
    m_state->avail_in = 0;
    reset();
}

void Inflater::reset()
{
    const auto unread = std::pair(m_state->next_in, m_state->avail_in);
    isal_inflate_init(m_state.get());
    m_state->crc_flag = m_wrapping == Wrapping::Gzip ? ISAL_GZIP : ISAL_DEFLATE;
    std::tie(m_state->next_in, m_state->avail_in) = unread;
}

bool Inflater::refill()
{
    if (m_state->avail_in == 0) {
        m_state->next_in = reinterpret_cast<std::uint8_t*>(m_buffer.data());
        m_state->avail_in = static_cast<std::uint32_t>(m_input->read(m_buffer));
    }
    return m_state->avail_in > 0;
}

/// A gzip file may be several streams in a row, and padding may follow the last.
bool Inflater::startNextGzipMember()
{
    if (m_wrapping != Wrapping::Gzip || !refill() || *m_state->next_in != 0x1F) {
        return false;
    }
    reset();
    return true;
}

void Inflater::throwBroken() const
{
    throwDamaged(worded(QObject::tr("the compressed data is broken")), m_name);
}

/// libdeflate is the faster on scans, which hardly shrink, but it cannot stream as ISA-L does.
std::size_t Inflater::readWhole(std::span<char> buffer, std::size_t packedSize)
{
    m_buffer.resize(std::max(m_buffer.size(), packedSize));
    const std::string_view packed = m_input->fill(std::span(m_buffer).first(packedSize));
    std::size_t count = 0;
    if (libdeflate_deflate_decompress(m_whole.get(), packed.data(), packed.size(), buffer.data(), buffer.size(),
                                      &count) != LIBDEFLATE_SUCCESS) {
        throwBroken();
    }
    m_state->block_state = ISAL_BLOCK_FINISH;
    return count;
}

std::size_t Inflater::read(std::span<char> buffer)
{
    if (const std::optional<Sizes> sizes = std::exchange(m_sizes, std::nullopt);
        sizes && m_whole && sizes->unpacked <= buffer.size() && sizes->packed <= 2 * buffer.size()) {
        return readWhole(buffer, sizes->packed);
    }
    while (m_state->block_state != ISAL_BLOCK_FINISH || startNextGzipMember()) {
        const bool hasInput = refill();
        m_state->next_out = reinterpret_cast<std::uint8_t*>(buffer.data());
        m_state->avail_out = static_cast<std::uint32_t>(buffer.size());
        const int status = isal_inflate(m_state.get());
        if (const std::size_t count = buffer.size() - m_state->avail_out; status == ISAL_DECOMP_OK && count > 0) {
            return count;
        }
        const bool starved = !hasInput && m_state->block_state != ISAL_BLOCK_FINISH;
        if (status == ISAL_DECOMP_OK && starved && m_wrapping == Wrapping::Gzip) {
            throwIncomplete();
        }
        if (status != ISAL_DECOMP_OK || starved) {
            throwBroken();
        }
    }
    return 0;
}

struct CheckedSource::Blake2 {
    blake2sp_state state{};
};

CheckedSource::CheckedSource(ByteSource& input, Expected expected)
    : m_input(input), m_expected(std::move(expected)), m_left(m_expected.size)
{
    if (!m_expected.blake2.empty()) {
        m_blake2 = std::make_unique<Blake2>();
        blake2sp_init(&m_blake2->state, BLAKE2S_OUTBYTES);
    }
}

CheckedSource::~CheckedSource() = default;

std::size_t CheckedSource::read(std::span<char> buffer)
{
    const std::size_t count =
        m_left == 0 ? 0 : m_input.read(buffer.first(std::min<std::uint64_t>(buffer.size(), m_left)));
    m_crc32 = crc32Of({buffer.data(), count}, m_crc32);
    if (m_blake2) {
        blake2sp_update(&m_blake2->state, reinterpret_cast<const std::uint8_t*>(buffer.data()), count);
    }
    m_left -= count;
    if (count == 0 || m_left == 0) {
        verify();
    }
    return count;
}

void CheckedSource::verify()
{
    bool matches = m_left == 0 && m_expected.crc32.value_or(m_crc32) == m_crc32;
    if (const std::unique_ptr<Blake2> blake2 = std::move(m_blake2)) {
        std::string digest(BLAKE2S_OUTBYTES, '\0');
        blake2sp_final(&blake2->state, reinterpret_cast<std::uint8_t*>(digest.data()), digest.size());
        matches = matches && digest == m_expected.blake2;
    }
    if (!matches) {
        throwDamaged(worded(QObject::tr("a member does not match its checksum")), m_expected.name);
    }
}

} // namespace arcferry
