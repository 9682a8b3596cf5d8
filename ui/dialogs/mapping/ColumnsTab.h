#pragma once

#include "ui/dialogs/mapping/DraftTab.h"

namespace arcferry::ui {

class RuleEditor;
class TextTable;

/// The source's fields beside the target's columns, with the rule of the chosen column below.
class ColumnsTab : public DraftTab {
    Q_OBJECT

public:
    ColumnsTab();

    void showDraft(const QJsonObject& draft) override;
    void store(QJsonObject& draft) const override;
    /// The columns that the table really has.
    void setLiveColumns(const QStringList& names) { m_liveColumns = names; }
    /// Points at a mistake in a column's rule, or clears the marks if `row` is -1.
    void markMistake(int row, int position);

private:
    void showFields();
    void showRule();
    void matchByName();

    QStringList m_fields;
    QStringList m_liveColumns;
    int m_faultyRow = -1;
    int m_faultyPosition = 0;
    TextTable* m_fieldTable;
    GridEditor* m_columns;
    RuleEditor* m_rule;
    QLabel* m_ruleLabel = plainLabel();
};

} // namespace arcferry::ui
