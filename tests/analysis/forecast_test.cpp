#include "model/analysis/forecast.h"
#include "model/analysis/solve/solve.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

Estimate of(const Forecast::Maybe& figure) {
    return figure.value_or(Estimate{NAN});
}

double axleBar(const Run& run, int left) {
    return bar.of(0.5 * (run.state().tyres[left].pressure + run.state().tyres[left + 1].pressure));
}

double lowest(const Run& run, int from = 0, int to = wheelCount) {
    return std::ranges::min(std::span(run.state().tyres).subspan(from, to - from), {}, &TyreState::durability)
        .durability();
}

Run withAnswer(const Parameters& p, const Solution& solution) {
    Scenario scenario = p.scenario;
    solution.applyTo(scenario);
    return finished(scenario);
}

/// In laps, when `happened` first holds.
double lapsUntil(const Scenario& scenario, const std::function<bool(const State&)>& happened) {
    const double length = compile(scenario).course->length();
    double laps = HUGE_VAL;
    finished(scenario, [&](const State& s) {
        laps = happened(s) ? std::min(laps, s.lap.lapsDone + s.lap.progress / length) : laps;
    });
    return laps;
}

} // namespace

class ForecastTest : public QObject {
    Q_OBJECT

private slots:
    void theForecastEqualsSimulate() {
        const auto p = compiled("hot-lap", {"vehicle=gt", "setup.rear.tyre=sport"});
        double peak = 0.0;
        const Run run = finished(p->scenario, [&](const State& s) {
            for (const TyreState& tyre : s.tyres) {
                peak = std::max(peak, tyre.temperature.surface().value());
            }
        });
        std::vector<Forecast> early;
        const Forecast whole = forecast(p, {}, [&](const Forecast& first) { early.push_back(first); });
        QCOMPARE(early.size(), 1);
        QCOMPARE(of(early[0].lapTime).value, run.record().lapTimes[0]);
        QCOMPARE(of(whole.lapTime).value, std::ranges::min(run.record().lapTimes));
        QCOMPARE(bar.fromSi(of(whole.frontHot).value), axleBar(run, 0));
        QCOMPARE(bar.fromSi(of(whole.rearHot).value), axleBar(run, 2));
        QCOMPARE(of(whole.peakTemperature).value, peak);
        QCOMPARE(3.0 * of(whole.fuel).value, run.state().powertrain.fuelBurnt.value());
        QVERIFY(of(whole.blowout).extrapolated && of(whole.range).extrapolated &&
                !of(whole.lapTime).extrapolated);
    }

    void projectionsComeTrueAndAreThenMeasured() {
        const Settings quick{"rates.wear=15", "setup.fuel_l=10"};
        const Forecast projected = forecast(compiled("hot-lap", quick));
        const auto longer = compiled("hot-lap", quick + Settings{"laps=30"});
        const Forecast measured = forecast(longer);
        const double fade = lapsUntil(longer->scenario, [](const State& s) {
            return std::ranges::any_of(s.tyres, [](const TyreState& t) { return t.durability() <= 0.3; });
        });
        QCOMPARE(of(measured.fade).value, fade);
        QCOMPARE(of(measured.blowout).value, lapsUntil(longer->scenario, [](const State& s) {
                     return std::ranges::any_of(s.tyres, &TyreState::blown);
                 }));
        QVERIFY(!of(measured.fade).extrapolated && !of(measured.blowout).extrapolated);
        CHECK_WITHIN_PERCENT(of(projected.fade).value, fade, 5);
        CHECK_WITHIN_PERCENT(of(projected.blowout).value, of(measured.blowout).value, 15);

        const Forecast dry = forecast(compiled("hot-lap", {"setup.fuel_l=5", "laps=30"}));
        QVERIFY(dry.ending == Ending::OutOfFuel && !of(dry.range).extrapolated);
        CHECK_WITHIN_PERCENT(of(forecast(compiled("hot-lap", {"setup.fuel_l=5"})).range).value,
                             of(dry.range).value, 10);
    }

    void aStopEndsTheStintAndAParkedCarHasNoLife() {
        const Forecast stopping = forecast(compiled("pit-stop"));
        CHECK_NEAR(bar.fromSi(of(stopping.frontHot).value), 2.55,
                   0.15); // street's, not the semi-slicks' that follow
        const Forecast parked = forecast(compiled("idle", {"duration_s=90"}));
        QVERIFY(!parked.lapTime && !parked.blowout && !parked.range && of(parked.fuel).value > 0.0);
    }

    void solvedPressuresEndOnTheOptimum() {
        for (const Settings& settings : {Settings{}, Settings{"vehicle=gt", "setup.front.tyre=slick",
                                                              "setup.rear.tyre=sport", "weather.air_c=35"}}) {
            const auto p = compiled("hot-lap", settings);
            const Solution solution = solvePressure(*p);
            QVERIFY(solution.reached);
            const Run run = withAnswer(*p, solution);
            CHECK_NEAR(axleBar(run, 0), bar.of(p->fitment(0).tyre.pressure.optimum), 0.002);
            CHECK_NEAR(axleBar(run, 2), bar.of(p->fitment(2).tyre.pressure.optimum), 0.002);
        }
    }

    void aSolvedCompoundLastsItsLapsAndNoMore() {
        const auto p = compiled("hot-lap", {"laps=4"});
        const Solution solution = solveLife(*p);
        QVERIFY(solution.reached && solution.answers.size() == 1);
        CHECK_NEAR(lowest(withAnswer(*p, solution)), 0.005, 0.0046);
        CHECK_NEAR(lapsUntil(
                       [&] {
                           Scenario longer = compiled("hot-lap", {"laps=5"})->scenario;
                           solution.applyTo(longer);
                           return longer;
                       }(),
                       [](const State& s) { return std::ranges::any_of(s.tyres, &TyreState::blown); }),
                   4.15, 0.15);

        const auto mixed = compiled("hot-lap", {"laps=4", "setup.rear.tyre=sport"});
        const Run both = withAnswer(*mixed, solveLife(*mixed));
        CHECK_NEAR(lowest(both, 0, 2), 0.005, 0.0046);
        CHECK_NEAR(lowest(both, 2, 4), 0.005, 0.0046);
        CHECK_BELOW(0.9, lowest(withAnswer(*mixed, solveLife(*mixed, {}, Axles::Rear)), 0, 2));
    }

    void solvedFuelFinishesWithoutASputter() {
        const auto p = compiled("hot-lap", {"laps=5", "vehicle=muscle"});
        const Solution solution = solveFuel(*p);
        const Run run = withAnswer(*p, solution);
        QVERIFY(solution.reached && run.record().ending == Ending::Finished && run.record().events.empty());
        CHECK_NEAR(litre.of(run.state().powertrain.fuel - p->vehicle().tank.sputterBelow), 0.015, 0.015);
    }

    void anUnreachableGoalSaysSoWithTheNearestResult() {
        const Solution thirsty = solveFuel(*compiled("hot-lap", {"rates.fuel=40"}));
        QVERIFY(!thirsty.reached);
        QCOMPARE(thirsty.answers[0].value, 45.0);
        CHECK_CONTAINS(thirsty.remark.c_str(), "runs out of fuel after 1.");

        const Solution hardy = solveLife(*compiled("hot-lap", {"laps=1", "rates.wear=0.01"}));
        QVERIFY(!hardy.reached);
        QCOMPARE(hardy.answers[0].value, 500.0);

        const Solution soft = solvePressure(
            *compiled("hot-lap", onBoth("setup.%.tyre.pressure.optimum_bar=0.3") + Settings{"laps=1"}));
        QVERIFY(!soft.reached);
        QCOMPARE(soft.answers[0].value, 0.3);
    }
};

TEST_CLASS(ForecastTest)
#include "forecast_test.moc"
