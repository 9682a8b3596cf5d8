#pragma once

#include "core/base/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

// Between Qt's JSON classes and the core's own types.
namespace arcferry {

inline std::string jsonText(const QJsonObject& json, QJsonDocument::JsonFormat format = QJsonDocument::Indented)
{
    return QJsonDocument(json).toJson(format).toStdString();
}

inline QJsonObject parseJson(std::string_view text)
{
    return QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text))).object();
}

inline std::string textOf(const QJsonValue& value)
{
    return value.toString().toStdString();
}

inline std::vector<QJsonObject> objectsOf(const QJsonValue& value)
{
    std::vector<QJsonObject> objects;
    for (const auto& item : value.toArray()) {
        objects.push_back(item.toObject());
    }
    return objects;
}

template<typename Items, typename Convert> QJsonArray jsonArray(const Items& items, Convert convert)
{
    QJsonArray array;
    for (const auto& item : items) {
        array.append(convert(item));
    }
    return array;
}

} // namespace arcferry
