#pragma once

#include "ui/widgets/Controls.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTableWidget>

namespace arcferry::ui {

/// A key of the items that a GridEditor edits.
struct GridColumn {
    enum class Kind { Text, Flag, Choice };

    QString key;
    QString title;
    Kind kind = Kind::Text;
    TitledValues choices; ///< The first is the default.
    int width = 0;        ///< In lines of text; 0 fits the title.
};

/// Edits a list of items, a row each. Keys that it has no column for stay as they are.
class GridEditor : public QWidget {
    Q_OBJECT

public:
    GridEditor(const char* id, const QString& name, QList<GridColumn> columns);

    void setItems(const QJsonArray& items);
    const QJsonArray& items() const { return m_items; }
    int currentRow() const { return m_table->currentRow(); }
    QJsonObject currentItem() const { return m_items.at(currentRow()).toObject(); }
    void setCurrentValue(const QString& key, const QJsonValue& value);
    void append(const QJsonObject& item);
    void setReadOnly(bool readOnly);
    /// Marks one row as faulty, or none.
    void markRow(int row);
    /// Beside "Add" and "Remove".
    void addButton(QPushButton* extra) { m_buttons->insertWidget(m_buttons->count() - 1, extra); }

Q_SIGNALS:
    void edited();
    void currentRowChanged();

private:
    void showRow(int row);
    void takeCell(const QTableWidgetItem* cell);
    void setValue(int row, const QString& key, const QJsonValue& value);
    void removeCurrent();

    QList<GridColumn> m_columns;
    QJsonArray m_items;
    QTableWidget* m_table = new QTableWidget;
    QHBoxLayout* m_buttons;
    bool m_showing = false;
    bool m_readOnly = false;
};

} // namespace arcferry::ui
