#include "core/changes/Shadow.h"

#include "core/base/Fault.h"
#include "core/base/FileSystem.h"
#include "core/base/Json.h"
#include "core/base/Workers.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <bit>

namespace arcferry {

namespace {

static_assert(std::endian::native == std::endian::little, "A shadow's file holds its digests as they lie in memory.");

constexpr int ShadowFormat = 1;
constexpr std::size_t HeaderBytes = 1024;

using PackedBytes = std::array<char, sizeof(RowDigest)>;

struct Entry {
    RowDigest key;
    RowDigest values;
};

/// Grows by blocks, so that it never needs twice its size.
class Entries {
public:
    static constexpr std::size_t Block = std::size_t{1} << 15U;

    Entry& operator[](std::size_t at) const { return m_blocks[at / Block][at % Block]; }
    std::size_t size() const { return m_size; }

    void resize(std::size_t size)
    {
        while (m_blocks.size() * Block < size) {
            m_blocks.emplace_back(static_cast<Entry*>(::operator new(Block * sizeof(Entry))));
        }
        m_size = size;
    }

    /// Gives the checksum of the bytes as `visit` leaves them.
    std::uint64_t visitBytes(std::uint64_t seed, const std::function<void(std::span<char>)>& visit) const
    {
        for (std::size_t start = 0; start < m_size; start += Block) {
            const std::span bytes(reinterpret_cast<char*>(&(*this)[start]),
                                  std::min(Block, m_size - start) * sizeof(Entry));
            visit(bytes);
            seed = XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
        }
        return seed;
    }

private:
    struct Free {
        void operator()(Entry* block) const { ::operator delete(block); }
    };

    std::vector<std::unique_ptr<Entry[], Free>> m_blocks;
    std::size_t m_size = 0;
};

/// Lets a set of positions be searched by key, so that it need not hold the keys again.
struct ByKey {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the name that Abseil looks for.

    const Entries* entries;

    const RowDigest& keyOf(std::uint32_t at) const { return (*entries)[at].key; }
    static const RowDigest& keyOf(const RowDigest& key) { return key; }
    std::size_t operator()(const auto& item) const { return XXH3_64bits(&keyOf(item), sizeof(RowDigest)); }
    bool operator()(const auto& left, const auto& right) const { return keyOf(left) == keyOf(right); }
};

} // namespace

// Each cell is a byte with twice its length, and then its text. A digest has an odd first byte.
RowDigest packedKey(Row row, std::span<const std::size_t> key)
{
    PackedBytes bytes{};
    std::size_t size = 0;
    for (const std::size_t column : key) {
        if (!row[column] || size + 1 + row[column]->size() > bytes.size()) {
            const RowDigest digest = RowDigest::of(row, key);
            return {digest.high | 1U, digest.low};
        }
        bytes[size] = static_cast<char>(2 * row[column]->size());
        size += 1 + row[column]->copy(bytes.data() + size + 1, bytes.size());
    }
    return std::bit_cast<RowDigest>(bytes);
}

bool unpackKey(const RowDigest& packed, Batch& keys)
{
    const auto bytes = std::bit_cast<PackedBytes>(packed);
    if (packed.high % 2 != 0) {
        return false;
    }
    std::string_view rest(bytes.data(), bytes.size());
    for (std::size_t column = 0; column < keys.width; ++column) {
        const std::size_t size = static_cast<unsigned char>(rest.at(0)) / 2U;
        keys.cells.emplace_back(keys.text.keep(rest.substr(1, size)));
        rest = rest.substr(1 + size);
    }
    keys.origins.emplace_back();
    return true;
}

struct Shadow::Rows {
    Entries entries;
    std::vector<bool> seen;
    /// Needed from the first row that does not come in the order of the last pass.
    absl::flat_hash_set<std::uint32_t, ByKey, ByKey> index{0, ByKey{&entries}, ByKey{&entries}};
    std::size_t expected = 0;
    absl::flat_hash_map<RowDigest, std::uint64_t, RowDigest::Hash> repeats;
    std::optional<Workers> indexer;

    /// Rows that come in their old order change no key, so the scan can begin meanwhile.
    void indexInBackground()
    {
        if (entries.size() > Entries::Block) {
            indexer.emplace().start([this] { completeIndex(); });
        }
    }

    void awaitIndexer()
    {
        if (indexer) {
            indexer->finish();
            indexer.reset();
        }
    }

    void requireIndex()
    {
        awaitIndexer();
        if (index.size() < entries.size()) {
            completeIndex();
        }
    }

    void completeIndex()
    {
        constexpr std::size_t Ahead = 16;
        index.reserve(entries.size());
        for (std::size_t at = index.size(); at < entries.size(); ++at) {
            index.prefetch(entries[std::min(at + Ahead, entries.size() - 1)].key);
            index.insert(static_cast<std::uint32_t>(at));
        }
    }

    /// Adds the key if it is new.
    std::size_t positionOf(const RowDigest& key)
    {
        if (expected < entries.size() && entries[expected].key == key) {
            return expected++;
        }
        requireIndex();
        const std::size_t end = entries.size();
        const std::size_t at = *index.lazy_emplace(key, [&](const auto& construct) {
            entries.resize(end + 1);
            entries[end].key = key;
            construct(static_cast<std::uint32_t>(end));
        });
        expected = at < end ? at + 1 : expected;
        return at;
    }
};

Shadow::Shadow() : m_rows(std::make_unique<Rows>()) {}
Shadow::Shadow(Shadow&&) noexcept = default;
Shadow& Shadow::operator=(Shadow&&) noexcept = default;
Shadow::~Shadow() = default;

std::size_t Shadow::size() const
{
    return m_rows->entries.size();
}

void Shadow::beginPass()
{
    m_rows->seen.assign(size(), false);
    m_rows->expected = 0;
    m_rows->repeats = {};
}

Shadow::Change Shadow::see(const RowDigest& key, const RowDigest& values)
{
    std::vector<bool>& seen = m_rows->seen;
    const std::size_t at = m_rows->positionOf(key);
    RowDigest& known = m_rows->entries[at].values;
    if (at == seen.size()) {
        seen.push_back(true);
        known = values;
        return Change::Added;
    }
    if (seen[at]) {
        return Change::Repeated;
    }
    seen[at] = true;
    return std::exchange(known, values) == values ? Change::Same : Change::Changed;
}

Shadow::Change Shadow::seeKeyless(const RowDigest& values)
{
    constexpr std::uint64_t Scatter = 0x9E3779B97F4A7C15;
    const Change change = see(values, values);
    if (change != Change::Repeated) {
        return change;
    }
    const std::uint64_t repeat = ++m_rows->repeats[values];
    return see({values.high, values.low + repeat * Scatter}, values);
}

std::optional<RowDigest> Shadow::valuesOf(const RowDigest& key) const
{
    Rows& rows = *m_rows;
    if (rows.expected < size() && rows.entries[rows.expected].key == key) {
        return rows.entries[rows.expected].values;
    }
    rows.requireIndex();
    const auto found = rows.index.find(key);
    return found == rows.index.end() ? std::nullopt : std::optional(rows.entries[*found].values);
}

void Shadow::put(const RowDigest& key, const RowDigest& values)
{
    const std::size_t at = m_rows->positionOf(key);
    m_rows->entries[at].values = values;
    m_rows->seen.resize(size());
}

std::vector<RowDigest> Shadow::markUnseen(const RowDigest& gone)
{
    std::vector<RowDigest> keys;
    for (std::size_t at = 0; at < size(); ++at) {
        if (Entry& entry = m_rows->entries[at]; !m_rows->seen[at] && std::exchange(entry.values, gone) != gone) {
            keys.push_back(entry.key);
        }
    }
    return keys;
}

bool Shadow::Facts::allowsStamp(const Date& now, std::int64_t sweepHours) const
{
    constexpr std::int64_t HoursPerDay = 24;
    const Result<Date, FaultCode> last = Date::parse(swept);
    const Decimal hours = last ? now.daysSince(*last) * Decimal(HoursPerDay) : Decimal(-1);
    return !watermark.empty() && !hours.isNegative() && hours < Decimal(sweepHours);
}

std::vector<RowDigest> Shadow::takeUnseen(bool asKeys)
{
    Entries& entries = m_rows->entries;
    m_rows->awaitIndexer();
    m_rows->index.clear();
    m_rows->index.rehash(0);
    std::vector<RowDigest> unseen;
    for (std::size_t at = 0; at < entries.size(); ++at) {
        if (!m_rows->seen[at]) {
            unseen.push_back(asKeys ? entries[at].key : entries[at].values);
        } else if (!unseen.empty()) {
            entries[at - unseen.size()] = entries[at];
        }
    }
    entries.resize(entries.size() - unseen.size());
    m_rows->seen.assign(entries.size(), true);
    return unseen;
}

/// The file: a line of JSON padded to a fixed size, 32 bytes for each row, and a checksum of both.
void Shadow::save(const Path& path) const
{
    std::string header = jsonText({{"format", ShadowFormat},
                                   {"rows", static_cast<qint64>(size())},
                                   {"layout", toQString(facts.layout)},
                                   {"watermark", toQString(facts.watermark)},
                                   {"swept", toQString(facts.swept)}},
                                  QJsonDocument::Compact);
    header.resize(HeaderBytes, '\n');
    removeTree(path);
    File file = File::create(path);
    file.write(header);
    const std::uint64_t checksum =
        m_rows->entries.visitBytes(XXH3_64bits(header.data(), header.size()),
                                   [&](std::span<char> bytes) { file.write({bytes.data(), bytes.size()}); });
    file.write({reinterpret_cast<const char*>(&checksum), sizeof checksum});
    file.close();
}

std::optional<Shadow> Shadow::load(const Path& path)
{
    if (!isPresent(path)) {
        return std::nullopt;
    }
    File file = File::open(path);
    std::string header(HeaderBytes, '\0');
    const QJsonObject json = parseJson(file.fill(header));
    if (const int format = json["format"].toInt(); format > ShadowFormat) {
        throw Failure({.code = FaultCode::NewerFormat, .file = path, .value = std::to_string(format)});
    }
    std::uint64_t expected = 0;
    const auto rows = static_cast<std::uint64_t>(json["rows"].toInteger());
    if (rows > UINT32_MAX || file.size() != HeaderBytes + rows * sizeof(Entry) + sizeof expected) {
        return std::nullopt;
    }
    Shadow shadow;
    shadow.facts = {textOf(json["layout"]), textOf(json["watermark"]), textOf(json["swept"])};
    shadow.m_rows->entries.resize(rows);
    const std::uint64_t checksum = shadow.m_rows->entries.visitBytes(XXH3_64bits(header.data(), header.size()),
                                                                     [&](std::span<char> bytes) { file.fill(bytes); });
    file.fill({reinterpret_cast<char*>(&expected), sizeof expected});
    if (checksum != expected) {
        return std::nullopt;
    }
    shadow.beginPass();
    shadow.m_rows->indexInBackground();
    return shadow;
}

} // namespace arcferry
