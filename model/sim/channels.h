#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

namespace pitbench {

inline constexpr std::array<std::string_view, wheelCount> wheelKeys{"fl", "fr", "rl", "rr"};

/// One row of the telemetry table.
struct Channel {
    std::string key; ///< Ends in its unit.
    std::string label;
    int wheel = -1;
    std::string help;
    const Unit* unit = &unit::none;
    std::function<double(const State&)> siValue;

    double read(const State& s) const { return unit->fromSi(siValue(s)); }
};

const std::vector<Channel>& channels();

/// The place of the channel with this key, which must exist.
std::size_t channelIndex(std::string_view key);

} // namespace pitbench
