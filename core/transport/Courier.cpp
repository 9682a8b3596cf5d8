#include "core/transport/Courier.h"

#include "core/base/FileSystem.h"
#include "core/base/Result.h"
#include "core/base/RunControl.h"
#include "core/base/Text.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QThread>

namespace arcferry {

namespace {

constexpr int UsualRetries = 3;
constexpr std::uint64_t LongestText = std::uint64_t{16} << 20U;

class RestOfFile : public ByteSource {
public:
    RestOfFile(const File& file, std::uint64_t from, RunControl& control)
        : m_file(file), m_position(from), m_control(control)
    {
    }

    std::size_t read(std::span<char> buffer) override
    {
        m_control.throwIfCancelled();
        const std::size_t count = m_file.readAt(m_position, buffer);
        m_position += count;
        m_control.addBytes(count);
        return count;
    }

private:
    const File& m_file;
    std::uint64_t m_position;
    RunControl& m_control;
};

} // namespace

Courier::Courier(const std::string& url, const Path& baseFolder, RunControl& control)
    : m_url(LinkUrl::parse(url)), m_base(baseFolder), m_control(control)
{
}

/// A try that got further than those before it does not count, so a line that drops every minute still gets there.
template<typename Step> auto Courier::persist(Step step)
{
    constexpr int LongestDoubling = 6;
    // A share that is not mounted does not come back within seconds.
    const int usual = m_url.scheme == LinkUrl::Scheme::Folder ? 0 : UsualRetries;
    const int retries = m_url.options.contains("retries") ? toQString(m_url.option("retries")).toInt() : usual;
    m_mostDone = 0;
    for (int failures = 0;; ++failures) {
        const std::uint64_t doneBefore = m_mostDone;
        try {
            if (!m_link) {
                m_link = m_url.scheme == LinkUrl::Scheme::Folder ? openFolderLink(m_url, m_base)
                                                                 : openServerLink(m_url, m_base, m_control);
            }
            return step();
        } catch (const Failure& failure) {
            m_link.reset();
            failures = m_mostDone > doneBefore ? 0 : failures;
            if (failure.fault().code != FaultCode::LinkFailed || failures >= retries) {
                throw;
            }
        }
        for (const QDeadlineTimer pause(std::chrono::seconds(1 << std::min(failures, LongestDoubling)));
             !pause.hasExpired(); QThread::msleep(20)) {
            m_control.throwIfCancelled();
        }
    }
}

std::vector<std::string> Courier::names()
{
    return persist([&] { return m_link->names(); });
}

std::optional<FarFile> Courier::look(const std::string& name)
{
    return persist([&] { return m_link->look(name); });
}

std::optional<std::string> Courier::readText(const std::string& name)
{
    return persist([&]() -> std::optional<std::string> {
        if (!m_link->look(name)) {
            return std::nullopt;
        }
        std::string text;
        m_link->read(name, 0, [&](std::string_view bytes) {
            if ((text += bytes).size() > LongestText) {
                throw Failure({.code = FaultCode::TooLarge, .file = name, .value = sizeText(LongestText)});
            }
        });
        return text;
    });
}

void Courier::writeText(const std::string& name, const std::string& text)
{
    persist([&] {
        MemorySource bytes(text);
        m_link->remove(name + ".tmp");
        m_link->append(name + ".tmp", bytes);
        m_link->rename(name + ".tmp", name);
    });
}

void Courier::uploadPart(const Path& file, const std::string& partName)
{
    const File source = File::open(file);
    const auto arrived = [&] { return m_link->look(partName).value_or(FarFile()).size; };
    persist([&] {
        std::uint64_t done = arrived();
        if (done > source.size()) {
            m_link->remove(partName);
            done = 0;
        }
        m_mostDone = std::max(m_mostDone, done);
        m_control.beginPacket(file.filename(), static_cast<std::int64_t>(source.size()), "send");
        m_control.enter(Stage::Send);
        m_control.expect(0, source.size());
        m_control.addBytes(done);
        RestOfFile rest(source, done, m_control);
        m_link->append(partName, rest);
        if (arrived() != source.size()) {
            throw Failure({.code = FaultCode::LinkFailed,
                           .file = m_url.address(),
                           .value = worded(QObject::tr("the file did not arrive whole"))});
        }
    });
}

void Courier::publish(const std::string& partName, const std::string& name)
{
    // Without its part, an earlier try has succeeded and only its answer was lost.
    persist([&] {
        if (m_link->look(partName)) {
            m_link->rename(partName, name);
        }
    });
}

bool Courier::download(const std::string& name, const FarFile& seen, const Path& file)
{
    const std::string stem = "." + file.filename().string() + ".";
    const Path part = file.parent_path() / (stem + seen.text() + ".part");
    for (const Path& other : filesIn(file.parent_path())) {
        if (other != part && other.filename().string().starts_with(stem) && other.extension() == ".part") {
            removeTree(other);
        }
    }
    m_control.beginPacket(name, static_cast<std::int64_t>(seen.size), "send");
    m_control.enter(Stage::Send);
    m_control.expect(0, seen.size);
    File copy = File::append(part);
    m_control.addBytes(copy.size());
    const auto take = [&](std::string_view bytes) {
        m_control.throwIfCancelled();
        copy.write(bytes);
        m_mostDone += bytes.size();
        m_control.addBytes(bytes.size());
    };
    persist([&] {
        if (copy.size() < seen.size && m_link->look(name) == seen) {
            m_link->read(name, copy.size(), take);
        }
    });
    if (copy.size() != seen.size || look(name) != seen) {
        removeTree(part);
        return false;
    }
    copy.sync();
    copy.close();
    renameDurably(part, file);
    return true;
}

void Courier::remove(const std::string& name)
{
    persist([&] { m_link->remove(name); });
}

} // namespace arcferry
