#pragma once

#include "core/site/Site.h"

namespace arcferry {

struct FoundRow {
    std::string dossier;
    std::string business;                                    ///< The mapping's label.
    std::vector<std::pair<std::string, std::string>> values; ///< By the columns' labels.
    std::string summary; ///< Its first date, and the values that can be searched for.
    std::string packet;  ///< That last wrote it; filled by readDossier() only, and empty if no import did.
};

struct FoundPage {
    std::string title;
    Path file;
    std::string packet;
};

struct Dossier {
    std::vector<FoundRow> rows;
    std::vector<FoundPage> pages;
    std::vector<Date> daysToRecall; ///< When a page is opened.
};

inline constexpr std::size_t MaxSearchHits = 500;

/// The first rows in which the archive number, or a column that the mapping indexes, equals `text`.
std::vector<FoundRow> searchRecords(const Site& site, const std::string& text);
Dossier readDossier(const Site& site, const std::string& number);

} // namespace arcferry
