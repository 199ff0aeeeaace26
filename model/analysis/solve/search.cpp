#include "model/analysis/solve/search.h"

#include "model/units/number_text.h"

#include <fmt/core.h>

namespace pitbench {

void Solution::applyTo(Scenario& scenario) const {
    for (const Entry& answer : answers) {
        for (const std::string& path : answer.paths) {
            Scenario::table().at(path).set(scenario, answer.value);
        }
    }
}

Trial::Trial(const Scenario& scenario, const Parameters& base, const Progress& progress)
    : run(std::make_shared<const Parameters>(compile(scenario, &base))), stint(run) {
    std::int64_t ticks = 0;
    drive(run, progress, [&] {
        stint.follow();
        if (ticks++ % stride_ == 0 && !stint.isOver()) {
            sample();
        }
        return !stint.isOver();
    });
}

/// A long run keeps every other sample, and takes them half as often from then on.
void Trial::sample() {
    constexpr std::size_t mostSamples = 600;
    course.push_back({stint.reach(),
                      {stint.hotPressure(true), stint.hotPressure(false)},
                      {stint.lowestDurability(Axles::Front), stint.lowestDurability(Axles::Rear)},
                      run.state().powertrain.fuel,
                      {stint.spread(true), stint.spread(false)}});
    if (course.size() > mostSamples) {
        for (std::size_t i = 0; 2 * i < course.size(); ++i) {
            course[i] = course[2 * i];
        }
        course.resize(mostSamples / 2 + 1);
        stride_ *= 2;
    }
}

std::string Trial::mishap() const {
    switch (run.record().ending) {
    case Ending::OutOfFuel:
        return "the car runs out of fuel after " + span(stint.reach());
    case Ending::Stuck:
        return "the car gets stuck after " + span(stint.reach());
    case Ending::RimFailed:
        return "the car loses a rim after " + span(stint.reach());
    case Ending::RolledOver:
        return "the car rolls over after " + span(stint.reach());
    default:
        return run.record().divergence;
    }
}

std::string Trial::trouble() const {
    const auto blowout = stint.blowout();
    return blowout && !blowout->extrapolated ? "a tyre blows after " + span(blowout->value) : mishap();
}

std::string Trial::span(double reach) const {
    const std::string number = formatNumber(roundToDigits(reach, 3));
    return run.parameters().scenario.usesTrack() ? fmt::format("{} lap{}", number, number == "1" ? "" : "s")
                                                 : number + " s";
}

Solution search(const Parameters& base, Scenario scenario, Solution candidate, const Progress& progress,
                const std::function<Verdict(const Trial&, Solution&)>& judge) {
    constexpr int mostTrials = 24;
    Solution best;
    double leastMiss = HUGE_VAL;
    for (int trial = 0; trial < mostTrials; ++trial) {
        candidate.applyTo(scenario);
        const Progress overall = [&](double share) { progress(1.0 - std::pow(0.6, trial + share)); };
        const Trial driven(scenario, base, progress ? overall : Progress());
        const Verdict verdict = judge(driven, candidate);
        candidate.course = driven.course;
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
    static_cast<StopRule&>(scenario.stop) = {};
    return scenario;
}

double roundTo(double value, double perUnit) {
    return std::round(value * perUnit) / perUnit;
}

} // namespace pitbench
