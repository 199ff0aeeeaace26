#include "devices/wheel_layout.h"

#include <algorithm>
#include <cstdlib>

namespace pitbench {
namespace {

constexpr int highest = 32767;
constexpr int clearMove = 5000; // about 70° of a 900° wheel

} // namespace

double Binding::travel(const RawControls& raw) const {
    return index < 0 || index >= std::ssize(raw.axes) || full == rest
               ? 0.0
               : static_cast<double>(raw.axes[index] - rest) / (full - rest);
}

bool Binding::isDown(const RawControls& raw) const {
    return index >= 0 && index < std::ssize(raw.buttons) && raw.buttons[index];
}

WheelLayout usualWheelLayout(int axes) {
    const auto pedal = [](int index) { return Binding{index, highest, -highest}; };
    const bool hasClutch = axes > 3;
    return {Binding{0, 0, -highest},
            pedal(hasClutch ? 2 : 1),
            pedal(hasClutch ? 3 : 2),
            pedal(hasClutch ? 1 : -1),
            Binding{4},
            Binding{5},
            Binding{0}};
}

bool LayoutLearner::isTaken(int index, Control from) const {
    return std::any_of(layout_.begin() + static_cast<int>(from), layout_.begin() + step_,
                       [index](const Binding& other) { return other.index == index; });
}

void LayoutLearner::watchAxes(const RawControls& raw) {
    Binding& binding = layout_[step_];
    for (int axis = 0; axis < std::min(std::ssize(raw.axes), std::ssize(rest_.axes)); ++axis) {
        const int moved = std::abs(raw.axes[axis] - rest_.axes[axis]);
        // Some wheels report 0 for a pedal until it first moves, and then jump to where it rests.
        if (asking() != Control::SteerLeft && rest_.axes[axis] == 0 && moved > 0.9 * highest &&
            axis != binding.index) {
            rest_.axes[axis] = raw.axes[axis] > 0 ? highest : -highest;
        } else if (moved > std::max(clearMove, std::abs(binding.full - binding.rest)) &&
                   !isTaken(axis, Control::SteerLeft)) {
            binding = {axis, rest_.axes[axis], raw.axes[axis]};
        }
    }
    step_ += binding.index >= 0 && binding.travel(raw) < 0.15 ? 1 : 0;
}

void LayoutLearner::watchButtons(const RawControls& raw) {
    Binding& binding = layout_[step_];
    for (int button = 0; button < std::min(std::ssize(raw.buttons), std::ssize(rest_.buttons)); ++button) {
        if (raw.buttons[button] && !rest_.buttons[button] && !isTaken(button, Control::ShiftUp)) {
            binding = {button};
        }
    }
    step_ += binding.index >= 0 && !binding.isDown(raw) ? 1 : 0;
}

void LayoutLearner::watch(const RawControls& raw) {
    if (asking() < Control::ShiftUp) {
        watchAxes(raw);
    } else if (!isDone()) {
        watchButtons(raw);
    }
}

void LayoutLearner::skip() {
    if (!isDone()) {
        layout_[step_++] = {};
    }
}

} // namespace pitbench
