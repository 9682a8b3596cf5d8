#include "core/formats/sheet/Package.h"

#include "core/base/Text.h"
#include "core/formats/archive/ZipArchive.h"

#include <QObject>

namespace arcferry {

namespace {

/// Sheets pack about 10 to 1, and a bomb 1,000 to 1.
constexpr std::uint64_t MaxPackingRatio = 200;
constexpr std::uint64_t HarmlessBytes = 64'000'000;

template<typename Work> auto asWorkbook(const Work& work)
{
    try {
        return work();
    } catch (const Failure& failure) {
        const Fault& fault = failure.fault();
        if (fault.code == FaultCode::ArchiveIncomplete) {
            throwWorkbookDamaged(worded(QObject::tr("its end is missing")));
        }
        if (fault.blame() == Blame::Data) {
            throwWorkbookDamaged(fault.code == FaultCode::TooManyMembers ? worded(QObject::tr("a header is broken"))
                                                                         : fault.value);
        }
        throw;
    }
}

class PartBytes : public ByteSource {
public:
    PartBytes(const Archive& zip, std::size_t index, const RunControl& control)
        : m_control(control), m_reader(zip.reader()), m_bytes(asWorkbook([&] { return &m_reader->open(index); }))
    {
    }

    std::size_t read(std::span<char> buffer) override
    {
        m_control.throwIfCancelled();
        return asWorkbook([&] { return m_bytes->read(buffer); });
    }

private:
    const RunControl& m_control;
    std::unique_ptr<MemberReader> m_reader;
    ByteSource* m_bytes;
};

} // namespace

Package::Package(const Path& path, const RunControl& control)
    : m_control(control), m_fileSize(File::open(path).size()), m_zip(asWorkbook([&] { return openZip(path, {}); }))
{
    for (std::size_t index = 0; const Member& member : *m_zip->listing()) {
        // Which of two parts with one name counts would differ from program to program.
        if (!m_members.emplace(lowerAscii(member.name), index++).second && member.kind == Member::Kind::File) {
            throwWorkbookDamaged(worded(QObject::tr("a header is broken")));
        }
    }
}

bool Package::has(const std::string& name) const
{
    return m_members.contains(lowerAscii(name));
}

Package::Part Package::open(const std::string& name, std::uint64_t maxBytes) const
{
    if (!has(name)) {
        throwWorkbookDamaged(worded(QObject::tr("%1 is missing"), name));
    }
    const std::size_t index = m_members.at(lowerAscii(name));
    const std::uint64_t size = m_zip->listing()->at(index).size;
    const std::uint64_t limit = std::min(maxBytes, std::max(HarmlessBytes, MaxPackingRatio * m_fileSize));
    if (size > limit) {
        throwPartTooLarge(name, limit);
    }
    return {name, size, std::make_unique<PartBytes>(*m_zip, index, m_control)};
}

void throwWorkbookDamaged(const std::string& detail)
{
    throw Failure({.code = FaultCode::WorkbookDamaged, .value = detail});
}

void throwPartTooLarge(const std::string& part, std::uint64_t limit)
{
    throw Failure({.code = FaultCode::WorkbookTooLarge, .value = part, .details = {sizeText(limit)}});
}

} // namespace arcferry
