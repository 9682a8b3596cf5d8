#pragma once

#include "ui/widgets/Controls.h"

#include <QTableView>

namespace arcferry::ui {

struct TableRow {
    QStringList cells;
    std::optional<Tone> tone; ///< An icon before the first cell.
    QString key;              ///< Keeps the row selected when the rows are set again.

    bool operator==(const TableRow&) const = default;
};

/// A read-only table of plain text. Ctrl+C copies the selected row.
class TextTable : public QTableView {
    Q_OBJECT

public:
    /// `whenEmpty` is shown in place of no rows.
    TextTable(const char* id, const QString& name, const QStringList& headings, QString whenEmpty = {});

    void setHeadings(const QStringList& headings);
    void alignRight(const QList<int>& columns);
    void setRows(std::vector<TableRow> rows);
    void setEmptyText(const QString& text);
    std::optional<std::size_t> chosenRow() const;
    void chooseFirstIfNone();

    template<typename Items, typename Convert> void setItems(const Items& items, Convert convert)
    {
        std::vector<TableRow> rows;
        rows.reserve(items.size());
        std::ranges::transform(items, std::back_inserter(rows), convert);
        setRows(std::move(rows));
    }

    template<typename Item> const Item* chosenOf(const std::vector<Item>& items) const
    {
        const std::optional<std::size_t> chosen = chosenRow();
        return chosen && *chosen < items.size() ? &items[*chosen] : nullptr;
    }

Q_SIGNALS:
    /// Another row is selected, or none.
    void choiceChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    void fitColumns();

    Model* m_model;
    QString m_whenEmpty;
    bool m_settingRows = false;
};

} // namespace arcferry::ui
