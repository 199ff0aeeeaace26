#include "devices/controller.h"

#include "devices/wheel_motor.h"

#include <SDL.h>

namespace pitbench {
namespace {

constexpr double stickDeadZone = 0.1;
constexpr double pedalDeadZone = 0.03;

double beyond(double travel, double deadZone) {
    return std::clamp((travel - deadZone) / (1.0 - deadZone), 0.0, 1.0);
}

std::string modelOf(SDL_Joystick* joystick) {
    std::array<char, 33> text{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), text.data(), text.size());
    return text.data();
}

} // namespace

struct Controller::Device {
    std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick{nullptr, SDL_JoystickClose};
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> pad{nullptr,
                                                                                SDL_GameControllerClose};
    std::unique_ptr<WheelMotor>
        motor; ///< Opened when it is first wanted, since that may stop its own centring.
    std::string model;
    bool isWheel = false;

    int id() const { return SDL_JoystickInstanceID(joystick.get()); }
};

Controller::Controller() : system_(SDL_INIT_GAMECONTROLLER) {
    // State is read, not queued.
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);
}

Controller::~Controller() = default;

std::pair<Axes, Controller::Buttons> Controller::readPad() const {
    const auto axis = [&](SDL_GameControllerAxis which) {
        return SDL_GameControllerGetAxis(main_->pad.get(), which) / 32767.0;
    };
    const auto down = [&](SDL_GameControllerButton which) {
        return SDL_GameControllerGetButton(main_->pad.get(), which) != 0;
    };
    // The stick is gentler near its middle.
    const double stick = -axis(SDL_CONTROLLER_AXIS_LEFTX);
    return {{.steer = std::copysign(std::pow(beyond(std::abs(stick), stickDeadZone), 1.5), stick),
             .throttle = beyond(axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT), pedalDeadZone),
             .brake = beyond(axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT), pedalDeadZone),
             .clutch = down(SDL_CONTROLLER_BUTTON_X) ? 1.0 : 0.0,
             .handbrake = down(SDL_CONTROLLER_BUTTON_A)},
            {down(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), down(SDL_CONTROLLER_BUTTON_LEFTSHOULDER),
             down(SDL_CONTROLLER_BUTTON_BACK), down(SDL_CONTROLLER_BUTTON_Y), down(SDL_CONTROLLER_BUTTON_B)}};
}

std::pair<Axes, Controller::Buttons> Controller::readWheel(const WheelLayout& layout) {
    const RawControls now = raw();
    // A pedal that has not yet reported reads as half down, so it counts only once it has been up.
    const auto pedal = [&](Control control) {
        const double travel = beyond(layout[control].travel(now), pedalDeadZone);
        bool& seen = seenAtRest_[static_cast<std::size_t>(control)];
        seen = seen || travel < 0.1;
        return seen ? travel : 0.0;
    };
    const auto down = [&](Control control) { return layout[control].isDown(now); };
    return {{.steer = std::clamp(layout[Control::SteerLeft].travel(now), -1.0, 1.0),
             .throttle = pedal(Control::Throttle),
             .brake = pedal(Control::Brake),
             .clutch = pedal(Control::Clutch),
             .handbrake = down(Control::Handbrake),
             .direct = true,
             .lever = layout.leverGear(now)},
            {down(Control::ShiftUp), down(Control::ShiftDown), down(Control::Recover)}};
}

bool Controller::followPlugs() {
    std::vector<int> ids(std::max(SDL_NumJoysticks(), 0));
    std::ranges::generate(ids, [index = 0]() mutable { return SDL_JoystickGetDeviceInstanceID(index++); });
    if (std::exchange(plugged_, ids) == ids) {
        return false;
    }
    std::erase_if(devices_, [&](const auto& device) { return std::ranges::count(ids, device->id()) == 0; });
    for (int index = 0; index < std::ssize(ids); ++index) {
        SDL_Joystick* joystick =
            std::ranges::count(devices_, ids[index], &Device::id) > 0 ? nullptr : SDL_JoystickOpen(index);
        if (joystick == nullptr) {
            continue;
        }
        std::string model = modelOf(joystick);
        while (std::ranges::count(devices_, model, &Device::model) > 0) {
            model += '+'; // a second of the same model
        }
        Device& device = *devices_.emplace_back(std::make_unique<Device>());
        device.joystick.reset(joystick);
        device.model = model;
        device.isWheel = SDL_JoystickGetType(joystick) == SDL_JOYSTICK_TYPE_WHEEL;
        if (const auto known =
                knownWheelLayout(SDL_JoystickGetVendor(joystick), SDL_JoystickGetProduct(joystick), model)) {
            layouts_.try_emplace(model, *known);
        } else if (!device.isWheel && SDL_IsGameController(index) == SDL_TRUE) {
            device.pad.reset(SDL_GameControllerOpen(index));
        }
    }
    chooseMain();
    return true;
}

/// The newest pad or wheel that is no part of another's layout. Some mice and keyboards also pass for
/// joysticks, so other kinds come last.
void Controller::chooseMain() {
    const auto rank = [this](const Device& device) {
        const bool isPart = std::ranges::any_of(devices_, [&](const auto& other) {
            const WheelLayout* layout = layoutOf(other.get());
            return other.get() != &device && layout != nullptr && layout->uses(device.model);
        });
        return layoutOf(&device) != nullptr || (!isPart && (device.isWheel || device.pad));
    };
    main_ = nullptr;
    for (const auto& device : devices_) {
        main_ = main_ == nullptr || rank(*device) || !rank(*main_) ? device.get() : main_;
    }
    seenAtRest_ = {};
}

const WheelLayout* Controller::layoutOf(const Device* device) const {
    const auto found = device == nullptr ? layouts_.end() : layouts_.find(device->model);
    return found == layouts_.end() ? nullptr : &found->second;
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
    const WheelLayout* layout = layoutOf(main_);
    const auto [axes, now] = layout != nullptr ? readWheel(*layout) : readPad();
    const Buttons before = std::exchange(held_, now);
    return {axes,
            false,
            static_cast<int>(now.up && !before.up) - static_cast<int>(now.down && !before.down),
            now.camera && !before.camera,
            now.ignition && !before.ignition,
            now.recover && !before.recover};
}

std::string Controller::name() const {
    const char* name = main_ != nullptr ? SDL_JoystickName(main_->joystick.get()) : nullptr;
    return name == nullptr ? "" : name;
}

bool Controller::hasLayout() const {
    return main_ != nullptr && (main_->pad || layoutOf(main_) != nullptr);
}

void Controller::addLayout(const WheelLayout& layout) {
    layouts_[layout[Control::SteerLeft].device] = layout;
    chooseMain();
}

RawControls Controller::raw() const {
    RawControls raw;
    for (const auto& device : devices_) {
        SDL_Joystick* joystick = device->joystick.get();
        DeviceControls& controls = raw[device->model];
        for (int axis = 0; axis < SDL_JoystickNumAxes(joystick); ++axis) {
            controls.axes.push_back(SDL_JoystickGetAxis(joystick, axis));
        }
        for (int button = 0; button < SDL_JoystickNumButtons(joystick); ++button) {
            controls.buttons.push_back(SDL_JoystickGetButton(joystick, button) != 0);
        }
    }
    return raw;
}

bool Controller::hasMotor() const {
    return layoutOf(main_) != nullptr && SDL_JoystickIsHaptic(main_->joystick.get()) == SDL_TRUE;
}

void Controller::push(double force) {
    const WheelLayout* layout = layoutOf(main_);
    if (force != 0.0 && layout != nullptr && !main_->motor) {
        main_->motor = std::make_unique<WheelMotor>(main_->joystick.get());
    }
    for (const auto& device : devices_) {
        if (device->motor) {
            const bool steers = device.get() == main_ && layout != nullptr;
            const bool leftIsLow =
                steers && (*layout)[Control::SteerLeft].full < (*layout)[Control::SteerLeft].rest;
            device->motor->push(steers ? force * (leftIsLow ? 1.0 : -1.0) : 0.0);
        }
    }
}

} // namespace pitbench
