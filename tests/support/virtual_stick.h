#pragma once

#include <SDL_gamecontroller.h>

#include <memory>

namespace pitbench {

/// A pad or wheel that is plugged in for as long as this lives. SDL must be open.
class VirtualStick {
public:
    static constexpr Uint16 logitech = 0x046d;
    static constexpr Uint16 g29 = 0xc24f;
    static constexpr Uint16 g920 = 0xc262;

    explicit VirtualStick(SDL_JoystickType type, Uint16 vendor = 0, Uint16 product = 0) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = type;
        description.naxes = type == SDL_JOYSTICK_TYPE_GAMECONTROLLER ? SDL_CONTROLLER_AXIS_MAX : 4;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        description.vendor_id = vendor;
        description.product_id = product;
        joystick_.reset(SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description)));
    }
    ~VirtualStick() {
        const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_.get());
        joystick_.reset();
        for (int index = SDL_NumJoysticks() - 1; index >= 0; --index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == id) {
                SDL_JoystickDetachVirtual(index);
            }
        }
    }
    VirtualStick(const VirtualStick&) = delete;
    VirtualStick& operator=(const VirtualStick&) = delete;

    /// From −1 to 1.
    void move(int axis, double to) const {
        SDL_JoystickSetVirtualAxis(joystick_.get(), axis, static_cast<Sint16>(32767 * to));
    }
    void hold(int button, bool down) const {
        SDL_JoystickSetVirtualButton(joystick_.get(), button, down ? 1 : 0);
    }

private:
    std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick_{nullptr, SDL_JoystickClose};
};

} // namespace pitbench
