#include "app/window/cockpit.h"

#include "app/window/transport.h"
#include "app/window/wheel_dialog.h"
#include "model/document/qt_text.h"

#include <QSettings>
#include <QWidget>

namespace pitbench {
namespace {

constexpr int searchMilliseconds = 700;
constexpr int pollMilliseconds = 10;
constexpr double deliberateMove = 0.12;
constexpr double fastestAudible = 2.0; // times real time

QString layoutKey(const Controller& controller) {
    return "wheels/" + toQt(controller.model());
}

} // namespace

Cockpit::Cockpit(Transport& transport, QWidget* window)
    : transport_(&transport), window_(window), mute_(tr("Mute")), setUp_(tr("Set up &wheel…")) {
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
    const QStringList saved = QSettings().value(layoutKey(*controller_)).toStringList();
    if (connected && saved.size() == controlCount) {
        WheelLayout layout;
        std::ranges::transform(saved, layout.begin(), [](const QString& text) {
            return Binding{text.section(' ', 0, 0).toInt(), text.section(' ', 1, 1).toInt(),
                           text.section(' ', 2, 2).toInt()};
        });
        controller_->setLayout(layout);
    }
    const QString welcome = controller_->hasLayout()
                                ? tr("%1 is connected.")
                                : tr("%1 is connected. Run → Set up wheel teaches its controls.");
    emit announced(connected ? welcome.arg(toQt(controller_->name())) : tr("The controller was unplugged."));
}

void Cockpit::setUpWheel() {
    if (const auto layout = askForWheelLayout(window_, *controller_)) {
        controller_->setLayout(*layout);
        QStringList saved;
        for (const Binding& binding : *layout) {
            saved << QStringLiteral("%1 %2 %3").arg(binding.index).arg(binding.rest).arg(binding.full);
        }
        QSettings().setValue(layoutKey(*controller_), saved);
    }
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
