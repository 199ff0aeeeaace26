#include "model/analysis/handling/handling.h"
#include "model/analysis/handling/test_drive.h"
#include "model/analysis/solve/solve.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

struct Tried {
    double value = 0.0;
    double lap = 0.0;
    double frontHot = 0.0;
};

Tried tried(const Settings& base, const std::string& path, double value) {
    const Run run =
        finished(scenarioWith("hot-lap", base + Settings{path + '=' + QString::number(value).toStdString()}));
    const auto& tyres = run.state().tyres;
    return {value, std::ranges::min(run.record().lapTimes),
            bar.of(0.5 * (tyres[0].pressure + tyres[1].pressure))};
}

Tried quickest(const Settings& base, const std::string& path, std::initializer_list<double> values) {
    Tried best{.lap = HUGE_VAL};
    for (const double value : values) {
        const Tried next = tried(base, path, value);
        best = next.lap < best.lap ? next : best;
    }
    return best;
}

/// From the parameters that the CommonRoad vehicle models publish.
Settings bmw320i() {
    return idealTyres() + onBoth("setup.%.tyre.lateral.c=1.3507") + onBoth("setup.%.tyre.lateral.d=1.0489") +
           onBoth("setup.%.tyre.lateral.e=-0.0075") + onBoth("setup.%.tyre.lateral.b=15.472") +
           onBoth("setup.%.tyre.lateral.relaxation_length_m=0.02") +
           onBoth("setup.%.tyre.carcass.air_stiffness=0.5") +
           onBoth("setup.%.tyre.carcass.stiffness_n_per_mm=112") + onBoth("vehicle.%.roll_centre_mm=0") +
           onBoth("vehicle.%.fast_bump=1") + onBoth("vehicle.%.fast_rebound=1") +
           Settings{"setup.fuel_l=1",
                    "vehicle.body.mass_kg=1092.5",
                    "vehicle.body.front_weight=0.5517",
                    "vehicle.body.wheelbase_m=2.5789",
                    "vehicle.body.centre_height_m=0.5749",
                    "vehicle.body.roll_inertia_kgm2=207.3",
                    "vehicle.body.pitch_inertia_kgm2=1566",
                    "vehicle.body.yaw_inertia_kgm2=1792",
                    "vehicle.front.track_m=1.3868",
                    "vehicle.rear.track_m=1.364",
                    "vehicle.front.spring_n_per_mm=24.45",
                    "vehicle.rear.spring_n_per_mm=19.64",
                    "vehicle.front.anti_roll_n_per_mm=3.595",
                    "vehicle.rear.anti_roll_n_per_mm=1.421",
                    "vehicle.front.bump_ns_per_m=1786",
                    "vehicle.front.rebound_ns_per_m=1786",
                    "vehicle.rear.bump_ns_per_m=1649",
                    "vehicle.rear.rebound_ns_per_m=1649",
                    "vehicle.rear.differential.type=open"};
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    void camberAndPressureHaveBestValuesOnEveryCircuit() {
        for (const std::string track : {"fellside", "crossover", "proving-ground"}) {
            const Settings base{"track=" + track, "warm_tyres=true", "laps=4"};
            const Tried camber =
                quickest(base, "vehicle.front.camber_deg", {-7, -5.5, -4, -3, -2, -1, -0.5, 0});
            CHECK_NEAR(camber.value, -3.0, 2.0);
            CHECK_BELOW(1.005 * camber.lap, tried(base, "vehicle.front.camber_deg", -10).lap);
            const Tried pressure =
                quickest(base, "setup.front.cold_bar", {1.5, 1.8, 2.0, 2.2, 2.4, 2.6, 2.8, 3.1});
            CHECK_NEAR(pressure.frontHot, 2.6, 0.35);
            for (const double cold : {1.3, 3.3}) {
                CHECK_BELOW(1.005 * pressure.lap, tried(base, "setup.front.cold_bar", cold).lap);
            }
        }
    }

    void theBestWingIsSmallerOnAFastCircuit() {
        const auto bestWing = [](const Track& track) {
            Tried best{.lap = HUGE_VAL};
            for (const double area : {0.0, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 5.0}) {
                Scenario scenario = scenarioWith("hot-lap", {"vehicle=gt", "laps=2"});
                scenario.track = track;
                scenario.vehicle.front.downforceArea = scenario.vehicle.rear.downforceArea =
                    squareMetre(area);
                const double lap = std::ranges::min(finished(scenario).record().lapTimes);
                best = lap < best.lap ? Tried{area, lap} : best;
            }
            return best.value;
        };
        const double slow = bestWing(load<Track>("fellside"));
        const Track fast =
            trackAlong([](double t) { return Vec2{1300 * std::cos(t), 300 * std::sin(t)}; }, 6);
        CHECK_BELOW(bestWing(fast), slow);
        CHECK_BELOW(slow, 5.0);
    }

    /// The single-track formulas have no load transfer, so the car is made low.
    void theHandlingSheetAgreesWithTheory() {
        const Handling sheet = testHandling(*compiled(
            "hot-lap",
            idealTyres() + onBoth("setup.%.tyre.rolling.resistance=0") +
                onBoth("vehicle.%.roll_centre_mm=0") + onBoth("setup.%.tyre.carcass.air_stiffness=0.5") +
                onBoth("setup.%.tyre.carcass.stiffness_n_per_mm=200") +
                Settings{"setup.front.tyre.lateral.b=9", "vehicle.rear.differential.type=open",
                         "vehicle.tank.behind_front_axle_m=1.09725", "vehicle.body.centre_height_m=0.1"}));
        const double mass = 1217.6 + 40 * 0.745;
        const double tyre = 200e3 + 0.5 * 2.6e5 * std::sqrt(0.205 * 0.6163);
        const auto inSeries = [&](double rate) { return rate * tyre / (rate + tyre); };
        const double rollStiffness =
            0.5 * (inSeries(28e3 + 2 * 20e3) * squared(1.495) + inSeries(26e3 + 2 * 15e3) * squared(1.505));
        CHECK_WITHIN_PERCENT(sheet.roll.value_or(0.0), mass * 0.1 / rollStiffness, 3);
        CHECK_WITHIN_PERCENT(sheet.frontRide.value_or(0.0),
                             std::sqrt(inSeries(28e3) / (0.5 * 0.525 * mass - 32)) / (2 * std::numbers::pi),
                             1);
        // The slope between 0.1 and 0.4 g of the slip angles that the two curves need.
        const auto slipFor = [](double b, double lateral) {
            const double target = std::tan(std::asin(lateral / 1.15) / 1.35);
            double x = target;
            for (int pass = 0; pass < 20; ++pass) {
                x = target - 0.5 * (x - std::atan(x));
            }
            return x / b;
        };
        const auto extra = [&](double lateral) { return slipFor(9, lateral) - slipFor(13, lateral); };
        CHECK_WITHIN_PERCENT(sheet.understeer.value_or(0.0) * gravity.value(),
                             (extra(0.4) - extra(0.1)) / 0.3, 3);
        CHECK_WITHIN_PERCENT(g.fromSi(sheet.skidpad.value_or(0.0)), 1.15, 5);
    }

    void gearingAndAnEmptyTankDoNotDisturbTheHandlingTests() {
        const Handling stock = testHandling(*compiled("hot-lap", {"setup.fuel_l=1"}));
        for (const char* setting :
             {"vehicle.gearbox.final_drive=3.2", "vehicle.gearbox.shift_time_s=0.8", "setup.fuel_l=0"}) {
            const Handling other = testHandling(*compiled("hot-lap", {"setup.fuel_l=1", setting}));
            CHECK_NEAR(other.yawOvershoot.value_or(1.0), stock.yawOvershoot.value_or(0.0), 0.003);
            CHECK_NEAR(other.yawResponse.value_or(1.0), stock.yawResponse.value_or(0.0), 0.003);
            CHECK_WITHIN_PERCENT(other.skidpad.value_or(0.0), stock.skidpad.value_or(1.0), 1);
        }
    }

    void aPublishedSaloonAnswersAStepAsItsMultiBodyModelDoes() {
        const auto p = compiled("idle", bmw320i() + Settings{"warm_tyres=true"});
        TestDrive car(*p, 80 / 3.6);
        while (car.s.time < 5.0) {
            QVERIFY(car.cruise(std::clamp(10.0 * (car.s.time - 2.0), 0.0, 1.0) / 38.0, 80 / 3.6));
        }
        const Handling sheet = testHandling(*p);
        qInfo("%.3g°/s, %.3g s, %.3g°/g", degree.fromSi(car.s.body.yawRate), sheet.yawResponse.value_or(0.0),
              degreePerG.fromSi(sheet.roll.value_or(0.0)));
        CHECK_WITHIN_PERCENT(degree.fromSi(car.s.body.yawRate), 8.77, 6);
        CHECK_NEAR(sheet.yawResponse.value_or(0.0), 0.27, 0.05);
        CHECK_WITHIN_PERCENT(degreePerG.fromSi(sheet.roll.value_or(0.0)), 8.9, 15);
    }

    void theSolvedCambersGiveTheChosenSpread() {
        const auto p = compiled("hot-lap");
        const Solution solution = solveCamber(*p, kelvinSpan(9));
        QVERIFY2(solution.reached, solution.remark.c_str());
        Scenario scenario = p->scenario;
        solution.applyTo(scenario);
        double total = 0.0;
        int count = 0;
        finished(scenario, [&](const State& s) {
            for (int wheel = 0; wheel < 2 && s.lap.lapsDone == 2; ++wheel, ++count) {
                total += (s.tyres[wheel].temperature.zones[0] - s.tyres[wheel].temperature.zones[2]).value();
            }
        });
        CHECK_NEAR(total / count, 9.0, 0.15);
    }
};

TEST_CLASS(TuningTest)
#include "tuning_test.moc"
