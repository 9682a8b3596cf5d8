#pragma once

#include "core/base/Decoder.h"
#include "core/formats/sheet/Package.h"

#include <pugixml.hpp>

#include <charconv>

// Names are compared without their prefixes, and namespaces not at all: strict and transitional files differ in those.
namespace arcferry {

inline std::string_view localName(const char* name)
{
    const char* end = name;
    for (; *end != '\0'; ++end) {
        name = *end == ':' ? end + 1 : name;
    }
    return {name, end};
}

pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name);
std::vector<pugi::xml_node> childrenNamed(pugi::xml_node parent, std::string_view name);
std::string_view attributeNamed(pugi::xml_node element, std::string_view name);
/// Appends the text directly inside an element.
void appendText(pugi::xml_node element, std::string& text);
/// Appends a string item: its text and that of its runs, without the phonetic ones.
void appendRichText(pugi::xml_node item, std::string& text);
/// Resolves escapes such as _x000D_ from `start` on. False if the result is no valid UTF-8.
bool finishString(std::string& text, std::size_t start);
[[noreturn]] void throwMalformed(const std::string& part);

inline std::optional<std::size_t> wholeNumber(std::string_view text)
{
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

/// A part that is small enough to be parsed whole.
pugi::xml_document readXml(const Package& package, const std::string& name);

/// Streams the children of one element of a large part. It parses a run of them at a time, in place.
class XmlItems {
public:
    explicit XmlItems(Package::Part part);

    /// The part's first stretch of text, until enter() is called.
    std::string_view beginning() const { return unread(); }
    /// Skips to the next element named `container`, whose children named `item` are wanted. False if there is none.
    bool enter(std::string_view container, std::string_view item);
    /// Null after the last. Valid until the next call.
    pugi::xml_node next();
    /// Reads to the end, where the checksum is.
    void finish() const { m_part.bytes->drain(); }
    std::uint64_t bytesRead() const { return m_bytesRead; }

private:
    std::string_view unread() const { return std::string_view(m_text).substr(m_start, m_end - m_start); }
    bool readMore();
    void parseRun();

    Package::Part m_part;
    std::optional<Decoder> m_decoder;
    std::uint64_t m_bytesRead = 0;
    std::string m_text;
    std::size_t m_start = 0;
    std::size_t m_end = 0;
    std::string m_item;
    std::string m_endTag; ///< Empty outside a container.
    pugi::xml_document m_run;
    pugi::xml_node m_next;
};

} // namespace arcferry
