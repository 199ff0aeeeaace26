#include "model/api/pitbench.h"
#include "tests/support/allocations.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

using Car = std::unique_ptr<PbCar, void (*)(PbCar*)>;

Car carFrom(const char* name) {
    PbPreset* preset = pbPresetLoad(name);
    Car car(pbCarCreate(preset), pbCarFree);
    pbPresetFree(preset);
    return car;
}

PbCarState stateOf(const Car& car) {
    PbCarState state{};
    pbCarRead(car.get(), &state);
    return state;
}

/// A game's own chassis at its simplest: a mass that moves once a frame, on four equally loaded wheels.
struct Sled {
    static constexpr double mass = 1200.0;
    static constexpr double frame = 0.02;

    Car car = carFrom("roadster");
    double forward = 0.0;
    double left = 0.0;
    double distance = 0.0;

    void drive(double seconds, PbHub hub, double slope = 0.0) {
        for (int frames = 0; frames < seconds / frame; ++frames) {
            hub.load = 0.25 * mass * 9.81;
            hub.forwardSpeed = forward;
            hub.leftSpeed = left;
            const PbChassis chassis{{hub, hub, hub, hub}, 300.0, 0.3};
            std::array<PbForces, 4> forces{};
            QCOMPARE(pbCarStepTyres(car.get(), &chassis, frame, forces.data()), PB_OK);
            for (const PbForces& wheel : forces) {
                forward += frame * (wheel.fx / mass - 0.25 * 9.81 * slope);
                left += frame * (wheel.fy / mass - 0.25 * 9.81 * slope);
            }
            distance += frame * std::hypot(forward, left);
        }
    }
};

PbHub hubWith(double drive, double brake, double grip = 1.0) {
    return {0, 0, 0, 0, drive, brake, grip};
}

} // namespace

class CInterfaceTest : public QObject {
    Q_OBJECT

private slots:
    void theCarDrivesOnAGamesOwnTerrain() {
        double grade = 0.2;
        const auto hillside = [](void* context, double x, double /*y*/, double /*z*/, PbGround* ground) {
            const double slope = *static_cast<double*>(context);
            *ground = {50.0 + slope * x, {-slope, 0.0, 1.0}, x > 30.0 ? PB_GRAVEL : PB_ASPHALT};
        };
        const Car car = carFrom("roadster");
        QCOMPARE(pbCarSetGround(car.get(), hillside, &grade), PB_OK);
        QCOMPARE(pbCarPlaceAt(car.get(), 0.0, 0.0, 50.0, 0.0, 20.0), PB_OK);
        const int grip = pbChannelIndex("fl_grip");
        const double onAsphalt = pbCarChannel(car.get(), grip);
        QCOMPARE(pbCarSet(car.get(), "seed", "2"), PB_OK);
        const PbControls coasting{0.0, 0.0, 0.0, 0.0, 1.0, 1, 1};
        QCOMPARE(pbCarStep(car.get(), &coasting, 3.005), PB_OK);

        PbPose pose{};
        QCOMPARE(pbCarReadPose(car.get(), &pose), PB_OK);
        const double angle = std::atan(grade);
        CHECK_NEAR(2.0 * std::asin(pose.orientation[2]), -angle, 0.01);
        CHECK_NEAR(pose.velocity[2], grade * pose.velocity[0], 0.02);
        CHECK_NEAR(stateOf(car).forwardSpeed, 20.0 - 3.0 * (9.81 * std::sin(angle) + 0.2), 0.4);
        CHECK_NEAR((pose.hubs[0][2] - 50.0 - grade * pose.hubs[0][0]) * std::cos(angle),
                   stateOf(car).wheels[0].radius, 0.015);
        CHECK_NEAR(pbCarChannel(car.get(), grip) / onAsphalt, 0.6, 0.02);

        QCOMPARE(pbCarSetGround(car.get(), nullptr, nullptr), PB_OK);
        pbCarReadPose(car.get(), &pose);
        CHECK_BELOW(pose.position[2], 1.0);
    }

    void theAutopilotLapsAsSimulateDoesAtAnyFrameRate() {
        const Run run = finished(scenarioWith("hot-lap", {"duration_s=30"}));
        for (const int rate : {50, 144}) {
            const Car car = carFrom("hot-lap");
            for (int frame = 0; frame < run.state().time * rate; ++frame) {
                pbCarStep(car.get(), nullptr,
                          std::min(1.0 / rate, run.state().time - static_cast<double>(frame) / rate));
            }
            QCOMPARE(stateOf(car).x, run.state().body.position.x);
            QCOMPARE(stateOf(car).wheels[3].durability, run.state().tyres[3].durability());
            QCOMPARE(pbCarChannel(car.get(), pbChannelIndex("rr_durability")),
                     run.state().tyres[3].durability());
        }
    }

    void aStepNeverAllocates() {
        const Car car = carFrom("pit-stop");
        pbCarSet(car.get(), "rates.wear", "1000");
        Sled sled;
        const PbControls controls{0.3, 1, 0, 0, 0, 1, 1};
        const int channel = pbChannelIndex("speed_kmh");
        const std::size_t before = allocations.load();
        for (int second = 0; second < 60; ++second) {
            pbCarStep(car.get(), second < 40 ? nullptr : &controls, 1.0);
            pbCarChannel(car.get(), channel);
        }
        sled.drive(2.0, hubWith(900, 0));
        const PbCarState state = stateOf(car);
        QCOMPARE(allocations.load(), before);
        QVERIFY(std::ranges::any_of(state.wheels, &PbWheelState::blown));
        pbPresetFree(pbPresetLoad("street"));
        QVERIFY2(allocations.load() > before, "the count must see inside the library");
    }

    void guestWheelsDriveWithTheirTorque() {
        Sled sled;
        sled.drive(4.0, hubWith(200, 0));
        const double radius = stateOf(sled.car).wheels[0].radius;
        const double rolling = 0.0108 * Sled::mass * 9.81;
        const double turningMass =
            4 * load<Vehicle>("roadster").front.wheelInertia.value() / (radius * radius);
        CHECK_WITHIN_PERCENT(sled.forward, 4.0 * (800 / radius - rolling) / (Sled::mass + turningMass), 2);
        CHECK_BELOW(stateOf(sled.car).fuelLitres, stateOf(carFrom("roadster")).fuelLitres);
    }

    void guestWheelsLockWearAndComeToRest() {
        std::array<double, 2> distances{};
        for (const int slippery : {0, 1}) {
            Sled sled;
            sled.forward = 25.0;
            sled.drive(12.0, hubWith(0, 4000, slippery == 1 ? 0.5 : 1.0));
            distances[slippery] = sled.distance;
            CHECK_BELOW(std::abs(sled.forward), 1e-3);
            CHECK_BELOW(stateOf(sled.car).wheels[0].durability, 0.999);

            sled.drive(5.0, hubWith(0, 4000), 0.2);
            sled.distance = 0.0;
            sled.drive(60.0, hubWith(0, 4000), 0.2);
            CHECK_BELOW(sled.distance, 0.002);
        }
        CHECK_WITHIN_PERCENT(distances[1], 2.0 * distances[0], 10);
    }

    void aGameCanServiceAndMoveItsCar() {
        const Car car = carFrom("burnout");
        for (int tens = 0; tens < 30 && stateOf(car).wheels[2].blown == 0; ++tens) {
            pbCarStep(car.get(), nullptr, 10.0);
        }
        QCOMPARE(stateOf(car).wheels[2].blown, 1);
        QCOMPARE(pbCarRenewTyre(car.get(), 2), PB_OK);
        QCOMPARE(pbCarRefuel(car.get(), 1e4), PB_OK);
        QCOMPARE(pbCarPlace(car.get(), 100, -50, 1.0, 10), PB_OK);
        const PbCarState state = stateOf(car);
        QCOMPARE(state.wheels[2].durability, 1.0);
        CHECK_BELOW(state.wheels[3].durability, 0.5);
        QCOMPARE(state.fuelLitres, litre.of(load<Scenario>("burnout").vehicle.tank.capacity));
        QCOMPARE(state.heading, 1.0);
        QCOMPARE(pbCarSet(car.get(), "setup.tank_l", "41"), PB_BAD_INPUT);
    }

    void aRolloverIsReportedAndTheCarLiesThere() {
        const Car car = carFrom("roadster");
        for (const auto& [path, value] : {std::pair("vehicle.body.centre_height_m", "1.1"),
                                          {"setup.front.tyre", "slick"},
                                          {"setup.rear.tyre", "slick"}}) {
            QCOMPARE(pbCarSet(car.get(), path, value), PB_OK);
        }
        pbCarPlace(car.get(), 0, 0, 0, 28);
        const PbControls controls{0.3, 0, 0, 0, 0, 1, 1};
        QCOMPARE(pbCarStep(car.get(), &controls, 5.0), PB_ROLLED_OVER);
        QCOMPARE(pbCarStep(car.get(), &controls, 5.0), PB_ROLLED_OVER);
        CHECK_CONTAINS(pbLastError(), "rolled over");
        CHECK_NEAR(degree.fromSi(stateOf(car).roll), 40.0, 1.0);
        pbCarPlace(car.get(), 0, 0, 0, 0);
        QCOMPARE(pbCarStep(car.get(), &controls, 1.0), PB_OK);
    }

    void badInputGivesAStatusAndChangesNothing() {
        QVERIFY(pbPresetParse("kind: tyre\nversion: 1\nlateral: {d: 9}") == nullptr);
        CHECK_CONTAINS(pbLastError(), "text:3:14: lateral.d");
        QVERIFY(pbPresetLoad(nullptr) == nullptr && pbCarCreate(nullptr) == nullptr);

        PbPreset* tyre = pbPresetLoad("street");
        double value = 0.0;
        QCOMPARE(pbPresetSet(tyre, "pressure.cold_bar", "9"), PB_BAD_INPUT);
        QCOMPARE(pbPresetGet(tyre, "pressure.cold_bar", &value), PB_OK);
        QCOMPARE(value, 2.3);
        QCOMPARE(pbPresetGet(tyre, "pressure", &value), PB_BAD_INPUT);
        pbPresetFree(tyre);

        const Car car = carFrom("gt");
        const PbControls controls{NAN, 1, 0, 0, 0, 99, 1};
        QCOMPARE(pbCarStep(car.get(), &controls, 0.1), PB_BAD_INPUT);
        QCOMPARE(pbCarStep(car.get(), nullptr, -1.0), PB_BAD_INPUT);
        QCOMPARE(pbCarRenewTyre(car.get(), 4), PB_BAD_INPUT);
        QCOMPARE(pbChannelIndex("nothing"), -1);
        const PbHub wild{4000, 0, 0, 0, 9e6, 0, 1};
        const PbChassis chassis{{wild, wild, wild, wild}, 100, 0};
        std::array<PbForces, 4> forces{};
        QCOMPARE(pbCarStepTyres(car.get(), &chassis, 0.02, forces.data()), PB_DIVERGED);
        CHECK_CONTAINS(pbLastError(), "wheel spin");
        QCOMPARE(stateOf(car).time, 0.0);
    }
};

TEST_CLASS(CInterfaceTest)
#include "c_interface_test.moc"
