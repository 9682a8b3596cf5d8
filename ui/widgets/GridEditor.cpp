#include "ui/widgets/GridEditor.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace arcferry::ui {

namespace {

using Kind = GridColumn::Kind;

/// Edits a cell's value, which is under UserRole, by choosing its title.
class ChoiceDelegate : public QStyledItemDelegate {
public:
    ChoiceDelegate(GridColumn column, QObject* parent) : QStyledItemDelegate(parent), m_column(std::move(column)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override
    {
        QComboBox* box = choiceBox("choice", m_column.title, m_column.choices);
        box->setParent(parent);
        connect(box, &QComboBox::activated, this,
                [this, box] { Q_EMIT const_cast<ChoiceDelegate*>(this)->commitData(box); });
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        auto* box = static_cast<QComboBox*>(editor);
        box->setCurrentIndex(std::max(0, box->findData(index.data(Qt::UserRole))));
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override
    {
        model->setData(index, static_cast<QComboBox*>(editor)->currentData(), Qt::UserRole);
    }

private:
    GridColumn m_column;
};

QString titleOf(const GridColumn& column, const QString& value)
{
    const auto choice = std::ranges::find(column.choices, value, &std::pair<QString, QString>::first);
    return choice != column.choices.end() ? choice->second : value;
}

} // namespace

GridEditor::GridEditor(const char* id, const QString& name, QList<GridColumn> columns) : m_columns(std::move(columns))
{
    setObjectName(id);
    m_table->setAccessibleName(name);
    m_table->setColumnCount(static_cast<int>(m_columns.size()));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(m_table->editTriggers() | QAbstractItemView::SelectedClicked);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    m_table->horizontalHeader()->setStretchLastSection(true);
    for (int at = 0; at < m_columns.size(); ++at) {
        const GridColumn& column = m_columns[at];
        m_table->setHorizontalHeaderItem(at, new QTableWidgetItem(column.title));
        m_table->setColumnWidth(
            at, std::max(column.width * fontMetrics().height(), fontMetrics().horizontalAdvance(column.title) + 20));
        if (column.kind == Kind::Choice) {
            m_table->setItemDelegateForColumn(at, new ChoiceDelegate(column, this));
        }
    }
    m_buttons = row({button("add", tr("Add"), this, [this] { append({}); }),
                     button("remove", tr("Remove"), this, [this] { removeCurrent(); }), nullptr});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table);
    layout->addLayout(m_buttons);
    connect(m_table, &QTableWidget::itemChanged, this, &GridEditor::takeCell);
    connect(m_table, &QTableWidget::currentCellChanged, this, &GridEditor::currentRowChanged);
}

void GridEditor::setItems(const QJsonArray& items)
{
    m_items = items;
    m_table->setRowCount(static_cast<int>(items.size()));
    for (int at = 0; at < items.size(); ++at) {
        showRow(at);
    }
    Q_EMIT currentRowChanged();
}

void GridEditor::showRow(int row)
{
    const QScopedValueRollback showing(m_showing, true);
    for (int at = 0; at < m_columns.size(); ++at) {
        const GridColumn& column = m_columns[at];
        const QJsonValue value = m_items.at(row)[column.key];
        if (m_table->item(row, at) == nullptr) {
            m_table->setItem(row, at, new QTableWidgetItem);
        }
        QTableWidgetItem* cell = m_table->item(row, at);
        const Qt::ItemFlag editing = m_readOnly                  ? Qt::NoItemFlags
                                     : column.kind == Kind::Flag ? Qt::ItemIsUserCheckable
                                                                 : Qt::ItemIsEditable;
        cell->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | editing);
        if (column.kind == Kind::Flag) {
            cell->setCheckState(value.toBool() ? Qt::Checked : Qt::Unchecked);
        } else {
            const QString text = value.toString(column.choices.value(0).first);
            cell->setData(Qt::UserRole, text);
            cell->setText(titleOf(column, text));
        }
    }
}

void GridEditor::takeCell(const QTableWidgetItem* cell)
{
    if (m_showing) {
        return;
    }
    const GridColumn& column = m_columns[cell->column()];
    if (column.kind == Kind::Flag) {
        setValue(cell->row(), column.key, cell->checkState() == Qt::Checked);
    } else {
        setValue(cell->row(), column.key,
                 column.kind == Kind::Choice ? cell->data(Qt::UserRole).toString() : cell->text().trimmed());
    }
}

void GridEditor::setCurrentValue(const QString& key, const QJsonValue& value)
{
    if (currentRow() >= 0) {
        setValue(currentRow(), key, value);
    }
}

void GridEditor::setValue(int row, const QString& key, const QJsonValue& value)
{
    QJsonObject item = m_items.at(row).toObject();
    item[key] = value == false || value == "" ? QJsonValue(QJsonValue::Undefined) : value;
    m_items[row] = item;
    showRow(row);
    Q_EMIT edited();
}

void GridEditor::append(const QJsonObject& item)
{
    QJsonArray more = m_items;
    more.append(item);
    setItems(more);
    m_table->setCurrentCell(m_table->rowCount() - 1, 0);
    m_table->setFocus();
    Q_EMIT edited();
}

void GridEditor::removeCurrent()
{
    if (const int row = currentRow(); row >= 0) {
        QJsonArray fewer = m_items;
        fewer.removeAt(row);
        setItems(fewer);
        Q_EMIT edited();
    }
}

void GridEditor::setReadOnly(bool readOnly)
{
    m_readOnly = readOnly;
    for (QPushButton* each : findChildren<QPushButton*>()) {
        each->setEnabled(!readOnly);
    }
    setItems(m_items);
}

void GridEditor::markRow(int row)
{
    const QScopedValueRollback showing(m_showing, true);
    for (int at = 0; at < m_table->rowCount(); ++at) {
        m_table->item(at, 0)->setIcon(at == row ? toneIcon(Tone::Bad) : QIcon());
    }
}

} // namespace arcferry::ui
