#pragma once

#include "core/transport/Link.h"

namespace arcferry {

/// Moves whole files over a link that may break. Each step is tried again after a growing pause, and a transfer goes
/// on from where it broke off, also in a later process.
class Courier {
public:
    Courier(const std::string& url, const Path& baseFolder, RunControl& control);

    std::vector<std::string> names();
    std::optional<FarFile> look(const std::string& name);
    /// Nothing if there is no such file.
    std::optional<std::string> readText(const std::string& name);
    void writeText(const std::string& name, const std::string& text);
    /// Sends the file under a name that nobody takes for a packet's. That must differ for each content.
    void uploadPart(const Path& file, const std::string& partName);
    /// Gives an uploaded part its real name.
    void publish(const std::string& partName, const std::string& name);
    /// `file` appears only when it is whole. False if the far one has changed meanwhile.
    bool download(const std::string& name, const FarFile& seen, const Path& file);
    void remove(const std::string& name);

private:
    template<typename Step> auto persist(Step step);

    LinkUrl m_url;
    Path m_base;
    RunControl& m_control;
    std::unique_ptr<Link> m_link;
    std::uint64_t m_mostDone = 0; ///< Of the present transfer.
};

} // namespace arcferry
