#include "core/store/RunRecord.h"

#include "core/base/FileSystem.h"
#include "core/base/Json.h"
#include "core/formats/DelimitedText.h"

namespace arcferry {

namespace {

constexpr int RecordFormat = 1;
constexpr std::string_view IndexName = "run.json";
constexpr std::string_view ScansName = "scans.sha256";
constexpr std::string_view MappingsName = "mappings.json";
constexpr std::array<std::string_view, 3> RoleNames{"records", "scan-summary", "scan-detail"};

constexpr std::pair<const char*, std::optional<std::size_t> RecordedTable::*> SpecialColumns[]{
    {"dossier", &RecordedTable::dossierColumn}, {"paper", &RecordedTable::paperColumn},
    {"pages", &RecordedTable::pagesColumn},     {"money", &RecordedTable::moneyColumn},
    {"path", &RecordedTable::pathColumn},       {"digest", &RecordedTable::digestColumn}};

std::string rowsName(std::size_t table)
{
    return "rows-" + std::to_string(table + 1) + ".csv";
}

QJsonObject toJson(const RecordedTable& table)
{
    QJsonArray columns;
    for (std::size_t at = 0; at < table.view.columns.size(); ++at) {
        const Column& column = table.view.columns[at];
        columns.append(QJsonObject{{"name", toQString(column.name)},
                                   {"type", toQString(column.type.toString())},
                                   {"binary", column.type.binary},
                                   {"form", static_cast<int>(column.type.form)},
                                   {"key", std::ranges::count(table.view.key, at) > 0},
                                   {"compared", std::ranges::count(table.compared, at) > 0}});
    }
    QJsonObject special;
    for (const auto& [name, member] : SpecialColumns) {
        if (const std::optional<std::size_t> at = table.*member) {
            special[name] = static_cast<qint64>(*at);
        }
    }
    return {{"table", toQString(table.view.table)},
            {"role", toQString(roleName(table.role))},
            {"mapping", toQString(table.mapping)},
            {"mapping_version", toQString(table.mappingVersion)},
            {"columns", columns},
            {"positions", special}};
}

RecordedTable tableFrom(const QJsonObject& json)
{
    RecordedTable table{.view = {.table = textOf(json["table"])},
                        .role = roleNamed(textOf(json["role"])),
                        .mapping = textOf(json["mapping"]),
                        .mappingVersion = textOf(json["mapping_version"])};
    for (const QJsonObject& column : objectsOf(json["columns"])) {
        const std::size_t at = table.view.columns.size();
        ColumnType type = ColumnType::parse(textOf(column["type"])).value_or(ColumnType());
        type.binary = column["binary"].toBool();
        type.form = static_cast<ColumnType::Form>(column["form"].toInt());
        table.view.columns.push_back({textOf(column["name"]), type});
        if (column["key"].toBool()) {
            table.view.key.push_back(at);
        }
        if (column["compared"].toBool()) {
            table.compared.push_back(at);
        }
    }
    for (const auto& [name, member] : SpecialColumns) {
        if (const QJsonValue at = json["positions"][name]; at.isDouble()) {
            table.*member = static_cast<std::size_t>(at.toInteger());
        }
    }
    return table;
}

std::string writeWhole(const Path& path, const QJsonObject& json)
{
    RecordFile file(path);
    file.text() = jsonText(json);
    return file.finish();
}

} // namespace

TableView RecordedTable::comparedView() const
{
    TableView own{view.table};
    std::ranges::transform(compared, std::back_inserter(own.columns),
                           [this](std::size_t column) { return view.columns[column]; });
    return own;
}

std::string_view roleName(RecordedTable::Role role)
{
    return RoleNames.at(static_cast<std::size_t>(role));
}

RecordedTable::Role roleNamed(std::string_view name)
{
    return static_cast<RecordedTable::Role>(positionOf({RoleNames.begin(), RoleNames.end()}, name).value_or(0));
}

bool KeyRange::mayHold(std::string_view key) const
{
    key = firstCharacters(key, Characters);
    return least <= key && key <= most;
}

bool recordWroteRow(const Path& recordFolder, std::size_t table, Row key)
{
    constexpr std::size_t KeyStart = 34; // After the action, a comma and the digest.
    std::string wanted;
    for (const Cell& cell : key) {
        appendCsvField(wanted += ',', cell);
    }
    const Path file = recordFolder / rowsName(table);
    const std::string rows = isPresent(file) ? readFile(file) : "";
    const std::boyer_moore_horspool_searcher searcher(wanted.begin(), wanted.end());
    for (auto found = searcher(rows.begin(), rows.end()); found.first != rows.end();
         found = searcher(found.first + 1, rows.end())) {
        const auto at = static_cast<std::size_t>(found.first - rows.begin());
        const bool isKey = at == KeyStart || (at > KeyStart && rows[at - KeyStart - 1] == '\n');
        if (isKey && (*found.second == '\n' || *found.second == ',')) {
            return rows[at - KeyStart] != static_cast<char>(RowAction::Unchanged);
        }
    }
    return false;
}

void RecordFile::flushIfFull()
{
    if (m_text.size() >= std::size_t{256} << 10U) {
        flush();
        // This leaves the commit little to wait for.
        m_file.startWriteBack(0, 0);
    }
}

void RecordFile::flush()
{
    m_digest.add(m_text);
    m_file.write(m_text);
    m_text.clear();
}

std::string RecordFile::finish()
{
    flush();
    m_file.close();
    return m_digest.finish();
}

RunRecordWriter::RunRecordWriter(std::optional<Path> folder) : m_folder(std::move(folder))
{
    if (m_folder) {
        std::ranges::for_each(filesIn(*m_folder), removeTree);
        m_scans.emplace(*m_folder / ScansName);
    }
}

void RunRecordWriter::beginTable(const RecordedTable& table)
{
    endRows();
    if (m_folder) {
        m_rows.emplace(*m_folder / rowsName(m_tables.size()));
        m_tables.push_back(table);
    }
}

void RunRecordWriter::endRows()
{
    if (m_rows) {
        m_digests[toQString(rowsName(m_tables.size() - 1))] = toQString(m_rows->finish());
        m_rows.reset();
    }
}

void RunRecordWriter::addRow(RowAction action, Row row, const RowDigest& digest, Row oldValues)
{
    if (!m_rows) {
        return;
    }
    const RecordedTable& table = m_tables.back();
    if (!table.view.key.empty()) {
        widenRange(row[table.view.key.front()].value_or(""));
    }
    std::string& line = m_rows->text();
    line += static_cast<char>(action);
    line += ',';
    digest.appendHexTo(line);
    for (const std::size_t column : table.view.key) {
        appendCsvField(line += ',', row[column]);
    }
    for (const Cell& cell : oldValues) {
        appendCsvField(line += ',', cell);
    }
    line += '\n';
    m_rows->flushIfFull();
}

void RunRecordWriter::widenRange(std::string_view key)
{
    // On its way into JSON, a range's end would lose this mark.
    if (key.starts_with(ByteOrderMark)) {
        widenRange("\uFEFE");
        widenRange("\uFF00");
        return;
    }
    key = firstCharacters(key, KeyRange::Characters);
    if (m_ranges.empty() || m_ranges.back().index + 1 != m_tables.size()) {
        m_ranges.push_back({m_tables.back().view.table, m_tables.size() - 1, std::string(key), std::string(key)});
    } else if (key < m_ranges.back().least) {
        m_ranges.back().least = key;
    } else if (key > m_ranges.back().most) {
        m_ranges.back().most = key;
    }
}

void RunRecordWriter::addScan(std::string_view sha256, std::string_view storedPath)
{
    if (m_scans) {
        m_scans->text() += manifestLine(sha256, storedPath);
        m_scans->flushIfFull();
    }
}

void RunRecordWriter::addMappingFile(const std::string& name, const std::string& content)
{
    m_mappingFiles[name] = content;
}

std::string RunRecordWriter::finish()
{
    if (!m_folder || !m_scans) {
        return {};
    }
    endRows();
    QJsonObject mappings;
    for (const auto& [name, content] : m_mappingFiles) {
        mappings[toQString(name)] = toQString(content);
    }
    m_digests[toQString(MappingsName)] = toQString(writeWhole(*m_folder / MappingsName, mappings));
    m_digests[toQString(ScansName)] = toQString(m_scans->finish());
    QJsonObject run = m_facts;
    run["key_ranges"] = jsonArray(m_ranges, [](const KeyRange& range) {
        return QJsonObject{{"table", static_cast<qint64>(range.index)},
                           {"least", toQString(range.least)},
                           {"most", toQString(range.most)}};
    });
    run["format"] = RecordFormat;
    run["tables"] = jsonArray(m_tables, toJson);
    run["files"] = m_digests;
    return writeWhole(*m_folder / IndexName, run);
}

RunRecord::RunRecord(Path folder, const std::string& digest) : m_folder(std::move(folder))
{
    const QJsonObject index = parseJson(verifiedText(IndexName, digest));
    if (const int format = index["format"].toInt(); format > RecordFormat) {
        throw Failure({.code = FaultCode::NewerFormat, .file = m_folder / IndexName, .value = std::to_string(format)});
    }
    std::ranges::transform(objectsOf(index["tables"]), std::back_inserter(m_tables), tableFrom);
    m_index = index;
}

bool RunRecord::isWhole(const Path& folder)
{
    return isPresent(folder / IndexName);
}

std::string RunRecord::digestOf(std::string_view name) const
{
    return textOf(m_index["files"][toQString(name)]);
}

Path RunRecord::verified(std::string_view name) const
{
    if (!isPresent(m_folder / name) || Sha256::ofFile(m_folder / name) != digestOf(name)) {
        throw Failure({.code = FaultCode::RecordDamaged, .file = m_folder / name});
    }
    return m_folder / name;
}

std::string RunRecord::verifiedText(std::string_view name, const std::string& digest) const
{
    const bool isThere = isPresent(m_folder / name);
    std::string text = isThere ? readFile(m_folder / name) : "";
    if (!isThere || Sha256::of(text) != digest) {
        throw Failure({.code = FaultCode::RecordDamaged, .file = m_folder / name});
    }
    return text;
}

void RunRecord::verifyAll() const
{
    for (const QString& name : m_index["files"].toObject().keys()) {
        verified(name.toStdString());
    }
}

FileDigests RunRecord::scans() const
{
    constexpr std::size_t DigestLength = 64;
    const std::string text = verifiedText(ScansName, digestOf(ScansName));
    FileDigests digests;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.empty()) {
            digests.emplace(line.substr(DigestLength + 2), line.substr(0, DigestLength));
        }
    }
    return digests;
}

std::map<std::string, std::string> RunRecord::mappingFiles() const
{
    const QJsonObject json = parseJson(verifiedText(MappingsName, digestOf(MappingsName)));
    std::map<std::string, std::string> files;
    for (const QString& name : json.keys()) {
        files[name.toStdString()] = textOf(json[name]);
    }
    return files;
}

std::vector<KeyRange> RunRecord::keyRanges() const
{
    std::vector<KeyRange> ranges;
    for (const QJsonObject& range : objectsOf(m_index["key_ranges"])) {
        const auto index = static_cast<std::size_t>(range["table"].toInteger());
        ranges.push_back({m_tables.at(index).view.table, index, textOf(range["least"]), textOf(range["most"])});
    }
    return ranges;
}

std::optional<KeyRange> RunRecord::rangeIn(const TableView& view) const
{
    const auto lead = [](const TableView& of) {
        const Column& column = of.columns[of.key.front()];
        return lowerAscii(column.name) + " " + column.type.toString();
    };
    std::optional<KeyRange> found;
    for (const KeyRange& range : view.key.empty() ? std::vector<KeyRange>() : keyRanges()) {
        if (sameIgnoringCase(range.table, view.table)) {
            // Under another mapping, the key may have begun with another column. No UTF-8 text lies beyond this end.
            found = !found && lead(m_tables[range.index].view) == lead(view) ? range : KeyRange{.most = "\xFF"};
        }
    }
    return found;
}

void RunRecord::readRows(std::size_t table, const std::function<void(const RecordedRows&)>& visit) const
{
    constexpr std::size_t KeyStart = 2;
    const std::string name = rowsName(table);
    const TableView& view = m_tables[table].view;
    File file = File::open(verified(name));
    DelimitedReader reader(file, {.trim = false, .maxLineBytes = SIZE_MAX}, name);
    std::vector<Cell> keyOnly(view.columns.size());
    for (const Record* line = reader.next(); line != nullptr;) {
        RecordedRows rows{{.width = view.columns.size()}};
        for (; line != nullptr && rows.batch.size() < Batch::UsualRows; line = reader.next()) {
            const Row fields = line->fields;
            for (std::size_t part = 0; part < view.key.size(); ++part) {
                keyOnly[view.key[part]] = fields[KeyStart + part];
            }
            rows.batch.appendCopy(fields.size() > KeyStart + view.key.size() ? fields.last(keyOnly.size()) : keyOnly,
                                  {});
            rows.actions.push_back(static_cast<RowAction>(line->text.front()));
            rows.digests.push_back(rows.batch.text.keep(fields[1].value_or("")));
        }
        visit(rows);
    }
}

} // namespace arcferry
