#include "app/window/main_window.h"

#include <QApplication>

#include <iostream>

int main(int argc, char** argv) {
    // Qt aborts when it finds no display.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        std::cerr << "The window needs a display, and there is none. 'pitbench --help' lists the commands "
                     "that do not.\n";
        return 1;
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("pitbench");
    QApplication::setApplicationName("pitbench");

    pitbench::MainWindow window;
    window.show();
    window.openFiles(QApplication::arguments().mid(1));
    return QApplication::exec();
}
