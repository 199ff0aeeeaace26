#include "tests/gui/support/pictures.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

constexpr QRectF wheelArea(0.35, 0.2, 0.3, 0.65);

/// The scenario after this long, with what it has left on the road.
Run driven(Viewport& view, const std::string& scenario, const Settings& settings, double seconds) {
    Run run(compiled(scenario, settings));
    view.clearTraces();
    while (run.state().time < seconds) {
        run.advance();
        view.leaveTraces(run.parameters(), {traceOf(run.parameters(), run.state())});
    }
    return run;
}

QImage picture(Viewport& view, const Run& run, const std::function<void(State&)>& change = {}) {
    State state = run.state();
    if (change) {
        change(state);
    }
    view.showDrive(run.sharedParameters(), state);
    return look(view);
}

int darker(const QImage& before, const QImage& after) {
    return Blob(before, [&](QPoint at) { return qGray(after.pixel(at)) + 10 < qGray(before.pixel(at)); })
        .count;
}

int fiery(const QImage& image) {
    return Blob(image, [&](QPoint at) { return qRed(image.pixel(at)) > 200 && qBlue(image.pixel(at)) < 150; })
        .count;
}

Camera cameraOf(int wheel) {
    return static_cast<Camera>(static_cast<int>(Camera::FrontLeft) + wheel);
}

} // namespace

class DrivingPictureTest : public QObject {
    Q_OBJECT

private slots:
    void fourWheelsShowFourStates() {
        BareViewport view({480, 300});
        const Run run = driven(view, "idle", {}, 0.0);
        const std::array durabilities{1.0, 0.6, 0.3, 0.03};
        const auto mixed = [&](State& s) {
            for (int wheel = 0; wheel < wheelCount; ++wheel) {
                s.tyres[wheel].tread.fill(durabilities[wheel]);
            }
        };
        for (int wheel = 0; wheel < wheelCount; ++wheel) {
            view.setCamera(cameraOf(wheel));
            const QImage own = picture(view, run, mixed);
            const auto allAt = [&](int like) {
                return picture(view, run, [&](State& s) {
                    std::ranges::for_each(s.tyres, [&](TyreState& t) { t.tread.fill(durabilities[like]); });
                });
            };
            CHECK_BELOW(10.0 * difference(own, allAt(wheel), wheelArea),
                        difference(own, allAt(3 - wheel), wheelArea));
        }
    }

    void letteringReadsOnBothSidesOfTheCar() {
        BareViewport view({700, 500});
        const auto painted = [&](const std::string& paint) {
            return picture(view, driven(view, "idle",
                                        onBoth("setup.%.tyre.sidewall.model=MM....") +
                                            onBoth("setup.%.tyre.sidewall.paint=" + paint),
                                        0.0));
        };
        for (const int wheel : {0, 1}) {
            view.setCamera(cameraOf(wheel));
            const QImage bare = painted("none");
            const QImage white = painted("white");
            const Blob text(white,
                            [&](QPoint at) { return qGray(white.pixel(at)) > qGray(bare.pixel(at)) + 30; },
                            {0, 0, 1, 0.45});
            CHECK_BELOW(30, text.count);
            CHECK_BELOW(text.centre.x() + 3.0, text.bounds.center().x());
        }
    }

    void slidingLeavesSmokeThatClearsAndMarksThatStay() {
        BareViewport view({480, 300});
        view.setCamera(Camera::Orbit);
        const auto marked = [&](const char* opacity, double later) {
            const Run run = driven(view, "brake-test",
                                   onBoth(std::string("setup.%.tyre.marks.opacity=") + opacity) +
                                       Settings{"vehicle.aids.abs=false"},
                                   1.5);
            return picture(view, run, [=](State& s) { s.time += later; });
        };
        view.showDrive(driven(view, "idle", {}, 0.0).sharedParameters(), {});
        view.turn({-150, 70});
        const QImage clean = marked("0", 10.0);
        CHECK_BELOW(300, darker(marked("0", 0.0), clean));
        const int heavy = darker(clean, marked("1", 10.0));
        CHECK_BELOW(300, heavy);
        CHECK_BELOW(darker(clean, marked("0.1", 10.0)), 0.5 * heavy);
    }

    void rollingGentlyLeavesNothing() {
        BareViewport view({480, 300});
        const Run run = driven(view, "hot-lap", {"driver.pace=0.3", "vehicle=hatch"}, 25.0);
        picture(view, run);
        const QImage traced = picture(view, run);
        view.clearTraces();
        CHECK_BELOW(difference(traced, picture(view, run)), 0.01);
    }

    void aBareRimSparksAndGlowsAndTheCameraJolts() {
        BareViewport view({480, 300});
        const Run run = driven(view, "hot-lap", {"vehicle=coupe", "setup.front.durability=0"}, 14.0);
        QVERIFY(run.state().tyres[0].blown);
        view.setCamera(Camera::FrontLeft);
        const auto rimAt = [](double temperature) {
            return [=](State& s) {
                s.tyres[0].rim = celsius(temperature);
                s.tyres[0].sparks = 0.0;
            };
        };
        const int sparking = fiery(picture(view, run, rimAt(20)));
        view.clearTraces();
        const int cold = fiery(picture(view, run, rimAt(20)));
        CHECK_BELOW(cold + 30, sparking);
        CHECK_BELOW(cold + 300, fiery(picture(view, run, rimAt(500))));

        view.setCamera(Camera::Chase);
        const QImage calm = picture(view, run);
        const auto blow = [](double later) {
            return [=](State& s) {
                s.tyres[3].blown = true;
                s.time += later;
            };
        };
        CHECK_BELOW(3.0, difference(calm, picture(view, run, blow(0.0))));
        picture(view, run, blow(0.6));
        CHECK_BELOW(difference(calm, picture(view, run, blow(1.2))), 0.1);
    }

    void rainAndSeeingThroughChangeTheScene() {
        BareViewport view({480, 300});
        const QImage dry = picture(view, driven(view, "hot-lap", {}, 0.0));
        view.setSeeThrough(true);
        const QImage through = look(view);
        CHECK_BELOW(8.0, difference(dry, through, {0.4, 0.5, 0.2, 0.2}));
        QCOMPARE(difference(dry, through, {0.0, 0.0, 1.0, 0.3}), 0.0);
        view.setSeeThrough(false);
        CHECK_BELOW(8.0, difference(dry, picture(view, driven(view, "hot-lap", {"weather.wetness=1"}, 0.0)),
                                    {0.0, 0.45, 1.0, 0.2}));
    }
};

TEST_CLASS(DrivingPictureTest, QApplication)
#include "driving_picture_test.moc"
