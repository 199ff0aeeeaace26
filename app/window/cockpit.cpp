#include "app/window/cockpit.h"

#include "app/window/transport.h"
#include "app/window/wheel_dialog.h"
#include "model/document/qt_text.h"

#include <QActionGroup>
#include <QSettings>
#include <QWidget>

namespace pitbench {
namespace {

constexpr int searchMilliseconds = 700;
constexpr int pollMilliseconds = 10;
constexpr double deliberateMove = 0.12;
constexpr double fastestAudible = 2.0; // times real time

constexpr auto layoutsKey = "wheels";

/// Each is saved under the device that steers. A binding is "index rest full", and then its device if that is
/// another.
std::vector<WheelLayout> savedLayouts() {
    QSettings settings;
    settings.beginGroup(layoutsKey);
    std::vector<WheelLayout> layouts;
    for (const QString& wheel : settings.childKeys()) {
        const QStringList saved = settings.value(wheel).toStringList().mid(0, controlCount);
        std::ranges::transform(saved, layouts.emplace_back().bindings.begin(), [&](const QString& text) {
            const auto word = [&](int index) { return text.section(' ', index, index); };
            return Binding{(word(3).isEmpty() ? wheel : word(3)).toStdString(), word(0).toInt(),
                           word(1).toInt(), word(2).toInt()};
        });
    }
    return layouts;
}

void saveLayout(const WheelLayout& layout) {
    const std::string& wheel = layout[Control::SteerLeft].device;
    QStringList saved;
    for (const Binding& binding : layout.bindings) {
        saved << QStringLiteral("%1 %2 %3 %4")
                     .arg(binding.index)
                     .arg(binding.rest)
                     .arg(binding.full)
                     .arg(binding.device == wheel ? "" : toQt(binding.device))
                     .trimmed();
    }
    QSettings().setValue(QStringLiteral("%1/%2").arg(layoutsKey, toQt(wheel)), saved);
}

} // namespace

Cockpit::Cockpit(Transport& transport, QWidget* window)
    : transport_(&transport), window_(window), mute_(tr("Mute")), setUp_(tr("Set up &wheel…")),
      feedbackMenu_(tr("&Force feedback"), window) {
    addFeedbackChoices();
    mute_.setObjectName("Mute");
    mute_.setShortcut(Qt::Key_F8);
    mute_.setCheckable(true);
    mute_.setChecked(QSettings().value("mute").toBool());
    connect(&mute_, &QAction::toggled, this, [this](bool muted) {
        QSettings().setValue("mute", muted);
        sound();
    });
    setUp_.setObjectName("Set up wheel");
    setUp_.setEnabled(false);
    connect(&setUp_, &QAction::triggered, this, &Cockpit::setUpWheel);
    connect(&transport, &Transport::advanced, this, &Cockpit::sound);
    timer_.callOnTimeout(this, &Cockpit::poll);
    timer_.start(searchMilliseconds);
}

void Cockpit::poll() {
    if (!controller_) {
        controller_ = std::make_unique<Controller>();
        for (const WheelLayout& layout : savedLayouts()) {
            controller_->addLayout(layout);
        }
    }
    const Controller::Reading reading = controller_->poll();
    if (reading.replugged) {
        welcome();
    }
    const bool live = driving_ && window_->isActiveWindow();
    const Axes axes = live ? reading.axes : Axes{};
    if (std::exchange(axes_, axes) != axes) {
        // A wheel that rests off centre, or a stick that drifts, must not take the car from the autopilot.
        const bool deliberate = axes.throttle > deliberateMove || axes.brake > deliberateMove ||
                                axes.handbrake ||
                                (!axes.direct && std::abs(axes.steer) > 2.0 * deliberateMove);
        transport_->setAxes(axes, deliberate);
    }
    feedBack(live);
    if (live && reading.recover) {
        transport_->recover();
    }
    if (live && reading.shift != 0) {
        transport_->shift(reading.shift);
    }
    if (live && reading.ignition) {
        transport_->toggleIgnition();
    }
    if (live && reading.nextCamera) {
        emit cameraWanted();
    }
}

void Cockpit::welcome() {
    const bool connected = controller_->isConnected();
    timer_.setInterval(connected ? pollMilliseconds : searchMilliseconds);
    setUp_.setEnabled(connected);
    const QString welcome =
        controller_->hasLayout()
            ? tr("%1 is connected.")
            : tr("%1 is connected. It drives nothing until Run → Set up wheel has learnt its controls.");
    emit announced(connected ? welcome.arg(toQt(controller_->name())) : tr("The controller was unplugged."));
}

void Cockpit::setUpWheel() {
    if (const auto layout = askForWheelLayout(window_, *controller_)) {
        controller_->addLayout(*layout);
        saveLayout(*layout);
    }
}

void Cockpit::addFeedbackChoices() {
    constexpr auto key = "forceFeedback";
    feedback_.strength = std::clamp(QSettings().value(key, 0.0).toDouble(), -1.0, 1.0);
    auto* strengths = new QActionGroup(&feedbackMenu_);
    for (const int percent : {0, 25, 50, 75, 100}) {
        QAction* action = strengths->addAction(percent == 0 ? tr("Off") : tr("Up to %1%").arg(percent));
        action->setObjectName(QStringLiteral("Force feedback %1").arg(percent));
        action->setData(percent / 100.0);
        action->setCheckable(true);
        action->setChecked(percent == 0 || std::abs(feedback_.strength) == percent / 100.0);
    }
    feedbackMenu_.addActions(strengths->actions());
    feedbackMenu_.addSeparator();
    QAction* reversed = feedbackMenu_.addAction(tr("Reversed"));
    reversed->setCheckable(true);
    reversed->setChecked(feedback_.strength < 0.0);
    const auto choose = [=, this] {
        feedback_.strength =
            strengths->checkedAction()->data().toDouble() * (reversed->isChecked() ? -1.0 : 1.0);
        feedback_.release();
        QSettings().setValue(key, feedback_.strength);
        if (feedback_.strength != 0.0 && !(controller_ && controller_->hasMotor())) {
            emit announced(tr("No wheel with a motor is set up, so nothing will be felt yet."));
        }
    };
    connect(strengths, &QActionGroup::triggered, this, choose);
    connect(reversed, &QAction::triggered, this, choose);
}

void Cockpit::feedBack(bool live) {
    const bool felt = live && axes_.direct && transport_->isHandDriven();
    const Frame& frame = transport_->frame();
    force_ = felt && frame.playing ? feedback_.follow(*frame.parameters, frame.state, 1e-3 * pollMilliseconds)
                                   : feedback_.release();
    controller_->push(force_);
}

void Cockpit::sound() {
    const Frame& frame = transport_->frame();
    if (frame.playing && frame.timeScale <= fastestAudible && !mute_.isChecked()) {
        if (!speaker_) {
            speaker_ = std::make_unique<Speaker>();
        }
        speaker_->play(noisesOf(*frame.parameters, frame.state));
    } else if (speaker_) {
        speaker_->silence();
    }
}

} // namespace pitbench
