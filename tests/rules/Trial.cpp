#include "tests/rules/Trial.h"

#include "core/base/Digest.h"
#include "core/database/sqlite/SqliteConnection.h"
#include "core/jobs/Undo.h"

#include <iconv.h>

namespace arcferry::test {

namespace {

Lines withDigests(const Path& folder, Lines files)
{
    for (QString& file : files) {
        file += u' ' + toQString(Sha256::ofFile(folder / file.toStdString()));
    }
    return files;
}

QString brief(const Fault& fault)
{
    return toQString((fault.warning ? "?" : "") +
                     joined({std::string(fault.name()), std::to_string(fault.line), fault.column, fault.value}, ":"));
}

} // namespace

Lines faultsOf(const JobResult& result)
{
    Lines faults;
    std::ranges::transform(allFaults(result), std::back_inserter(faults), brief);
    return faults;
}

Lines codesOf(const JobResult& result)
{
    Lines codes = faultsOf(result);
    for (QString& code : codes) {
        code = code.section(u':', 0, 0);
    }
    return codes;
}

QString countsSummary(const RowCounts& counts)
{
    std::vector<std::string> parts;
    for (const auto& [name, field] : RowCountFields) {
        if (counts.*field != 0) {
            parts.push_back(std::string(name) + " " + std::to_string(counts.*field));
        }
    }
    return toQString(joined(parts, ", "));
}

std::string encoded(std::string_view text, const char* encoding)
{
    // The C library's converter, so that the product's is checked against another.
    std::string input(text);
    std::string output(4 * text.size() + 4, '\0');
    char* from = input.data();
    char* to = output.data();
    std::size_t unread = input.size();
    std::size_t room = output.size();
    iconv_t converter = iconv_open(encoding, "UTF-8");
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    if (unread > 0) {
        throw std::logic_error(std::string("the text has no spelling in ") + encoding);
    }
    return output.substr(0, output.size() - room);
}

std::string itemMapping(std::string_view fields, const std::string& columns, const std::string& source,
                        const std::string& rest)
{
    return "format = 1\n[source]\nfiles = ['T01{date}.txt']\nfields = ['" +
           toQString(fields).replace(u',', QStringLiteral("', '")).toStdString() + "']\n" + source +
           "\n[target]\ntable = 'item'\ncolumns = [" + columns + "]\n" + rest;
}

void Trial::map(const std::string& mapping, const std::string& name) const
{
    writeFile(folder() / "mappings" / (name + ".toml"), mapping);
    setUpSite(folder(), {});
}

void Trial::execute(std::initializer_list<std::string> statements) const
{
    SqliteConnection connection(folder() / "archive.db", false, std::chrono::seconds(10));
    for (const std::string& statement : statements) {
        connection.run(statement);
    }
}

JobResult Trial::send(const TestPacket& packet, ImportOptions options, const std::string& name) const
{
    options.packets = {packet.write(scratch(), name)};
    return import(options);
}

JobResult Trial::sendItems(const std::string& text, const ImportOptions& options, const std::string& day) const
{
    return send({day, {{"T01" + day + ".txt", text}}}, options);
}

JobResult Trial::undo(const JobResult& import, bool dryRun) const
{
    RunControl control;
    return undoRun(folder(), import.runs.at(0).id, dryRun, control);
}

Lines Trial::scans() const
{
    Lines files = filesBelow(folder() / "store");
    files.removeIf([](const QString& file) { return !file.endsWith(u".jpg"); });
    return files;
}

Lines Trial::archive() const
{
    Lines state = withDigests(folder() / "store", scans());
    for (const QString& table :
         query("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'arcferry_ledger' ORDER BY 1")) {
        state << table << query("SELECT * FROM " + quotedName(table.toStdString()) + " ORDER BY rowid");
    }
    return state;
}

Lines Trial::bytes() const
{
    return withDigests(folder(), filesBelow(folder()));
}

} // namespace arcferry::test
