#include "ui/dialogs/mapping/ColumnsTab.h"

#include "core/base/Json.h"
#include "ui/dialogs/mapping/RuleEditor.h"
#include "ui/widgets/TextTable.h"

#include <QRegularExpression>

namespace arcferry::ui {

namespace {

QList<GridColumn> columnKeys()
{
    using enum GridColumn::Kind;
    const TitledValues roles{{"", ""},
                             {"dossier", ColumnsTab::tr("Archive number")},
                             {"money", ColumnsTab::tr("Money total")},
                             {"paper", ColumnsTab::tr("Kind of paper")},
                             {"pages", ColumnsTab::tr("Page count")},
                             {"business", ColumnsTab::tr("Business type")}};
    return {{"name", ColumnsTab::tr("Target column"), Text, {}, 7}, {"label", ColumnsTab::tr("Title"), Text, {}, 7},
            {"type", ColumnsTab::tr("Type"), Text, {}, 7},          {"key", ColumnsTab::tr("Key"), Flag},
            {"required", ColumnsTab::tr("Required"), Flag},         {"index", ColumnsTab::tr("Searched"), Flag},
            {"sensitive", ColumnsTab::tr("Masked"), Flag},          {"role", ColumnsTab::tr("Role"), Choice, roles, 6},
            {"default", ColumnsTab::tr("If NULL"), Text, {}, 4},    {"rule", ColumnsTab::tr("Rule")}};
}

QStringList textsIn(const QJsonValue& value)
{
    return value.toVariant().toStringList();
}

} // namespace

ColumnsTab::ColumnsTab()
    : m_fieldTable(new TextTable("fields", tr("Source fields"), {tr("Source field"), tr("Goes to")},
                                 tr("Name the fields under Source."))),
      m_columns(new GridEditor("columns", tr("Target columns"), columnKeys())), m_rule(new RuleEditor)
{
    m_columns->addButton(button("autoMatch", tr("Match by name"), this, [this] { matchByName(); }));
    m_ruleLabel->setBuddy(m_rule);
    setLayout(
        row({stacked({splitter(Qt::Horizontal, {{m_fieldTable, 1}, {m_columns, 4}}), row({m_ruleLabel, m_rule})})}));
    connect(m_columns, &GridEditor::currentRowChanged, this, &ColumnsTab::showRule);
    connect(m_columns, &GridEditor::edited, this, [this] {
        showFields();
        showRule();
        Q_EMIT edited();
    });
    connect(m_rule, &QLineEdit::textEdited, this,
            [this](const QString& text) { m_columns->setCurrentValue("rule", text); });
    connect(m_fieldTable, &TextTable::activated, this, [this](const QModelIndex& index) {
        if (m_rule->isEnabled() && !m_rule->isReadOnly()) {
            m_rule->insert(m_fields.value(index.row()));
            m_rule->setFocus();
        }
    });
}

void ColumnsTab::showDraft(const QJsonObject& draft)
{
    m_fields = textsIn(draft["source"]["fields"]);
    for (const QJsonObject& join : objectsOf(draft["join"])) {
        for (const QString& field : textsIn(join["fields"])) {
            m_fields << join["name"].toString() + "." + field;
        }
    }
    m_rule->setFields(m_fields);
    m_columns->setItems(draft["target"]["columns"].toArray());
    showFields();
}

void ColumnsTab::store(QJsonObject& draft) const
{
    setDraftValue(draft, "target", "columns", m_columns->items());
}

void ColumnsTab::showFields()
{
    m_fieldTable->setItems(m_fields, [this](const QString& field) {
        const QRegularExpression word(R"((?<![\w.]))" + QRegularExpression::escape(field) + R"((?![\w.(]))",
                                      QRegularExpression::CaseInsensitiveOption |
                                          QRegularExpression::UseUnicodePropertiesOption);
        QStringList users;
        for (const QJsonObject& column : objectsOf(m_columns->items())) {
            if (column["rule"].toString(column["name"].toString()).contains(word)) {
                users << column["name"].toString();
            }
        }
        return TableRow{{field, users.isEmpty() ? tr("(not used)") : users.join(", ")},
                        users.isEmpty() ? Tone::Neutral : Tone::Good,
                        field};
    });
}

void ColumnsTab::showRule()
{
    const QJsonObject column = m_columns->currentItem();
    m_rule->setEnabled(m_columns->currentRow() >= 0);
    m_ruleLabel->setText(
        column["name"].isString() ? tr("&Rule for %1").arg(column["name"].toString().replace("&", "&&")) : tr("&Rule"));
    if (m_rule->text() != column["rule"].toString()) {
        m_rule->setText(column["rule"].toString());
    }
    m_rule->markMistake(m_columns->currentRow() == m_faultyRow ? m_faultyPosition : 0);
}

void ColumnsTab::markMistake(int row, int position)
{
    m_faultyRow = row;
    m_faultyPosition = position;
    m_columns->markRow(row);
    showRule();
}

/// Adds each column of the table that is not mapped yet and has the name of a field.
void ColumnsTab::matchByName()
{
    QStringList mapped;
    std::ranges::transform(objectsOf(m_columns->items()), std::back_inserter(mapped),
                           [](const QJsonObject& column) { return column["name"].toString(); });
    for (const QString& name : m_liveColumns) {
        if (m_fields.contains(name, Qt::CaseInsensitive) && !mapped.contains(name, Qt::CaseInsensitive)) {
            m_columns->append({{"name", name}});
        }
    }
}

} // namespace arcferry::ui
