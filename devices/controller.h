#pragma once

#include "devices/sdl_system.h"
#include "devices/wheel_layout.h"
#include "model/live/manual_driver.h"

#include <memory>
#include <optional>
#include <string>

namespace pitbench {

/// The pad or wheel that was plugged in last, through SDL. With none, it reads as untouched.
class Controller {
public:
    struct Reading {
        Axes axes{};
        bool replugged = false; ///< Another device is in use now, or none.

        // Buttons that have just gone down.
        int shift = 0;
        bool nextCamera = false;
        bool ignition = false;
    };

    Controller();
    ~Controller();
    Controller(const Controller&) = delete;
    Controller& operator=(const Controller&) = delete;

    Reading poll();

    bool isConnected() const { return device_ != nullptr; }
    std::string name() const;

    /// The same for every device of one model.
    std::string model() const;

    /// A pad that SDL knows has a layout already. So has a wheel, though it may be wrong.
    bool hasLayout() const;
    void setLayout(const WheelLayout& layout);
    RawControls raw() const;

private:
    struct Device;

    bool followPlugs();

    SdlSystem system_;
    std::unique_ptr<Device> device_;
};

} // namespace pitbench
