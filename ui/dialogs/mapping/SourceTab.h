#pragma once

#include "ui/dialogs/mapping/DraftTab.h"

class QFormLayout;

namespace arcferry::ui {

/// Which files the mapping reads, how they are laid out, and which table it fills.
class SourceTab : public DraftTab {
    Q_OBJECT

public:
    SourceTab();

    void showDraft(const QJsonObject& draft) override;
    void store(QJsonObject& draft) const override;

private:
    struct Entry {
        QString section;
        QString key;
        std::function<void(const QJsonValue&)> show;
        std::function<QJsonValue()> value;
        QJsonValue original;
        QJsonValue asShown;
    };

    void addText(QFormLayout* form, const QString& section, const char* key, const QString& title, bool isList = false);
    void addChoice(QFormLayout* form, const QString& section, const char* key, const QString& title,
                   const TitledValues& choices);
    void addFlag(QFormLayout* form, const char* key, const QString& title, bool usual);

    std::vector<Entry> m_entries;
};

} // namespace arcferry::ui
