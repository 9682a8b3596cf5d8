#include "core/jobs/SampleBusiness.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/database/Database.h"
#include "core/formats/DelimitedText.h"
#include "core/jobs/TableDesigns.h"
#include "core/jobs/send/Sending.h"
#include "core/packet/Archive.h"

namespace arcferry {

namespace {

/// One table for each kind of file, with the file's fields and the archive's key.
TableView tableFor(const Mapping& mapping, const std::vector<Mapping>& mappings, Database& business)
{
    TableInfo table = designFor(mapping, mapping.table, mappings).table;
    std::erase_if(table.columns,
                  [&](const Column& column) { return !positionOf(mapping.input.layout.fields, column.name); });
    table.indexes.resize(1);
    if (!business.describe(table.name)) {
        business.define(business.dialect().createTable({table}));
    }
    return {table.name, business.describe(table.name)->columns};
}

void addRows(ByteSource& text, const TableView& table, Database& business)
{
    Batch batch{.width = table.columns.size()};
    DelimitedReader reader(text, {}, table.table);
    while (const Record* record = reader.next()) {
        batch.appendCopy(record->fields, {});
    }
    business.insert(table, batch.rows(), {[](std::size_t, const std::string&) {}});
}

} // namespace

void addBusinessDay(const Site& site, const SampleSpec& spec, const std::vector<Mapping>& mappings)
{
    Sending sending{spec.sender, "sqlite:business/business.db", "business/papers/{gdh}/{wjm}", site.settings().inbox};
    const Path papers = site.folder() / "business" / "papers";
    makeFoldersDurably(papers);
    const std::unique_ptr<Database> business = site.openDatabase(sending.source, {.create = true});
    std::map<const Mapping*, TableView> tables;
    for (const Mapping& mapping : mappings) {
        tables[&mapping] = tableFor(mapping, mappings, *business);
        sending.inputs[mapping.name] = {.table = mapping.table, .day = tables[&mapping].position("ywrq") ? "ywrq" : ""};
    }
    const ScratchFolder scratch(papers);
    business->begin();
    openArchive({writeSamplePacket(scratch.path(), spec, mappings)}, {})
        ->forEach([&](const Member& member, ByteSource& bytes) {
            const auto table = std::ranges::find_if(
                tables, [&](const auto& entry) { return entry.first->input.matches(member.name); });
            if (table != tables.end()) {
                addRows(bytes, table->second, *business);
            } else if (const Path file = papers / member.name; !isPresent(file)) {
                makeFolder(file.parent_path());
                writeNewFile(file, bytes);
            }
        });
    business->commit();
    if (!isPresent(site.sendingFile())) {
        replaceFileDurably(site.sendingFile(), sending.toToml());
    }
}

} // namespace arcferry
