#include "model/analysis/tyre_rig.h"
#include "model/formats/preset_loader.h"
#include "model/sim/step.h"

#include <cstdio>

using namespace pitbench;
using namespace pitbench::unit;

int main(int argc, char** argv) try {
    const auto tyre = load<Tyre>(argc > 1 ? argv[1] : "sport");
    const RigForces forces = TyreRig(tyre).forces(newton(3500), 0.04, degree(3));
    std::printf("%.9g,%.9g\n", newton.of(forces.fx), newton.of(forces.fy));

    Scenario scenario = scenarioAround(tyre);
    scenario.driver.task = Scenario::Task::Idle; // on open asphalt
    scenario.duration = second(5);
    const Parameters parameters = compile(scenario);
    State state = initialState(parameters);
    for (int steps = 0; steps < 5000; ++steps) {
        step(parameters, state, {.throttle = 1.0});
    }
    std::printf("%.9g\n", state.body.velocity.x);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
