#include "model/analysis/solve.h"

#include "model/schema/diff.h"
#include "model/units/number_text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

using namespace unit;

constexpr int mostTrials = 24;

/// One stint with some answers in place.
struct Trial {
    Trial(const Scenario& scenario, const Parameters& base, const Progress& progress)
        : run(std::make_shared<const Parameters>(compile(scenario, &base))), stint(run) {
        drive(run, progress, [this] {
            stint.follow();
            return !stint.isOver();
        });
    }

    /// Why the stint did not get to its end, if it did not.
    std::string mishap() const {
        switch (run.record().ending) {
        case Ending::OutOfFuel:
            return "the car runs out of fuel after " + span(stint.reach());
        case Ending::Stuck:
            return "the car gets stuck after " + span(stint.reach());
        case Ending::RolledOver:
            return "the car rolls over after " + span(stint.reach());
        default:
            return run.record().divergence;
        }
    }

    std::string span(double reach) const {
        const std::string number = formatNumber(roundToDigits(reach, 3));
        return run.parameters().scenario.usesTrack()
                   ? fmt::format("{} lap{}", number, number == "1" ? "" : "s")
                   : number + " s";
    }

    Run run;
    Stint stint;
};

/// A trial's verdict: how far it is from the goal, where 1 or less will do, and the answers to try next.
struct Verdict {
    double miss = 0.0;
    std::vector<double> next{};
};

/// Tries answers until one will do or they stop changing, and returns the nearest. `judge` fills in the
/// solution's results and remark.
Solution search(const Parameters& base, Scenario scenario, Solution candidate, const Progress& progress,
                const std::function<Verdict(const Trial&, Solution&)>& judge) {
    Solution best;
    double leastMiss = HUGE_VAL;
    for (int trial = 0; trial < mostTrials; ++trial) {
        candidate.applyTo(scenario);
        const Progress overall = [&](double share) { progress(1.0 - std::pow(0.6, trial + share)); };
        const Verdict verdict = judge(Trial(scenario, base, progress ? overall : Progress()), candidate);
        candidate.reached = verdict.miss <= 1.0;
        if (verdict.miss <= leastMiss) {
            leastMiss = verdict.miss;
            best = candidate;
        }
        if (candidate.reached ||
            std::ranges::equal(verdict.next, candidate.answers, {}, {}, &Solution::Entry::value)) {
            break;
        }
        for (std::size_t i = 0; i < verdict.next.size(); ++i) {
            candidate.answers[i].value = verdict.next[i];
        }
    }
    return best;
}

Scenario withoutStops(Scenario scenario) {
    scenario.stop = {.everyLaps = 0, .fuelBelow = {}, .durabilityBelow = 0.0, .order = scenario.stop.order};
    return scenario;
}

double roundTo(double value, double perUnit) {
    return std::round(value * perUnit) / perUnit;
}

constexpr double ruinous = 1e6; // the miss of a trial that did not get to its end

} // namespace

void Solution::applyTo(Scenario& scenario) const {
    for (const Entry& answer : answers) {
        for (const std::string& path : answer.paths) {
            Scenario::table().at(path).set(scenario, answer.value);
        }
    }
}

Solution solvePressure(const Parameters& p, const Progress& progress) {
    constexpr double tolerance = 0.002; // bar
    const Setup& setup = p.scenario.setup;
    const Range allowed = Scenario::table().at("setup.front.cold_bar").range;
    const Solution start{.answers = {{"front_cold_bar",
                                      "Front cold",
                                      roundTo(bar.of(setup.front.coldTarget()), 1e3),
                                      &bar,
                                      {"setup.front.cold_bar"}},
                                     {"rear_cold_bar",
                                      "Rear cold",
                                      roundTo(bar.of(setup.rear.coldTarget()), 1e3),
                                      &bar,
                                      {"setup.rear.cold_bar"}}}};
    std::array<std::optional<std::pair<double, double>>, 2> before; // each axle's last cold and hot
    return search(p, p.scenario, start, progress, [&](const Trial& trial, Solution& solution) {
        Verdict verdict;
        std::string trouble = trial.mishap();
        if (const auto blowout = trial.stint.blowout(); blowout && !blowout->extrapolated) {
            trouble = "a tyre blows after " + trial.span(blowout->value);
        }
        solution.results.clear();
        for (const int axle : {0, 1}) {
            const Tyre::Inflation& wanted = (axle == 0 ? setup.front : setup.rear).tyre.pressure;
            const double cold = solution.answers[axle].value;
            const double hot = bar.of(trial.stint.hotPressure(axle == 0));
            const double error = hot - bar.of(wanted.optimum);
            // The gas law gives the first slope. A softer tyre runs hotter, which the later ones take in.
            const auto last = std::exchange(before[axle], std::pair(cold, hot));
            const double byGasLaw = (hot + bar.of(atmosphere)) / (cold + bar.of(atmosphere));
            const double slope = last && last->first != cold
                                     ? std::clamp((hot - last->second) / (cold - last->first), 0.4, 1.6)
                                     : byGasLaw;
            const double most = std::min(allowed.max, std::floor(1e3 * bar.of(wanted.max)) / 1e3);
            verdict.next.push_back(std::clamp(roundTo(cold - error / slope, 1e3), allowed.min, most));
            verdict.miss = std::max(verdict.miss, std::abs(error) / tolerance);
            solution.results.push_back({axle == 0 ? "front_hot_bar" : "rear_hot_bar",
                                        axle == 0 ? "Front hot" : "Rear hot", roundTo(hot, 1e4), &bar});
            solution.results.push_back({axle == 0 ? "front_optimum_bar" : "rear_optimum_bar",
                                        axle == 0 ? "Front optimum" : "Rear optimum", bar.of(wanted.optimum),
                                        &bar});
        }
        if (!trouble.empty()) {
            solution.remark = "The stint has no end to aim for: " + trouble +
                              ". These pressures come nearest to the optimum by then.";
            verdict.miss += ruinous;
        } else if (verdict.miss > 1.0) {
            solution.remark = fmt::format(
                "No allowed cold pressure puts both axles on the optimum. These come within {:.3f} bar.",
                verdict.miss * tolerance);
        } else {
            solution.remark =
                fmt::format("Both axles are on the optimum after {}.", trial.span(trial.stint.reach()));
        }
        return verdict;
    });
}

namespace {

/// Looks for one compound's wear rate. Wear is nearly in proportion to it; where it is not, the rates that
/// proved too low and too high close in.
class RateSearch {
public:
    explicit RateSearch(Axles axles, const Setup& setup)
        : axles_(axles), start_(std::min(covers(axles, true) ? setup.front.durability : 1.0,
                                         covers(axles, false) ? setup.rear.durability : 1.0)) {}

    Axles axles() const { return axles_; }

    /// Adds its miss and its next rate to the verdict.
    void judge(const Trial& trial, double rate, Verdict& verdict) {
        constexpr double aim = 0.005; // of the durability at the start
        const Scenario& scenario = trial.run.parameters().scenario;
        const bool ended = trial.mishap().empty() && trial.run.record().ending != Ending::Blowout;
        const double whole = ended ? trial.stint.reach() : plannedReach(scenario);
        const auto blowout = trial.stint.blowout(axles_);
        const bool blew = blowout && !blowout->extrapolated;
        const double used = blew ? whole / std::max(blowout->value, 1e-9)
                                 : (1.0 - trial.stint.lowestDurability(axles_) / start_) * whole /
                                       std::max(trial.stint.reach(), 1e-9);
        verdict.miss = std::max(verdict.miss, std::abs(1.0 - aim - used) / (0.9 * aim) + (blew ? 10.0 : 0.0));

        (used > 1.0 - aim ? tooHigh_ : tooLow_) = rate;
        const double most = Tyre::table().at("wear.rate_percent_per_km").range.max;
        double next = used > 1e-9 ? rate * (1.0 - aim) / used : most;
        if (tooHigh_ < 1.0005 * tooLow_) {
            // The other compound has changed since, or the driving jumps here: start again from close by.
            tooLow_ = 0.0;
            tooHigh_ = HUGE_VAL;
        } else if (tooLow_ > 0.0 && tooHigh_ < HUGE_VAL) {
            next = std::clamp(next, std::lerp(tooLow_, tooHigh_, 0.25), std::lerp(tooLow_, tooHigh_, 0.75));
        }
        next = std::abs(1.0 - aim - used) < 0.9 * aim ? rate : next;
        verdict.next.push_back(start_ > 0.0 ? std::min(roundToDigits(next, 5), most) : rate);
    }

private:
    Axles axles_;
    double start_;
    double tooLow_ = 0.0;
    double tooHigh_ = HUGE_VAL;
};

Solution::Entry rateEntry(Axles axles, const Setup& setup) {
    constexpr std::array keys{"front_rate_percent_per_km", "rear_rate_percent_per_km", "rate_percent_per_km"};
    const Tyre& tyre = (axles == Axles::Rear ? setup.rear : setup.front).tyre;
    Solution::Entry entry{keys[static_cast<std::size_t>(axles)], "Wear rate of " + tyre.name,
                          std::max(roundToDigits(percentPerKilometre.of(tyre.wear.rate), 5), 0.01),
                          &percentPerKilometre};
    for (const bool front : {true, false}) {
        if (covers(axles, front)) {
            entry.paths.push_back(
                fmt::format("setup.{}.tyre.wear.rate_percent_per_km", front ? "front" : "rear"));
        }
    }
    return entry;
}

} // namespace

Solution solveLife(const Parameters& p, const Progress& progress, Axles axles) {
    const Setup& setup = p.scenario.setup;
    std::vector<RateSearch> compounds;
    if (identical(setup.front.tyre, setup.rear.tyre)) {
        compounds.emplace_back(axles = Axles::Both, setup);
    } else {
        for (const Axles axle : {Axles::Front, Axles::Rear}) {
            if (covers(axles, axle == Axles::Front)) {
                compounds.emplace_back(axle, setup);
            }
        }
    }
    Solution start;
    for (const RateSearch& compound : compounds) {
        start.answers.push_back(rateEntry(compound.axles(), setup));
    }
    return search(p, withoutStops(p.scenario), start, progress, [&](const Trial& trial, Solution& solution) {
        Verdict verdict;
        for (std::size_t i = 0; i < compounds.size(); ++i) {
            compounds[i].judge(trial, solution.answers[i].value, verdict);
        }
        const double left = trial.stint.lowestDurability(axles);
        solution.results = {{"lowest_durability", "Lowest durability", roundTo(left, 1e5)}};
        const auto life = trial.stint.blowout(axles);
        if (const std::string trouble = trial.mishap(); !trouble.empty()) {
            solution.remark =
                "The run cannot be finished: " + trouble + ". This rate is projected from what was driven.";
            verdict.miss += ruinous;
        } else if (verdict.miss > 1.0) {
            solution.remark = life ? fmt::format("No rate was found at which it lasts just that long. At "
                                                 "this one it lasts about {}.",
                                                 trial.span(life->value))
                                   : "Nothing in this run wears the tyres, at any rate.";
        } else {
            solution.remark = fmt::format("The most worn tyre has {:.1f}% left after {}.", percent.of(left),
                                          trial.span(trial.stint.reach()));
        }
        return verdict;
    });
}

Solution solveFuel(const Parameters& p, const Progress& progress) {
    constexpr double margin = 0.015; // litres
    const double tank = std::floor(100.0 * litre.of(p.tank) + 1e-6) / 100.0;
    const double reserve = litre.of(p.vehicle().tank.sputterBelow);
    const Solution start{.answers = {{"fuel_l", "Fuel", tank, &litre, {"setup.fuel_l"}}}};
    return search(p, withoutStops(p.scenario), start, progress, [&](const Trial& trial, Solution& solution) {
        const PowertrainState& power = trial.run.state().powertrain;
        const double used = litre.of(power.fuelBurnt);
        const double spare = litre.of(power.fuel) - reserve;
        const std::string trouble = trial.mishap();
        const double share = trouble.empty() ? 1.0 : trial.stint.reach() / plannedReach(p.scenario);
        const double needed = used / std::clamp(share, 1e-6, 1.0) + reserve + margin;
        solution.results = {{"fuel_used_l", "Used", roundTo(used, 1e3), &litre},
                            {"fuel_left_l", "Left", roundTo(litre.of(power.fuel), 1e3), &litre}};
        Verdict verdict{std::abs(spare - margin) / margin + (trouble.empty() ? 0.0 : ruinous),
                        {std::min(roundTo(needed, 1e2), tank)}};
        if (verdict.miss <= 1.0) {
            solution.remark =
                fmt::format("It drives {} and keeps the {} L below which the engine sputters.",
                            trial.span(trial.stint.reach()), formatNumber(roundToDigits(reserve, 6)));
        } else if (needed > tank) {
            solution.remark =
                fmt::format("It needs about {:.1f} L, and the tank holds {}. On a full tank {}.", needed,
                            formatAmount(tank, litre), trouble.empty() ? "it finishes, sputtering" : trouble);
        } else {
            solution.remark = trouble.empty() ? fmt::format("This is the nearest found; it leaves {:.2f} L.",
                                                            litre.of(power.fuel))
                                              : "The run cannot be finished: " + trouble + ".";
        }
        return verdict;
    });
}

} // namespace pitbench
