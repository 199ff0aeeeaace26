#include "model/formats/csv_reader.h"
#include "model/formats/files.h"
#include "model/formats/trace_csv.h"
#include "model/schema/diff.h"
#include "tests/support/checks.h"
#include "tests/support/dyno.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

double milesPerGallon(const std::string& car, const std::string& cycle) {
    Scenario scenario = scenarioWith("hot-lap", {"vehicle=" + car});
    useSpeedTrace(scenario, readFile(sample("cycles/" + cycle + ".csv")), cycle);
    const State s = finished(scenario).state();
    return s.body.odometer / 1609.344 / gallon.of(s.powertrain.fuelBurnt);
}

} // namespace

class FuelUseTest : public QObject {
    Q_OBJECT

private slots:
    void economyAgreesWithTheEpa() {
        REQUIRE_SAMPLES();
        for (const auto& [car, epaCity, epaHighway] :
             {std::tuple("roadster", 34.0, 48.6), {"muscle", 18.6, 32.2}}) {
            const double city = milesPerGallon(car, "udds");
            const double highway = milesPerGallon(car, "hwfet");
            qInfo("%s: city %.1f mpg (%+.1f%%), highway %.1f mpg (%+.1f%%)", car, city,
                  100 * (city / epaCity - 1), highway, 100 * (highway / epaHighway - 1));
            QVERIFY(city > 0.95 * epaCity && city < 1.15 * epaCity);
            CHECK_WITHIN_PERCENT(highway, epaHighway, 12);
        }
    }

    void theTwoCarsShareOneSetOfEngineConstants() {
        const auto roadster = load<Vehicle>("roadster");
        const auto muscle = load<Vehicle>("muscle");
        for (const Difference& difference : diff(roadster.engine, muscle.engine)) {
            for (const char* shared : {"losses.", "fuel.", "mixture."}) {
                QVERIFY2(!difference.field->path.starts_with(shared), difference.field->path.c_str());
            }
        }
        QVERIFY(roadster.gearbox.cruiseSpeed == muscle.gearbox.cruiseSpeed &&
                roadster.gearbox.efficiency == muscle.gearbox.efficiency);
    }

    void bsfcAgreesWithAMeasuredMap() {
        REQUIRE_SAMPLES();
        const auto wanted = [](const char* word) {
            return WantedColumn{word, {word}, &none, &none, {-1e6, 1e6}};
        };
        const std::string path = sample("engine/mazda_2.0_bsfc.csv");
        const auto engine = load<Engine>("four-atmo");
        double total = 0.0;
        int points = 0;
        for (const auto& row :
             readCsv(readFile(path), path, {wanted("rpm"), wanted("nm"), wanted("bsfc")}).rows) {
            if (row[1] > 30.0) {
                total += squared(gramPerKilowattHour.of(atTorque(engine, rpm(row[0]), newtonMetre(row[1]))
                                                            .bsfc()
                                                            .value_or(SpecificConsumption{})) /
                                     row[2] -
                                 1.0);
                ++points;
            }
        }
        qInfo("BSFC: %.1f%% RMS over %d points", 100 * std::sqrt(total / points), points);
        CHECK_BELOW(std::sqrt(total / points), 0.08);
    }
};

TEST_CLASS(FuelUseTest)
#include "fuel_use_test.moc"
