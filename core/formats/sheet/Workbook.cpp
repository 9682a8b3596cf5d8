#include "core/formats/sheet/Workbook.h"

#include "core/formats/sheet/Xml.h"

#include <QObject>

namespace arcferry {

namespace {

/// The shared strings are all that stays in memory.
constexpr std::uint64_t MaxStringsPartBytes = 2'000'000'000;

struct Relation {
    std::string id;
    std::string type; ///< The last word of its address.
    std::string part;
};

std::vector<Relation> relationsOf(const Package& package, const Path& part)
{
    std::vector<Relation> relations;
    const Path folder = part.parent_path();
    const pugi::xml_document document = readXml(package, folder / "_rels" / (part.filename().string() + ".rels"));
    for (const pugi::xml_node relation : childrenNamed(document.document_element(), "Relationship")) {
        std::string target(attributeNamed(relation, "Target"));
        std::ranges::replace(target, '\\', '/');
        relations.push_back({std::string(attributeNamed(relation, "Id")),
                             Path(attributeNamed(relation, "Type")).filename(),
                             (folder / target).lexically_normal().relative_path()});
    }
    return relations;
}

std::string mainPartOf(const Package& package)
{
    const auto refuse = [](const QString& kind) {
        return Failure({.code = FaultCode::NoSpreadsheet, .value = kind.toStdString()});
    };
    if (package.has("content.xml")) {
        throw refuse(QObject::tr("an OpenDocument file"));
    }
    if (package.has("xl/workbook.bin")) {
        throw refuse(QObject::tr("a binary workbook (.xlsb)"));
    }
    for (const Relation& relation : package.has("_rels/.rels") ? relationsOf(package, "") : std::vector<Relation>()) {
        if (relation.type == "officeDocument" && childNamed(readXml(package, relation.part), "workbook")) {
            return relation.part;
        }
    }
    throw refuse(QObject::tr("a zip archive without a workbook"));
}

bool isSet(pugi::xml_node element, std::string_view attribute)
{
    const std::string_view value = attributeNamed(element, attribute);
    return value == "1" || sameIgnoringCase(value, "true") || value == "on";
}

} // namespace

Workbook::Workbook(const Path& path, const RunControl& control) : m_package(path, control)
{
    const std::string part = mainPartOf(m_package);
    const pugi::xml_document document = readXml(m_package, part);
    const pugi::xml_node root = document.document_element();
    const std::vector<Relation> relations = relationsOf(m_package, part);
    m_datesFrom1904 = isSet(childNamed(root, "workbookPr"), "date1904");
    m_awaitsCalculation = isSet(childNamed(root, "calcPr"), "fullCalcOnLoad");
    for (const pugi::xml_node sheet : childrenNamed(childNamed(root, "sheets"), "sheet")) {
        const std::string_view id = attributeNamed(sheet, "id");
        const auto relation = std::ranges::find(relations, id, &Relation::id);
        std::string name(attributeNamed(sheet, "name"));
        // A module of macros is listed without a part.
        if ((relation == relations.end() && !id.empty()) || !finishString(name, 0)) {
            throwMalformed(part);
        }
        if (relation != relations.end() && relation->type == "worksheet") {
            const std::string_view state = attributeNamed(sheet, "state");
            m_sheets.push_back({name, relation->part, state == "hidden" || state == "veryHidden"});
        }
    }
    if (const auto styles = std::ranges::find(relations, "styles", &Relation::type); styles != relations.end()) {
        readFormats(styles->part);
    }
    if (m_formats.empty()) {
        m_formats.emplace_back();
    }
    // Some writers name the shared strings without having any.
    const auto strings = std::ranges::find(relations, "sharedStrings", &Relation::type);
    if (strings != relations.end() && m_package.has(strings->part)) {
        readStrings(strings->part);
    }
}

void Workbook::readFormats(const std::string& part)
{
    const pugi::xml_document document = readXml(m_package, part);
    const auto idOf = [](pugi::xml_node node) { return wholeNumber(attributeNamed(node, "numFmtId")).value_or(0); };
    std::map<std::size_t, CellFormat> own;
    for (const pugi::xml_node format : childrenNamed(childNamed(document.document_element(), "numFmts"), "numFmt")) {
        own[idOf(format)] = CellFormat::fromCode(attributeNamed(format, "formatCode"));
    }
    for (const pugi::xml_node style : childrenNamed(childNamed(document.document_element(), "cellXfs"), "xf")) {
        const auto found = own.find(idOf(style));
        m_formats.push_back(found == own.end() ? CellFormat::builtIn(idOf(style)) : found->second);
    }
}

void Workbook::readStrings(const std::string& part)
{
    Package::Part bytes = m_package.open(part, MaxStringsPartBytes);
    // Pages that are never written cost nothing, whereas growing would hold two copies at once.
    m_strings.reserve(bytes.size);
    XmlItems items(std::move(bytes));
    items.enter("sst", "si");
    while (const pugi::xml_node item = items.next()) {
        appendRichText(item, m_strings);
        if (!finishString(m_strings, m_stringStarts.back())) {
            throwMalformed(part);
        }
        m_stringStarts.push_back(static_cast<std::uint32_t>(m_strings.size()));
    }
    items.finish();
}

} // namespace arcferry
