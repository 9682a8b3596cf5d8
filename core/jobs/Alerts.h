#pragma once

#include "core/site/Journal.h"
#include "core/site/Site.h"

#include <QDateTime>

namespace arcferry {

/// Once for each day and sender.
void raiseMissingDays(const Site& site, Journal& journal, const QDateTime& now);
/// Those that nobody has been told of, in one mail. False if that failed, which is an alert itself.
bool mailOpenAlerts(const Site& site, Journal& journal);
/// Mails a text to those whom the settings name. The password, if any, is ARCFERRY_MAIL_PASSWORD.
void mailToOperators(const Settings& settings, const std::string& subject, const std::string& text);

} // namespace arcferry
