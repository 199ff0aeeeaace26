#pragma once

#include "app/window/cockpit.h"
#include "app/window/transport.h"
#include "app/window/workbench.h"

#include <QMainWindow>

class QLabel;
class QSplitter;
class QStackedWidget;
class QTabBar;

namespace pitbench {

class FileCommands;
class Inspector;
class LibraryCommands;
class Mode;
class Safekeeping;
class Viewport;

/// Lays the parts out and wires them together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens the project that is among these, or else the last one, then recovers edits and opens the rest.
    void start(QStringList files = {});
    void openFiles(const QStringList& files);

    Workbench& workbench() { return bench_; }
    Transport& transport() { return transport_; }
    Cockpit& cockpit() { return cockpit_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void addPanels();
    void addModes();
    void addMode(Mode* mode);
    void enterMode(int index);
    void shareHeight(bool tallLower);
    void say(const QString& message);
    void showMode(const Mode* mode);
    void showTitle();
    void addStatusBar();

    Workbench bench_;
    Transport transport_;
    Cockpit cockpit_;
    FileCommands* files_ = nullptr;
    LibraryCommands* presets_ = nullptr;
    Safekeeping* safekeeping_ = nullptr;
    Viewport* viewport_ = nullptr;
    Inspector* inspector_ = nullptr;
    QMenu* viewMenu_ = nullptr;
    QTabBar* tabs_ = nullptr;
    QStackedWidget* sidePanels_ = nullptr;
    QStackedWidget* lowerPanels_ = nullptr;
    QSplitter* columns_ = nullptr;
    QSplitter* rows_ = nullptr;
    QLabel* hint_ = nullptr;
    std::vector<Mode*> modes_;
    bool tallLower_ = false;
    QList<int> otherHeights_{3900, 6100};
};

} // namespace pitbench
