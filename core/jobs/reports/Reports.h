#pragma once

#include "core/jobs/reports/Document.h"
#include "core/site/RunReport.h"
#include "core/site/Site.h"

// Each is worded in the language that its thread speaks.
namespace arcferry {

class Journal;

enum class ReportKind { Receipt, Register, Audit };

/// `subject` is a run or a packet's name, a month like 2014-06, or an audit's run. Without one it is the latest.
/// Throws BadCall if there is no such thing.
Document makeReport(const Site& site, ReportKind kind, const std::string& subject);
Document handOverReceipt(const Site& site, Journal& journal, const std::string& subject);
Document monthlyRegister(const Site& site, Journal& journal, const std::string& subject);
Document auditReport(const Site& site, const RunReport& audit);

/// With the lines that say who made it, when and of what.
Document newDocument(const Site& site, const QString& title, std::vector<Document::Line> facts);
[[noreturn]] void refuseSubject(const QString& problem, const std::string& subject);
std::string numbersHeading(const QString& title);
Document::Section faultSection(const RunReport& run);
std::string checkTitle(const std::string& name);
std::string checkVerdict(const CheckReport& check);

} // namespace arcferry
