#include "app/window/main_window.h"

#include "app/window/analyse_mode.h"
#include "app/window/car_mode.h"
#include "app/window/drive_mode.h"
#include "app/window/engine_mode.h"
#include "app/window/file_commands.h"
#include "app/window/forecasting.h"
#include "app/window/library_commands.h"
#include "app/window/preferences.h"
#include "app/window/safekeeping.h"
#include "app/window/station_mode.h"
#include "app/window/track_mode.h"
#include "app/window/tyres_mode.h"
#include "model/document/qt_text.h"
#include "model/formats/project_folder.h"
#include "render/viewport.h"
#include "views/panels/forecast/forecast_strip.h"
#include "views/panels/inspector/inspector.h"
#include "views/panels/job_bar.h"
#include "views/panels/library/library_panel.h"
#include "views/theme/dialogs.h"
#include "views/theme/parts.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>

namespace pitbench {
namespace {

constexpr int messageMilliseconds = 10000;
constexpr auto projectKey = "project";

} // namespace

MainWindow::MainWindow()
    : transport_(bench_.library, bench_.garage), cockpit_(transport_, this), hint_(elidedLabel("muted")) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    addMenus();
    addPanels();
    addModes();
    safekeeping_ = new Safekeeping(bench_, *files_, this);

    addStatusBar();
    connect(files_, &FileCommands::done, this, &MainWindow::say);
    connect(&transport_, &Transport::announced, this, &MainWindow::say);
    connect(&cockpit_, &Cockpit::announced, this, &MainWindow::say);
    connect(&transport_, &Transport::restarted, viewport_, &Viewport::clearTraces);
    connect(&transport_, &Transport::traced, viewport_, [this](const std::vector<Trace>& traces) {
        viewport_->leaveTraces(*transport_.frame().parameters, traces);
    });
    connect(&bench_, &Workbench::currentChanged, this, &MainWindow::showTitle);
    connect(&bench_.library, &Library::changed, this, &MainWindow::showTitle);
    connect(&bench_.project, &Project::opened, this,
            [this] { QSettings().setValue(projectKey, pathToQt(bench_.project.folder())); });

    const QSettings settings;
    resize(QSize(1600, 940).boundedTo(screen()->availableSize() - QSize(4, 32)));
    restoreGeometry(settings.value("window/geometry").toByteArray());
    columns_->restoreState(settings.value("window/columns").toByteArray());
    rows_->restoreState(settings.value("window/rows").toByteArray());
    emit bench_.currentChanged();
    enterMode(0);
    viewport_->setFocus();
}

/// The widgets point into the workbench, so they go first.
MainWindow::~MainWindow() {
    delete safekeeping_;
    qDeleteAll(modes_);
    delete centralWidget();
    delete statusBar();
    bench_.library.disconnect();
}

void MainWindow::addMenus() {
    files_ = new FileCommands(bench_, transport_, *menuBar()->addMenu(tr("&File")), this);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addAction(bench_.undo.createUndoAction(this));
    edit->addAction(bench_.undo.createRedoAction(this));
    edit->actions().front()->setShortcuts(QKeySequence::Undo);
    edit->actions().back()->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    presets_ = new LibraryCommands(bench_, *files_, *menuBar()->addMenu(tr("&Library")));

    viewMenu_ = menuBar()->addMenu(tr("&View"));
    addPreferences(*viewMenu_, bench_.units, [this] {
        transport_.refreshIcons();
        inspector_->refresh();
        modes_[tabs_->currentIndex()]->refresh();
        emit bench_.preferencesChanged();
    });
    viewMenu_->addSeparator();
    QMenu* run = menuBar()->addMenu(tr("&Run"));
    run->addActions(transport_.actions());
    run->addSeparator();
    run->addActions(cockpit_.actions());
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Pitbench"), this, [this] {
        ask(this,
            tr("Pitbench %1\n\nA workbench for the tyres and cars of driving games.\nThe source is under the "
               "MIT licence. This program "
               "links Qt Charts, so it is distributed under GPL-3.0.")
                .arg(PITBENCH_VERSION),
            QMessageBox::Ok);
    });
}

void MainWindow::addPanels() {
    viewport_ = new Viewport;
    inspector_ = new Inspector(bench_.library, bench_.units);
    auto* library = new LibraryPanel(bench_.project);
    sidePanels_ = new QStackedWidget;
    lowerPanels_ = new QStackedWidget;

    auto* upper = new QWidget;
    auto* row = new QHBoxLayout(upper);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(viewport_, 1);
    row->addWidget(sidePanels_, 2);
    rows_ = new QSplitter(Qt::Vertical);
    rows_->addWidget(upper);
    rows_->addWidget(lowerPanels_);
    rows_->setChildrenCollapsible(false);
    rows_->setSizes({5500, 4500});
    columns_ = new QSplitter;
    for (QWidget* column : std::initializer_list<QWidget*>{library, rows_, inspector_}) {
        columns_->addWidget(column);
    }
    columns_->setCollapsible(1, false);
    columns_->setStretchFactor(1, 1);
    columns_->setSizes({172, 800, 292});
    auto* strip = new ForecastStrip(bench_.units);
    new Forecasting(bench_, *strip);
    setCentralWidget(new QWidget);
    auto* whole = new QVBoxLayout(centralWidget());
    whole->setContentsMargins(0, 0, 0, 0);
    whole->setSpacing(0);
    whole->addWidget(columns_, 1);
    whole->addWidget(strip);

    connect(library, &LibraryPanel::chosen, &bench_, &Workbench::choose);
    connect(library, &LibraryPanel::menuWanted, presets_, &LibraryCommands::showMenu);
    presets_->addKeysTo(library->list());
    connect(files_, &FileCommands::aboutToWrite, inspector_, &Inspector::finishEditing);
    connect(&bench_, &Workbench::currentChanged, inspector_, [this, library] {
        inspector_->setDocument(&bench_.current());
        library->select(&bench_.current());
    });
}

void MainWindow::addStatusBar() {
    hint_->setIndent(8);
    QLabel* problem = elidedLabel("error");
    problem->setObjectName("Problem");
    statusBar()->addWidget(hint_, 1);
    statusBar()->addPermanentWidget(problem, 100);
    problem->hide();
    for (Jobs* jobs : {&bench_.library.jobs(), &bench_.exports}) {
        auto* bar = new JobBar(*jobs);
        statusBar()->addPermanentWidget(bar);
        bar->hide();
    }
    connect(&bench_.garage, &Garage::changed, problem, [this, problem] {
        problem->setText(tr("The car keeps its last valid setup: %1").arg(bench_.garage.problem()));
        problem->setVisible(!bench_.garage.problem().isEmpty());
    });
    connect(&bench_.garage, &Garage::edited, this, [this](const Document* owner, const QString& refusal) {
        const QString name = bench_.library.labelOf(*owner).simplified();
        say(refusal.isEmpty() ? tr("This is now part of %1. Undo takes it back.").arg(name)
                              : tr("%1 was not changed: %2").arg(name, refusal));
    });
}

void MainWindow::addModes() {
    tabs_ = new QTabBar;
    tabs_->setObjectName("Modes");
    tabs_->setAccessibleName(tr("Modes"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QToolBar* bar = addToolBar(tr("Modes and transport"));
    bar->setMovable(false);
    bar->setIconSize({14, 14});
    bar->addWidget(tabs_);
    transport_.addTo(*bar);

    const Surroundings surroundings{bench_, transport_, *viewport_};
    auto* tyres = new TyresMode(surroundings, *files_, this);
    auto* drive = new DriveMode(surroundings, this);
    auto* analyse = new AnalyseMode(surroundings, this);
    auto* track = new TrackMode(surroundings, this);
    connect(track, &TrackMode::announced, this, &MainWindow::say);
    connect(analyse, &AnalyseMode::announced, this, &MainWindow::say);
    connect(analyse, &AnalyseMode::hintChanged, this,
            [this] { hint_->setText(modes_[tabs_->currentIndex()]->hint()); });
    for (Mode* mode : std::initializer_list<Mode*>{
             tyres, new EngineMode(surroundings, this), new CarMode(surroundings, this),
             new StationMode(surroundings, this), drive, analyse, track}) {
        addMode(mode);
    }
    connect(tabs_, &QTabBar::currentChanged, this, &MainWindow::enterMode);
    connect(&cockpit_, &Cockpit::cameraWanted, this, [this] {
        if (auto* road = qobject_cast<RoadMode*>(modes_[tabs_->currentIndex()])) {
            road->nextCamera();
        }
    });
    connect(&transport_, &Transport::started, this, [this, tyres, drive, analyse] {
        if (modes_[tabs_->currentIndex()] == tyres || modes_[tabs_->currentIndex()] == analyse) {
            showMode(drive);
        }
        if (modes_[tabs_->currentIndex()] == drive) {
            viewport_->setFocus();
        }
    });
    // A preset opens in its own mode, except where the user is there to feel or measure the change.
    connect(&bench_, &Workbench::chosen, this, [this, drive, analyse](const Document* document) {
        if (modes_[tabs_->currentIndex()] != drive && modes_[tabs_->currentIndex()] != analyse) {
            showMode(*std::ranges::find_if(
                modes_, [&](const Mode* mode) { return mode->isPlaceFor(document->kind()); }));
        }
    });
}

void MainWindow::addMode(Mode* mode) {
    modes_.push_back(mode);
    sidePanels_->addWidget(mode->sidePanel());
    lowerPanels_->addWidget(mode->lowerPanel());
    const QString& title = mode->description().title;
    const int index = tabs_->addTab(title);
    viewMenu_->addAction(title, QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)), this,
                         [this, mode] { showMode(mode); });
}

void MainWindow::enterMode(int index) {
    const Mode& entered = *modes_[index];
    const int sideWidth = entered.description().sideWidth;
    for (const Mode* mode : modes_) {
        // A stack would otherwise ask for the height of its tallest page.
        for (QWidget* panel : {mode->sidePanel(), mode->lowerPanel()}) {
            panel->setSizePolicy(QSizePolicy::Preferred,
                                 mode == &entered ? QSizePolicy::Preferred : QSizePolicy::Ignored);
        }
    }
    shareHeight(entered.description().tallLower);
    sidePanels_->setMinimumWidth(entered.description().wideSide ? 2 * sideWidth : sideWidth);
    sidePanels_->setMaximumWidth(entered.description().wideSide ? QWIDGETSIZE_MAX : sideWidth);
    sidePanels_->setCurrentIndex(index);
    lowerPanels_->setCurrentIndex(index);
    hint_->setText(entered.hint());
    cockpit_.setDriving(qobject_cast<const RoadMode*>(&entered) != nullptr);
    for (Mode* mode : modes_) {
        mode->setActive(false);
    }
    modes_[index]->setActive(true);
    if (entered.subject() != nullptr && !entered.isPlaceFor(bench_.current().kind())) {
        bench_.inspect(entered.subject());
    }
}

/// The two ways of sharing it each keep what the user made of them.
void MainWindow::shareHeight(bool tallLower) {
    if (std::exchange(tallLower_, tallLower) != tallLower) {
        sidePanels_->layout()->activate();
        rows_->widget(0)->layout()->activate();
        rows_->setSizes(std::exchange(otherHeights_, rows_->sizes()));
    }
}

void MainWindow::say(const QString& message) {
    statusBar()->showMessage(message, messageMilliseconds);
}

void MainWindow::showMode(const Mode* mode) {
    tabs_->setCurrentIndex(static_cast<int>(std::ranges::find(modes_, mode) - modes_.begin()));
}

void MainWindow::showTitle() {
    setWindowTitle(bench_.library.labelOf(bench_.current()).simplified().replace("[*]", "[*][*]") +
                   tr("[*] – Pitbench"));
    setWindowModified(bench_.current().isModified());
}

void MainWindow::start(QStringList files) {
    const auto isProject = [](const QString& name) { return isProjectFolder(toPath(name)); };
    const auto named = std::ranges::find_if(files, isProject);
    const QString folder =
        named != files.end() ? files.takeAt(named - files.begin()) : QSettings().value(projectKey).toString();
    bench_.project.open(isProject(folder) ? toPath(folder) : bench_.project.ownFolder());
    bench_.library.jobs().then([this, files] {
        if (!bench_.project.isOpen()) {
            bench_.project.open(bench_.project.ownFolder());
        }
        safekeeping_->restore();
        bench_.library.jobs().then([this] { bench_.restore(); });
        openFiles(files);
    });
}

void MainWindow::openFiles(const QStringList& files) {
    for (const QString& file : files) {
        files_->open(file);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayLeave([this] { close(); }));
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/columns", columns_->saveState());
    if (!tallLower_) {
        settings.setValue("window/rows", rows_->saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        files_->open(url.toLocalFile());
    }
}

} // namespace pitbench
