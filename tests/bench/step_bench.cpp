#include "model/analysis/run.h"
#include "model/formats/preset_loader.h"
#include "model/sim/step.h"
#include "tests/bench/bullet_car.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <pitbench.h>

#include <map>

using namespace pitbench;

namespace {

constexpr int weaveSteps = 20000;

/// ±0.04 rad at 0.25 Hz, worked out beforehand so that neither car pays for the sine.
const std::vector<double>& weave() {
    static const std::vector<double> angles = [] {
        std::vector<double> values(weaveSteps);
        for (int i = 0; i < weaveSteps; ++i) {
            values[i] = 0.04 * std::sin(0.5 * std::numbers::pi * 0.001 * i);
        }
        return values;
    }();
    return angles;
}

/// `drive` returns the steps that it took and the speed that it ended at.
void time(benchmark::State& timer, const std::function<std::pair<double, double>()>& drive) {
    std::pair<double, double> result;
    while (timer.KeepRunning()) {
        result = drive();
    }
    timer.counters["steps"] = result.first;
    timer.counters["end_kmh"] = unit::kilometrePerHour.fromSi(result.second);
}

void bulletWeave(benchmark::State& timer) {
    time(timer, [] {
        BulletCar car;
        for (const double angle : weave()) {
            car.step(0.001, angle);
        }
        return std::pair(weaveSteps, car.speed());
    });
}

void ourWeave(benchmark::State& timer) {
    const Parameters p = compile(load<Scenario>("idle"));
    time(timer, [&] {
        State s = initialState(p);
        for (const double angle : weave()) {
            step(p, s, {.steer = angle / p.vehicle().steering.lock.value(), .throttle = 0.35});
        }
        return std::pair(weaveSteps, s.speed());
    });
}

using Preset = std::unique_ptr<PbPreset, decltype(&pbPresetFree)>;
using Car = std::unique_ptr<PbCar, decltype(&pbCarFree)>;

Car libraryCar() {
    return {pbCarCreate(Preset(pbPresetLoad("idle"), pbPresetFree).get()), pbCarFree};
}

/// The same weave as a game asks for it: one call and one reading of the state for each frame.
void libraryWeave(benchmark::State& timer, int stepsPerFrame) {
    const double lock = load<Scenario>("idle").vehicle.steering.lock.value();
    while (timer.KeepRunning()) {
        timer.PauseTiming();
        const Car car = libraryCar();
        PbCarState state{};
        PbControls controls{0.0, 0.35, 0.0, 0.0, 0.0, 1, 1};
        timer.ResumeTiming();
        for (int step = 0; step < weaveSteps; step += stepsPerFrame) {
            controls.steer = weave()[step] / lock;
            pbCarStep(car.get(), &controls, 0.001 * stepsPerFrame);
            pbCarRead(car.get(), &state);
        }
        timer.counters["end_kmh"] = unit::kilometrePerHour.fromSi(state.forwardSpeed);
    }
    timer.counters["steps"] = weaveSteps;
}

/// Each of these calls counts as one step.
void libraryCalls() {
    const auto add = [](const char* name, const std::function<void(PbCar*, const PbPreset*)>& call) {
        benchmark::RegisterBenchmark(name, [call](benchmark::State& timer) {
            const Car car = libraryCar();
            const Preset tyre(pbPresetLoad("sport"), pbPresetFree);
            while (timer.KeepRunning()) {
                call(car.get(), tyre.get());
            }
            timer.counters["steps"] = 1;
        });
    };
    add("pbCarStepTyres", [](PbCar* car, const PbPreset*) {
        const PbHub hub{3000.0, 20.0, 0.1, 0.0, 50.0, 0.0, 1.0};
        const PbChassis chassis{{hub, hub, hub, hub}, 300.0, 0.2};
        std::array<PbForces, wheelCount> forces{};
        pbCarStepTyres(car, &chassis, 0.001, forces.data());
    });
    add("pbTyreForces", [](PbCar*, const PbPreset* tyre) {
        const PbRigInput input{4000.0, 0.05, 0.05, 0.0};
        PbForces forces{};
        pbTyreForces(tyre, &input, &forces);
    });
    add("pbCarSet", [](PbCar* car, const PbPreset*) { pbCarSet(car, "weather.wetness", "0.3"); });
    add("pbPresetLoad, pbCarCreate", [](PbCar*, const PbPreset*) { libraryCar(); });
}

/// All that `simulate` does: reading presets, laying out the track, and driving.
void wholeRun(benchmark::State& timer, const std::string& name, const std::vector<std::string>& settings) {
    time(timer, [&] {
        auto scenario = load<Scenario>(name);
        applySettings(scenario, settings);
        Run run(std::make_shared<const Parameters>(compile(scenario)));
        run.finish();
        return std::pair(static_cast<double>(run.state().steps), run.state().speed());
    });
}

class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_Tabular) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                const double perStep = 1e9 * run.cpu_accumulated_time / static_cast<double>(run.iterations) /
                                       run.counters.at("steps");
                double& best = nanoseconds_.try_emplace(run.run_name.function_name, perStep).first->second;
                best = std::min(best, perStep);
            }
        }
    }

    void Finalize() override {
        const auto bullet = nanoseconds_.find("bullet");
        fmt::print("\n{:<28}{:>12}{:>12}\n", "Best of the repetitions", "ns per step", "× Bullet");
        for (const auto& [name, perStep] : nanoseconds_) {
            fmt::print("{:<28}{:>12.0f}{:>12.1f}\n", name, perStep,
                       bullet == nanoseconds_.end() ? 0.0 : bullet->second / perStep);
        }
    }

private:
    std::map<std::string, double> nanoseconds_;
};

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    benchmark::RegisterBenchmark("bullet", bulletWeave);
    benchmark::RegisterBenchmark("step", ourWeave);
    benchmark::RegisterBenchmark("pbCarStep at 1 kHz", libraryWeave, 1);
    benchmark::RegisterBenchmark("pbCarStep at 62 Hz", libraryWeave, 16);
    libraryCalls();
    for (const std::string name : {"hot-lap", "stint", "pit-stop", "commute", "drift", "idle"}) {
        benchmark::RegisterBenchmark(("simulate " + name).c_str(), wholeRun, name,
                                     std::vector<std::string>{});
    }
    benchmark::RegisterBenchmark(
        "simulate rough, in rain", wholeRun, "hot-lap",
        std::vector<std::string>{"laps=6", "track.roughness=c", "weather.changes=30 1 -5; 300 0"});
    // Further arguments are tracks to lap.
    for (const std::string track : std::span(argv + 1, argv + argc)) {
        const std::string name = "simulate " + std::filesystem::path(track).stem().string();
        benchmark::RegisterBenchmark(name.c_str(), wholeRun, "hot-lap", std::vector{"track=" + track});
    }
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}
