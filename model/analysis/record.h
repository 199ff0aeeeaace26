#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace pitbench {

enum class Ending { None, Finished, TimeLimit, Blowout, OutOfFuel, Stuck, RolledOver, Diverged, RimFailed };
inline constexpr std::array endingKeys{"running", "finished",    "time_limit", "blowout",   "out_of_fuel",
                                       "stuck",   "rolled_over", "diverged",   "rim_failed"};

struct Event {
    enum class Kind { Blowout, Sputter, OutOfFuel, Service, Refused, Recovery };
    static constexpr std::array keys{"blowout", "sputter", "out_of_fuel", "service", "refused", "recovery"};

    double time = 0.0;
    Kind kind = Kind::Service;
    int wheel = -1;
    std::string detail{}; ///< What was bought, or why it was not.

    std::string_view key() const { return keys[static_cast<std::size_t>(kind)]; }
};

/// What happened in a run, beyond what its last state says. SI units.
struct Record {
    std::vector<double> lapTimes;
    std::vector<Event> events;
    double startFuel = 0.0;
    double startMass = 0.0;
    double topSpeed = 0.0;
    double peakLateral = 0.0;
    double peakSurface = 0.0;    ///< Of any tread.
    double lowestReplaced = 1.0; ///< The least durability of any tyre that has been taken off.
    double offTraceTime = 0.0;
    bool sputtering = false; ///< Since the fuel last ran low, which makes one event.
    Ending ending = Ending::None;
    std::string divergence; ///< When and in what, if the run diverged.

    std::string_view endingKey() const { return endingKeys[static_cast<std::size_t>(ending)]; }
};

} // namespace pitbench
