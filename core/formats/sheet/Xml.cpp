#include "core/formats/sheet/Xml.h"

#include "core/base/Text.h"

#include <QObject>

#include <cstring>

namespace arcferry {

namespace {

constexpr auto None = std::string_view::npos;
/// With its nodes, a run stays in the processor's cache.
constexpr std::size_t RunBytes = std::size_t{64} << 10U;
constexpr std::size_t MaxItemBytes = 8'000'000;
constexpr std::uint64_t MaxWholePartBytes = 32'000'000;
constexpr unsigned ParseOptions =
    pugi::parse_escapes | pugi::parse_cdata | pugi::parse_eol | pugi::parse_ws_pcdata_single | pugi::parse_embed_pcdata;

/// Much faster than string_view::find where the needle's first character is common.
std::size_t search(std::string_view text, std::string_view needle)
{
    const void* found = memmem(text.data(), text.size(), needle.data(), needle.size());
    return found == nullptr ? None : static_cast<std::size_t>(static_cast<const char*>(found) - text.data());
}

/// The name, with its prefix, if a start tag named `local` begins at `at`.
std::string_view startTagAt(std::string_view text, std::size_t at, std::string_view local)
{
    const std::size_t end = text.find_first_of(" \t\r\n/><", at + 1);
    const std::string_view name = end == None ? "" : text.substr(at + 1, end - at - 1);
    return name.substr(name.find(':') + 1) == local ? name : "";
}

std::size_t lastStartTag(std::string_view text, std::string_view local)
{
    std::size_t at = text.rfind('<');
    while (at != None && at > 0 && startTagAt(text, at, local).empty()) {
        at = text.rfind('<', at - 1);
    }
    return at == None ? 0 : at;
}

/// XML forbids NUL in either form, and the parser would take it for the end of a text.
bool holdsNul(std::string_view text)
{
    for (std::size_t at = text.find("&#"); at != None; at = text.find("&#", at + 2)) {
        const std::size_t end = text.find_first_not_of("x0", at + 2);
        if (end != None && text[end] == ';') {
            return true;
        }
    }
    return text.find('\0') != None;
}

std::optional<char16_t> escapeAt(std::string_view text)
{
    std::uint16_t unit = 0;
    const bool found = text.size() >= 7 && text.starts_with("_x") && text[6] == '_' &&
                       std::from_chars(&text[2], &text[6], unit, 16).ptr == &text[6];
    return found ? std::optional<char16_t>(unit) : std::nullopt;
}

/// By way of UTF-16, since two escapes may be the halves of one character.
QString unescaped(std::string_view text)
{
    QString result;
    for (std::size_t at = text.find("_x"); at != None; at = text.find("_x")) {
        const std::optional<char16_t> unit = escapeAt(text.substr(at));
        result += toQString(text.substr(0, at)) + QChar(unit.value_or(u'_'));
        text.remove_prefix(at + (unit ? 7 : 1));
    }
    return result + toQString(text);
}

} // namespace

pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name)
{
    return parent.find_child([&](pugi::xml_node child) { return localName(child.name()) == name; });
}

std::vector<pugi::xml_node> childrenNamed(pugi::xml_node parent, std::string_view name)
{
    std::vector<pugi::xml_node> children;
    std::copy_if(parent.begin(), parent.end(), std::back_inserter(children),
                 [&](pugi::xml_node child) { return localName(child.name()) == name; });
    return children;
}

std::string_view attributeNamed(pugi::xml_node element, std::string_view name)
{
    return element.find_attribute([&](pugi::xml_attribute found) { return localName(found.name()) == name; }).value();
}

void appendText(pugi::xml_node element, std::string& text)
{
    text += element.value();
    for (pugi::xml_node child = element.first_child(); child; child = child.next_sibling()) {
        text += child.type() == pugi::node_element ? "" : child.value();
    }
}

void appendRichText(pugi::xml_node item, std::string& text)
{
    for (pugi::xml_node child = item.first_child(); child; child = child.next_sibling()) {
        if (const std::string_view name = localName(child.name()); name == "t") {
            appendText(child, text);
        } else if (name == "r") {
            appendText(childNamed(child, "t"), text);
        }
    }
}

bool finishString(std::string& text, std::size_t start)
{
    const std::string_view added = std::string_view(text).substr(start);
    if (!QByteArrayView(added.data(), std::ssize(added)).isValidUtf8()) {
        return false;
    }
    if (added.find("_x") == None) {
        return true;
    }
    const QString plain = unescaped(added);
    text.replace(start, None, plain.toStdString());
    return plain.isValidUtf16();
}

void throwMalformed(const std::string& part)
{
    throwWorkbookDamaged(worded(QObject::tr("%1 is not well-formed"), part));
}

pugi::xml_document readXml(const Package& package, const std::string& name)
{
    const Package::Part part = package.open(name, MaxWholePartBytes);
    const std::string text = part.bytes->readAll(part.size);
    pugi::xml_document document;
    if (!document.load_buffer(text.data(), text.size(), ParseOptions)) {
        throwMalformed(name);
    }
    return document;
}

XmlItems::XmlItems(Package::Part part) : m_part(std::move(part))
{
    readMore();
    // The parser expands no entities, so their names would pass for text.
    if (search(unread(), "<!DOCTYPE") != None) {
        throwMalformed(m_part.name);
    }
}

bool XmlItems::readMore()
{
    if (unread().size() > MaxItemBytes) {
        throwPartTooLarge(m_part.name, MaxItemBytes);
    }
    std::memmove(m_text.data(), m_text.data() + m_start, m_end - m_start);
    m_end -= std::exchange(m_start, 0);
    // What is left over is searched again, so the steps grow with it.
    const std::size_t wanted = std::max(RunBytes, m_end);
    m_text.resize(std::max(m_text.size(), m_end + wanted));
    const std::string_view bytes = m_part.bytes->fill(std::span(m_text).subspan(m_end, wanted));
    if (const auto encoding = m_bytesRead == 0 ? Decoder::declaredByMark(bytes) : std::nullopt;
        encoding && *encoding != "UTF-8") {
        m_decoder.emplace(*encoding);
    }
    m_bytesRead += bytes.size();
    if (m_decoder) {
        const std::string encoded(bytes);
        m_text.resize(m_end);
        m_decoder->decode(encoded, encoded.empty(), m_text);
        if (m_decoder->sawBadBytes()) {
            throwMalformed(m_part.name);
        }
    }
    m_end = m_decoder ? m_text.size() : m_end + bytes.size();
    return !bytes.empty();
}

bool XmlItems::enter(std::string_view container, std::string_view item)
{
    m_item = item;
    do {
        const std::string_view text = unread();
        std::size_t at = text.find('<');
        for (std::size_t end = text.find('>', at); end != None; at = text.find('<', end), end = text.find('>', at)) {
            if (const std::string_view name = startTagAt(text, at, container); !name.empty()) {
                m_endTag = text[end - 1] == '/' ? "" : "</" + std::string(name);
                m_start += end + 1;
                return true;
            }
        }
        m_start += std::min(at, text.size());
    } while (readMore());
    return false;
}

pugi::xml_node XmlItems::next()
{
    while (m_next || !m_endTag.empty()) {
        if (!m_next) {
            parseRun();
        } else if (const pugi::xml_node node = std::exchange(m_next, m_next.next_sibling());
                   localName(node.name()) == m_item) {
            return node;
        }
    }
    return {};
}

void XmlItems::parseRun()
{
    const bool grew = readMore();
    std::size_t length = search(unread(), m_endTag);
    if (length != None) {
        m_endTag.clear();
    } else if (grew) {
        length = lastStartTag(unread(), m_item);
    } else {
        throwMalformed(m_part.name);
    }
    // The parser needs a terminator, for which the run borrows the byte that follows it.
    char* const run = &m_text[m_start];
    const char following = std::exchange(run[length], '\0');
    if (holdsNul({run, length}) ||
        !m_run.load_buffer_inplace(run, length + 1, ParseOptions | pugi::parse_fragment, pugi::encoding_utf8)) {
        throwMalformed(m_part.name);
    }
    run[length] = following;
    m_start += length;
    m_next = m_run.first_child();
}

} // namespace arcferry
