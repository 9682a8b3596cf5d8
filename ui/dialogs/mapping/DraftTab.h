#pragma once

#include "ui/widgets/GridEditor.h"

namespace arcferry::ui {

/// A tab of the mapping dialog that edits some keys of the draft.
class DraftTab : public QWidget {
    Q_OBJECT

public:
    virtual void showDraft(const QJsonObject& draft) = 0;
    /// Writes its keys into the draft that it was last shown.
    virtual void store(QJsonObject& draft) const = 0;

Q_SIGNALS:
    void edited();
};

/// The value under a key of one of the draft's sections, or of its top if `section` is empty.
inline QJsonValue draftValue(const QJsonObject& draft, const QString& section, const QString& key)
{
    return section.isEmpty() ? draft[key] : draft[section][key];
}

inline void setDraftValue(QJsonObject& draft, const QString& section, const QString& key, const QJsonValue& value)
{
    QJsonObject table = section.isEmpty() ? draft : draft.value(section).toObject();
    table.insert(key, value);
    if (section.isEmpty()) {
        draft = table;
    } else {
        draft[section] = table;
    }
}

} // namespace arcferry::ui
