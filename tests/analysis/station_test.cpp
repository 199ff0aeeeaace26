#include "model/schema/diff.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

#include <rapidcheck.h>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

/// The litres that a purchase adds once the pump has stopped.
double bought(Run& run, Volume asked) {
    const Volume before = run.state().powertrain.fuel;
    run.buyFuel(asked);
    stand(run, 60);
    return litre.of(run.state().powertrain.fuel - before);
}

Volume missing(const Run& run) {
    return missingFuel(run.parameters(), run.state());
}

std::shared_ptr<const Parameters> hotLap(const Settings& settings) {
    return std::make_shared<const Parameters>(compile(scenarioWith("hot-lap", settings)));
}

int anyUpTo(int most) {
    return *rc::gen::resize(100, rc::gen::inRange(0, most + 1));
}

/// Does one random thing, and returns the cents that the tyres and tank of it should cost.
std::int64_t doAnything(Run& run) {
    const std::array<std::int64_t, 5> prices{3500, 9000, 14000, 21000, 32000};
    const int compound = anyUpTo(4);
    const auto axles = static_cast<Axles>(anyUpTo(2));
    switch (anyUpTo(6)) {
    case 0:
        run.buyFuel(litre(anyUpTo(6000) / 100.0));
        return 0;
    case 1:
        run.releaseNozzle();
        return 0;
    case 2:
        run.fitTyres(axles, load<Tyre>(compounds[compound]));
        return prices[compound] * (axles == Axles::Both ? 4 : 2);
    case 3: {
        auto setup = load<Setup>("road");
        setup.fuel = setup.tank = litre(10 + 10 * anyUpTo(7));
        const bool swapsTank = setup.tank != run.parameters().tank;
        run.order(setup);
        return 4 * prices[1] + (swapsTank ? 25000 : 0);
    }
    case 4:
        for (int tick = anyUpTo(200); tick > 0; --tick) {
            run.advance({.throttle = 0.7, .gear = compound - 1});
        }
        return 0;
    default:
        run.askToPark(true);
        for (int tick = 0; tick < 6000 && run.state().driver.stop != StopPhase::Parked; ++tick) {
            run.advance();
        }
        return 0;
    }
}

} // namespace

class StationTest : public QObject {
    Q_OBJECT

private slots:
    void serviceNeedsAllThreeConditions() {
        const Run run = atStation();
        const Parameters& p = run.parameters();
        const auto unmet = [&](const std::function<void(State&)>& change) {
            State s = run.state();
            change(s);
            return refusal([&] { requireService(p, s); });
        };
        QCOMPARE(unmet([](State& s) { s.body.velocity = {kilometrePerHour.toSi(0.80), 0.0}; }), "accepted");
        QCOMPARE(unmet([](State& s) { s.body.velocity = {0.0, kilometrePerHour.toSi(0.81)}; }),
                 "the car is moving");
        QCOMPARE(unmet([](State& s) { s.powertrain.running = true; }), "the engine is on");
        const Path::Node& middle = p.course->centre[p.course->layBy.node];
        const auto at = [&](double along, double right) {
            return unmet([&](State& s) {
                s.body.position = middle.position + along * middle.tangent - right * leftOf(middle.tangent);
            });
        };
        QCOMPARE(at(11.9, 6.1), "accepted");
        QCOMPARE(at(-11.9, 12.9), "accepted");
        for (const auto& [along, right] : {std::pair(12.1, 9.0), {0.0, 5.9}, {0.0, 13.1}, {0.0, -9.0}}) {
            QCOMPARE(at(along, right), "the car is outside the service area");
        }
    }

    void nothingIsSoldWithTheEngineRunning() {
        Run run = atStation({"setup.fuel_l=5"});
        run.buyFuel(litre(30));
        stand(run, 1);
        stand(run, 5, true); // starting it shuts the pump off
        CHECK_NEAR(litre.of(run.state().service.fuelBought), 2.0, 1e-9);
        QCOMPARE(refusal([&] { run.buyFuel(litre(1)); }), "the engine is on");
        QCOMPARE(refusal([&] { run.fitTyres(Axles::Both, Tyre{}); }), "the engine is on");
        QCOMPARE(refusal([&] { run.setColdTarget(Axles::Both, bar(2)); }), "the engine is on");
        QCOMPARE(refusal([&] { run.order(Setup{}); }), "the engine is on");
    }

    void fuelIsTheLeastOfAskedFitsAndAffordable() {
        Run run = atStation({"setup.fuel_l=5", "rates.fuel=0"});
        CHECK_NEAR(bought(run, 0.25 * missing(run)), 10.0, 1e-9);
        QCOMPARE(run.state().service.wallet.cents, 500000 - 1850);
        CHECK_NEAR(bought(run, 0.5 * missing(run)), 15.0, 1e-9);
        CHECK_NEAR(bought(run, litre(100)), 15.0, 1e-9);
        QCOMPARE(run.state().service.spent.cents, 40 * 185);
        CHECK_NEAR(run.state().loading.mass, 1217.6 + 45 * 0.745, 1e-9);
        QCOMPARE(refusal([&] { run.buyFuel(litre(1)); }), "the tank is full");

        Run poor = atStation({"setup.fuel_l=5", "wallet=10"});
        CHECK_NEAR(bought(poor, litre(100)), 10 / 1.85, 1e-9);
        QCOMPARE(poor.state().service.wallet.cents, 0);
        QCOMPARE(refusal([&] { poor.buyFuel(litre(1)); }), "the wallet is empty");
    }

    void theNozzleFlowsAtThePumpsRateUntilItIsLetGo() {
        Run run =
            atStation({"setup.fuel_l=5", "station.pump.rate_l_per_min=40", "station.pump.price_per_l=1.859"});
        run.buyFuel(run.parameters().tank);
        stand(run, 4.5);
        run.releaseNozzle();
        stand(run, 5);
        CHECK_NEAR(litre.of(run.state().service.fuelBought), 3.0, 1e-9);
        QCOMPARE(run.state().service.spent.cents, 558); // 5.577, rounded up once
    }

    void newRearsGoOnBesideWornFronts() {
        Run run = atStation(onBoth("setup.%.durability=0.4"));
        const double front = run.state().tyres[0].durability();
        run.fitTyres(Axles::Rear, load<Tyre>("sport"));
        QVERIFY(run.state().tyres[0].durability() == front && run.state().tyres[2].durability() == 1.0 &&
                run.state().tyres[3].durability() == 1.0);
        QVERIFY(run.parameters().fitment(1).tyre.name == "street" &&
                run.parameters().fitment(2).tyre.name == "sport");
        CHECK_NEAR(bar.of(run.state().tyres[2].pressure), 2.1, 1e-9);
        run.fitTyres(Axles::Front, load<Tyre>("slick"));
        run.fitTyres(Axles::Both, load<Tyre>("used"));
        QCOMPARE(run.state().service.spent.cents, 2 * 14000 + 2 * 32000 + 4 * 3500);
    }

    void stockAndWalletLimitTheTyreBay() {
        Run run =
            atStation({"wallet=500", "station.stock.shelf_3.count=3", "station.stock.shelf_6.compound="});
        Tyre own;
        own.name = "own";
        CHECK_CONTAINS(refusal([&] { run.fitTyres(Axles::Both, own); }), "does not stock 'own'");
        CHECK_CONTAINS(refusal([&] { run.fitTyres(Axles::Both, load<Tyre>("sport")); }), "and 3 are left");
        QCOMPARE(refusal([&] { run.fitTyres(Axles::Rear, load<Tyre>("slick")); }),
                 "the wallet is 140.00 short");
        QVERIFY(run.state().service.wallet.cents == 50000 &&
                run.parameters().fitment(2).tyre.name == "street");
        run.fitTyres(Axles::Rear, load<Tyre>("sport"));
        CHECK_CONTAINS(refusal([&] { run.fitTyres(Axles::Front, load<Tyre>("sport")); }), "and 1 are left");
        CHECK_CONTAINS(refusal([] { scenarioWith("hot-lap", {"wallet=1.005"}); }), "at most two decimals");
    }

    void aColdTargetMovesTheLivePressureAndKeepsTheHeat() {
        Run run = atStation({"warm_tyres=true"});
        run.setColdTarget(Axles::Rear, bar(1.9));
        QVERIFY(run.parameters().fitment(0).coldTarget() == bar(2.3) &&
                run.parameters().fitment(2).coldTarget() == bar(1.9));
        CHECK_NEAR(bar.of(run.state().tyres[2].pressure),
                   2.91325 * run.state().tyres[2].temperature.carcass.value() / 293.15 - 1.01325, 1e-9);
        CHECK_BELOW(2.0, bar.of(run.state().tyres[2].pressure));
        CHECK_CONTAINS(refusal([&] { run.setColdTarget(Axles::Front, bar(5)); }),
                       "above the compound's maximum");
    }

    void aSetupStartsARunOrIsOrdered() {
        auto setup = load<Setup>("endurance");
        applySettings(setup, {"rear.size=245/40R18", "front.cold_bar=2"});
        Scenario scenario = scenarioWith("hot-lap");
        scenario.setup = setup;
        const Run started(std::make_shared<const Parameters>(compile(scenario)));

        Run ordered = atStation({"rates.fuel=0"});
        ordered.order(setup);
        QVERIFY(ordered.state().powertrain.fuel == litre(40)); // the tank came empty
        stand(ordered, 30);
        QCOMPARE(ordered.state().service.spent.cents, 4 * 14000 + 25000 + 50 * 185);
        for (const Run* run : {&started, static_cast<const Run*>(&ordered)}) {
            QVERIFY(run->parameters().size(2) == parseTyreSize("245/40R18") &&
                    run->parameters().fitment(0).tyre.name == "sport");
            CHECK_NEAR(bar.of(run->state().tyres[0].pressure), 2.0, 1e-4);
            CHECK_NEAR(run->state().loading.mass,
                       1217.6 + 45 * 0.2 + 90 * 0.745 + 2 * 32 * 0.4 * (245.0 / 205 - 1), 1e-6);
        }
        const Money before = ordered.state().service.wallet;
        CHECK_CONTAINS(refusal([&] { ordered.order(load<Setup>("road")); }),
                       "more than the tank holds, 45 L");
        QVERIFY(ordered.state().service.wallet == before);
    }

    void editsLeaveWhatTheStationDid() {
        Run run = atStation();
        const auto sport = load<Tyre>("sport");
        run.fitTyres(Axles::Rear, sport);
        run.setColdTarget(Axles::Front, bar(2));
        const State before = run.state();
        run.edit(hotLap(onBoth("setup.%.tyre.lateral.d=1.2") + Settings{"wallet=1", "setup.fuel_l=3"}));
        QVERIFY(run.parameters().fitment(0).tyre.lateral.d == 1.2 &&
                run.parameters().fitment(2).tyre.lateral.d == 1.34);
        QVERIFY(run.parameters().fitment(0).coldTarget() == bar(2));
        QVERIFY(readings(run.state()) == readings(before));
        Tyre stickier = sport;
        stickier.lateral.d = 1.5;
        run.editCompound(stickier);
        QCOMPARE(run.parameters().fitment(2).tyre.lateral.d, 1.5);
    }

    void renamingATyreLeavesWhatTheStationFitted() {
        Run run = atStation();
        run.fitTyres(Axles::Both, load<Tyre>("sport"));
        run.edit(hotLap(onBoth("setup.%.tyre.name=renamed")));
        auto twin = load<Tyre>("slick");
        twin.name = "sport";
        run.editCompound(twin);
        QVERIFY(identical(run.parameters().fitment(0).tyre, load<Tyre>("sport")));
        run.edit(hotLap({"setup.front.tyre=slick", "setup.front.tyre.name=renamed"}));
        QCOMPARE(run.parameters().fitment(0).tyre.lateral.d, twin.lateral.d);
        QCOMPARE(run.parameters().fitment(2).tyre.name, "sport");
    }

    void theAutopilotPullsInAndOrders() {
        for (const std::string car : cars) {
            for (const Settings& why : {Settings{"stop.every_laps=2"},
                                        Settings{"stop.fuel_below_l=5", "setup.fuel_l=5.2",
                                                 "station.area.side=left", "track=crossover"},
                                        Settings{"stop.durability_below=0.1", "setup.rear.durability=0",
                                                 "weather.wetness=1", "station.area.distance_m=-700"}}) {
                const Run run = finished(
                    scenarioWith("hot-lap", Settings{"vehicle=" + car, "stop.order=track-day"} + why));
                QCOMPARE(run.record().ending, Ending::Finished);
                QCOMPARE(std::ranges::count(run.record().events, Event::Kind::Service, &Event::kind), 1);
                QVERIFY(run.state().lap.offTrackTime == 0.0 &&
                        run.parameters().fitment(3).tyre.name == "semi-slick" && !run.state().tyres[3].blown);
            }
        }
    }

    void aRefusedOrderIsRecordedAndTheRunGoesOn() {
        const Run run = finished(scenarioWith("pit-stop", {"wallet=20"}));
        QCOMPARE(run.record().ending, Ending::Finished);
        QCOMPARE(run.record().events[0].key(), "refused");
        CHECK_NEAR(litre.of(run.state().service.fuelBought), 20 / 1.85, 1e-9);
    }

    void litresKilogramsAndMoneyAlwaysBalance() {
        Money spentInAll;
        QVERIFY(rc::check([&] {
            const Money start{anyUpTo(300000)};
            const double litresAtStart = 1 + anyUpTo(44);
            Run run(hotLap({"track=proving-ground", "rates.fuel=20", "wallet=" + start.text(),
                            "setup.fuel_l=" + std::to_string(litresAtStart)}));
            std::int64_t hardware = 0;
            for (int action = 0; action < 15; ++action) {
                try {
                    hardware += doAnything(run);
                } catch (const Refused& refused) {
                    RC_LOG() << refused.what();
                }
                stand(run, 0.01 + anyUpTo(300) / 100.0);
                const State& s = run.state();
                const double fuel = litre.of(s.powertrain.fuel);
                const double fuelBought = litre.of(s.service.fuelBought);
                RC_ASSERT(std::abs(fuel - (litresAtStart + fuelBought - litre.of(s.powertrain.fuelBurnt))) <
                          1e-9);
                RC_ASSERT(fuel >= 0.0 && s.powertrain.fuel <= run.parameters().tank);
                RC_ASSERT(std::abs(s.loading.mass - (1217.6 + 0.745 * fuel +
                                                     0.2 * (litre.of(run.parameters().tank) - 45))) < 1e-9);
                RC_ASSERT(s.service.wallet.cents >= 0 &&
                          (s.service.wallet + s.service.spent).cents == start.cents);
                const double roundedUp =
                    static_cast<double>(s.service.spent.cents - hardware) - 185 * fuelBought;
                RC_ASSERT(roundedUp > -1e-4 && roundedUp <= action + 1.0); // under a cent for each sale
            }
            spentInAll = spentInAll + run.state().service.spent;
        }));
        CHECK_BELOW(10000.0, spentInAll.amount()); // so the walk did reach the station
    }
};

TEST_CLASS(StationTest)
#include "station_test.moc"
