#pragma once

#include "core/site/Site.h"

namespace arcferry {

struct MappingState {
    Path file;
    std::string label;
    std::string files;
    std::string tables;
    std::optional<Fault> fault;
};

std::vector<MappingState> mappingStates(const Site& site);
/// Compiles every mapping against the live tables, as an import would, and gives the first mistake in each.
std::vector<Fault> checkMappings(const Site& site);

struct ProposalOptions {
    Path sample;
    std::string table;
    std::string separator = ",";
    std::optional<std::string> encoding;
};

/// A mapping file's text, from a sample's first line and a live table. Fields go to the columns with their names
/// where the sample has a header, and by position where it has none.
std::string proposeMapping(const Site& site, const ProposalOptions& options);

} // namespace arcferry
