#include "model/sim/car/gearbox.h"

namespace pitbench {
namespace {

/// What the engine would turn at in `gear` if the tyres did not slip.
AngularSpeed revsIn(const StepParameters& p, const State& s, int gear, double speed) {
    const double radius = sum(p.corners.driveShare * s.wheels.rollingRadius);
    return AngularSpeed::from_value(overallRatio(p.car.gearbox, gear) * speed / radius);
}

AngularSpeed gearboxSpeed(const StepParameters& p, const State& s) {
    return AngularSpeed::from_value(s.powertrain.ratio * sum(p.corners.driveShare * s.wheels.spin));
}

/// Driven gently, a gear is left as soon as the next would hold the cruising speed; driven hard, near the
/// limiter.
AngularSpeed upshiftSpeed(const StepParameters& p, const State& s, int gear) {
    const Vehicle::Gearbox& box = p.car.gearbox;
    const AngularSpeed top = 0.93 * p.car.engine.limiter;
    const AngularSpeed gentle =
        std::min<AngularSpeed>(box.cruiseSpeed * (box.gears[gear - 1].ratio / box.gears[gear].ratio), top);
    return gentle + squared(s.powertrain.urgency) * (top - gentle);
}

bool isAutomatic(const StepParameters& p, const State& s) {
    return s.input.shifting == Input::Shifting::Automatic ||
           (s.input.shifting == Input::Shifting::AsBuilt && p.car.gearbox.automatic);
}

/// The engine speed below which a gear is given up for the one under it. The margin under that gear's upshift
/// keeps small changes of speed from shifting.
AngularSpeed downshiftSpeed(const StepParameters& p, const State& s, int gear) {
    const std::vector<Gear>& gears = p.car.gearbox.gears;
    return 0.8 * upshiftSpeed(p, s, gear - 1) * (gears[gear - 1].ratio / gears[gear - 2].ratio);
}

AngularSpeed luggingSpeed(const StepParameters& p) {
    return 1.3 * p.car.engine.idle;
}

/// Whether the car would stay in `gear` at the present pedal and slope. It must still be above that gear's
/// downshift after coasting through the shift, and must no longer be slowing when it gets down there.
bool couldHold(const StepParameters& p, const State& s, int gear) {
    const EnginePhysics& engine = p.car.engine;
    const double perSpeed = revsIn(p, s, gear, 1.0).value();
    const auto resistanceAt = [&](double speed) {
        return p.drag * speed * speed + sum(s.wheels.load * s.contact.rollingResistance) -
               s.loading.mass * s.ground.gravity.x;
    };
    const AngularSpeed lowest = 1.03 * std::max(downshiftSpeed(p, s, gear), luggingSpeed(p));
    constexpr double takeUp = 0.25; // s, while the clutch closes again
    const double speed = s.body.velocity.x;
    const double lost = resistanceAt(speed) / s.loading.mass * (p.car.gearbox.shiftTime.value() + takeUp);
    if ((speed - lost) * perSpeed < lowest.value()) {
        return false;
    }
    const auto rangeAt = [&](double load) {
        return burn(engine, p.car.ecu, p.engineFriction,
                    {lowest, load, steadyBoost(engine.turbo, lowest, load)})
            .range;
    };
    const TorqueRange range = rangeAt(s.input.throttle);
    const double load = PedalMap(engine, range, lowest, 0.0).loadAt(s.input.throttle);
    return rangeAt(load).at(load).value() * perSpeed * p.car.gearbox.efficiency >
           resistanceAt(lowest.value() / perSpeed);
}

int automaticGear(const StepParameters& p, const State& s) {
    const EnginePhysics& engine = p.car.engine;
    const PowertrainState& power = s.powertrain;
    const int topGear = static_cast<int>(p.car.gearbox.gears.size());
    const double speed = std::max(s.body.velocity.x, 0.0);
    const auto lowestUseful = [&](int highest) {
        int gear = highest;
        while (gear > 1 && revsIn(p, s, gear, speed) < downshiftSpeed(p, s, gear)) {
            --gear;
        }
        return gear;
    };
    if (power.gear < 1) {
        return lowestUseful(topGear);
    }
    const AngularSpeed revs = revsIn(p, s, power.gear, speed);
    const AngularSpeed lugging = luggingSpeed(p);
    const bool rested = power.sinceShift > unit::second(0.8);
    const bool onLimiter = power.engineSpeed > 0.99 * engine.limiter && revs > 0.8 * engine.limiter;
    if (power.gear < topGear && ((rested && revs > upshiftSpeed(p, s, power.gear)) || onLimiter) &&
        revsIn(p, s, power.gear + 1, speed) > 1.15 * lugging && couldHold(p, s, power.gear + 1)) {
        return power.gear + 1;
    }
    if (power.gear > 1 && (rested || revs < engine.idle)) {
        return lowestUseful(revs < lugging ? power.gear - 1 : power.gear);
    }
    return power.gear;
}

int wantedGear(const StepParameters& p, const State& s) {
    const Vehicle::Gearbox& box = p.car.gearbox;
    if (isAutomatic(p, s) && s.input.gear > 0) {
        return automaticGear(p, s);
    }
    return std::clamp(s.input.gear, -1, static_cast<int>(box.gears.size()));
}

/// How far home the clutch is. From rest it bites as the revs rise, like a centrifugal one.
double engagement(const StepParameters& p, const State& s, bool rolling) {
    const PowertrainState& power = s.powertrain;
    if (power.gear == 0 || power.shiftLeft > Time{}) {
        return 0.0;
    }
    if (!power.running) {
        return s.input.ignition || isAutomatic(p, s) ? 0.0 : 1.0; // a manual car is parked in gear
    }
    if (rolling && power.clutchStuck) {
        return 1.0;
    }
    if (power.matchingRevs) {
        return 0.1 + 0.5 * s.input.throttle;
    }
    const AngularSpeed bite = 1.08 * p.car.engine.idle;
    const AngularSpeed span = std::max(p.car.gearbox.launchSpeed - bite, 0.5 * bite);
    const double revved =
        std::clamp(((std::max(power.engineSpeed, gearboxSpeed(p, s)) - bite) / span).value(), 0.0, 1.0);
    return revved * (0.3 + 0.7 * revved);
}

} // namespace

double overallRatio(const Vehicle::Gearbox& gearbox, int gear) {
    if (gear == 0) {
        return 0.0;
    }
    return gearbox.finalDrive * (gear < 0 ? -gearbox.reverse : gearbox.gears[gear - 1].ratio);
}

int gearFor(const StepParameters& p, const State& s, double speed, AngularSpeed ceiling) {
    int gear = 1;
    while (gear < std::ssize(p.car.gearbox.gears) && revsIn(p, s, gear, speed) > ceiling) {
        ++gear;
    }
    return gear;
}

void engageForSpeed(const StepParameters& p, State& s) {
    const EnginePhysics& engine = p.car.engine;
    PowertrainState& power = s.powertrain;
    power.gear = gearFor(p, s, s.body.velocity.x, 0.6 * engine.limiter);
    power.ratio = overallRatio(p.car.gearbox, power.gear);
    power.engineSpeed = power.running ? std::max(gearboxSpeed(p, s), engine.idle) : AngularSpeed{};
    power.clutchStuck = true;
}

void workGearbox(const StepParameters& p, State& s) {
    const Vehicle::Gearbox& box = p.car.gearbox;
    PowertrainState& power = s.powertrain;
    const Time tick = unit::second(p.tick);

    // Hard braking and cornering count too, so that a racing driver keeps the low gears between throttles.
    const double effort = std::max(s.input.throttle, norm(s.body.acceleration) / 4.0 - 0.4);
    power.urgency = std::clamp(effort, power.urgency - 0.1 * p.tick, power.urgency + 2.0 * p.tick);
    power.urgency = std::clamp(power.urgency, 0.0, 1.0);

    power.shiftLeft = std::max(power.shiftLeft - tick, Time{});
    power.sinceShift += tick;
    if (const int gear = wantedGear(p, s); gear != power.gear) {
        power.gear = gear;
        power.shiftLeft = box.shiftTime;
        power.sinceShift = {};
        power.matchingRevs = true;
        power.clutchStuck = false;
    }
    power.ratio = overallRatio(box, power.gear);
    const bool rolling = gearboxSpeed(p, s) > 1.05 * p.car.engine.idle;
    power.matchingRevs = power.matchingRevs && rolling && !power.clutchStuck && s.input.clutch == 0.0 &&
                         power.sinceShift < box.shiftTime + unit::second(1);
    power.clutchCapacity = box.clutch * engagement(p, s, rolling) * (1.0 - s.input.clutch);
}

} // namespace pitbench
