#pragma once

#include "model/analysis/run.h"
#include "model/formats/preset_loader.h"
#include "model/sim/parameters.h"
#include "model/sim/step.h"

namespace pitbench {

using Settings = std::vector<std::string>;

inline constexpr std::array compounds{"used", "street", "sport", "semi-slick", "slick"};
inline constexpr std::array cars{"roadster", "muscle", "hatch", "coupe", "gt"};

Settings operator+(Settings a, const Settings& b);

/// The same setting on both axles: onBoth("setup.%.tyre=slick").
Settings onBoth(const std::string& setting);

/// Tyres whose grip depends on none of load, camber, pressure and temperature, as hand calculations assume.
Settings idealTyres();

Scenario scenarioWith(const std::string& name, const Settings& settings = {});

std::shared_ptr<const Parameters> compiled(const std::string& name, const Settings& settings = {});

/// A scenario driven to its end by the autopilot.
Run finished(const Scenario& scenario, const std::function<void(const State&)>& each = {});

/// The roadster on open asphalt, stepped by hand.
struct TestCar {
    explicit TestCar(const Settings& settings = {});

    void drive(double seconds, const Input& input, const std::function<void()>& afterStep = {});

    /// Holds a speed in m/s with the throttle, keeping the rest of `input`.
    void cruise(double seconds, double speed, Input input = {});

    Parameters p;
    State s;
};

/// A run that the autopilot has parked at the station, with the engine switched off.
Run atStation(const Settings& settings = {});

/// Stands there for this long, with the brakes on.
void stand(Run& run, double seconds, bool ignition = false);

std::vector<double> readings(const State& s);

/// A closed line from a function of an angle, about five metres to a point.
Track trackAlong(const std::function<Vec2(double)>& position, double halfWidth);

} // namespace pitbench
