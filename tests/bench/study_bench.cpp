#include "model/analysis/forecast.h"
#include "model/analysis/handling/handling.h"
#include "model/analysis/solve/solve.h"
#include "model/formats/preset_loader.h"
#include "model/formats/sweep_text.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <chrono>

using namespace pitbench;

namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

double seconds(const std::function<void()>& work) {
    const auto start = Clock::now();
    work();
    return secondsSince(start);
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024.0;
}

std::shared_ptr<const Parameters> lapping(int laps) {
    auto scenario = load<Scenario>("hot-lap");
    scenario.laps = laps;
    return std::make_shared<const Parameters>(compile(scenario));
}

double sweepSeconds(const char* pressures, int threads) {
    const Sweep sweep(lapping(1), {readSweepAxis("setup.front.cold_bar", pressures),
                                   readSweepAxis("setup.rear.tyre.lateral.d", "1:1.3:25")});
    return seconds([&] { sweep.run([&](const SweepRow& row) { sweepCsvRow(sweep, row); }, threads, {}); });
}

} // namespace

/// Wall-clock times of the forecast, the solvers and sweeps, on the bundled circuit with its 89 s first lap.
int main() {
    const auto tenMinutes = lapping(8);
    const auto start = Clock::now();
    forecast(tenMinutes, {}, [&](const Forecast&) {
        fmt::print("forecast, first lap: {:.0f} ms\n", 1e3 * secondsSince(start));
    });
    fmt::print("forecast, eight laps: {:.0f} ms\n", 1e3 * secondsSince(start));
    fmt::print("solve pressure, eight laps: {:.2f} s\n", seconds([&] { solvePressure(*tenMinutes); }));
    fmt::print("solve camber, eight laps: {:.2f} s\n",
               seconds([&] { solveCamber(*tenMinutes, usualSpread); }));
    fmt::print("handling tests: {:.0f} ms\n", 1e3 * seconds([&] { testHandling(*tenMinutes); }));
    fmt::print("solve life, eight laps: {:.2f} s\n", seconds([&] { solveLife(*tenMinutes); }));
    fmt::print("solve fuel, eight laps: {:.2f} s\n", seconds([&] { solveFuel(*tenMinutes); }));

    sweepSeconds("2:2.6:4", 0);
    const double afterFew = peakMegabytes();
    const double together = sweepSeconds("2:2.6:40", 0);
    fmt::print("sweep of 1,000 laps: {:.1f} s; peak memory {:.1f} MB, and {:.1f} MB after 100\n", together,
               peakMegabytes(), afterFew);
    const double alone = sweepSeconds("2:2.6:40", 1);
    fmt::print("on one thread: {:.1f} s, which is {:.2f} times as long\n", alone, alone / together);
}
