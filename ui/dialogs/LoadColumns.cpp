#include "ui/dialogs/LoadColumns.h"

#include "ui/widgets/Controls.h"

#include <QEvent>
#include <QHeaderView>

namespace arcferry::ui {

LoadColumns::LoadColumns() : QTableWidget(0, 2)
{
    setObjectName("columns");
    setAccessibleName(tr("Columns"));
    setHorizontalHeaderLabels({tr("Heading"), tr("Goes to")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
}

void LoadColumns::showMatches(const LoadPreview& preview)
{
    // The headings stay where a choice has stopped the preview, so that it can be taken back.
    if (preview.matched.empty() && !m_choices.empty()) {
        return;
    }
    m_unmatched.clear();
    setRowCount(static_cast<int>(preview.matched.size()));
    for (int row = 0; row < rowCount(); ++row) {
        const auto column = static_cast<std::size_t>(row);
        const std::string& heading = preview.header[column];
        auto* item = new QTableWidgetItem(toQString(heading));
        const auto choice = m_choices.find(heading);
        const bool leftOut = choice != m_choices.end() && choice->second.empty();
        if (preview.matched[column].empty() && !leftOut) {
            m_unmatched.push_back(heading);
        }
        item->setIcon(toneIcon(leftOut ? Tone::Neutral : preview.matched[column].empty() ? Tone::Warning : Tone::Good));
        item->setToolTip(plainToolTip(item->text()));
        setItem(row, 0, item);
        const bool hadFocus = cellWidget(row, 1) != nullptr && cellWidget(row, 1)->hasFocus();
        setCellWidget(row, 1, newChoice(preview, column));
        if (hadFocus) {
            cellWidget(row, 1)->setFocus();
        }
    }
}

QWidget* LoadColumns::newChoice(const LoadPreview& preview, std::size_t column)
{
    const std::string& heading = preview.header[column];
    const std::string& matched = preview.matched[column];
    QComboBox* box = comboBox("goesTo", toQString(heading));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setPlaceholderText(tr("Choose…"));
    box->addItem(tr("Leave it out"), QString(""));
    for (const std::string& place : preview.isNew ? std::vector{matched.empty() ? heading : matched} : preview.places) {
        const auto label = preview.labels.find(place);
        box->addItem(labelledName(place, label != preview.labels.end() ? label->second : ""), toQString(place));
    }
    const bool isOpen = !m_unmatched.empty() && m_unmatched.back() == heading;
    box->setCurrentIndex(isOpen ? -1 : matched.empty() ? 0 : box->findData(toQString(matched)));
    // Scrolling the list must not change what passes under the pointer.
    box->setFocusPolicy(Qt::StrongFocus);
    box->installEventFilter(this);
    connect(box, &QComboBox::activated, this, [this, box, heading] {
        m_choices[heading] = box->currentData().toString().toStdString();
        Q_EMIT chosen();
    });
    return box;
}

bool LoadColumns::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Wheel && qobject_cast<QComboBox*>(watched) != nullptr) {
        event->ignore();
        return true;
    }
    return QTableWidget::eventFilter(watched, event);
}

void LoadColumns::leaveOutUnmatched()
{
    for (const std::string& heading : m_unmatched) {
        m_choices[heading].clear();
    }
    Q_EMIT chosen();
}

} // namespace arcferry::ui
