#include "model/analysis/auto_tune.h"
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

/// One rule for every row of the EPA's list: the roadster's engine scaled to the car's size and power, with
/// its peak at 6,000 rpm and the automatic tune; gears in the usual steps; and the listed mass and road load.
Scenario fromEpaRow(const QStringList& cells) {
    const auto cell = [&](int index) { return cells[index].toDouble(); };
    Scenario scenario = scenarioWith("hot-lap");
    Vehicle& car = scenario.vehicle;
    Engine& engine = car.engine;
    constexpr double slower = 6.0 / 7.0;
    const double stronger = cell(2) / 181.0 / slower;
    for (TorquePoint& point : engine.torqueCurve) {
        point = {slower * point.speed, stronger * point.torque};
    }
    engine.limiter *= slower;
    engine.displacement = litre(cell(1));
    engine.inertia = kilogramSquareMetre(0.05 + 0.04 * cell(1));
    engine.ecu = defaultMap(engine);

    const int gears = cells[3].toInt();
    const double top = rpm.toSi(cell(5)) * 0.304 / milePerHour.toSi(1) / car.gearbox.finalDrive;
    const double first = 14.0 / car.gearbox.finalDrive;
    car.gearbox.gears.clear();
    for (int below = gears - 1; below >= 0; --below) {
        car.gearbox.gears.push_back({top * std::pow(first / top, std::pow(below / (gears - 1.0), 1.25))});
    }
    car.gearbox.clutch *= stronger;

    car.body.mass = pound(cell(4)) - scenario.setup.fuel * fuelDensity;
    car.body.dragArea = squareMetre(poundForce.toSi(cell(8)) / squared(milePerHour.toSi(1)) / (0.5 * 1.204));
    for (Fitment* axle : {&scenario.setup.front, &scenario.setup.rear}) {
        axle->tyre.rolling.resistance = cell(6) / cell(4);
        axle->tyre.rolling.doublingSpeed = milePerHour(cell(6) / cell(7));
    }
    return scenario;
}

double milesPerGallon(Scenario scenario, const std::string& cycle) {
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
            const Scenario scenario = scenarioWith("hot-lap", {std::string("vehicle=") + car});
            const double city = milesPerGallon(scenario, "udds");
            const double highway = milesPerGallon(scenario, "hwfet");
            qInfo("%s: city %.1f mpg (%+.1f%%), highway %.1f mpg (%+.1f%%)", car, city,
                  100 * (city / epaCity - 1), highway, 100 * (highway / epaHighway - 1));
            CHECK_BELOW(0.95 * epaCity, city);
            CHECK_WITHIN_PERCENT(city, epaCity, 9);
            CHECK_WITHIN_PERCENT(highway, epaHighway, 9);
        }
    }

    void carsBuiltFromTheirEpaRowsAloneComeWithinTenPercent() {
        REQUIRE_SAMPLES();
        const QStringList rows =
            QString(readFile(sample("engine/epa_manual_cars.csv")).c_str()).trimmed().split('\n').mid(1);
        QCOMPARE(rows.size(), 29);
        for (const auto& [cycle, column] : {std::pair("udds", 9), {"hwfet", 10}}) {
            double errors = 0.0;
            double squares = 0.0;
            for (const QString& row : rows) {
                const QStringList cells = row.trimmed().split(',');
                const double error =
                    milesPerGallon(fromEpaRow(cells), cycle) / cells[column].toDouble() - 1.0;
                errors += error;
                squares += error * error;
            }
            qInfo("%s: %.1f%% RMS, %+.1f%% on average", cycle, 100 * std::sqrt(squares / 29),
                  100 * errors / 29);
            CHECK_BELOW(std::sqrt(squares / 29), 0.1);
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
