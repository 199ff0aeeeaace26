#include "model/analysis/curve_handles.h"
#include "model/analysis/tyre_rig.h"
#include "model/physics/quick_angles.h"
#include "model/sim/car/contact.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

double pacejka(const SlipCurve& k, double s) {
    return k.d * std::sin(k.c * std::atan(k.b * s - k.e * (k.b * s - std::atan(k.b * s))));
}

/// The highest value of `f` on a fine grid up to `end`, and where it is.
std::pair<double, double> summit(const std::function<double(double)>& f, double end) {
    std::pair best(0.0, 0.0);
    for (int i = 1; i <= 20000; ++i) {
        best = std::max(best, std::pair(f(end * i / 20000), end * i / 20000));
    }
    return best;
}

/// Rolls the car's rear left tyre on a belt after a small step in slip, until 63% of the force is there.
double distanceToBuild(double speed, bool lateral, double load, const Settings& settings = {}) {
    TestCar car(idealTyres() +
                Settings{"setup.rear.size=225/45R17", "setup.rear.cold_bar=2.6", "step_s=0.00005"} +
                settings);
    WheelState& w = car.s.wheels;
    w.load = allLanes(load);
    car.s.body.velocity = {speed, lateral ? 0.001 * speed : 0.0};
    w.spin = allLanes(speed * (lateral ? 1.0 : 1.001)) / w.rollingRadius;
    std::vector<double> forces;
    while (static_cast<double>(forces.size()) * car.p.step * speed < 12.0) {
        applyTyreForces(car.p, car.s);
        forces.push_back(std::abs(lane(lateral ? w.fy : w.fx, 2)));
    }
    const auto reached = std::ranges::lower_bound(forces, (1.0 - std::exp(-1.0)) * forces.back());
    return static_cast<double>(reached - forces.begin() + 1) * car.p.step * speed;
}

} // namespace

class TyreForcesTest : public QObject {
    Q_OBJECT

private slots:
    void theLanesAnglesMatchTheStandardLibrarys() {
        for (int step = 0; step < 3700; ++step) {
            const double x = 1e-9 * std::pow(1.01, step);
            // With a small and with a large neighbour, which take different paths.
            for (const double other : {0.0, 5.0}) {
                CHECK_WITHIN_PERCENT(lane(arctangent(byAxle(x, other)), 0), std::atan(x), 5e-5);
            }
        }
        for (int step = 0; step <= 1000; ++step) {
            const double angle = std::numbers::pi * step / 1000;
            CHECK_NEAR(lane(sine(allLanes(angle)), 0), std::sin(angle), 3e-7);
        }
    }

    void compoundsPeakAtTheirStatedGrip() {
        const std::array<std::pair<double, double>, 5> peaks{
            {{1.05, 1.0}, {1.18, 1.15}, {1.38, 1.34}, {1.58, 1.54}, {1.78, 1.72}}};
        for (std::size_t i = 0; i < compounds.size(); ++i) {
            const auto tyre = load<Tyre>(compounds[i]);
            const TyreRig rig(tyre);
            const Force fz = tyre.referenceLoad;
            CHECK_NEAR(summit([&](double s) { return (rig.forces(fz, s, {}).fx / fz).value(); }, 1.0).first,
                       peaks[i].first, 1e-6);
            CHECK_NEAR(
                summit([&](double s) { return (-rig.forces(fz, 0.0, radian(s)).fy / fz).value(); }, 1.0)
                    .first,
                peaks[i].second, 1e-6);
        }
    }

    void pureSlipIsPacejkasCurve() {
        const auto tyre = load<Tyre>("sport");
        const TyreRig rig(tyre);
        for (int i = -30; i <= 30; ++i) {
            CHECK_NEAR(rig.forces(newton(4000), i / 30.0, {}).fx.value(),
                       4000 * pacejka(tyre.longitudinal, i / 30.0), 1e-4);
            CHECK_NEAR(rig.forces(newton(4000), 0.0, degree(3 * i)).fy.value(),
                       -4000 * pacejka(tyre.lateral, degree.toSi(3 * i)), 1e-4);
        }
    }

    void aCurveWithNoPeakStillHasAPeakSlip() {
        for (const auto& [c, e] : {std::pair(1.0, 0.0), {0.6, -2.0}, {1.3, 1.0}}) {
            Tyre tyre;
            tyre.lateral.c = c;
            tyre.lateral.e = e;
            QVERIFY(!hasPeak(tyre.lateral, SlipAxis::Lateral));
            const double slip = peakSlip(tyre.lateral, SlipAxis::Lateral);
            CHECK_NEAR(pacejka(tyre.lateral, slip), 0.98 * pacejka(tyre.lateral, degree.toSi(81)), 1e-9);
            CHECK_NEAR(TyreRig(tyre).forces(newton(4000), 0.0, degree(10)).fy.value(),
                       -4000 * pacejka(tyre.lateral, degree.toSi(10)), 1e-4);
        }
    }

    void lightBrakingLeavesAFlatCurveItsSideForce() {
        Tyre tyre;
        tyre.lateral.c = 1.04;
        const TyreRig rig(tyre);
        CHECK_BELOW(0.7, rig.forces(newton(4000), -0.02, degree(4)).fy /
                             rig.forces(newton(4000), 0.0, degree(4)).fy);
    }

    void loadLowersGripAndMovesThePeak() {
        Tyre tyre;
        tyre.lateral.loadSensitivity = 0.25;
        tyre.lateral.peakSlipShift = 0.5;
        tyre.longitudinal.loadSensitivity = 0.1;
        tyre.longitudinal.peakSlipShift = -0.2;
        const TyreRig rig(tyre);
        const auto side = [&](double fz) {
            return summit([&](double s) { return -rig.forces(newton(fz), 0.0, radian(s)).fy.value() / fz; },
                          1.0);
        };
        const auto drive = [&](double fz) {
            return summit([&](double s) { return rig.forces(newton(fz), s, {}).fx.value() / fz; }, 1.0);
        };
        CHECK_NEAR(side(8000).first, 1.15 / 1.25, 1e-6);
        CHECK_WITHIN_PERCENT(side(8000).second, 1.5 * side(4000).second, 0.1);
        CHECK_NEAR(drive(8000).first, 1.18 / 1.1, 1e-6);
        CHECK_WITHIN_PERCENT(drive(8000).second, 0.8 * drive(4000).second, 0.1);
        CHECK_NEAR(side(1e-6).first, 1.15 / 0.75, 1e-5);
        QCOMPARE(rig.forces({}, 0.1, degree(5)).fx.value(), 0.0);
        QCOMPARE(rig.forces({}, 0.1, degree(5)).fy.value(), 0.0);
    }

    void combinedSlipStaysInsideTheEllipseAndOpposesSliding() {
        for (const char* name : compounds) {
            const TyreRig rig(load<Tyre>(name));
            for (const double fz : {500.0, 4000.0, 9000.0}) {
                const RigPeaks peaks = rig.peaks(newton(fz));
                for (int i = 0; i < 41 * 37; ++i) {
                    const int ratioStep = i / 37 - 20;
                    const double ratio = std::pow(ratioStep / 16.0, 3);
                    const double angle = 5.0 * (i % 37 - 18);
                    const RigForces f = rig.forces(newton(fz), ratio, degree(angle));
                    CHECK_BELOW(std::hypot((f.fx / peaks.fx).value(), (f.fy / peaks.fy).value()), 1.0 + 1e-9);
                    QVERIFY(f.fx.value() * ratio >= 0.0 && f.fy.value() * angle <= 0.0);
                }
            }
        }
    }

    void lockingAndDriftingTakeTheOtherAxisAway() {
        for (const char* name : compounds) {
            const TyreRig rig(load<Tyre>(name));
            const Force fz = newton(4000);
            CHECK_BELOW(rig.forces(fz, -1.0, degree(5)).fy / rig.forces(fz, 0.0, degree(5)).fy, 0.25);
            CHECK_BELOW(summit([&](double s) { return rig.forces(fz, s, degree(40)).fx.value(); }, 0.5).first,
                        0.5 * rig.peaks(fz).fx.value());
        }
    }

    void forceOpposesSlidingInReverse() {
        TestCar car;
        car.s.body.velocity = {-10.0, 0.5};
        for (int i = 0; i < 200; ++i) {
            applyTyreForces(car.p,
                            car.s); // the wheels are not turning, so they slide backwards and to the left
        }
        QVERIFY(all(car.s.wheels.fx > allLanes(1000)) && all(car.s.wheels.fy < allLanes(0)));
    }

    void forceBuildsOverARelaxationLength() {
        for (const double speed : {4.0, 30.0}) {
            CHECK_WITHIN_PERCENT(distanceToBuild(speed, true, 4000), 0.4, 1);
            CHECK_WITHIN_PERCENT(distanceToBuild(speed, false, 4000), 0.2, 1);
        }
        CHECK_WITHIN_PERCENT(distanceToBuild(20, true, 2000), 0.2, 1);
        CHECK_WITHIN_PERCENT(distanceToBuild(20, true, 4000, {"setup.rear.cold_bar=1.3"}), 0.8, 1);
    }

    void waterCutsGripInProportionToSensitivity() {
        const auto loss = [](const char* name, double wetness) {
            return 1.0 - TyreRig(load<Tyre>(name), {.wetness = wetness}).grip();
        };
        CHECK_BELOW(0.0, loss("street", 1.0));
        CHECK_NEAR(loss("semi-slick", 1.0), 2.2 * loss("street", 1.0), 1e-12);
        CHECK_NEAR(loss("slick", 0.5), 3.5 * 0.5 * loss("street", 1.0), 1e-12);
        CHECK_BELOW(1.72 * (1.0 - loss("slick", 1.0)), 1.15 * (1.0 - loss("street", 1.0)));
    }

    void trailAlignsTheWheelUntilItSlides() {
        const Tyre tyre;
        const TyreRig rig(tyre);
        const RigForces small = rig.forces(newton(4000), 0.0, degree(0.01));
        CHECK_WITHIN_PERCENT(small.mz.value(),
                             -small.fy.value() * tyre.carcass.trail * 4000 / (2.6e5 * 0.225), 0.5);
        CHECK_BELOW(0.0, small.mz.value()); // turns the wheel left, the way it is sliding
        QCOMPARE(rig.forces(newton(4000), 0.0, degree(20)).mz.value(), 0.0);
    }

    void camberThrustSharesTheEllipse() {
        Tyre tyre;
        tyre.camber.gain = 0.0;
        const TyreRig rig{tyre};
        CHECK_BELOW(rig.forces(newton(4000), 0.0, {}, degree(3)).fy.value(), -100.0);
        CHECK_NEAR(
            summit([&](double s) { return -rig.forces(newton(4000), 0.0, radian(s), degree(10)).fy.value(); },
                   0.5)
                .first,
            4600.0, 0.01);
    }

    void handlesPutTheCurveWhereTheyAreDragged() {
        SlipCurve curve = Tyre{}.lateral;
        movePeak(curve, SlipAxis::Lateral, 0.2, 1.4);
        moveSlidingGrip(curve, SlipAxis::Lateral, 0.9);
        const auto [grip, slip] = summit([&](double s) { return pacejka(curve, s); }, 1.0);
        CHECK_NEAR(grip, 1.4, 1e-3);
        CHECK_NEAR(slip, 0.2, 1e-3);
        CHECK_NEAR(pacejka(curve, std::numbers::pi / 2), 0.9, 2e-3);
    }
};

TEST_CLASS(TyreForcesTest)
#include "tyre_forces_test.moc"
