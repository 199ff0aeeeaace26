#include "model/formats/json_writer.h"
#include "model/formats/run_summary.h"
#include "model/formats/saved_car.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "tests/support/test_car.h"

#include <QRegularExpression>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

void advance(Run& run, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        run.advance();
    }
}

Run started(const std::string& name, const Settings& settings) {
    return Run(std::make_shared<const Parameters>(compile(scenarioWith(name, settings))));
}

} // namespace

class SavedCarTest : public QObject {
    Q_OBJECT

private slots:
    void aRunContinuesBitForBitFromAnyMoment() {
        const Scratch folder;
        const Settings eventful{"vehicle=coupe",       "track=proving-ground", "laps=9",
                                "stop.every_laps=3",   "setup.fuel_l=0.9",     "setup.rear.durability=0.001",
                                "stop.order=endurance"};
        for (Run run :
             {started("pit-stop", eventful), started("drift", {"duration_s=200"}), started("commute", {})}) {
            for (int save = 0; save < 40; ++save) {
                saveCar(run, folder.path("car.yaml"));
                Run loaded = loadCar(folder.path("car.yaml"));
                QVERIFY(readings(loaded.state()) == readings(run.state()));
                advance(run, 377);
                advance(loaded, 377);
                QVERIFY(readings(loaded.state()) == readings(run.state()));
                QCOMPARE(toJson(summaryTree(loaded)), toJson(summaryTree(run)));
            }
        }
    }

    void aBlowoutTheWalletAndTheOdometerAreRemembered() {
        const Scratch folder;
        Run run = atStation({"setup.front.durability=1e-7"});
        run.fitTyres(Axles::Rear, load<Tyre>("sport"));
        saveCar(run, folder.path("car.yaml"));
        Run loaded = loadCar(folder.path("car.yaml"));
        const State& s = loaded.state();
        QVERIFY(s.tyres[0].blown && s.tyres[0].pressure == Pressure{} &&
                s.tyres[0].rim == run.state().tyres[0].rim && !s.tyres[2].blown);
        QVERIFY(s.service.wallet.cents == 472000 && s.body.odometer > 100.0 &&
                loaded.parameters().fitment(2).tyre.name == "sport");
        advance(loaded, 1000);
        QCOMPARE(std::ranges::count(loaded.record().events, Event::Kind::Blowout, &Event::kind),
                 2); // not again
    }

    void aDamagedFileIsRefused() {
        const Scratch folder;
        saveCar(finished(scenarioWith("brake-test")), folder.path("car.yaml"));
        const QString good = readFile(folder.path("car.yaml")).c_str();
        const auto with = [&](const QString& key, const QString& value) {
            QString text = good;
            const auto match = QRegularExpression("\\b" + key + ": .*").match(text);
            text.replace(match.capturedStart(), match.capturedLength(),
                         value.isEmpty() ? "" : key + ": " + value);
            return refusal([&] { loadCar(folder.write("bad.yaml", text.toStdString())); });
        };
        CHECK_CONTAINS(with("version", "2"), "bad.yaml:2:10: version 2 is from a newer Pitbench");
        CHECK_CONTAINS(with("steps", "many"), "bad.yaml:5:10: expected a whole number, found 'many'");
        CHECK_CONTAINS(with("sparks", ""), "the key 'sparks' is missing");
        CHECK_CONTAINS(with("wallet_cents", "-1"), "the saved money is out of range");
        CHECK_CONTAINS(with("fuel_m3", "1"), "the saved fuel is out of range");
        CHECK_CONTAINS(with("node", "-5"), "place on the track is out of range");
        CHECK_CONTAINS(with("spin", "[1, 2]"), "expected a list of 4");
        CHECK_CONTAINS(refusal([&] { loadPreset(folder.path("car.yaml")); }), "a saved car, not a preset");
    }
};

TEST_CLASS(SavedCarTest)
#include "saved_car_test.moc"
