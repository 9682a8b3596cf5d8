#pragma once

#include "core/base/Text.h"
#include "tests/support/TestPacket.h"
#include "tests/support/TestProgram.h"
#include "tests/support/TestSite.h"
#include "ui/Console.h"
#include "ui/MainWindow.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

// What a user can do and see. Each of these throws if the user could not.

namespace arcferry::test {

using ui::MainWindow;

/// Waits until all background work is answered.
void settle();

/// The widget with this object name that can be seen.
template<typename Widget = QWidget> Widget* seen(const QWidget* within, const QString& name = {})
{
    for (Widget* widget : within->findChildren<Widget*>(name)) {
        if (widget->isVisible()) {
            return widget;
        }
    }
    throw std::logic_error("Not to be seen: " + name.toStdString());
}

QList<QDialog*> openDialogs();
/// The open dialog of this class.
QDialog* dialog(const char* className);

/// Does not wait for what it starts.
void press(const QWidget* within, const QString& name);
void click(const QWidget* within, const QString& name);
/// Agrees to the question that is being asked.
void agree();
/// Types a path into the file dialog that is open, and agrees.
void chooseInFileDialog(const Path& path);
/// Replaces a line's text by typing.
void type(const QWidget* within, const QString& name, const QString& text);
void pressKey(QWidget* window, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
void showTab(const QWidget* within, const QString& tabs, const QString& title);
/// Clicks the first row that has a cell with this text.
void choose(const QWidget* within, const QString& table, const QString& cell);
/// Opens the chosen item of a table or list.
void activate(const QWidget* within, const QString& view);

/// A table's rows, each as some of its cells, or all, joined by "|".
QStringList rowsOf(const QWidget* within, const QString& table, const QList<int>& columns = {});
/// Of a label or a text view; of anything else, what its labels say.
QString shownText(const QWidget* within, const QString& name);

/// A site with the real window open on it.
class Desk {
public:
    explicit Desk(const SetupOptions& options = {}) : site(options) {}

    /// Starts the console, or starts it anew.
    MainWindow* open(MainWindow::PageId page = MainWindow::Home);
    void close();
    /// By its key.
    void go(MainWindow::PageId page) const;

    TestSite site;
    /// What the console's clock says, if not the real time.
    std::optional<QDateTime> now;
    std::unique_ptr<ui::Console> console;
    std::unique_ptr<MainWindow> window;
};

/// One contribution with two pages.
TestPacket goodPacket(const std::string& day = "20140609", const std::string& dossier = "A1");
/// Its second line has an amount that is no number.
TestPacket badPacket(const std::string& amount = "12x");

} // namespace arcferry::test
