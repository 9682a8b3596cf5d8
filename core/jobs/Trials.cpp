#include "core/jobs/Trials.h"

#include "core/base/Rights.h"
#include "core/base/Text.h"
#include "core/database/Ledger.h"
#include "core/jobs/Alerts.h"
#include "core/jobs/MappingTools.h"
#include "core/store/PictureStore.h"

namespace arcferry {

std::string tryDatabase(const Site& site)
{
    const std::unique_ptr<Database> target = site.openTarget();
    Ledger ledger(*target);
    ledger.proveWritable();
    if (const std::vector<Fault> faults = checkMappings(site); !faults.empty()) {
        throw Failure(faults.front());
    }
    return worded(QObject::tr("The database can be written and suits all mappings. It holds %1 imports."),
                  ledger.standingRuns().size());
}

std::string tryFolders(const Site& site)
{
    PictureStore(site.path(&Settings::store)).checkMarker();
    filesIn(site.path(&Settings::mappings));
    filesIn(site.path(&Settings::inbox));
    for (const auto setting : {&Settings::inbox, &Settings::done, &Settings::held, &Settings::setAside,
                               &Settings::undone, &Settings::midfiles, &Settings::logs, &Settings::store}) {
        if (!mayWrite(site.path(setting) / "file")) {
            throwFileError(site.path(setting), EACCES);
        }
    }
    return worded(QObject::tr("All folders can be written. The picture store has %1 free."),
                  sizeText(diskSpaceAt(site.path(&Settings::store)).free));
}

std::string tryMail(const Site& site)
{
    mailToOperators(site.settings(), worded(QObject::tr("Arcferry test mail")),
                    worded(QObject::tr("Alerts from the site %1 will come like this."), site.folder().string()));
    return worded(QObject::tr("The server has taken a test mail."));
}

} // namespace arcferry
