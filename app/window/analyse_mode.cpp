#include "app/window/analyse_mode.h"

#include "app/window/transport.h"
#include "app/window/workbench.h"
#include "model/document/qt_text.h"
#include "model/sim/channels.h"
#include "render/viewport.h"
#include "views/panels/analyse/channel_box.h"
#include "views/panels/analyse/run_name.h"
#include "views/panels/analyse/runs_panel.h"
#include "views/panels/analyse/scatter_panel.h"
#include "views/panels/analyse/solve_panel.h"
#include "views/panels/analyse/sweep_panel.h"
#include "views/panels/analyse/telemetry_panel.h"
#include "views/panels/analyse/track_map.h"
#include "views/panels/drive/camera_box.h"
#include "views/theme/paged_panel.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"

#include <QGuiApplication>

namespace pitbench {
namespace {

constexpr double traceSeconds = 3.0; // laid again behind the car after a jump

} // namespace

AnalyseMode::AnalyseMode(const Surroundings& surroundings, QObject* parent)
    : Mode(surroundings,
           {.title = tr("Analyse"),
            .hint = tr("Point at a plot, or click the map, to move the cursor and the car. Scroll to zoom "
                       "and drag to pan. The first row ticked is the reference."),
            .kinds = {},
            .sideWidth = 520,
            .tallLower = true},
           parent),
      side_(new QWidget), runs_(new RunsPanel(bench->units, bench->exports)),
      map_(new TrackMap(bench->units)), colouring_(makeChannelBox(tr("Map colour"))),
      camera_(makeCameraBox()), replay_(namedButton(tr("Replay"))), pages_(new PagedPanel),
      telemetry_(new TelemetryPanel(bench->units)), scatter_(new ScatterPanel(bench->units)) {
    addSide();
    addPages();
    connect(runs_, &RunsPanel::scenarioWanted, this, &AnalyseMode::keepScenario);
    connect(runs_, &RunsPanel::driveWanted, this, &AnalyseMode::keepDrive);
    connect(runs_, &RunsPanel::changed, this, &AnalyseMode::takeOverlay);
    connect(runs_, &RunsPanel::announced, this, &AnalyseMode::announced);
    connect(bench, &Workbench::preferencesChanged, this, &AnalyseMode::takeOverlay);
    connect(telemetry_, &TelemetryPanel::cursorMoved, this, &AnalyseMode::followCursor);
    connect(map_, &TrackMap::picked, this, [this](std::size_t sample) {
        replay_->setChecked(false);
        telemetry_->moveCursor(overlay_[subject_].stretch.place(telemetry_->along(), sample));
    });
    connect(replay_, &QPushButton::toggled, this, &AnalyseMode::setReplaying);
    connect(camera_, &QComboBox::currentIndexChanged, this,
            [this](int camera) { viewport->setCamera(static_cast<Camera>(camera)); });
    connect(transport, &Transport::advanced, this, [this] {
        if (overlay_.empty()) {
            refresh();
        }
    });
    connect(&bench->project, &Project::opened, this, [this] {
        visited_ = false;
        runs_->clear();
    });
    connect(bench, &Workbench::restored, this, [this] { setActive(isActive()); });
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(this, &AnalyseMode::advanceReplay);
    takeOverlay();
}

void AnalyseMode::addSide() {
    colouring_->setCurrentIndex(static_cast<int>(channelIndex("speed_kmh")));
    connect(colouring_, &QComboBox::currentIndexChanged, this,
            [this](int channel) { map_->display(overlay_, subject_, channel); });
    replay_->setCheckable(true);

    makePanel(side_);
    auto* mapColumn = new QGridLayout;
    mapColumn->setContentsMargins(4, 8, 10, 6);
    mapColumn->setSpacing(5);
    mapColumn->addWidget(colouring_, 0, 0, 1, 2);
    mapColumn->addWidget(map_, 1, 0, 1, 2);
    mapColumn->addWidget(replay_, 2, 0);
    mapColumn->addWidget(camera_, 2, 1);
    auto* row = new QHBoxLayout(side_);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(runs_, 4);
    row->addLayout(mapColumn, 3);
}

void AnalyseMode::addPages() {
    auto* solvers = new SolvePanel(bench->garage, bench->units);
    connect(solvers, &SolvePanel::applied, bench, &Workbench::inspect);
    auto* sweep = new SweepPanel(bench->library, bench->garage, bench->units, bench->exports);
    connect(bench, &Workbench::preferencesChanged, sweep, &SweepPanel::refresh);
    pages_->nameTabs("Analyse pages");
    pages_->addPage(tr("Telemetry"))->layout()->addWidget(telemetry_);
    pages_->addPage(tr("Sweep"))->layout()->addWidget(sweep);
    pages_->addPage(tr("Solve"))->layout()->addWidget(solvers);
    pages_->addPage(tr("Scatter and laps"))->layout()->addWidget(scatter_);
    for (QWidget* control : telemetry_->controls()) {
        pages_->addCorner(control);
        connect(pages_, &PagedPanel::pageShown, control,
                [this, control] { control->setVisible(telemetry_->isVisibleTo(pages_)); });
    }
    QLabel* studied = elidedLabel("muted");
    studied->setObjectName("Studied run");
    pages_->addCorner(studied);
    const auto nameRun = [this, studied] {
        studied->setText(runName(bench->garage.parameters()->scenario));
        studied->setVisible(pages_->page() == 1 || pages_->page() == 2);
    };
    connect(&bench->garage, &Garage::changed, studied, nameRun);
    connect(pages_, &PagedPanel::pageShown, studied, nameRun);
    connect(pages_, &PagedPanel::pageShown, this, &AnalyseMode::hintChanged);
}

QString AnalyseMode::hint() const {
    return QStringList{
        Mode::hint(),
        tr("Choose up to three fields and their values. Click a column's heading to sort by it."),
        tr("Each card solves the run named above it. Apply makes the answer one edit, which can be undone."),
        tr("Each ticked run or lap is a cloud of dots. Choose a ready-made plot, or any two channels.")}
        .at(pages_->page());
}

QWidget* AnalyseMode::sidePanel() const {
    return side_;
}

QWidget* AnalyseMode::lowerPanel() const {
    return pages_;
}

void AnalyseMode::keepScenario() {
    runs_->keep(false, [parameters = bench->garage.parameters()](const Progress& progress) {
        return Telemetry::ofScenario(parameters, progress);
    });
}

void AnalyseMode::keepDrive() {
    const auto tape = std::make_shared<Tape>(transport->tape());
    if (tape->isEmpty()) {
        emit announced(tr("Nothing has been driven since the last reset."));
        return;
    }
    runs_->keep(true, [tape](const Progress& progress) { return Telemetry(std::move(*tape), progress); });
}

void AnalyseMode::takeOverlay() {
    replay_->setChecked(false);
    overlay_ = runs_->overlay();
    subject_ = runs_->subject();
    traced_ = -1.0;
    replay_->setEnabled(!overlay_.empty());
    map_->display(overlay_, subject_, colouring_->currentIndex());
    telemetry_->display(overlay_);
    scatter_->display(overlay_);
}

void AnalyseMode::followCursor(bool byUser) {
    map_->showCursor(telemetry_->along(), telemetry_->cursorPlace());
    // While it replays, a pointer that only passes over the plots does not stop it.
    if (!replay_->isChecked() || (byUser && QGuiApplication::mouseButtons() != Qt::NoButton)) {
        time_ = overlay_.empty()
                    ? 0.0
                    : overlay_[subject_].stretch.timeAt(telemetry_->along(), telemetry_->cursorPlace());
        refresh();
    }
}

void AnalyseMode::setReplaying(bool on) {
    replay_->setText(on ? tr("Pause") : tr("Replay"));
    if (on) {
        const Stretch& stretch = overlay_[subject_].stretch;
        time_ = time_ < stretch.timeAt(Along::Time, stretch.length(Along::Time))
                    ? time_
                    : stretch.timeAt(Along::Time, 0.0);
        clock_.start();
        timer_.start(16);
    } else {
        timer_.stop();
        refresh();
    }
}

void AnalyseMode::advanceReplay() {
    const Stretch& stretch = overlay_[subject_].stretch;
    const double end = stretch.timeAt(Along::Time, stretch.length(Along::Time));
    time_ = std::min(time_ + 1e-3 * clock_.restart() * transport->timeScale(), end);
    telemetry_->moveCursor(
        stretch.convert(Along::Time, stretch.length(Along::Time) - (end - time_), telemetry_->along()));
    refresh();
    replay_->setChecked(time_ < end);
}

void AnalyseMode::showMoment(double time) {
    const Tape& tape = overlay_[subject_].stretch.telemetry().tape();
    if (traced_ < 0.0 || time < traced_ || time > traced_ + traceSeconds) {
        viewport->clearTraces();
        traced_ = std::max(time - traceSeconds, 0.0);
    }
    const Tape::Moment moment = tape.at(time);
    std::vector<Trace> traces;
    tape.play(traced_, time, [&](const auto& parameters, const State& s) {
        if (s.time > traced_) {
            traces.push_back(traceOf(*parameters, s));
        }
    });
    traced_ = time;
    viewport->leaveTraces(*moment.parameters, traces);
    viewport->showDrive(moment.parameters, moment.state, time - moment.state.time, replay_->isChecked());
}

/// The live car and the replay would leave their marks on one road.
void AnalyseMode::enter() {
    transport->pause();
    if (!std::exchange(visited_, true) && !runs_->useFolder(bench->project.stateFolder())) {
        keepScenario(); // so that there is something to look at, and to compare the next edit with
    }
    traced_ = -1.0;
    viewport->setSeeThrough(false);
    viewport->setCamera(static_cast<Camera>(camera_->currentIndex()));
}

void AnalyseMode::leave() {
    replay_->setChecked(false);
    if (!overlay_.empty()) {
        viewport->clearTraces();
    }
}

void AnalyseMode::display() {
    if (!overlay_.empty()) {
        showMoment(time_);
    } else if (const Frame& frame = transport->frame(); frame.parameters != nullptr) {
        viewport->showDrive(frame.parameters, frame.state);
    }
}

} // namespace pitbench
