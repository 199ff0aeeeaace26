#include "devices/wheel_motor.h"

#include <SDL.h>

#include <algorithm>

namespace pitbench {
namespace {

constexpr Uint32 lapseMilliseconds = 150;

SDL_HapticEffect constantForce(double force) {
    SDL_HapticEffect effect{};
    effect.constant.type = SDL_HAPTIC_CONSTANT;
    effect.constant.direction.type = SDL_HAPTIC_STEERING_AXIS;
    effect.constant.length = lapseMilliseconds;
    effect.constant.level = static_cast<Sint16>(32767.0 * std::clamp(force, -1.0, 1.0));
    return effect;
}

} // namespace

WheelMotor::WheelMotor(SDL_Joystick* wheel)
    : system_(SDL_INIT_HAPTIC), haptic_(system_.isOpen() ? SDL_HapticOpenFromJoystick(wheel) : nullptr) {
    if (haptic_ != nullptr) {
        SDL_HapticEffect none = constantForce(0.0);
        effect_ = SDL_HapticNewEffect(haptic_, &none);
    }
}

WheelMotor::~WheelMotor() {
    if (haptic_ != nullptr) {
        push(0.0);
        SDL_HapticClose(haptic_);
    }
}

void WheelMotor::push(double force) {
    if (effect_ < 0) {
        return;
    }
    if (force != 0.0) {
        SDL_HapticEffect effect = constantForce(force);
        SDL_HapticUpdateEffect(haptic_, effect_, &effect);
        SDL_HapticRunEffect(haptic_, effect_, 1);
    } else if (pushing_) {
        SDL_HapticStopEffect(haptic_, effect_);
    }
    pushing_ = force != 0.0;
}

} // namespace pitbench
