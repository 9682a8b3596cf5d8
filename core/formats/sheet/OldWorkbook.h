#pragma once

#include <string>

// The little that is needed of an .xls file's own bytes, before a converter gets them.
namespace arcferry {

/// An .xlsx file with a password is wrapped in the same container.
bool isEncryptedPackage(std::string_view bytes);
bool hasEncryptedRecords(std::string_view bytes);

/// Gnumeric knows no built-in East Asian format, and would give 2014年6月9日 as 41799. This puts western ones of the
/// same meaning in their place. It misses those that the container scatters or encrypts.
void replaceEastAsianFormats(std::string& bytes);

/// Whether ssconvert's messages tell of such a format that it has dropped.
bool tellsOfLostFormat(std::string_view messages);

} // namespace arcferry
