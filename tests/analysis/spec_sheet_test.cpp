#include "model/analysis/engine_rig.h"
#include "model/analysis/forecast.h"
#include "model/analysis/spec_sheet.h"
#include "model/schema/estimates.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

#include <random>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

Vehicle carWith(const Settings& settings) {
    SpecSheet sheet;
    applySettings(sheet, settings);
    return carFrom(sheet);
}

Forecast forecastOf(const Scenario& scenario) {
    return forecast(std::make_shared<const Parameters>(compile(scenario)));
}

} // namespace

class SpecSheetTest : public QObject {
    Q_OBJECT

private slots:
    void anySheetGivesItsOwnFiguresOrIsRefusedForThem() {
        std::mt19937 random(1);
        int made = 0;
        for (int trial = 0; trial < 150; ++trial) {
            SpecSheet sheet;
            sheet.tyreSize = std::array{"135/80R12", "225/45R17", "335/30R21", "285/70R17"}[random() % 4];
            for (const Field& field : SpecSheet::table().fields) {
                if (field.isNumeric()) {
                    field.set(sheet, field.range.min * std::pow(field.range.max / field.range.min,
                                                                (random() % 11) / 10.001));
                } else if (!field.choices.empty()) {
                    field.set(sheet, field.choices[random() % field.choices.size()]);
                }
            }
            if (validate(sheet).empty()) {
                const Vehicle car = carFrom(sheet);
                QVERIFY(car.body.mass == sheet.mass && car.body.wheelbase == sheet.wheelbase);
                CHECK_WITHIN_PERCENT(ratedOutput(car.engine).power.value(), sheet.power.value(), 1.0);
                CHECK_WITHIN_PERCENT(ratedOutput(car.engine).torque.value(), sheet.torque.value(), 1.0);
                ++made;
            }
        }
        QVERIFY(made > 40);
    }

    void allButWhatWasGivenIsMarkedAsAnEstimate() {
        const Vehicle car = carWith({});
        QStringList unmarked;
        for (const Field& field : Vehicle::table().fields) {
            if (field.isNumeric() && !isEstimate(car, field)) {
                unmarked << std::string(field.key()).c_str();
            }
        }
        unmarked.removeDuplicates();
        QCOMPARE(unmarked.join(' '), "mass_kg wheelbase_m width_mm aspect_percent rim_in");
    }

    void everyCategoryLapsCleanlyAndStopsInAUsualDistance() {
        for (const Settings& sheet : std::vector<Settings>{
                 {"category=hatchback", "drive=front", "mass_kg=1050", "wheelbase_m=2.45", "power_kw=55",
                  "torque_nm=95", "tyre_size=175/65R14"},
                 {"category=saloon", "mass_kg=1650", "wheelbase_m=2.85", "power_kw=140", "torque_nm=400",
                  "tyre_size=225/50R17"},
                 {"category=sports"},
                 {"category=supercar", "drive=all", "mass_kg=1600", "power_kw=470", "torque_nm=600",
                  "tyre_size=305/30R20"},
                 {"category=muscle", "mass_kg=1850", "wheelbase_m=2.95", "power_kw=360", "torque_nm=640",
                  "tyre_size=275/40R20"},
                 {"category=suv", "drive=all", "mass_kg=2300", "wheelbase_m=2.95", "power_kw=220",
                  "torque_nm=450", "tyre_size=255/55R19"},
                 {"category=race", "mass_kg=1300", "power_kw=400", "torque_nm=520", "tyre_size=305/35R18"}}) {
            Scenario laps = scenarioWith("hot-lap", {"laps=2"});
            Scenario stop = scenarioWith("brake-test");
            laps.vehicle = stop.vehicle = carWith(sheet);
            const Run run = finished(laps);
            QVERIFY2(run.record().ending == Ending::Finished && run.state().lap.offTrackTime == 0.0,
                     sheet.front().c_str());
            // From 100 km/h at 0.9 to 1.2 g on a tyre of the reference width. Downforce averages half of what
            // it starts at.
            const Vehicle& car = stop.vehicle;
            const double downforce = 0.5 * 0.6 * (car.front.downforceArea + car.rear.downforceArea).value() *
                                     std::pow(100.0 / 3.6, 2);
            const double widthGain =
                1.0 / (1.0 + 0.12 * (225.0 / unit::millimetre.of(car.front.size.width) - 1.0));
            CHECK_NEAR(finished(stop).state().body.odometer * widthGain *
                           (1.0 + downforce / (car.body.mass * gravity).value()),
                       38.0, 6.0);
        }
    }

    void theForecastGivesTheFiguresThatSuitTheRun() {
        const auto value = [](const Forecast::Maybe& figure) { return figure.value_or(Estimate()).value; };
        QCOMPARE(forecastOf(scenarioWith("hot-lap", {"laps=1"})).purpose, Forecast::Purpose::Circuit);
        // On a circle of 50 m the acceleration is 4π²r / T².
        const Forecast skidpad = forecastOf(scenarioWith("skidpad"));
        QCOMPARE(skidpad.purpose, Forecast::Purpose::Skidpad);
        CHECK_WITHIN_PERCENT(value(skidpad.lateral),
                             50.0 * std::pow(2.0 * std::numbers::pi / value(skidpad.lapTime), 2), 2.0);
        const Forecast stop = forecastOf(scenarioWith("brake-test"));
        QCOMPARE(stop.purpose, Forecast::Purpose::Brake);
        CHECK_WITHIN_PERCENT(value(stop.deceleration), 100.0 / 3.6 / value(stop.duration), 5.0);
    }
};

TEST_CLASS(SpecSheetTest)
#include "spec_sheet_test.moc"
