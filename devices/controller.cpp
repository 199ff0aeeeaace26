#include "devices/controller.h"

#include <SDL.h>

namespace pitbench {
namespace {

constexpr double stickDeadZone = 0.1;
constexpr double pedalDeadZone = 0.03;

double beyond(double travel, double deadZone) {
    return std::clamp((travel - deadZone) / (1.0 - deadZone), 0.0, 1.0);
}

struct Buttons {
    bool up = false;
    bool down = false;
    bool camera = false;
    bool ignition = false;
};

bool isWheel(int index) {
    return SDL_JoystickGetDeviceType(index) == SDL_JOYSTICK_TYPE_WHEEL;
}

/// The newest pad or wheel. Some mice and keyboards also pass for joysticks, so other kinds come last.
int preferredDevice() {
    for (int index = SDL_NumJoysticks() - 1; index >= 0; --index) {
        if (isWheel(index) || SDL_IsGameController(index) == SDL_TRUE) {
            return index;
        }
    }
    return SDL_NumJoysticks() - 1;
}

} // namespace

struct Controller::Device {
    std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick{nullptr, SDL_JoystickClose};
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> pad{nullptr,
                                                                                SDL_GameControllerClose};
    std::optional<WheelLayout> layout;
    std::array<bool, controlCount> seenAtRest{};
    Buttons held;

    std::pair<Axes, Buttons> readPad() const {
        const auto axis = [&](SDL_GameControllerAxis which) {
            return SDL_GameControllerGetAxis(pad.get(), which) / 32767.0;
        };
        const auto down = [&](SDL_GameControllerButton which) {
            return SDL_GameControllerGetButton(pad.get(), which) != 0;
        };
        // The stick is gentler near its middle.
        const double stick = -axis(SDL_CONTROLLER_AXIS_LEFTX);
        return {{.steer = std::copysign(std::pow(beyond(std::abs(stick), stickDeadZone), 1.5), stick),
                 .throttle = beyond(axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT), pedalDeadZone),
                 .brake = beyond(axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT), pedalDeadZone),
                 .clutch = down(SDL_CONTROLLER_BUTTON_X) ? 1.0 : 0.0,
                 .handbrake = down(SDL_CONTROLLER_BUTTON_A)},
                {down(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), down(SDL_CONTROLLER_BUTTON_LEFTSHOULDER),
                 down(SDL_CONTROLLER_BUTTON_Y), down(SDL_CONTROLLER_BUTTON_B)}};
    }

    std::pair<Axes, Buttons> readWheel(const WheelLayout& bindings, const RawControls& raw) {
        const auto bound = [&](Control control) { return bindings[static_cast<std::size_t>(control)]; };
        // A pedal that has not yet reported reads as half down, so it counts only once it has been up.
        const auto pedal = [&](Control control) {
            const double travel = beyond(bound(control).travel(raw), pedalDeadZone);
            bool& seen = seenAtRest[static_cast<std::size_t>(control)];
            seen = seen || travel < 0.1;
            return seen ? travel : 0.0;
        };
        return {{.steer = std::clamp(bound(Control::SteerLeft).travel(raw), -1.0, 1.0),
                 .throttle = pedal(Control::Throttle),
                 .brake = pedal(Control::Brake),
                 .clutch = pedal(Control::Clutch),
                 .handbrake = bound(Control::Handbrake).isDown(raw),
                 .direct = true},
                {bound(Control::ShiftUp).isDown(raw), bound(Control::ShiftDown).isDown(raw)}};
    }
};

Controller::Controller() : system_(SDL_INIT_GAMECONTROLLER) {
    // State is read, not queued.
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);
}

Controller::~Controller() = default;

bool Controller::followPlugs() {
    const int index = preferredDevice();
    if (device_ && index >= 0 &&
        SDL_JoystickInstanceID(device_->joystick.get()) == SDL_JoystickGetDeviceInstanceID(index)) {
        return false;
    }
    const bool hadOne = std::exchange(device_, nullptr) != nullptr;
    if (SDL_Joystick* joystick = index < 0 ? nullptr : SDL_JoystickOpen(index)) {
        device_ = std::make_unique<Device>();
        device_->joystick.reset(joystick);
        if (isWheel(index)) {
            device_->layout = usualWheelLayout(SDL_JoystickNumAxes(joystick));
        } else if (SDL_IsGameController(index) == SDL_TRUE) {
            device_->pad.reset(SDL_GameControllerOpen(index));
        }
    }
    return hadOne || device_;
}

Controller::Reading Controller::poll() {
    if (!system_.isOpen()) {
        return {};
    }
    SDL_JoystickUpdate();
    const bool replugged = followPlugs();
    if (replugged || !hasLayout()) {
        return {.axes = {}, .replugged = replugged};
    }
    const auto& layout = device_->layout;
    const auto [axes, now] = layout ? device_->readWheel(*layout, raw()) : device_->readPad();
    const Buttons before = std::exchange(device_->held, now);
    return {axes, false, static_cast<int>(now.up && !before.up) - static_cast<int>(now.down && !before.down),
            now.camera && !before.camera, now.ignition && !before.ignition};
}

std::string Controller::name() const {
    const char* name = device_ ? SDL_JoystickName(device_->joystick.get()) : nullptr;
    return name == nullptr ? "" : name;
}

std::string Controller::model() const {
    std::array<char, 33> text{};
    if (device_) {
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(device_->joystick.get()), text.data(), text.size());
    }
    return text.data();
}

bool Controller::hasLayout() const {
    return device_ && (device_->pad || device_->layout);
}

void Controller::setLayout(const WheelLayout& layout) {
    if (device_) {
        device_->layout = layout;
        device_->seenAtRest = {};
    }
}

RawControls Controller::raw() const {
    RawControls raw;
    SDL_Joystick* joystick = device_ ? device_->joystick.get() : nullptr;
    for (int axis = 0; axis < SDL_JoystickNumAxes(joystick); ++axis) {
        raw.axes.push_back(SDL_JoystickGetAxis(joystick, axis));
    }
    for (int button = 0; button < SDL_JoystickNumButtons(joystick); ++button) {
        raw.buttons.push_back(SDL_JoystickGetButton(joystick, button) != 0);
    }
    return raw;
}

} // namespace pitbench
