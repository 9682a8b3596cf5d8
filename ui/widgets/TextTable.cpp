#include "ui/widgets/TextTable.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace arcferry::ui {

namespace {

constexpr QStringView NumberGap = u"\u00A0\u00A0\u00A0";

/// Laying out a cell of many thousand characters would stall the window.
constexpr qsizetype LongestShown = 1000;

/// Keeps a number clear of the text in the next column.
class PaddedCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->displayAlignment.testFlag(Qt::AlignRight)) {
            option->text += NumberGap;
        }
    }
};

} // namespace

class TextTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::beginResetModel;
    using QAbstractTableModel::endResetModel;
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(rows.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(headings.size()); }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        return role == Qt::DisplayRole ? headings.value(section).append(numeric.contains(section) ? NumberGap : u"")
               : role == Qt::TextAlignmentRole ? alignment(section)
                                               : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const TableRow& row = rows[static_cast<std::size_t>(index.row())];
        const QString text = row.cells.value(index.column()).left(LongestShown);
        switch (role) {
        case Qt::DisplayRole:
            return text;
        case Qt::ToolTipRole:
            return text.size() > 20 ? plainToolTip(text) : QVariant();
        case Qt::DecorationRole:
            return index.column() == 0 && row.tone ? toneIcon(*row.tone) : QVariant();
        case Qt::TextAlignmentRole:
            return alignment(index.column());
        default:
            return {};
        }
    }

    QVariant alignment(int column) const
    {
        return static_cast<int>(Qt::AlignVCenter | (numeric.contains(column) ? Qt::AlignRight : Qt::AlignLeft));
    }

    QStringList headings;
    QList<int> numeric;
    std::vector<TableRow> rows;
};

TextTable::TextTable(const char* id, const QString& name, const QStringList& headings, QString whenEmpty)
    : m_model(new Model(this)), m_whenEmpty(std::move(whenEmpty))
{
    setObjectName(id);
    setAccessibleName(name);
    m_model->headings = headings;
    setModel(m_model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setItemDelegate(new PaddedCells(this));
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_settingRows) {
            Q_EMIT choiceChanged();
        }
    });
    fitColumns();
}

void TextTable::setHeadings(const QStringList& headings)
{
    m_model->beginResetModel();
    m_model->headings = headings;
    m_model->endResetModel();
}

void TextTable::alignRight(const QList<int>& columns)
{
    m_model->numeric = columns;
    // Stretched, it would set its numbers far from their rows.
    horizontalHeader()->setStretchLastSection(!columns.contains(m_model->headings.size() - 1));
}

void TextTable::setEmptyText(const QString& text)
{
    m_whenEmpty = text;
    viewport()->update();
}

std::optional<std::size_t> TextTable::chosenRow() const
{
    const QModelIndexList chosen = selectionModel()->selectedIndexes();
    return chosen.isEmpty() ? std::nullopt : std::optional(static_cast<std::size_t>(chosen.front().row()));
}

void TextTable::chooseFirstIfNone()
{
    if (!chosenRow()) {
        selectRow(0);
    }
}

void TextTable::setRows(std::vector<TableRow> rows)
{
    if (std::ranges::equal(rows, m_model->rows) && !rows.empty()) {
        return;
    }
    const TableRow* before = chosenOf(m_model->rows);
    const QString key = before != nullptr ? before->key : QString();
    const int scrolled = verticalScrollBar()->value();
    m_settingRows = true;
    m_model->beginResetModel();
    m_model->rows = std::move(rows);
    m_model->endResetModel();
    if (const auto same = std::ranges::find(m_model->rows, key, &TableRow::key);
        !key.isEmpty() && same != m_model->rows.end()) {
        selectRow(static_cast<int>(same - m_model->rows.begin()));
    }
    m_settingRows = false;
    verticalScrollBar()->setValue(scrolled);
    fitColumns();
    Q_EMIT choiceChanged();
}

/// By the first rows only: measuring thousands would stall the window.
void TextTable::fitColumns()
{
    constexpr std::size_t Measured = 25;
    const QFontMetrics metrics = fontMetrics();
    const int gap = metrics.height();
    const int last = static_cast<int>(m_model->headings.size()) - 1;
    for (int column = 0; column <= last; ++column) {
        int width = metrics.horizontalAdvance(m_model->headings[column]);
        for (const TableRow& row : std::span(m_model->rows).first(std::min(Measured, m_model->rows.size()))) {
            width = std::max(width, metrics.horizontalAdvance(row.cells.value(column).left(80)) +
                                        (column == 0 && row.tone ? gap + 4 : 0));
        }
        // The last column takes what is left, so it need not ask for much.
        setColumnWidth(column, std::min(width, (column < last ? 26 : 6) * gap) + gap * 3 / 2);
    }
}

void TextTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model->rows.empty()) {
        QPainter painter(viewport());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
    }
}

void TextTable::keyPressEvent(QKeyEvent* event)
{
    if (const TableRow* chosen = chosenOf(m_model->rows); chosen != nullptr && event->matches(QKeySequence::Copy)) {
        QGuiApplication::clipboard()->setText(chosen->cells.join(u'\t'));
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace arcferry::ui
