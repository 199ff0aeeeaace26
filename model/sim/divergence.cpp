#include "model/sim/divergence.h"

namespace pitbench {

std::string_view divergedQuantity(const State& s) {
    // Written so that NaN fails each test.
    const auto within = [](double value, double limit) { return std::abs(value) < limit; };
    const auto allWithin = [](const Lanes& values, float limit) { return all(abs(values) < Lanes(limit)); };
    const BodyState& body = s.body;

    if (!allWithin(s.wheels.heightRate, 50.0F) || !allWithin(s.wheels.height, 100.0F)) {
        return "wheel travel";
    }
    if (!allWithin(s.wheels.spin, 2e4F)) {
        return "wheel spin";
    }
    if (!within(body.heaveRate, 100.0) || !within(body.rollRate, 50.0) || !within(body.pitchRate, 50.0)) {
        return "body motion";
    }
    if (!within(body.velocity.x, 500.0) || !within(body.velocity.y, 500.0) || !within(body.yawRate, 50.0)) {
        return "speed";
    }
    if (!within(s.powertrain.engineSpeed.value(), 1e5)) {
        return "engine speed";
    }
    for (const TyreState& tyre : s.tyres) {
        constexpr double middle = 5e4 + 100.0; // kelvin: from 100 up to any heat
        if (!within(tyre.temperature.surface().value() - middle, 5e4) ||
            !within(tyre.temperature.carcass.value() - middle, 5e4)) {
            return "tyre temperature";
        }
        if (!within(tyre.rim.value() - middle, 5e4)) {
            return "rim temperature";
        }
    }
    return {};
}

} // namespace pitbench
