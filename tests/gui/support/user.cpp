#include "tests/gui/support/user.h"

#include "model/document/field_model.h"
#include "render/viewport.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTreeView>
#include <QWindow>

namespace pitbench {
namespace {

QPoint inWindow(QWidget& widget, QPoint at) {
    return widget.mapTo(widget.window(), at);
}

QPoint showInLibrary(QTreeView& tree, const QString& name) {
    const QModelIndexList found = tree.model()->match(tree.model()->index(0, 0), Qt::DisplayRole, name, 1,
                                                      Qt::MatchRecursive | Qt::MatchExactly);
    if (found.empty()) {
        qFatal("the library has no %s", qPrintable(name));
    }
    tree.scrollTo(found.front());
    return tree.visualRect(found.front()).center();
}

} // namespace

User::Home::Home() {
    static std::map<std::string, QTemporaryDir> homes;
    const QString home = homes[QTest::currentTestFunction()].path();
    qputenv("XDG_DATA_HOME", qPrintable(home));
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home);
}

User::User(const QStringList& files) {
    QTest::failOnWarning(QRegularExpression(".*"));
    window.resize(1366, 736);
    window.show();
    window.start(files);
    activate();
    settle();
    QTRY_VERIFY(window.transport().frame().parameters != nullptr);
}

void User::settle() {
    Workbench& bench = window.workbench();
    // A job can end by leaving the next step to the event loop.
    for (int round = 0; round < 2; ++round) {
        QTest::qWait(5);
        QTRY_VERIFY_WITH_TIMEOUT(!bench.library.jobs().isBusy() && !bench.exports.isBusy(), 120'000);
    }
}

void User::open(const std::string& file) {
    window.openFiles({file.c_str()});
    settle();
}

void User::activate() {
    QVERIFY(QTest::qWaitForWindowExposed(&window));
    QTest::qWait(100); // for the window manager to finish with a dialog that has just closed
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

// Events go to the window, which finds the widget as it would for a real pointer or keyboard.

void User::click(QWidget& widget, QPoint at) {
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                      inWindow(widget, at.isNull() ? widget.rect().center() : at));
}

void User::drag(QWidget& widget, QPoint from, QPoint to) {
    QWindow* handle = window.windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, {}, inWindow(widget, from));
    for (int step = 1; step <= 5; ++step) {
        QTest::mouseMove(handle, inWindow(widget, from + (to - from) * step / 5));
    }
    QTest::mouseRelease(handle, Qt::LeftButton, {}, inWindow(widget, to));
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void User::hold(Qt::Key key, bool down) {
    QTest::keyEvent(down ? QTest::Press : QTest::Release, window.windowHandle(), key);
}

void User::holdButton(const QString& name, bool down) {
    auto& button = find<QWidget>(name);
    QTest::mouseEvent(down ? QTest::MousePress : QTest::MouseRelease, window.windowHandle(), Qt::LeftButton,
                      {}, inWindow(button, button.rect().center()));
}

void User::type(const QString& text) {
    for (const QChar letter : text) {
        QTest::keyClick(window.windowHandle(), letter.toLatin1());
    }
}

void User::choose(const QString& box, const QString& entry) const {
    auto& combo = find<QComboBox>(box);
    const int wanted = combo.findText(entry);
    QVERIFY2(wanted >= 0, qPrintable(entry));
    for (int presses = 0; combo.currentIndex() != wanted && presses < combo.count(); ++presses) {
        QTest::keyClick(&combo, combo.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
    QCOMPARE(combo.currentText(), entry);
}

void User::openPage(const QString& tabs, int page) {
    auto& bar = find<QTabBar>(tabs);
    click(bar, bar.tabRect(page).center());
    QTest::qWait(10); // for the page to be laid out
}

void User::openInLibrary(const QString& name) {
    auto& tree = find<QTreeView>("Library");
    click(*tree.viewport(), showInLibrary(tree, name));
}

void User::commandOn(const QString& preset, const QString& command) {
    auto& tree = find<QTreeView>("Library");
    QTimer::singleShot(100, &window, [command] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        for (QAction* action : menu->actions()) {
            if (action->iconText().startsWith(command) && action->isEnabled()) {
                menu->setActiveAction(action);
                QTest::keyClick(menu, Qt::Key_Return);
                return;
            }
        }
        menu->close();
        QFAIL(qPrintable(command + " is not on offer"));
    });
    QTest::mouseClick(window.windowHandle(), Qt::RightButton, {},
                      inWindow(*tree.viewport(), showInLibrary(tree, preset)));
    settle();
    activate();
}

void User::onNameDialog(const QString& name) {
    onDialog([name](QWidget& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), name);
        QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
    });
}

void User::enterNumber(const QString& box, const QString& text) {
    click(box);
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
    press(Qt::Key_Return);
}

void User::enterField(const std::string& path, const QString& text) {
    auto& tree = find<QTreeView>("Fields");
    const QModelIndex index = dynamic_cast<FieldModel&>(*tree.model()).indexOf(path);
    tree.scrollTo(index);
    click(*tree.viewport(), tree.visualRect(index).center());
    type(text);
    press(Qt::Key_Return);
    QTest::qWait(10);
}

void User::onDialog(const std::function<void(QWidget&)>& answer) {
    QTimer::singleShot(50, &window, [this, answer] {
        if (QWidget* dialog = QApplication::activeModalWidget();
            dialog != nullptr && QTest::qWaitForWindowExposed(dialog)) {
            answer(*dialog);
        } else {
            onDialog(answer);
        }
    });
}

void User::useFileDialog(Qt::Key key, const std::string& file) {
    onDialog([&](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        QTest::keyClick(name, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(name, QString::fromStdString(file));
        // The first Return may only close the list of completions.
        for (int tries = 0; dialog.isVisible() && tries < 3; ++tries) {
            QWidget* popup = QApplication::activePopupWidget();
            QTest::keyClick(popup != nullptr ? popup : name, Qt::Key_Return);
        }
        if (dialog.isVisible()) {
            dialog.close();
            QFAIL("the file dialog did not take the name");
        }
    });
    activate();
    press(key, Qt::ControlModifier);
    settle();
    activate();
}

QImage User::look() {
    QTest::qWait(40); // for the simulation thread to answer
    return pitbench::look(*window.findChild<Viewport*>());
}

} // namespace pitbench
