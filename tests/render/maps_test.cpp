#include "model/formats/preset_loader.h"
#include "model/formats/preset_saver.h"
#include "render/image_file.h"
#include "render/maps/compound_maps.h"
#include "render/maps/map_export.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/test_car.h"

#include <QGuiApplication>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

MapSet baked(const Tyre& tyre, double durability, QSize pixels = {1024, 256}) {
    return bakeMaps(tyre, {parseTyreSize("245/40R18"), durability, pixels});
}

/// Of a measure from 0 to 255, over a band of rows given as shares of the height.
double mean(const QImage& image, const std::function<double(int, int)>& measure, double from = 0.0,
            double to = 1.0) {
    double total = 0.0;
    for (int y = qRound(from * image.height()); y < qRound(to * image.height()); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            total += measure(x, y);
        }
    }
    return total / (image.width() * image.height() * (to - from));
}

double apart(const QImage& a, const QImage& b, int (*channel)(QRgb) = qGreen) {
    return mean(a, [&](int x, int y) { return std::abs(channel(a.pixel(x, y)) - channel(b.pixel(x, y))); });
}

double onTread(const QImage& image, const std::function<double(QRgb)>& measure) {
    return mean(image, [&](int x, int y) { return measure(image.pixel(x, y)); }, 0.3125, 0.6875);
}

QImage plain(QRgb colour, QSize size = {8, 8}) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

} // namespace

class MapsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void theFiveTreadsDiffer() {
        std::vector<QImage> masks;
        for (const char* name : compounds) {
            const QImage mask = baked(load<Tyre>(name), 1.0).mask;
            for (const QImage& other : masks) {
                CHECK_BELOW(5.0, apart(mask, other));
            }
            masks.push_back(mask);
        }
        // Road tyres are a quarter to a third void, and a slick has none to speak of.
        const auto isVoid = [](QRgb pixel) { return qGreen(pixel) < 190; };
        CHECK_NEAR(onTread(masks[1], isVoid), 0.3, 0.1);
        CHECK_BELOW(onTread(masks[3], isVoid), onTread(masks[2], isVoid));
        CHECK_BELOW(onTread(masks[4], isVoid), 0.01);
    }

    void normalsPointUpTheImageAndMasksAreHdrp() {
        Tyre tyre;
        tyre.tread = {.grooves = 1, .blocks = 0, .grooveWidth = 0.08};
        const MapSet maps = baked(tyre, 1.0, {256, 1024});
        // The groove runs along the middle. Its wall nearer the top of the image faces down the image.
        const auto green = [&](int x, int y) { return qGreen(maps.normal.pixel(x, y)); };
        CHECK_BELOW(mean(maps.normal, green, 488 / 1024.0, 498 / 1024.0), 110.0);
        CHECK_BELOW(145.0, mean(maps.normal, green, 526 / 1024.0, 536 / 1024.0));
        const QRgb block = maps.mask.pixel(9, 400);
        const QRgb floor = maps.mask.pixel(9, 512);
        QCOMPARE(qRed(block), 0);
        QVERIFY(qGreen(block) == 255 && qGreen(floor) < 40 && qBlue(block) == 255);
        CHECK_NEAR(qAlpha(block), 128, 40);
        // Rubber reflects one or two per cent, which is 25 to 40 in sRGB.
        CHECK_NEAR(qGray(maps.albedo.pixel(9, 400)), 32, 8);
    }

    void eachLayerChangesColourReliefAndSmoothnessInItsOwnRange() {
        Tyre bare;
        std::ranges::for_each(bare.wearLayers, [](WearLayer& layer) { layer.strength = 0.0; });
        const MapSet before = baked(bare, 0.61);
        const MapSet after = baked(bare, 0.4);
        for (std::size_t i = 0; i < bare.wearLayers.size(); ++i) {
            Tyre tyre = bare;
            tyre.wearLayers[i] = {0.6, 0.4, 1.0};
            QCOMPARE(baked(tyre, 0.61).albedo, before.albedo);
            const MapSet worn = baked(tyre, 0.4);
            CHECK_BELOW(0.5, apart(worn.albedo, after.albedo, qRed));
            CHECK_BELOW(0.5, apart(worn.mask, after.mask, qAlpha));
            CHECK_BELOW(0.05, apart(worn.normal, after.normal));
        }
    }

    void groovesGetShallowerAndCordsComeLastAndSparsely() {
        double depth = 256.0;
        for (const double durability : {1.0, 0.75, 0.5, 0.25}) {
            const QImage mask = baked({}, durability).mask;
            const double deeper =
                std::exchange(depth, 255.0 - onTread(mask, [](QRgb pixel) { return qGreen(pixel); }));
            CHECK_BELOW(depth, 0.85 * deeper);
            QCOMPARE(onTread(mask, [](QRgb pixel) { return qRed(pixel); }), 0.0);
        }
        const double cords = onTread(baked({}, 0.05).mask, [](QRgb pixel) { return qRed(pixel) > 0; });
        QVERIFY2(cords > 0.02 && cords < 0.3, qPrintable(QString::number(cords)));
    }

    void wearHasNoSeamRoundTheTyre() {
        const QImage albedo = baked(load<Tyre>("slick"), 0.1, {4096, 128}).albedo;
        const auto step = [&](int x) {
            return apart(albedo.copy(x, 0, 1, 128), albedo.copy((x + 1) % 4096, 0, 1, 128));
        };
        double largest = 0.0;
        for (int x = 0; x < 4095; x += 7) {
            largest = std::max(largest, step(x));
        }
        CHECK_BELOW(step(4095), largest);
    }

    void theUsersImagesAreUsedAndWorn() {
        const Scratch folder;
        writeImage(plain(qRgb(200, 20, 20)), folder.path("red.png"));
        writeImage(plain(qRgba(0, 255, 255, 10)), folder.path("matt.png"));
        const auto tyre = load<Tyre>(
            folder.write("t.yaml", "kind: tyre\nversion: 1\nmaps: {albedo: red.png, mask: matt.png}\n"));
        const MapSet fresh = baked(tyre, 1.0);
        QCOMPARE(fresh.albedo.pixel(5, 128), qRgb(200, 20, 20));
        QCOMPARE(fresh.mask.pixel(5, 128), qRgba(0, 255, 255, 10));
        CHECK_BELOW(20.0, apart(fresh.albedo, baked(tyre, 0.3).albedo, qRed));
    }

    void anUnusableImageIsNamedAndGetsAPlaceholder() {
        const Scratch folder;
        writeImage(plain(0, {8193, 1}), folder.path("wide.png"));
        const CompoundMaps maps = compoundMaps(
            {}, {folder.path("gone.png"), folder.write("text.png", "hello"), folder.path("wide.png")});
        QCOMPARE(maps.problems.size(), 3);
        CHECK_CONTAINS(maps.problems[0], "gone.png: the albedo map is missing");
        CHECK_CONTAINS(maps.problems[1], "text.png: the normal map cannot be read");
        CHECK_CONTAINS(maps.problems[2], "wide.png: the mask map is 8193×1; the limit");
        QVERIFY(qRed(maps.albedo.pixel(0, 0)) > 150 && qGreen(maps.albedo.pixel(0, 0)) == 0);
    }

    void imagesStayWithinReachWhenAPresetIsSavedElsewhere() {
        const Scratch folder;
        std::filesystem::create_directory(folder.path("sub"));
        LoadedPreset preset =
            loadPreset(folder.write("t.yaml", "kind: tyre\nversion: 1\nmaps:\n  albedo: a.png # mine\n"));
        applySettings(preset, {"maps.mask=" + folder.path("sub/m.png")});
        CHECK_CONTAINS(
            savePreset(preset.recipe, folder.path("sub/kept.yaml"), {preset.text, preset.path}).text.c_str(),
            "albedo: \"../a.png\" # mine\n  mask: m.png");
        QCOMPARE(pitbenchIn(folder, "export t.yaml --set maps.normal=n.png -o sub/whole.json").status, 0);
        QCOMPARE(load<Tyre>(folder.path("sub/whole.json")).maps,
                 (MapFiles{folder.path("a.png"), folder.path("n.png"), ""}));
    }

    void theCommandNeedsNoDisplayAndKeepsItsInputs() {
        const Scratch folder;
        QCOMPARE(pitbenchIn(folder, "export sport --to maps --durability 0,25 --pixels 1024x256 -o out/sport")
                     .status,
                 0);
        const MapSet wanted = baked(load<Tyre>("sport"), 0.25);
        QCOMPARE(apart(QImage(folder.path("out/sport/mask.png").c_str()), wanted.mask, qAlpha), 0.0);
        QCOMPARE(apart(QImage(folder.path("out/sport/normal.png").c_str()), wanted.normal), 0.0);
        CHECK_CONTAINS(
            pitbenchIn(folder, "export sport --set maps.albedo=out/sport/albedo.png --to maps -o out/sport")
                .err,
            "would be lost");
        CHECK_CONTAINS(pitbenchIn(folder, "export sport --set maps.mask=no.png --to maps -o x").err,
                       "no.png: the mask map is missing");
        QCOMPARE(pitbenchIn(folder, "export street --to maps --pixels 64x16 -o out/sport").status, 0);
        QImage painted(folder.path("out/sport/normal.png").c_str());
        painted.setPixel(0, 0, qRgb(1, 2, 3));
        writeImage(painted, folder.path("out/sport/normal.png"));
        CHECK_CONTAINS(pitbenchIn(folder, "export street --to maps -o out/sport").err,
                       "normal.png: this is not a map as it was exported");
        CHECK_CONTAINS(run("export roadster --to maps -o x").err, "kind tyre");
        CHECK_CONTAINS(run("render street -o x.png").err, "xvfb-run");
        QCOMPARE(run("export street --durability 0.5").status, 2);
    }
};

TEST_CLASS(MapsTest, QGuiApplication)
#include "maps_test.moc"
