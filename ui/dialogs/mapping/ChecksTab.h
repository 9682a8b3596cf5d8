#pragma once

#include "ui/dialogs/mapping/DraftTab.h"

namespace arcferry::ui {

class ChecksTab : public DraftTab {
    Q_OBJECT

public:
    ChecksTab();

    void showDraft(const QJsonObject& draft) override;
    void store(QJsonObject& draft) const override;

private:
    static TitledValues kinds();

    GridEditor* m_checks;
};

} // namespace arcferry::ui
