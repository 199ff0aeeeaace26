#include "model/formats/json_writer.h"
#include "model/formats/kept_run.h"
#include "model/formats/run_summary.h"
#include "model/formats/saved_car.h"
#include "model/sim/channels.h"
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
                for (const int ticks : {1, 376}) {
                    advance(run, ticks);
                    advance(loaded, ticks);
                    QVERIFY(readings(loaded.state()) == readings(run.state()));
                }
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

    void aMissingMemberTakesItsDefaultAndIsReported() {
        const Scratch folder;
        saveCar(finished(scenarioWith("brake-test")), folder.path("car.yaml"));
        const QString text =
            QString(readFile(folder.path("car.yaml")).c_str()).remove(QRegularExpression("\n *urgency: .*"));
        QString said;
        const Run run = loadCar(folder.write("car.yaml", text.toStdString()),
                                [&](const std::string& note) { said += note.c_str(); });
        QCOMPARE(run.state().powertrain.urgency, 0.0);
        CHECK_CONTAINS(said, "the key 'urgency' is missing, and takes its default");
    }

    void aKeptDriveComesBackWithItsEditsAndControls() {
        const Scratch folder;
        Run run = started("hot-lap", {});
        Tape tape;
        for (int tick = 0; tick < 900; ++tick) {
            tape.record(run);
            if (tick == 450) {
                run.edit(
                    started("hot-lap", {"setup.rear.tyre=slick", "weather.wetness=0.5"}).sharedParameters());
            }
            run.advance(
                {.steer = 0.1 * std::sin(0.01 * tick), .throttle = 0.7, .brake = tick > 800 ? 0.3 : 0.0});
        }
        const KeptRun kept{"a: [b", std::make_shared<const Telemetry>(std::move(tape)), true};
        saveKeptRun(kept, folder.path("run.yaml"));
        const KeptRun back = loadKeptRun(folder.path("run.yaml"));
        QCOMPARE(back.name, kept.name);
        QCOMPARE(back.telemetry->parameters().fitment(2).tyre.name, "slick");
        for (const char* key : {"speed_kmh", "rl_durability"}) {
            QVERIFY(std::ranges::equal(back.telemetry->channel(channelIndex(key)),
                                       kept.telemetry->channel(channelIndex(key))));
        }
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
        CHECK_CONTAINS(with("version", "3"), "bad.yaml:2:10: version 3 is from a newer Pitbench");
        CHECK_CONTAINS(with("steps", "many"), "bad.yaml:5:10: expected a whole number, found 'many'");
        CHECK_CONTAINS(with("rim_k", "300\n      rimk: 1"), "unknown key 'rimk'; the nearest is 'rim_k'");
        CHECK_CONTAINS(with("wallet_cents", "-1"), "the saved money is out of range");
        CHECK_CONTAINS(with("fuel_m3", "1"), "the saved fuel is out of range");
        CHECK_CONTAINS(with("node", "-5"), "place on the track is out of range");
        CHECK_CONTAINS(with("spin", "[1, 2]"), "expected a list of 4");
        CHECK_CONTAINS(refusal([&] { loadPreset(folder.path("car.yaml")); }), "a saved car, not a preset");
    }
};

TEST_CLASS(SavedCarTest)
#include "saved_car_test.moc"
