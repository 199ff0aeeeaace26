#include "tests/gui/support/user.h"

#include "model/document/field_model.h"
#include "render/viewport.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTabBar>
#include <QTreeView>
#include <QWindow>

namespace pitbench {
namespace {

QPoint inWindow(QWidget& widget, QPoint at) {
    return widget.mapTo(widget.window(), at);
}

} // namespace

User::User() {
    QTest::failOnWarning(QRegularExpression(".*"));
    window.resize(1366, 736);
    window.show();
    activate();
    QTRY_VERIFY(window.transport().frame().parameters != nullptr);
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
    const QModelIndex index = tree.model()
                                  ->match(tree.model()->index(0, 0), Qt::DisplayRole, name, 1,
                                          Qt::MatchRecursive | Qt::MatchExactly)
                                  .value(0);
    tree.scrollTo(index);
    click(*tree.viewport(), tree.visualRect(index).center());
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
    activate();
}

QImage User::look() {
    QTest::qWait(40); // for the simulation thread to answer
    return pitbench::look(*window.findChild<Viewport*>());
}

} // namespace pitbench
