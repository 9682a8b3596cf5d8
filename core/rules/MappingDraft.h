#pragma once

#include <QJsonObject>

#include <string>

// A mapping file as an editor holds it: its keys and values, whether or not they make sense yet.
namespace arcferry {

/// Throws BadMapping if the text is not TOML. Comments are lost, which is why a mapping has the key "note".
QJsonObject draftOf(std::string_view text, const std::string& file);

/// The position of the column that is typed on a line; -1 if none is.
int columnAtLine(std::string_view text, const std::string& file, std::int64_t line);

/// The file's text, with each column on a line of its own.
std::string textOfDraft(const QJsonObject& draft);

} // namespace arcferry
