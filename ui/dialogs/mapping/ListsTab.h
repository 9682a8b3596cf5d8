#pragma once

#include "ui/dialogs/mapping/DraftTab.h"

namespace arcferry::ui {

/// The mapping's code lists, and the codes of the chosen one if they are typed in.
class ListsTab : public DraftTab {
    Q_OBJECT

public:
    ListsTab();

    void showDraft(const QJsonObject& draft) override;
    void store(QJsonObject& draft) const override;

private:
    GridEditor* m_lists;
    GridEditor* m_codes;
};

} // namespace arcferry::ui
