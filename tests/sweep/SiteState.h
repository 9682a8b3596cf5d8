#pragma once

#include "core/base/File.h"

#include <QStringList>

// A site's state as sorted lines, with run ids and times blanked, so that two runs of one job can be compared.
namespace arcferry::test {

class ServedArchive;

/// Every row of every table, and all that is in the store. Runs that were only noted as aborted do not count.
QStringList archiveState(const Path& site, const ServedArchive* served = nullptr);
/// The same with the rest of the site: the inbox, the kept packets, the midfiles. Not the logs and the journal.
QStringList wholeState(const Path& site, const ServedArchive* served = nullptr);
/// Empty if there is none.
QString difference(const QStringList& actual, const QStringList& expected);

} // namespace arcferry::test
