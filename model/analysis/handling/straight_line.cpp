#include "model/analysis/handling/test_drive.h"

namespace pitbench {
namespace {

constexpr double hundred = unit::kilometrePerHour(100).value();
constexpr double quarterMile = 402.336;
constexpr double longestRun = 240.0; // seconds

/// Follows a run at full throttle until it has gained nothing for some seconds.
class TopSpeed {
public:
    explicit TopSpeed(const State& s) : markedAt_(s.time) {}

    bool isRising(const State& s) {
        constexpr double leastGain = 0.01; // m/s
        constexpr double patience = 4.0;
        best_ = std::max(best_, s.speed());
        if (best_ > marked_ + leastGain) {
            marked_ = best_;
            markedAt_ = s.time;
        }
        return s.time < markedAt_ + patience && s.time < 2.0 * longestRun;
    }

    double best() const { return best_; }

private:
    double best_ = 0.0;
    double marked_ = 0.0;
    double markedAt_;
};

/// An overdrive top gear may be slower than the one below it, which the gearbox left before its limiter.
double topSpeedInGear(TestDrive car) {
    Input input{.throttle = 1.0, .gear = car.s.powertrain.gear, .shifting = Input::Shifting::Manual};
    TopSpeed top(car.s);
    do {
        input.steer = car.steerStraight();
    } while (top.isRising(car.s) && car.advance(input));
    return top.best();
}

} // namespace

void testAcceleration(const Parameters& p, Handling& results) {
    TestDrive car(p, 0.0);
    TestDrive beforeUpshift = car;
    const State& s = car.s;
    TopSpeed top(s);
    while (top.isRising(s) || (top.best() > 1.0 && !results.quarterMile && s.time < longestRun)) {
        const State before = s;
        const double reach = 1.2 * (s.driver.driveGrip + s.driver.aeroGrip * squared(s.speed()));
        if (!car.advance(car.steerStraight(), reach)) {
            return;
        }
        const auto mark = [&](Handling::Result& time, double from, double to, double level) {
            if (!time && to >= level) {
                time = s.time - p.tick * (to - level) / (to - from);
            }
        };
        mark(results.zeroTo100, before.speed(), s.speed(), hundred);
        mark(results.quarterMile, before.body.odometer, s.body.odometer, quarterMile);
        if (s.powertrain.gear > before.powertrain.gear) {
            beforeUpshift.s = before;
        }
    }
    results.topSpeed = std::max(top.best(), topSpeedInGear(beforeUpshift));
}

void testStopping(const Parameters& p, Handling& results) {
    TestDrive car(p, hundred);
    const State& s = car.s;
    while (s.time < longestRun) {
        // Without ABS the driver brakes at the threshold of locking.
        const double steer = car.steerStraight();
        const double weight = -s.loading.mass * p.gravity.z;
        const double threshold =
            s.driver.brakeGrip * (1.0 + sum(s.loading.downforce) * squared(s.speed()) / weight);
        if (!(p.vehicle().aids.abs ? car.advance({.steer = steer, .brake = 1.0, .clutch = 1.0})
                                   : car.advance(steer, -1.1 * threshold))) {
            return;
        }
        if (s.body.velocity.x < 0.05) {
            results.stopFrom100 = s.body.odometer;
            return;
        }
    }
}

} // namespace pitbench
