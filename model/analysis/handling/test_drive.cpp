#include "model/analysis/handling/test_drive.h"

#include "model/sim/divergence.h"
#include "model/sim/driver/grip_estimate.h"
#include "model/sim/driver/technique.h"
#include "model/sim/step.h"

namespace pitbench {

TestDrive::TestDrive(const Parameters& p, double speed) : p(p), s(initialState(p)) {
    place(p, s, {0.0, 0.0}, {1.0, 0.0}, speed);
    estimateGrip(p, s);
}

bool TestDrive::advance(double steer, double acceleration) {
    Input input{.steer = steer,
                .gear = shifting_ == Input::Shifting::Manual ? s.powertrain.gear : 1,
                .shifting = shifting_};
    pressPedals(p, s, acceleration, input);
    return advance(input);
}

bool TestDrive::advance(const Input& input) {
    constexpr double spun = 0.5; // radians, as is the roll
    constexpr double overturning = 0.4;
    s.work = {}; // so the tyres are never aged
    stepTick(p, s, input);
    return divergedQuantity(s).empty() && std::abs(s.body.roll) < overturning && bodySlip() < spun;
}

bool TestDrive::settleInGear(double speed) {
    const auto cruiseFor = [&](double seconds) {
        bool steady = true;
        for (const double end = s.time + seconds; steady && s.time < end;) {
            steady = cruise(0.0, speed);
        }
        return steady;
    };
    const bool chosen = cruiseFor(1.0);
    shifting_ = Input::Shifting::Manual;
    return chosen && cruiseFor(3.0 + p.vehicle().gearbox.shiftTime.value());
}

double TestDrive::steerStraight() const {
    return steerAlong(p, s, {1.0, 0.0}, s.body.position.y, 0.0);
}

double TestDrive::bodySlip() const {
    return std::abs(s.body.velocity.y) / std::max(s.body.velocity.x, 3.0);
}

} // namespace pitbench
