#include "ui/widgets/Controls.h"

#include "ui/widgets/Prompts.h"

#include <QDateEdit>
#include <QRegularExpressionValidator>

namespace arcferry::ui {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text, qreal scale)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setWordWrap(true);
    return label;
}

QPushButton* button(const char* id, const QString& text, const QObject* context, const std::function<void()>& clicked)
{
    auto* made = new QPushButton(text);
    made->setObjectName(id);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, context, clicked);
    return made;
}

QLineEdit* lineEdit(const char* id, const QString& name, bool namedInside)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(id);
    edit->setAccessibleName(name);
    if (namedInside) {
        edit->setPlaceholderText(name);
    }
    return edit;
}

QLineEdit* fileStemEdit(const char* id, const QString& name)
{
    QLineEdit* edit = lineEdit(id, name);
    edit->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([\p{L}\p{N}_-]+)"), edit));
    return edit;
}

std::string textIn(const QLineEdit* edit)
{
    return edit->text().trimmed().toStdString();
}

QComboBox* comboBox(const char* id, const QString& name, const QStringList& items)
{
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(items);
    return box;
}

QComboBox* choiceBox(const char* id, const QString& name, const TitledValues& choices)
{
    QComboBox* box = comboBox(id, name);
    for (const auto& [value, title] : choices) {
        box->addItem(title, value);
    }
    return box;
}

QDateEdit* dateEdit(const char* id, const QString& name, const QDate& day)
{
    auto* edit = new QDateEdit(day);
    edit->setObjectName(id);
    edit->setAccessibleName(name);
    edit->setDisplayFormat("yyyy-MM-dd");
    edit->setCalendarPopup(true);
    return edit;
}

Date dayIn(const QDateEdit& edit)
{
    return *Date::fromParts({edit.date().year(), edit.date().month(), edit.date().day()});
}

QWidget* withBrowseButton(QLineEdit* edit, bool folder)
{
    const auto browse = [edit, folder] {
        chooseFile(edit, edit->accessibleName(), folder, [edit](const Path& path) {
            edit->setText(toQString(path.string()));
            edit->setModified(true);
            Q_EMIT edit->textEdited(edit->text());
        });
    };
    QWidget* both = stacked({row({edit, button("browse", QObject::tr("Browse…"), edit, browse)})});
    both->setFocusProxy(edit);
    return both;
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets)
{
    auto* layout = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        widget != nullptr ? layout->addWidget(widget) : layout->addStretch();
    }
    return layout;
}

QWidget* stacked(std::initializer_list<std::variant<QWidget*, QLayout*>> parts)
{
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    for (const auto& part : parts) {
        part.index() == 0 ? layout->addWidget(std::get<0>(part)) : layout->addLayout(std::get<1>(part));
    }
    return widget;
}

QSplitter* splitter(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> weighted)
{
    auto* made = new QSplitter(orientation);
    made->setChildrenCollapsible(false);
    made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QList<int> sizes;
    for (const auto& [widget, weight] : weighted) {
        made->addWidget(widget);
        sizes << weight * 1000;
    }
    made->setSizes(sizes);
    return made;
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString labelledName(const std::string& name, const std::string& label)
{
    return toQString(label.empty() || label == name ? name : label + " (" + name + ")");
}

QString countText(std::int64_t count)
{
    return QLocale().toString(qlonglong{count});
}

QString sizeLabel(std::int64_t bytes)
{
    return toQString(sizeText(static_cast<std::uint64_t>(bytes)));
}

QString durationText(std::int64_t milliseconds)
{
    const std::int64_t seconds = milliseconds / 1000;
    if (seconds < 60) {
        return QObject::tr("%1 s").arg(static_cast<double>(milliseconds) / 1000, 0, 'f', seconds < 10 ? 1 : 0);
    }
    return QObject::tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
}

} // namespace arcferry::ui
