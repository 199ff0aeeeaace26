#pragma once

#include <SDL_gamecontroller.h>

namespace pitbench {

/// A pad or wheel that is plugged in for as long as this lives. SDL must be open.
class VirtualStick {
public:
    explicit VirtualStick(SDL_JoystickType type)
        : index_(SDL_JoystickAttachVirtual(type,
                                           type == SDL_JOYSTICK_TYPE_WHEEL ? 4 : SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX, 0)),
          joystick_(SDL_JoystickOpen(index_)) {}
    ~VirtualStick() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(index_);
    }
    VirtualStick(const VirtualStick&) = delete;
    VirtualStick& operator=(const VirtualStick&) = delete;

    /// From −1 to 1.
    void move(int axis, double to) const {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(32767 * to));
    }
    void hold(int button, bool down) const { SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0); }

private:
    int index_;
    SDL_Joystick* joystick_;
};

} // namespace pitbench
