#pragma once

#include "devices/sdl_system.h"

#include <SDL_haptic.h>

namespace pitbench {

/// A wheel's motor, through SDL. It does nothing if the wheel has none, and lets go when it is destroyed.
class WheelMotor {
public:
    explicit WheelMotor(SDL_Joystick* wheel);
    ~WheelMotor();
    WheelMotor(const WheelMotor&) = delete;
    WheelMotor& operator=(const WheelMotor&) = delete;

    /// From −1 to 1, positive towards the axis's low readings. It lapses by itself if the program hangs.
    void push(double force);

private:
    SdlSystem system_;
    SDL_Haptic* haptic_ = nullptr;
    int effect_ = -1;
    bool pushing_ = false;
};

} // namespace pitbench
