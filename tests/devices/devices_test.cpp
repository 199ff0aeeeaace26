#include "devices/controller.h"
#include "devices/force_feedback.h"
#include "devices/speaker.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"
#include "tests/support/virtual_stick.h"

#include <complex>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

std::vector<float> played(Synth& synth, const Noises& noises, double seconds = 0.5) {
    std::vector<float> samples(static_cast<std::size_t>(seconds * Synth::sampleRate));
    synth.hear(noises);
    synth.render(samples);
    return samples;
}

std::vector<float> steady(const Noises& noises) {
    Synth synth;
    played(synth, noises);
    return played(synth, noises);
}

double loudness(const std::vector<float>& samples) {
    return std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) /
                     samples.size());
}

double strongestHertz(const std::vector<float>& samples, int from, int to, int step) {
    std::pair<double, int> best;
    for (int hertz = from; hertz <= to; hertz += step) {
        const std::complex<double> turn = std::polar(1.0, 2.0 * std::numbers::pi * hertz / Synth::sampleRate);
        const auto sum = std::accumulate(samples.begin(), samples.end(), std::complex<double>(),
                                         [&](auto total, double sample) { return total * turn + sample; });
        best = std::max(best, {std::abs(sum), hertz});
    }
    return best.second;
}

} // namespace

class DevicesTest : public QObject {
    Q_OBJECT

private slots:
    void aPadIsReadFromPluggingInToPullingOut() {
        Controller controller;
        QVERIFY(controller.poll().axes == Axes{} && !controller.isConnected());
        {
            const VirtualStick pad(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
            QVERIFY(controller.poll().replugged && controller.hasLayout());
            pad.move(SDL_CONTROLLER_AXIS_LEFTX, 0.05);
            QCOMPARE(controller.poll().axes.steer, 0.0);
            pad.move(SDL_CONTROLLER_AXIS_LEFTX, -1.0);
            pad.move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.0); // a trigger rests at −1
            pad.hold(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
            const Controller::Reading reading = controller.poll();
            CHECK_NEAR(reading.axes.steer, 1.0, 1e-3);
            CHECK_NEAR(reading.axes.throttle, 0.5, 0.03);
            QCOMPARE(reading.shift, 1);
            QCOMPARE(controller.poll().shift, 0);
        }
        const Controller::Reading gone = controller.poll();
        QVERIFY(gone.replugged && gone.axes == Axes{});
    }

    void aWheelsPedalCountsOnlyOnceItHasBeenUp() {
        Controller controller;
        const VirtualStick wheel(SDL_JOYSTICK_TYPE_WHEEL, VirtualStick::logitech, VirtualStick::g29);
        controller.poll();
        wheel.move(0, 0.25);
        const Axes untouched = controller.poll().axes;
        QVERIFY(untouched.direct && untouched.throttle == 0.0 && untouched.brake == 0.0);
        CHECK_NEAR(untouched.steer, -0.25, 1e-3);
        wheel.move(2, 1.0);
        controller.poll();
        wheel.move(2, -1.0);
        CHECK_NEAR(controller.poll().axes.throttle, 1.0, 1e-3);
    }

    void aLayoutIsLearntFromOddWiring() {
        RawControls raw{{"w", {{-32767, 0, 100, 0}, {true, false, false}}}};
        LayoutLearner learner(raw);
        const auto work = [&](int axis, std::initializer_list<int> readings) {
            for (const int reading : readings) {
                raw["w"].axes[axis] = reading;
                learner.watch(raw);
            }
        };
        work(2, {9000, 16000, 7000, 200});
        work(0, {0, 32767, -32767});
        work(3, {32000, 9000, -32767, 32767}); // says nothing until it first moves
        learner.skip();
        for (const bool down : {true, false}) {
            raw["w"].buttons[2] = down;
            learner.watch(raw);
        }
        QCOMPARE(learner.asking(), Control::ShiftDown);
        QVERIFY(learner.layout() == (WheelLayout{{Binding{"w", 2, 100, 16000},
                                                  {"w", 0, -32767, 32767},
                                                  {"w", 3, 32767, -32767},
                                                  {},
                                                  {"w", 2}}}));
    }

    void onlyAKnownWheelGetsALayout() {
        for (const Uint16 product : {VirtualStick::g920, Uint16{0x1234}}) {
            Controller controller;
            const VirtualStick wheel(SDL_JOYSTICK_TYPE_WHEEL, VirtualStick::logitech, product);
            controller.poll();
            for (const int pedal : {1, 2, 3}) {
                wheel.move(pedal, 1.0);
            }
            controller.poll();
            wheel.move(2, -1.0); // a G920's brake
            const Axes axes = controller.poll().axes;
            QCOMPARE(axes.throttle, 0.0);
            QCOMPARE(axes.brake, product == VirtualStick::g920 ? 1.0 : 0.0);
            QCOMPARE(controller.hasLayout(), product == VirtualStick::g920);
        }
    }

    void wheelPedalsAndLeverMayBeSeparateDevices() {
        Controller controller;
        const VirtualStick wheel(SDL_JOYSTICK_TYPE_WHEEL, 0x1111, 1);
        const VirtualStick pedals(SDL_JOYSTICK_TYPE_UNKNOWN, 0x1111, 2);
        auto lever = std::make_unique<VirtualStick>(SDL_JOYSTICK_TYPE_UNKNOWN, 0x1111, 3);
        pedals.move(0, -1.0);
        pedals.move(1, -1.0);
        controller.poll();
        controller.poll();
        LayoutLearner learner(controller.raw());
        const auto watch = [&] {
            controller.poll();
            learner.watch(controller.raw());
        };
        for (const auto& [stick, axis, rest, full] :
             {std::tuple(&wheel, 0, 0.0, -0.5), {&pedals, 0, -1.0, 1.0}, {&pedals, 1, -1.0, 1.0}}) {
            for (const double to : {full, rest}) {
                stick->move(axis, to);
                watch();
            }
        }
        while (learner.asking() != Control::FirstGear) {
            learner.skip();
        }
        for (const int gate : {0, 1, -1, 7}) {
            if (gate < 0) {
                learner.skip(); // it has two gears
                continue;
            }
            for (const bool down : {true, false}) {
                lever->hold(gate, down);
                watch();
            }
        }
        QVERIFY(learner.isDone());
        controller.addLayout(learner.layout());
        controller.poll();
        wheel.move(0, 0.25);
        pedals.move(1, 1.0);
        lever->hold(7, true);
        QVERIFY((controller.poll().axes ==
                 Axes{.steer = controller.poll().axes.steer, .brake = 1.0, .direct = true, .lever = -1}));
        CHECK_NEAR(controller.poll().axes.steer, -0.5, 1e-3);
        lever.reset();
        controller.poll();
        QVERIFY(!controller.poll().axes.lever && controller.poll().axes.direct);
    }

    void aLeverChoosesTheGearAndThePedalsKeepTheirJobs() {
        TestCar car;
        ManualDriver driver;
        for (const int gear : {2, 0, -1}) {
            driver.axes = {.throttle = gear < 0 ? 0.3 : 0.0, .direct = true, .lever = gear};
            for (int tick = 0; tick < 200; ++tick) {
                car.drive(car.p.tick, driver.drive(car.p, car.s));
            }
            QCOMPARE(car.s.powertrain.gear, gear);
        }
        CHECK_BELOW(car.s.body.velocity.x, -0.5);
    }

    void feedbackCentresTheWheelWithinItsLimitAndFadesIn() {
        TestCar car({"driver.speed_kmh=80"});
        car.cruise(2, 22, {.steer = 0.05});
        ForceFeedback feedback;
        QCOMPARE(feedback.follow(car.p, car.s, 2.0), 0.0);
        feedback.strength = 0.5;
        const double cornering = feedback.follow(car.p, car.s, 0.01);
        QVERIFY(cornering < -0.1 && cornering > -0.5); // to the right, in a turn to the left
        car.s.steeringTorque = -1e4;
        QCOMPARE(feedback.follow(car.p, car.s, 0.01), 0.5);
        QCOMPARE(feedback.release(), 0.0);
        CHECK_BELOW(feedback.follow(car.p, car.s, 0.01), 0.01);
    }

    void theEngineSoundsAtItsFiringRate() {
        TestCar car;
        car.s.powertrain.engineSpeed = rpm(3000);
        car.s.powertrain.load = 1.0;
        // Four cylinders each fire once in two turns.
        CHECK_NEAR(strongestHertz(steady(noisesOf(car.p, car.s)), 40, 400, 2), 100, 2);
        const double running = loudness(steady(noisesOf(car.p, car.s)));
        car.s.powertrain.starved = true;
        CHECK_BELOW(loudness(steady(noisesOf(car.p, car.s))), 0.7 * running);
        CHECK_BELOW(loudness(steady({})), 1e-6);
    }

    void tyresSquealOnlyWhenTheySlide() {
        TestCar car({"driver.speed_kmh=100", "vehicle.aids.abs=false"});
        car.drive(0.5, {});
        QCOMPARE(noisesOf(car.p, car.s).squeal, 0.0);
        car.drive(0.5, {.brake = 1.0});
        CHECK_NEAR(noisesOf(car.p, car.s).squeal, 1.0, 0.01);
        CHECK_NEAR(strongestHertz(steady({.squeal = 1.0}), 200, 5000, 25), 1000, 200);
        CHECK_BELOW(2000, strongestHertz(steady({.scrape = 1.0, .wheelHz = 0.0}), 600, 6000, 50));
    }

    void aBlowoutPopsOnce() {
        Synth synth;
        played(synth, {});
        const std::vector<float> pop = played(synth, {.blownTyres = 1}, 0.1);
        CHECK_BELOW(0.2, loudness(pop));
        QVERIFY(std::ranges::all_of(pop, [](float sample) { return std::abs(sample) <= 1.0F; }));
        played(synth, {.blownTyres = 1}, 2.0);
        CHECK_BELOW(loudness(played(synth, {.blownTyres = 1})), 0.002);
    }

    void withNoDeviceTheSpeakerStaysSilent() {
        qputenv("SDL_AUDIODRIVER", "none at all");
        Speaker speaker;
        speaker.play({.squeal = 1.0});
        QVERIFY(!speaker.isPlaying());
    }
};

TEST_CLASS(DevicesTest)
#include "devices_test.moc"
