#include "model/api/pitbench.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;

namespace {

/// A game's rigid body on a plane, stepped by semi-implicit Euler. Its mass is `heavier` times the preset's.
class PlanarBody {
public:
    PlanarBody(const Settings& settings, double rate, double heavier) : frame_(1.0 / rate) {
        const TestCar model(settings);
        mass_ = heavier * model.s.loading.mass;
        inertia_ = heavier * model.p.car.body.yawInertia.value();
        for (int wheel = 0; wheel < wheelCount; ++wheel) {
            arms_[wheel] = {lane(model.s.loading.wheelX, wheel), lane(model.p.corners.y, wheel)};
            loads_[wheel] = heavier * lane(model.s.wheels.load, wheel);
        }
        PbPreset* preset = pbPresetLoad("idle");
        for (const std::string& setting : settings) {
            const std::size_t equals = setting.find('=');
            accepted = accepted && pbPresetSet(preset, setting.substr(0, equals).c_str(),
                                               setting.substr(equals + 1).c_str()) == PB_OK;
        }
        car_.reset(pbCarCreate(preset));
        pbPresetFree(preset);
    }

    /// Returns the widest swing of any one tyre's side force.
    double run(double seconds, double brakePerKilogram, Vec2 downhill) {
        std::array<Range, wheelCount> sideForces{};
        sideForces.fill({HUGE_VAL, -HUGE_VAL});
        for (long frames = std::lround(seconds / frame_); frames > 0; --frames) {
            PbChassis chassis{};
            for (int wheel = 0; wheel < wheelCount; ++wheel) {
                const Vec2 hub = velocity + yawRate_ * leftOf(arms_[wheel]);
                chassis.hubs[wheel] = {loads_[wheel], hub.x, hub.y, 0.0, 0.0, brakePerKilogram * mass_, 1.0};
            }
            std::array<PbForces, wheelCount> forces{};
            accepted = accepted && pbCarStepTyres(car_.get(), &chassis, frame_, forces.data()) == PB_OK;
            Vec2 total = mass_ * (downhill - yawRate_ * leftOf(velocity));
            for (int wheel = 0; wheel < wheelCount; ++wheel) {
                const Vec2 force{forces[wheel].fx, forces[wheel].fy};
                total = total + force;
                yawRate_ += frame_ * (cross(arms_[wheel], force) + forces[wheel].mz) / inertia_;
                sideForces[wheel] = {std::min(sideForces[wheel].min, force.y),
                                     std::max(sideForces[wheel].max, force.y)};
            }
            velocity = velocity + (frame_ / mass_) * total;
            position = position + frame_ * velocity;
        }
        const auto swing = [](const Range& range) { return range.max - range.min; };
        return swing(std::ranges::max(sideForces, {}, swing));
    }

    Vec2 position;
    Vec2 velocity;
    bool accepted = true;

private:
    std::unique_ptr<PbCar, void (*)(PbCar*)> car_{nullptr, pbCarFree};
    std::array<Vec2, wheelCount> arms_;
    std::array<double, wheelCount> loads_{};
    double frame_;
    double mass_ = 0.0;
    double inertia_ = 0.0;
    double yawRate_ = 0.0;
};

void forEachGuest(const std::function<void(const std::function<PlanarBody()>&)>& check) {
    const Settings kart{"setup.fuel_l=1", "vehicle=" + fixture("go-kart.yaml")};
    const Settings lorry{"vehicle.body.mass_kg=7000", "vehicle.body.yaw_inertia_kgm2=9000"};
    for (const auto& [car, heavier] : {std::pair(kart, 1.0), {{}, 1.0}, {{}, 0.6}, {{}, 1.5}, {lorry, 1.0}}) {
        for (const std::string compound : compounds) {
            for (const double rate : {30.0, 50.0, 60.0}) {
                check([&, car = car, heavier = heavier] {
                    return PlanarBody(car + onBoth("setup.%.tyre=" + compound), rate, heavier);
                });
            }
        }
    }
}

} // namespace

class GuestChassisTest : public QObject {
    Q_OBJECT

private slots:
    void aBrakedGuestHoldsASlopeAtAGamesFrameRate() {
        forEachGuest([](const auto& make) {
            for (const Vec2 downhill : {Vec2{2.54, 0.0}, {0.0, 2.54}}) { // 15°
                PlanarBody body = make();
                body.run(5, 3.0, downhill);
                const Vec2 settled = body.position;
                body.run(60, 3.0, downhill);
                QVERIFY(body.accepted);
                CHECK_BELOW(norm(body.position - settled), 0.002);
            }
        });
    }

    void aRollingGuestSettlesAfterANudge() {
        forEachGuest([](const auto& make) {
            for (const double speed : {1.5, 2.5, 4.0, 10.0, 40.0}) {
                PlanarBody body = make();
                body.velocity = {speed, 0.02};
                body.run(4, 0.0, {0.12, 0.0}); // enough to keep it rolling
                CHECK_BELOW(body.run(2, 0.0, {0.12, 0.0}), 20.0);
                QVERIFY(body.accepted);
            }
        });
    }
};

TEST_CLASS(GuestChassisTest)
#include "guest_chassis_test.moc"
