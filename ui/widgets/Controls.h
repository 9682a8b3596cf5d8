#pragma once

#include "core/base/Text.h"
#include "core/rows/Date.h"
#include "ui/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

#include <variant>

class QDateEdit;

// Small controls, made so that each has a name for screen readers and shows data as plain text.
namespace arcferry::ui {

/// Each value with the title that is shown for it.
using TitledValues = QList<std::pair<QString, QString>>;

QLabel* plainLabel(const QString& text = {});
/// `scale` is relative to the usual size.
QLabel* headingLabel(const QString& text, qreal scale = 1.1);
QLabel* hintLabel(const QString& text = {});
/// `id` is the object's name, which stays the same in every language.
QPushButton* button(const char* id, const QString& text, const QObject* context, const std::function<void()>& clicked);
QLineEdit* lineEdit(const char* id, const QString& name, bool namedInside = false);
/// Takes only what can safely name a file.
QLineEdit* fileStemEdit(const char* id, const QString& name);
/// Without the blanks around it.
std::string textIn(const QLineEdit* edit);
QComboBox* comboBox(const char* id, const QString& name, const QStringList& items = {});
/// The values are the items' data.
QComboBox* choiceBox(const char* id, const QString& name, const TitledValues& choices);
QDateEdit* dateEdit(const char* id, const QString& name, const QDate& day);
Date dayIn(const QDateEdit& edit);
/// A line for a path, with a button that browses for it.
QWidget* withBrowseButton(QLineEdit* edit, bool folder);

/// A null widget is a stretch.
QHBoxLayout* row(std::initializer_list<QWidget*> widgets);
QWidget* stacked(std::initializer_list<std::variant<QWidget*, QLayout*>> parts);
QSplitter* splitter(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> weighted);

/// For a tool tip, which would take text with angle brackets for markup.
QString plainToolTip(const QString& text);
/// "归集 (contribution)"
QString labelledName(const std::string& name, const std::string& label);
QString countText(std::int64_t count);
QString sizeLabel(std::int64_t bytes);
QString durationText(std::int64_t milliseconds);

} // namespace arcferry::ui
