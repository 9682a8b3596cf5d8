#pragma once

#include "core/base/File.h"
#include "core/base/RunControl.h"
#include "core/base/Workers.h"

#include <QSemaphore>

namespace arcferry {

/// While it lives, other processes can watch the site's running job and cancel it. It goes through two small files,
/// so it works between users too. Whatever fails here is ignored: watching must never harm the job.
class Beacon {
public:
    Beacon(Path siteFolder, RunControl& control);
    ~Beacon();

    /// The progress of the job that is running on the site, if one has been for a moment.
    static std::optional<Progress> read(const Path& siteFolder);
    static void requestCancel(const Path& siteFolder);

private:
    void signal(RunControl& control, const std::string& job) const;

    Path m_folder;
    QSemaphore m_ended;
    Workers m_worker;
};

} // namespace arcferry
