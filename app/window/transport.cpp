#include "app/window/transport.h"

#include "model/document/qt_text.h"
#include "views/theme/parts.h"

#include <QComboBox>
#include <QToolBar>
#include <QToolButton>

namespace pitbench {
namespace {

QString describeHalt(const Frame& frame) {
    switch (frame.halt) {
    case Ending::Diverged:
    case Ending::RimFailed:
        return Transport::tr("Stopped: %1.").arg(toQt(frame.whyHalted));
    case Ending::RolledOver:
    case Ending::Stuck:
        return Transport::tr("Stopped: %1. F9 puts it back on the road.").arg(toQt(frame.whyHalted));
    case Ending::OutOfFuel:
        return Transport::tr("Out of fuel.");
    default:
        return Transport::tr("The run ended after %1 s and %2 m.")
            .arg(frame.state.time, 0, 'f', 2)
            .arg(frame.state.body.odometer, 0, 'f', 1);
    }
}

} // namespace

Transport::Transport(Library& library, Garage& garage, QObject* parent)
    : QObject(parent), garage_(&garage), simulation_(garage.parameters()), library_(&library),
      play_(tr("Play")), reset_(tr("Reset")), autopilot_(tr("Autopilot")), recover_(tr("Back on the road")) {
    play_.setShortcut(Qt::Key_F5);
    reset_.setShortcut(Qt::Key_F6);
    autopilot_.setShortcut(Qt::Key_F7);
    recover_.setShortcut(Qt::Key_F9);
    for (QAction* action : actions()) {
        action->setObjectName(action->text());
        action->setToolTip(QString("%1 (%2)").arg(action->text(), action->shortcut().toString()));
    }
    play_.setCheckable(true);
    autopilot_.setCheckable(true);
    autopilot_.setChecked(true);

    connect(&play_, &QAction::toggled, this, [this](bool playing) {
        command().setPlaying(playing);
        play_.setText(playing ? tr("Pause") : tr("Play"));
        refreshIcons();
        if (playing) {
            emit started();
        }
    });
    connect(&reset_, &QAction::triggered, this, [this] { command().restart(garage_->parameters()); });
    connect(&recover_, &QAction::triggered, this, [this] { service(&Run::recover); });
    connect(&autopilot_, &QAction::toggled, this, [this](bool on) { command().setAutopilot(on); });
    connect(&garage, &Garage::changed, this, [this](bool restart) {
        // Before the car has moved, an edit can still change how it starts.
        if (restart || (frame_.state.steps == 0 && !play_.isChecked())) {
            command().restart(garage_->parameters());
        } else {
            command().change([parameters = garage_->parameters()](Run& run) { run.edit(parameters); });
        }
    });
    connect(&library, &Library::changed, this, &Transport::followCompounds);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(this, &Transport::drain);
    timer_.start(16);
}

void Transport::addTo(QToolBar& bar) {
    speed_ = new QComboBox;
    speed_->setObjectName("Speed");
    speed_->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the car
    speed_->setAccessibleName(tr("Simulation speed"));
    speed_->setToolTip(speed_->accessibleName());
    for (const double scale : {0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0}) {
        speed_->addItem(QString("%1×").arg(scale), scale);
    }
    speed_->setCurrentIndex(speed_->findData(1.0));
    connect(speed_, &QComboBox::currentIndexChanged, this, [this] { command().setTimeScale(timeScale()); });
    bar.addActions({&play_, &reset_});
    bar.addWidget(speed_);
    bar.addAction(&autopilot_);
    for (QAction* action : {&play_, &reset_, &autopilot_}) {
        auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
        button->setObjectName(action->objectName());
        button->setFocusPolicy(Qt::TabFocus);
        button->setMinimumWidth(82);
        button->setToolButtonStyle(action == &autopilot_ ? Qt::ToolButtonTextOnly
                                                         : Qt::ToolButtonTextBesideIcon);
    }
    refreshIcons();
}

void Transport::refreshIcons() {
    play_.setIcon(iconOf(play_.isChecked() ? Glyph::Pause : Glyph::Play));
    reset_.setIcon(iconOf(Glyph::Reset));
}

double Transport::timeScale() const {
    return speed_->currentData().toDouble();
}

double Transport::lead() const {
    const std::chrono::duration<double> late = std::chrono::steady_clock::now() - frame_.due;
    return frame_.playing ? std::clamp(late.count() * frame_.timeScale, 0.0, 0.03) : 0.0;
}

LiveSimulation& Transport::command() {
    if (!timer_.isActive()) {
        timer_.start();
    }
    return simulation_;
}

void Transport::takeWheel() {
    if (timeScale() > 1.0) {
        speed_->setCurrentIndex(speed_->findData(1.0));
    }
    autopilot_.setChecked(false);
    play_.setChecked(true);
}

void Transport::setKeys(const Keys& keys) {
    if (keys != Keys{}) {
        takeWheel();
    }
    command().setKeys(keys);
}

void Transport::setAxes(const Axes& axes, bool deliberate) {
    if (deliberate) {
        takeWheel();
    }
    command().setAxes(axes);
}

void Transport::shift(int by) {
    takeWheel();
    command().shift(by);
}

void Transport::toggleIgnition() {
    takeWheel();
    command().toggleIgnition();
}

void Transport::service(const std::function<void(Run&)>& work) {
    play_.setChecked(true);
    command().change(work);
}

void Transport::park(bool park) {
    autopilot_.setChecked(true);
    service([park](Run& run) { run.askToPark(park); });
}

void Transport::resume(const Run& run) {
    play_.setChecked(false);
    autopilot_.setChecked(run.state().input.ignition); // a car saved at the pump stays there
    command().resume(run);
}

/// The scenario knows nothing of tyres that the station fitted, so their edits go to the run directly.
void Transport::followCompounds() {
    if (frame_.parameters == nullptr) {
        return;
    }
    const Setup& fitted = frame_.parameters->scenario.setup;
    for (const Document* document : library_->documents(Tyre::table().kind)) {
        if (document->identity() == fitted.front.tyre.identity ||
            document->identity() == fitted.rear.tyre.identity) {
            command().change([tyre = dynamic_cast<const Tyre&>(document->definition())](Run& run) {
                run.editCompound(tyre);
            });
        }
    }
}

void Transport::drain() {
    if (auto frame = simulation_.takeFrame()) {
        if (!frame->refusal.empty() && frame->refusal != frame_.refusal) {
            emit announced(tr("The car was not changed: %1.").arg(toQt(frame->refusal)));
        }
        std::vector<Trace> traces = simulation_.takeTraces();
        if (std::exchange(frame_, std::move(*frame)).run != frame_.run) {
            traces.clear(); // they are the old run's
            emit restarted();
        }
        emit traced(traces);
        emit sampled(simulation_.takeSamples());
        emit advanced();
        if (frame_.halt != Ending::None && play_.isChecked()) {
            play_.setChecked(false);
            emit announced(describeHalt(frame_));
        }
    }
    if (simulation_.settled()) {
        timer_.stop();
    }
}

} // namespace pitbench
