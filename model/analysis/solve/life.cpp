#include "model/analysis/solve/search.h"
#include "model/schema/diff.h"
#include "model/units/number_text.h"

#include <fmt/core.h>

namespace pitbench {

using namespace unit;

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

} // namespace pitbench
