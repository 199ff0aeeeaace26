#include "model/sim/car/dynamics.h"

#include "model/sim/car/chassis.h"
#include "model/sim/car/contact.h"
#include "model/sim/car/driveline.h"
#include "model/sim/car/pose.h"

namespace pitbench {

// This folder compiles as one unit, so the stages are inlined here and pass their results in registers.
[[gnu::flatten]] void stepDynamics(const StepParameters& p, State& s) {
    poseWheels(p, s);
    applySuspensionForces(p, s);
    applyTyreForces(p, s);
    spinWheels(p, s);
    integrateChassis(p, s);
}

} // namespace pitbench
