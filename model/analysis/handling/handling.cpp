#include "model/analysis/handling/handling.h"

#include "model/analysis/handling/test_drive.h"
#include "model/analysis/solve/search.h"
#include "model/physics/pressure.h"
#include "model/sim/car/chassis.h"

#include <numbers>

namespace pitbench {
namespace {

void workOutRates(const Parameters& p, Handling& results) {
    const State s = TestDrive(p, 0.0).s;
    const Corners& c = p.corners;
    const Lanes sprung = restingLoads(p, s) / allLanes(-p.gravity.z) - 1.0F / c.perMass;
    const Lanes ride =
        sqrt(rideRate(c.spring, s.contact.stiffness) / sprung) / allLanes(2.0 * std::numbers::pi);
    const Lanes rollStiffness = rideRate(c.spring + 2.0F * c.antiRoll, s.contact.stiffness) * c.y * c.y;
    results.frontRide = lane(ride, 0);
    results.rearRide = lane(ride, 2);
    results.frontRollShare = 2.0 * lane(rollStiffness, 0) / sum(rollStiffness);
}

} // namespace

Handling testHandling(const Parameters& p, const Progress& progress) {
    Scenario scenario = withoutStops(p.scenario);
    scenario.driver.task = Scenario::Task::Brake; // any task that is not held to the track
    scenario.driver.speed = unit::kilometrePerHour(100);
    scenario.warmTyres = true;
    scenario.ground = {};
    scenario.weather.changes.clear();
    scenario.rates = {.wear = 0.0, .fuel = 0.0};
    scenario.setup.fuel = std::max(scenario.setup.fuel, unit::litre(0.01)); // none is burnt
    scenario.vehicle.tank.sputterBelow = {};
    scenario.setup.front.durability = scenario.setup.rear.durability = 1.0;
    const Parameters ground = compile(scenario, &p);

    constexpr std::array tests{workOutRates,       testAcceleration, testStopping,
                               testConstantRadius, testStepSteer,    testSlalom};
    Handling results;
    for (std::size_t i = 0; i < tests.size(); ++i) {
        if (progress) {
            progress(static_cast<double>(i) / tests.size());
        }
        tests[i](ground, results);
    }
    return results;
}

} // namespace pitbench
