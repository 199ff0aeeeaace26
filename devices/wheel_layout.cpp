#include "devices/wheel_layout.h"

#include <algorithm>
#include <cstdlib>

namespace pitbench {
namespace {

constexpr int highest = 32767;
constexpr int clearMove = 5000; // about 70° of a 900° wheel

} // namespace

double Binding::travel(const RawControls& raw) const {
    const auto found = raw.find(device);
    return found == raw.end() || index < 0 || index >= std::ssize(found->second.axes) || full == rest
               ? 0.0
               : static_cast<double>(found->second.axes[index] - rest) / (full - rest);
}

bool Binding::isDown(const RawControls& raw) const {
    const auto found = raw.find(device);
    return found != raw.end() && index >= 0 && index < std::ssize(found->second.buttons) &&
           found->second.buttons[index];
}

bool WheelLayout::uses(const std::string& device) const {
    return std::ranges::any_of(
        bindings, [&](const Binding& binding) { return binding.index >= 0 && binding.device == device; });
}

std::optional<int> WheelLayout::leverGear(const RawControls& raw) const {
    const Binding& first = (*this)[Control::FirstGear];
    if (first.index < 0 || !raw.contains(first.device)) {
        return std::nullopt;
    }
    if ((*this)[Control::Reverse].isDown(raw)) {
        return -1;
    }
    for (int gate = static_cast<int>(Control::FirstGear); gate < static_cast<int>(Control::Reverse); ++gate) {
        if (bindings[gate].isDown(raw)) {
            return gate - static_cast<int>(Control::FirstGear) + 1;
        }
    }
    return 0;
}

std::optional<WheelLayout> knownWheelLayout(std::uint16_t vendor, std::uint16_t product,
                                            const std::string& device) {
    struct Model {
        std::uint16_t vendor, product;
        int throttle, brake, clutch;
    };
    // As Linux numbers their axes.
    constexpr std::array models{Model{0x046d, 0xc24f, 2, 3, 1},  // Logitech G29
                                Model{0x046d, 0xc262, 1, 2, 3}}; // Logitech G920
    const auto pedal = [&](int index) { return Binding{device, index, highest, -highest}; };
    for (const Model& model : models) {
        if (model.vendor == vendor && model.product == product) {
            return WheelLayout{{Binding{device, 0, 0, -highest}, pedal(model.throttle), pedal(model.brake),
                                pedal(model.clutch), Binding{device, 4}, Binding{device, 5},
                                Binding{device, 0}}};
        }
    }
    return std::nullopt;
}

bool LayoutLearner::isTaken(const std::string& device, int index, Control from) const {
    return std::any_of(layout_.bindings.begin() + static_cast<int>(from), layout_.bindings.begin() + step_,
                       [&](const Binding& other) { return other.device == device && other.index == index; });
}

void LayoutLearner::watchAxes(const std::string& device, const std::vector<int>& axes) {
    Binding& binding = layout_[asking()];
    std::vector<int>& rest = rest_[device].axes;
    for (int axis = 0; axis < std::min(std::ssize(axes), std::ssize(rest)); ++axis) {
        const int moved = std::abs(axes[axis] - rest[axis]);
        // Some wheels report 0 for a pedal until it first moves, and then jump to where it rests.
        if (asking() != Control::SteerLeft && rest[axis] == 0 && moved > 0.9 * highest &&
            (device != binding.device || axis != binding.index)) {
            rest[axis] = axes[axis] > 0 ? highest : -highest;
        } else if (moved > std::max(clearMove, std::abs(binding.full - binding.rest)) &&
                   !isTaken(device, axis, Control::SteerLeft)) {
            binding = {device, axis, rest[axis], axes[axis]};
        }
    }
}

void LayoutLearner::watchButtons(const std::string& device, const std::vector<bool>& buttons) {
    std::vector<bool>& rest = rest_[device].buttons;
    for (int button = 0; button < std::min(std::ssize(buttons), std::ssize(rest)); ++button) {
        rest[button] = rest[button] && buttons[button]; // a lever may have been left in gear
        if (buttons[button] && !rest[button] && !isTaken(device, button, Control::ShiftUp)) {
            layout_[asking()] = {device, button};
        }
    }
}

void LayoutLearner::watch(const RawControls& raw) {
    if (isDone()) {
        return;
    }
    const bool isAxis = asking() < Control::ShiftUp;
    for (const auto& [device, controls] : raw) {
        rest_.try_emplace(device, controls);
        isAxis ? watchAxes(device, controls.axes) : watchButtons(device, controls.buttons);
    }
    const Binding& binding = layout_[asking()];
    step_ += binding.index >= 0 && (isAxis ? binding.travel(raw) < 0.15 : !binding.isDown(raw)) ? 1 : 0;
}

void LayoutLearner::skip() {
    if (isDone()) {
        return;
    }
    layout_[asking()] = {};
    if (asking() == Control::FirstGear) {
        step_ = controlCount;
    } else {
        step_ = asking() > Control::FirstGear ? std::max(step_ + 1, static_cast<int>(Control::Reverse))
                                              : step_ + 1;
    }
}

} // namespace pitbench
