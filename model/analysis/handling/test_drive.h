#pragma once

#include "model/analysis/handling/handling.h"
#include "model/sim/state.h"

namespace pitbench {

/// A car under test, which starts at the origin and heads along x.
class TestDrive {
public:
    TestDrive(const Parameters& p, double speed);

    /// Works the pedals for an acceleration and drives for one tick. False once the car has spun, rolled over
    /// or diverged.
    bool advance(double steer, double acceleration);
    bool advance(const Input& input);
    bool cruise(double steer, double speed) { return advance(steer, 2.0 * (speed - s.speed())); }

    /// Drives straight on until the gearbox has chosen a gear for this speed, and keeps that gear from then
    /// on.
    bool settleInGear(double speed);

    double steerStraight() const;
    double bodySlip() const;

    const Parameters& p;
    State s;

private:
    Input::Shifting shifting_ = Input::Shifting::Automatic;
};

void testAcceleration(const Parameters& p, Handling& results);
void testStopping(const Parameters& p, Handling& results);

/// ISO 4138.
void testConstantRadius(const Parameters& p, Handling& results);

/// These two start from the constant radius's results. The first is ISO 7401.
void testStepSteer(const Parameters& p, Handling& results);
void testSlalom(const Parameters& p, Handling& results);

} // namespace pitbench
