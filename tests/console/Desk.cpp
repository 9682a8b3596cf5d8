#include "tests/console/Desk.h"

#include <QLabel>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>

namespace arcferry::test {

namespace {

void require(bool condition, const QString& otherwise)
{
    if (!condition) {
        throw std::logic_error(otherwise.toStdString());
    }
}

QTableView* tableNamed(const QWidget* within, const QString& name)
{
    QWidget* widget = seen(within, name);
    auto* table = qobject_cast<QTableView*>(widget);
    return table != nullptr ? table : seen<QTableView>(widget);
}

} // namespace

void settle()
{
    require(QTest::qWaitFor([] { return ui::Background::pending() == 0; }, 60'000), "Work is never answered");
}

QList<QDialog*> openDialogs()
{
    QList<QDialog*> dialogs;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* open = qobject_cast<QDialog*>(widget); open != nullptr && open->isVisible()) {
            dialogs << open;
        }
    }
    return dialogs;
}

QDialog* dialog(const char* className)
{
    for (QDialog* open : openDialogs()) {
        if (QString(open->metaObject()->className()).endsWith(className)) {
            return open;
        }
    }
    throw std::logic_error(std::string("Not open: ") + className);
}

void press(const QWidget* within, const QString& name)
{
    auto* button = seen<QAbstractButton>(within, name);
    require(button->isEnabled(), "Disabled: " + name);
    // Near the left edge, where a check box takes clicks too.
    QTest::mouseClick(button, Qt::LeftButton, {}, {7, button->height() / 2});
}

void click(const QWidget* within, const QString& name)
{
    press(within, name);
    settle();
}

void agree()
{
    click(dialog("QMessageBox"), "agree");
}

void chooseInFileDialog(const Path& path)
{
    QDialog* chooser = dialog("QFileDialog");
    seen<QLineEdit>(chooser, "fileNameEdit")->setText(toQString(path.string()));
    chooser->accept();
    settle();
}

void type(const QWidget* within, const QString& name, const QString& text)
{
    auto* edit = seen<QLineEdit>(within, name);
    require(edit->isEnabled() && !edit->isReadOnly(), "Read-only: " + name);
    edit->setFocus();
    QTest::keyClick(edit, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(edit, Qt::Key_Delete);
    for (const QChar character : text) {
        QTest::sendKeyEvent(QTest::Click, edit, Qt::Key_unknown, QString(character), {});
    }
}

void pressKey(QWidget* window, Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // A dialog that has just opened takes the keys first.
    QCoreApplication::processEvents();
    window->activateWindow();
    require(QTest::qWaitFor([window] { return QApplication::activeWindow() == window; }),
            "The window does not become active");
    QTest::keyClick(window->focusWidget() != nullptr ? window->focusWidget() : window, key, modifiers);
    settle();
}

void showTab(const QWidget* within, const QString& tabs, const QString& title)
{
    QTabBar* bar = seen<QTabWidget>(within, tabs)->tabBar();
    for (int index = 0; index < bar->count(); ++index) {
        if (bar->tabText(index).startsWith(title)) {
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
            return settle();
        }
    }
    require(false, "No tab " + title);
}

void choose(const QWidget* within, const QString& table, const QString& cell)
{
    QTableView* view = tableNamed(within, table);
    const QStringList rows = rowsOf(within, table);
    const auto row = std::ranges::find_if(rows, [&](const QString& cells) { return cells.split(u'|').contains(cell); });
    require(row != rows.end(), "No " + cell + " in " + rows.join(u'\n'));
    const QModelIndex index = view->model()->index(static_cast<int>(row - rows.begin()), 0);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    settle();
}

void activate(const QWidget* within, const QString& view)
{
    QTest::keyClick(seen(within, view), Qt::Key_Return);
    settle();
}

QStringList rowsOf(const QWidget* within, const QString& table, const QList<int>& columns)
{
    const QAbstractItemModel* model = tableNamed(within, table)->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column) {
            if (columns.isEmpty() || columns.contains(column)) {
                cells << model->index(row, column).data().toString();
            }
        }
        rows << cells.join(u'|');
    }
    return rows;
}

QString shownText(const QWidget* within, const QString& name)
{
    const QWidget* widget = seen(within, name);
    if (const auto* view = qobject_cast<const QPlainTextEdit*>(widget)) {
        return view->toPlainText();
    }
    QStringList texts{widget->property("text").toString()};
    for (const QLabel* label : widget->findChildren<QLabel*>()) {
        texts << (label->isVisible() ? label->text() : "");
    }
    texts.removeAll("");
    return texts.join(u'|');
}

MainWindow* Desk::open(MainWindow::PageId page)
{
    close();
    QSettings().clear();
    console =
        std::make_unique<ui::Console>(site.folder(), [this] { return now.value_or(QDateTime::currentDateTime()); });
    window = std::make_unique<MainWindow>(*console);
    window->resize(1366, 700);
    window->show();
    settle();
    go(page);
    return window.get();
}

void Desk::close()
{
    window.reset();
    console.reset();
}

void Desk::go(MainWindow::PageId page) const
{
    pressKey(window.get(), MainWindow::keyOf(page).key(), MainWindow::keyOf(page).keyboardModifiers());
}

TestPacket goodPacket(const std::string& day, const std::string& dossier)
{
    return TestPacket{day}.addContribution(dossier).addPages(dossier, 2);
}

TestPacket badPacket(const std::string& amount)
{
    return goodPacket().addContribution("A2", amount);
}

} // namespace arcferry::test
