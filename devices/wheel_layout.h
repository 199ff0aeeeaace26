#pragma once

#include <array>
#include <vector>

namespace pitbench {

/// A device's axes, from −32768 to 32767, and its buttons.
struct RawControls {
    std::vector<int> axes;
    std::vector<bool> buttons;
};

/// Which axis or button does one job.
struct Binding {
    int index = -1; ///< Negative for none.
    int rest = 0;   ///< These two are an axis's readings.
    int full = 0;

    /// 0 at rest and 1 at full travel.
    double travel(const RawControls& raw) const;
    bool isDown(const RawControls& raw) const;

    bool operator==(const Binding&) const = default;
};

/// The jobs in the order that a user sets them up. Those from ShiftUp on are buttons.
enum class Control { SteerLeft, Throttle, Brake, Clutch, ShiftUp, ShiftDown, Handbrake };

inline constexpr int controlCount = 7;

/// Wheels agree on no layout, so each has its own.
using WheelLayout = std::array<Binding, controlCount>;

/// The commonest on Linux for a wheel with this many axes.
WheelLayout usualWheelLayout(int axes);

/// Learns a layout by watching the user work one control after another.
class LayoutLearner {
public:
    explicit LayoutLearner(RawControls atRest) : rest_(std::move(atRest)) {}

    /// Moves on when an axis has gone out and come back, or a button has been pressed and let go.
    void watch(const RawControls& raw);
    void skip();

    bool isDone() const { return step_ == controlCount; }
    Control asking() const { return static_cast<Control>(step_); }
    const WheelLayout& layout() const { return layout_; }

private:
    bool isTaken(int index, Control from) const;
    void watchAxes(const RawControls& raw);
    void watchButtons(const RawControls& raw);

    RawControls rest_;
    WheelLayout layout_;
    int step_ = 0;
};

} // namespace pitbench
