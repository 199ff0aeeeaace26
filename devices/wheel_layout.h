#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace pitbench {

/// One device's axes, from −32768 to 32767, and its buttons.
struct DeviceControls {
    std::vector<int> axes;
    std::vector<bool> buttons;
};

/// Of every device that is plugged in, by a name that is the same each time for one model.
using RawControls = std::map<std::string, DeviceControls>;

/// Which axis or button does one job.
struct Binding {
    std::string device{};
    int index = -1; ///< Negative for none.
    int rest = 0;   ///< These two are an axis's readings.
    int full = 0;

    /// 0 at rest or unplugged, and 1 at full travel.
    double travel(const RawControls& raw) const;
    bool isDown(const RawControls& raw) const;

    bool operator==(const Binding&) const = default;
};

/// The jobs in the order that a user sets them up, and that they are saved in. Those from ShiftUp on are
/// buttons, and those from FirstGear on are the gates of a gear lever.
enum class Control {
    SteerLeft,
    Throttle,
    Brake,
    Clutch,
    ShiftUp,
    ShiftDown,
    Handbrake,
    Recover,
    FirstGear,
    SecondGear,
    ThirdGear,
    FourthGear,
    FifthGear,
    SixthGear,
    SeventhGear,
    Reverse
};

inline constexpr int controlCount = static_cast<int>(Control::Reverse) + 1;

/// Wheels agree on no layout, so each has its own. Its pedals and lever may be devices of their own.
struct WheelLayout {
    std::array<Binding, controlCount> bindings{};

    Binding& operator[](Control control) { return bindings[static_cast<std::size_t>(control)]; }
    const Binding& operator[](Control control) const { return bindings[static_cast<std::size_t>(control)]; }
    bool uses(const std::string& device) const;

    /// The gear that the lever is in: −1 for reverse and 0 for neutral. Empty if no lever is plugged in.
    std::optional<int> leverGear(const RawControls& raw) const;

    bool operator==(const WheelLayout&) const = default;
};

/// By USB vendor and product. Only for models whose wiring is known: a guess could make the brake the
/// throttle.
std::optional<WheelLayout> knownWheelLayout(std::uint16_t vendor, std::uint16_t product,
                                            const std::string& device);

/// Learns a layout by watching the user work one control after another.
class LayoutLearner {
public:
    explicit LayoutLearner(RawControls atRest) : rest_(std::move(atRest)) {}

    /// Moves on when an axis has gone out and come back, or a button has been pressed and let go.
    void watch(const RawControls& raw);

    /// A lever without this gear has no higher one, and without a first gear there is no lever.
    void skip();

    bool isDone() const { return step_ == controlCount; }
    Control asking() const { return static_cast<Control>(step_); }
    const WheelLayout& layout() const { return layout_; }

private:
    bool isTaken(const std::string& device, int index, Control from) const;
    void watchAxes(const std::string& device, const std::vector<int>& axes);
    void watchButtons(const std::string& device, const std::vector<bool>& buttons);

    RawControls rest_;
    WheelLayout layout_;
    int step_ = 0;
};

} // namespace pitbench
