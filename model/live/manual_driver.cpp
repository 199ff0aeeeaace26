#include "model/live/manual_driver.h"

namespace pitbench {
namespace {

constexpr double standing = 0.3; // m/s

void approach(double& value, double target, double step) {
    value += std::clamp(target - value, -step, step);
}

} // namespace

void ManualDriver::takeOver(const State& s) {
    input_ = {.steer = s.input.steer,
              .throttle = s.input.throttle,
              .gear = std::max(s.powertrain.gear, 1),
              .ignition = s.input.ignition};
    lever_.reset();
}

void ManualDriver::shift(const Parameters& p, const State& s, int by) {
    const int lowest = s.body.velocity.x > 1.0 ? 0 : -1;
    input_.gear =
        std::clamp(s.powertrain.gear + by, lowest, static_cast<int>(p.vehicle().gearbox.gears.size()));
    input_.shifting = Input::Shifting::Manual;
}

/// A key asks for about as much lock as the front tyres can use, measured from where a slide is taking them.
double ManualDriver::steeringTarget(const Parameters& p, const State& s) const {
    const double speed = std::max(s.body.velocity.x, 1.0);
    const double geometric =
        p.vehicle().body.wheelbase.value() * gravity.value() * lane(s.wheels.peakY, 0) / (speed * speed);
    const double useful = geometric + 0.3 * lane(s.wheels.peakSlipY, 0);
    const double slide = s.body.velocity.x > 3.0
                             ? std::atan((s.body.velocity.y - s.loading.toRear * s.body.yawRate) / speed)
                             : 0.0;
    const double caster = slide - std::clamp(slide, -0.06, 0.06);
    const double asked =
        std::clamp(axes.steer + static_cast<double>(keys.left) - static_cast<double>(keys.right), -1.0, 1.0);
    return std::clamp((asked * useful + caster) / p.vehicle().steering.lock.value(), -1.0, 1.0);
}

/// With an automatic box, holding the brake key at rest swaps between drive and reverse.
void ManualDriver::chooseDirection(const Parameters& p, const State& s) {
    const bool opposing = (input_.gear < 0 ? forward() - back() : back() - forward()) > 0.5;
    const bool mayTurn = p.vehicle().gearbox.automatic && s.speed() < standing && input_.ignition;
    waitingToTurnRound_ = mayTurn && opposing ? waitingToTurnRound_ + p.tick : 0.0;
    if (waitingToTurnRound_ > 0.4) {
        input_.gear = input_.gear < 0 ? 1 : -1;
    }
    if (mayTurn && input_.gear > 0 && s.powertrain.gear > 0 && forward() == 0.0) {
        input_.shifting = Input::Shifting::AsBuilt;
    }
}

/// A lever takes the gearbox when it is moved, or found in gear. One that rests in neutral leaves it alone.
void ManualDriver::followLever() {
    if (axes.lever && axes.lever != lever_ && (lever_ || axes.lever != 0)) {
        input_.gear = *axes.lever;
        input_.shifting = Input::Shifting::Manual;
    }
    lever_ = axes.lever;
}

const Input& ManualDriver::drive(const Parameters& p, const State& s) {
    followLever();
    if (!hasLeverInUse()) {
        chooseDirection(p, s);
    }
    const bool swapped = input_.gear < 0 && p.vehicle().gearbox.automatic && !hasLeverInUse();
    const double go = swapped ? back() : forward();
    const double stop = swapped ? forward() : back();
    const double pressRate = keys.forward || keys.back ? 4.0 : 10.0;
    approach(input_.throttle, go, (go > input_.throttle ? pressRate : 10.0) * p.tick);
    approach(input_.brake, stop, (stop > input_.brake ? pressRate : 10.0) * p.tick);
    if (axes.direct && !keys.left && !keys.right) {
        input_.steer = axes.steer;
    } else {
        const double target = steeringTarget(p, s);
        approach(input_.steer, target, std::min(0.2 + 6.0 * std::abs(target - input_.steer), 2.5) * p.tick);
    }
    const bool handbrake = keys.handbrake || axes.handbrake;
    input_.handbrake = handbrake || (!input_.ignition && s.speed() < standing) ? 1.0 : 0.0;
    input_.clutch = keys.clutch || handbrake ? 1.0 : axes.clutch;
    return input_;
}

} // namespace pitbench
