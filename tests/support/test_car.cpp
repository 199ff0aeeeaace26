#include "tests/support/test_car.h"

#include "model/sim/channels.h"

namespace pitbench {

Settings operator+(Settings a, const Settings& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

Settings onBoth(const std::string& setting) {
    const auto at = setting.find('%');
    return {setting.substr(0, at) + "front" + setting.substr(at + 1),
            setting.substr(0, at) + "rear" + setting.substr(at + 1)};
}

Settings idealTyres() {
    Settings settings;
    for (const std::string field :
         {"lateral.load_sensitivity", "lateral.peak_slip_shift", "longitudinal.load_sensitivity",
          "longitudinal.peak_slip_shift", "temperature.cold_loss", "temperature.hot_loss", "camber.gain",
          "camber.braking_loss", "pressure.stiffening", "carcass.camber_thrust", "carcass.trail",
          "wear.rate_percent_per_km"}) {
        settings = settings + onBoth("setup.%.tyre." + field + "=0");
    }
    return settings;
}

Scenario scenarioWith(const std::string& name, const Settings& settings) {
    auto scenario = load<Scenario>(name);
    applySettings(scenario, settings);
    return scenario;
}

std::shared_ptr<const Parameters> compiled(const std::string& name, const Settings& settings) {
    return std::make_shared<const Parameters>(compile(scenarioWith(name, settings)));
}

Run finished(const Scenario& scenario, const std::function<void(const State&)>& each) {
    Run run(std::make_shared<const Parameters>(compile(scenario)));
    run.finish(each);
    return run;
}

TestCar::TestCar(const Settings& settings) : p(compile(scenarioWith("idle", settings))), s(initialState(p)) {}

void TestCar::drive(double seconds, const Input& input, const std::function<void()>& afterStep) {
    for (long steps = std::lround(seconds / p.step); steps > 0; --steps) {
        step(p, s, input);
        if (afterStep) {
            afterStep();
        }
    }
}

void TestCar::cruise(double seconds, double speed, Input input) {
    double trim = s.input.throttle;
    for (long ticks = std::lround(seconds / p.tick); ticks > 0; --ticks) {
        const double error = speed - s.speed();
        trim = std::clamp(trim + 0.2 * error * p.tick, 0.0, 1.0);
        input.throttle = std::clamp(trim + 0.4 * error, 0.0, 1.0);
        drive(p.tick, input);
    }
}

Run atStation(const Settings& settings) {
    Run run(std::make_shared<const Parameters>(compile(scenarioWith("hot-lap", settings))));
    run.askToPark(true);
    while (run.state().driver.stop != StopPhase::Parked && run.state().time < 300.0) {
        run.advance();
    }
    stand(run, 2);
    return run;
}

void stand(Run& run, double seconds, bool ignition) {
    for (long ticks = std::lround(seconds / run.parameters().tick); ticks > 0; --ticks) {
        run.advance({.brake = 1.0, .ignition = ignition});
    }
}

std::vector<double> readings(const State& s) {
    std::vector<double> values(channels().size());
    std::ranges::transform(channels(), values.begin(),
                           [&](const Channel& channel) { return channel.read(s); });
    return values;
}

Track trackAlong(const std::function<Vec2(double)>& position, double halfWidth) {
    constexpr int fine = 20000;
    Track track;
    Vec2 last{1e9, 1e9};
    for (int i = 0; i < fine; ++i) {
        const Vec2 at = position(2.0 * std::numbers::pi * i / fine);
        if (norm(at - last) > 5.0 && (i < fine / 2 || norm(at - position(0.0)) > 2.0)) {
            track.points.push_back(
                {unit::metre(at.x), unit::metre(at.y), unit::metre(halfWidth), unit::metre(halfWidth)});
            last = at;
        }
    }
    return track;
}

} // namespace pitbench
