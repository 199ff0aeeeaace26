#include "model/sim/driver/drifting.h"

#include "model/sim/car/gearbox.h"
#include "model/sim/driver/technique.h"

namespace pitbench {

void holdDrift(const StepParameters& p, State& s, Input& input) {
    const Scenario::Driver& task = p.plan.driver;
    const BodyState& body = s.body;
    const PowertrainState& power = s.powertrain;
    const double speed = std::max(s.speed(), 1.0);

    // The wheel holds the angle: it shrinks when the path turns faster than the car does.
    const double angle = -std::atan2(body.velocity.y, std::max(body.velocity.x, 1.0));
    const double lacking = task.driftAngle.value() - angle;
    // The turn is smoothed because steering feeds straight back into it.
    DriverState& driver = s.driver;
    driver.driftTurn += 2.0 * p.tick * (cross(body.velocity, body.acceleration) / speed - driver.driftTurn);
    driver.angleTrim = std::clamp(driver.angleTrim + 1.5 * lacking * p.tick, -0.3, 0.3);
    input.steer =
        steerFor(p, s, 0.9 * driver.driftTurn, driver.driftTurn / speed + 2.5 * lacking + driver.angleTrim);

    // The throttle holds the speed through wheelspin, which also keeps the rear loose.
    const double slow = task.speed.value() - speed;
    const double spin = std::clamp(0.25 + 0.15 * slow + 1.5 * lacking, 0.05, 1.2);
    const double treadSpeed = sum(p.corners.driveShare * s.wheels.spin * s.wheels.rollingRadius);
    const double behind = (1.0 + spin) * body.velocity.x - treadSpeed;
    driver.throttleTrim = std::clamp(driver.throttleTrim + 0.5 * behind * p.tick, 0.0, 1.0);
    input.throttle = std::clamp(driver.throttleTrim + 0.3 * behind, 0.0, 1.0);
    input.gear = gearFor(p, s, 1.45 * task.speed.value(), p.car.engine.limiter);
    input.shifting = Input::Shifting::Manual;
    input.tractionControl = false;
    // With too little power to break the tyres loose, a tug on the handbrake does it.
    input.handbrake = angle < 0.3 * task.driftAngle.value() && power.load > 0.99 && s.time < 0.6 ? 1.0 : 0.0;
    input.clutch = input.handbrake;
}

} // namespace pitbench
