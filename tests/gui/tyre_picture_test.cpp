#include "model/formats/preset_loader.h"
#include "render/maps/bake.h"
#include "tests/gui/support/pictures.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

constexpr QRectF tyreArea(0.2, 0.05, 0.6, 0.85);
constexpr Presentation sideOn{Presentation::Viewpoint::Side};
constexpr Presentation sideAlbedo{Presentation::Viewpoint::Side, Aspect::Albedo};
constexpr Presentation sideNormals{Presentation::Viewpoint::Side, Aspect::Normal};

QImage picture(Viewport& view, const Exhibit& exhibit, const Presentation& presentation = {}) {
    view.showStudio({exhibit}, presentation);
    return look(view);
}

/// The normal map is the only strong blue in the studio.
Blob rubberIn(const QImage& normals, QRectF area = {}) {
    return {normals, [&](QPoint at) { return qBlue(normals.pixel(at)) > qRed(normals.pixel(at)) + 40; },
            area};
}

/// The length of the tyre's lowest rows.
int flatLength(const QImage& normals) {
    const double bottom = rubberIn(normals).bounds.bottom();
    return rubberIn(normals, {0.0, (bottom - 2.0) / normals.height(), 1.0, 1.0}).bounds.width();
}

} // namespace

class TyrePictureTest : public QObject {
    Q_OBJECT

private slots:
    void wearChangesThePictureAtEveryStepWithNoJump() {
        BareViewport view({360, 300});
        for (const char* compound : {"street", "slick"}) {
            Exhibit exhibit{load<Tyre>(compound), {}};
            const QImage fresh = picture(view, exhibit);
            QImage last = fresh;
            std::vector<double> steps;
            for (int step = 1; step <= 20; ++step) {
                exhibit.setting.durability = 1.0 - step / 20.0;
                const QImage next = picture(view, exhibit);
                steps.push_back(difference(std::exchange(last, next), next, tyreArea));
            }
            const double whole = difference(fresh, last, tyreArea);
            CHECK_BELOW(4.0, whole);
            CHECK_BELOW(0.03 * whole, std::ranges::min(steps));
            CHECK_BELOW(std::ranges::max(steps), 0.25 * whole);
        }
    }

    void noLayerPopsAtItsStart() {
        BareViewport view({360, 300});
        for (const WearLayer& layer : usualWearLayers) {
            const QImage before = picture(view, {{}, {.durability = layer.from}});
            CHECK_BELOW(difference(before, picture(view, {{}, {.durability = layer.from - 0.002}}), tyreArea),
                        0.15);
        }
    }

    void thePatchStaysFlatOnTheGroundAtAnySpin() {
        BareViewport view({640, 560});
        Exhibit exhibit{load<Tyre>("slick"), {}};
        picture(view, exhibit, sideNormals);
        view.turn({0, -60}); // from the floor, a bulge towards the camera hides nothing
        const QImage firm = look(view);
        exhibit.setting.pressure = bar(0.4);
        const QImage soft = picture(view, exhibit, sideNormals);
        CHECK_NEAR(rubberIn(soft).bounds.bottom(), rubberIn(firm).bounds.bottom(), 2);
        CHECK_BELOW(1.3 * flatLength(firm), flatLength(soft));
        for (const double spin : {37.0, 90.0, 180.0, 301.0}) {
            exhibit.setting.spin = degree(spin);
            const QImage turned = picture(view, exhibit, sideNormals);
            CHECK_NEAR(rubberIn(turned).bounds.bottom(), rubberIn(soft).bounds.bottom(), 1);
            CHECK_WITHIN_PERCENT(flatLength(turned), flatLength(soft), 5);
        }
    }

    void lowPressureBulgesThePatchAndLeavesTheTopAlone() {
        BareViewport view({400, 560});
        const Presentation headOn{Presentation::Viewpoint::Tread, Aspect::Normal};
        Exhibit exhibit;
        const auto widths = [&](const Presentation& presentation) {
            const QImage image = picture(view, exhibit, presentation);
            const double top = 1.0 * rubberIn(image).bounds.top() / image.height();
            return std::pair(rubberIn(image, {0, top, 1, 0.3}).bounds.width(),
                             rubberIn(image, {0, 0.7, 1, 0.3}).bounds.width());
        };
        const auto [firmTop, firmFoot] = widths(headOn);
        exhibit.setting.pressure = bar(0.4);
        const auto [softTop, softFoot] = widths(headOn);
        CHECK_NEAR(softTop, firmTop, 1);
        CHECK_BELOW(firmFoot + 6, softFoot);
        CHECK_BELOW(softTop + 10, widths({headOn.viewpoint, headOn.aspect, false, true}).first);
    }

    void sideForcePullsTheFootAside() {
        BareViewport view({400, 560});
        const auto foot = [&](double force) {
            return rubberIn(picture(view, {{}, {.sideForce = newton(force)}},
                                    {Presentation::Viewpoint::Tread, Aspect::Normal}),
                            {0, 0.8, 1, 0.2})
                .centre.x();
        };
        // The outer face is on the right, so a force towards the inner side pulls left.
        CHECK_BELOW(foot(4000) + 6.0, foot(0));
        CHECK_BELOW(foot(0) + 6.0, foot(-4000));
    }

    void letteringReadsOnBothWallsAndFollowsTheSize() {
        BareViewport view({640, 560});
        Exhibit exhibit;
        exhibit.tyre.sidewall.model = "MM....";
        exhibit.tyre.sidewall.paint = Sidewall::Paint::Green;
        // Read from the left, the heavy letters come first; upright, the dots lie along the bottom.
        for (int wall = 0; wall < 2; ++wall) {
            const QImage image = picture(view, exhibit, sideAlbedo);
            const auto isGreen = [&](QPoint at) {
                return qGreen(image.pixel(at)) > qRed(image.pixel(at)) + 50;
            };
            const Blob text(image, isGreen, {0, 0, 1, 0.4});
            CHECK_BELOW(text.centre.x() + 8.0, text.bounds.center().x());
            CHECK_BELOW(Blob(image, isGreen, {0, 0, 0.5, 0.4}).bounds.top() + 8,
                        Blob(image, isGreen, {0.55, 0, 0.45, 0.4}).bounds.top());
            view.turn({393, 0});
        }
        // These two sizes have the same sidewall, so only the text can differ.
        const auto sidewallOf = [&](const char* size) {
            return bakeMaps(exhibit.tyre, {parseTyreSize(size), 1.0, {2048, 512}})
                .normal.copy(0, 384, 2048, 128);
        };
        CHECK_BELOW(0.2, difference(sidewallOf("200/45R18"), sidewallOf("225/40R18"), {0.25, 0, 0.25, 1}) +
                             difference(sidewallOf("200/45R18"), sidewallOf("225/40R18"), {0.0, 0, 0.25, 1}));
        exhibit.setting.size = parseTyreSize("200/45R18");
        const QImage narrow = picture(view, exhibit, sideNormals);
        exhibit.tyre.sidewall.rating = "100Y";
        CHECK_BELOW(0.05, difference(narrow, picture(view, exhibit, sideNormals)));
    }

    void aBlownTyreStandsOnItsRim() {
        BareViewport view({400, 360});
        const QRect whole = rubberIn(picture(view, {{}, {.load = {}}}, sideNormals)).bounds;
        const QRect blown = rubberIn(picture(view, {{}, {.blown = true}}, sideNormals)).bounds;
        // 98 mm of the 653 go, and the top sags a little more.
        CHECK_NEAR(1.0 * blown.height() / whole.height(), 0.83, 0.04);
    }

    void theViewAndTheBakeWearAlike() {
        BareViewport view({400, 560});
        const Tyre tyre = load<Tyre>("slick");
        for (const double durability : {1.0, 0.75, 0.3}) {
            const auto meanOf = [](const QImage& image, QRectF area, int (*channel)(QRgb)) {
                double total = 0.0;
                const Blob all(
                    image, [&](QPoint at) { return (total += channel(image.pixel(at))) >= 0.0; }, area);
                return total / all.count;
            };
            const QImage seen = picture(view, {tyre, {.durability = durability}},
                                        {Presentation::Viewpoint::Tread, Aspect::Smoothness});
            const QImage mask = bakeMaps(tyre, {StudioSetting().size, durability, {1024, 256}}).mask;
            CHECK_NEAR(meanOf(seen, {0.375, 0.2, 0.25, 0.6}, qGreen),
                       meanOf(mask, {0, 0.38, 1, 0.24}, qAlpha), 8);
        }
    }

    void theCommandWritesTheSamePictureEveryTime() {
        const Scratch folder;
        const auto render = [&](const QString& arguments) {
            return pitbenchIn(folder, "render " + arguments, QProcessEnvironment::systemEnvironment());
        };
        for (const char* name : {"a.png", "b.png"}) {
            const Result result = render(
                QString("sport --size 275/35R20 --durability 0.4 --view side --pixels 321x200 -o ") + name);
            QVERIFY2(result.status == 0 && !result.err.contains("shader", Qt::CaseInsensitive),
                     qPrintable(result.err));
        }
        QCOMPARE(readFile(folder.path("a.png")), readFile(folder.path("b.png")));
        BareViewport view({321, 200});
        const auto tyre = load<Tyre>("sport");
        const Exhibit same{tyre,
                           {.durability = 0.4,
                            .load = tyre.referenceLoad,
                            .pressure = tyre.pressure.optimum,
                            .size = parseTyreSize("275/35R20")}};
        CHECK_BELOW(difference(QImage(folder.path("a.png").c_str()), picture(view, same, sideOn)), 1.0);

        CHECK_CONTAINS(render("street --set maps.normal=lost.png --sheet --pixels 600x400 -o sheet.png").err,
                       "lost.png: the normal map is missing");
        const QImage sheet(folder.path("sheet.png").c_str());
        QCOMPARE(sheet.size(), QSize(600, 400));
        CHECK_BELOW(2.0, difference(sheet.copy(0, 0, 200, 200), sheet.copy(400, 200, 200, 200)));
        CHECK_CONTAINS(render("street --pixels 9000x9 -o x.png").err, "16 to 8192");
        CHECK_CONTAINS(render("street -o x.yaml").err, "PNG");
        QCOMPARE(render("street --view top -o x.png").status, 2);
    }
};

TEST_CLASS(TyrePictureTest, QApplication)
#include "tyre_picture_test.moc"
