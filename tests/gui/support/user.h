#pragma once

#include "app/window/main_window.h"
#include "tests/gui/support/pictures.h"
#include "tests/support/checks.h"

#include <QApplication>

namespace pitbench {

/// Works a fresh main window with mouse and key events, and looks at the screen. Any warning, which is how
/// a broken shader shows, fails the test.
class User {
public:
    /// The users of one test function share a home folder, which starts empty.
    explicit User(const QStringList& files = {});

    template <class Widget>
    Widget& find(const QString& name) const {
        for (Widget* widget : window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        qFatal("nothing called %s is showing", qPrintable(name));
    }

    const State& car() { return window.transport().frame().state; }

    /// Waits for opening, saving and exporting to end.
    void settle();
    void open(const std::string& file);
    void activate();
    void click(QWidget& widget, QPoint at = {});
    void click(const QString& name) { click(find<QWidget>(name)); }
    void drag(QWidget& widget, QPoint from, QPoint to);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void hold(Qt::Key key, bool down);
    void holdButton(const QString& name, bool down);
    void type(const QString& text);

    /// Picks an entry of a drop-down with the keyboard.
    void choose(const QString& box, const QString& entry) const;
    void openPage(const QString& tabs, int page);
    void openInLibrary(const QString& name);
    void enterNumber(const QString& box, const QString& text);
    void enterField(const std::string& path, const QString& text);

    /// Right-clicks a preset in the library, and picks a command.
    void commandOn(const QString& preset, const QString& command);

    /// Answers the next dialog that asks for a name.
    void onNameDialog(const QString& name);

    /// Presses a shortcut that opens a file dialog, and types the name into it.
    void useFileDialog(Qt::Key key, const std::string& file);

    /// Runs `answer` on the next modal dialog.
    void onDialog(const std::function<void(QWidget&)>& answer);

    /// The viewport as it is on the screen, once it has stopped changing.
    QImage look();

private:
    struct Home {
        Home();
    } home_;

public:
    MainWindow window;
};

} // namespace pitbench
