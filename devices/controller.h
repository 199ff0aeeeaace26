#pragma once

#include "devices/sdl_system.h"
#include "devices/wheel_layout.h"
#include "model/live/manual_driver.h"

#include <memory>
#include <optional>
#include <string>

namespace pitbench {

/// The pad or wheel that was plugged in last, with any pedals and lever that its layout names, through SDL.
/// With none, it reads as untouched.
class Controller {
public:
    struct Reading {
        Axes axes{};
        bool replugged = false; ///< A device has come or gone.

        // Buttons that have just gone down.
        int shift = 0;
        bool nextCamera = false;
        bool ignition = false;
        bool recover = false;
    };

    Controller();
    ~Controller();
    Controller(const Controller&) = delete;
    Controller& operator=(const Controller&) = delete;

    Reading poll();

    bool isConnected() const { return main_ != nullptr; }
    std::string name() const;

    /// A pad that SDL knows has a layout already, as have a few wheels. Any other drives nothing until it
    /// gets one.
    bool hasLayout() const;

    /// It serves whenever the device that steers in it is plugged in.
    void addLayout(const WheelLayout& layout);
    RawControls raw() const;

    /// Whether the wheel in use has a motor.
    bool hasMotor() const;

    /// From −1 to 1 of the motor's strength, positive to the left. It must be renewed, or it lapses.
    void push(double force);

private:
    struct Device;
    struct Buttons {
        bool up = false;
        bool down = false;
        bool recover = false;
        bool camera = false;
        bool ignition = false;
    };

    bool followPlugs();
    void chooseMain();
    const WheelLayout* layoutOf(const Device* device) const;
    std::pair<Axes, Buttons> readPad() const;
    std::pair<Axes, Buttons> readWheel(const WheelLayout& layout);

    SdlSystem system_;
    std::vector<std::unique_ptr<Device>> devices_; ///< Oldest first.
    std::vector<int> plugged_;                     ///< SDL's ids, also of those that would not open.
    Device* main_ = nullptr;
    std::map<std::string, WheelLayout> layouts_; ///< By the device that steers.
    std::array<bool, controlCount> seenAtRest_{};
    Buttons held_;
};

} // namespace pitbench
