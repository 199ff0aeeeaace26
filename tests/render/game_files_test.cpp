#include "model/formats/preset_loader.h"
#include "model/schema/diff.h"
#include "render/glb_export.h"
#include "render/maps/map_export.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QtEndian>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

struct Glb {
    explicit Glb(const std::string& path) {
        const QByteArray bytes = QByteArray::fromStdString(readFile(path));
        const auto length = qFromLittleEndian<quint32>(bytes.constData() + 12);
        json = QJsonDocument::fromJson(bytes.mid(20, length)).object();
        buffer = bytes.mid(28 + length);
    }

    QJsonValue accessor(const QJsonValue& index) const { return json["accessors"][index.toInt()]; }

    QImage texture(const QJsonValue& use) const {
        const QJsonValue image = json["images"][json["textures"][use["index"].toInt()]["source"].toInt()];
        const QJsonValue view = json["bufferViews"][image["bufferView"].toInt()];
        return QImage::fromData(buffer.mid(view["byteOffset"].toInt(), view["byteLength"].toInt()));
    }

    QJsonValue json;
    QByteArray buffer;
};

const BakeOrder order{parseTyreSize("275/35R20"), 0.1, {512, 128}};

} // namespace

class GameFilesTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void theModelHasItsSizeMorphsAndRepackedMask() {
        const Scratch folder;
        const auto tyre = load<Tyre>("sport");
        exportGlb(tyre, order, folder.path("wheel.glb"));
        const Glb glb(folder.path("wheel.glb"));
        const QJsonValue rubber = glb.json["meshes"][0]["primitives"][0];
        const QJsonValue extent = glb.accessor(rubber["attributes"]["POSITION"]);
        CHECK_NEAR(extent["max"][0].toDouble() - extent["min"][0].toDouble(), 0.275, 0.001);
        CHECK_NEAR(extent["max"][1].toDouble(), 0.254 + 0.275 * 0.35, 0.001);
        CHECK_NEAR(glb.accessor(glb.json["meshes"][1]["primitives"][0]["attributes"]["POSITION"])["max"][1]
                       .toDouble(),
                   0.254, 0.001);

        QCOMPARE(glb.json["meshes"][0]["extras"]["targetNames"][0], "squash");
        const QJsonValue squash = glb.accessor(rubber["targets"][0]["POSITION"]);
        CHECK_NEAR(squash["max"][1].toDouble(), 0.07, 1e-6); // the bottom rises, and the top stays
        CHECK_NEAR(squash["min"][1].toDouble(), 0.0, 1e-6);
        CHECK_NEAR(glb.accessor(rubber["targets"][3]["POSITION"])["min"][1].toDouble(), -0.07, 1e-6);

        const QImage mask = bakeMaps(tyre, order).mask;
        const QImage packed =
            glb.texture(glb.json["materials"][0]["pbrMetallicRoughness"]["metallicRoughnessTexture"]);
        QCOMPARE(packed.size(), mask.size());
        for (int i = 0; i < 512; ++i) {
            const QRgb from = mask.pixel(i, i % 128);
            QCOMPARE(packed.pixel(i, i % 128), qRgb(qGreen(from), 255 - qAlpha(from), qRed(from)));
        }
    }

    void khronosFindsNothingWrong() {
        if (qEnvironmentVariableIsEmpty("PITBENCH_GLTF_VALIDATOR")) {
            QSKIP("PITBENCH_GLTF_VALIDATOR is not set");
        }
        const Scratch folder;
        for (const char* size : {"275/35R20", "90/115R5", "535/23R24"}) {
            QCOMPARE(
                pitbenchIn(folder, QString("export street -o a.glb --pixels 256x64 --size ") + size).status,
                0);
            QProcess node;
            node.start(
                "node",
                {"-e",
                 "require(process.env.PITBENCH_GLTF_VALIDATOR).validateBytes(new Uint8Array(require('fs')"
                 ".readFileSync(process.argv[1]))).then(r => console.log(JSON.stringify(r.issues)))",
                 folder.path("a.glb").c_str()});
            node.waitForFinished();
            CHECK_CONTAINS(node.readAll(), R"("numErrors":0,"numWarnings":0)");
        }
    }

    void aPackLoadsWholeAfterItIsMoved() {
        const Scratch folder;
        auto scenario = load<Scenario>("pit-stop");
        QImage painted(64, 16, QImage::Format_RGB32);
        painted.fill(Qt::red);
        painted.save(folder.path("my art.png").c_str());
        applySettings(scenario, {"setup.rear.tyre.name=../a: b",
                                 "setup.rear.tyre.maps.albedo=" + folder.path("my art.png")});
        exportPack(scenario, folder.path("pack"), order.pixels);
        std::filesystem::rename(folder.path("pack"), folder.path("déjà vu"));
        std::filesystem::remove(folder.path("my art.png"));

        for (const char* name : {"déjà vu", "déjà vu/pack.json"}) {
            auto moved = load<Scenario>(folder.path(name));
            QCOMPARE(QImage(moved.setup.rear.tyre.maps.albedo.c_str()), painted);
            moved.setup.rear.tyre.maps.albedo = scenario.setup.rear.tyre.maps.albedo;
            QVERIFY(identical(moved, scenario));
        }
        QCOMPARE(QImage(folder.path("déjà vu/maps/front/normal.png").c_str()).size(), order.pixels);
        QVERIFY(std::filesystem::exists(folder.path("déjà vu/tyre/a-b.yaml")));
    }

    void aPackReplacesOnlyAnUntouchedPack() {
        const Scratch folder;
        const auto write = [&](const char* name) {
            return refusal([&] { exportPack(load<Scenario>(name), folder.path("pack/"), order.pixels); });
        };
        QCOMPARE(write("drift"), "accepted");
        QCOMPARE(write("idle"), "accepted");
        QCOMPARE(load<Scenario>(folder.path("pack")).name, "idle");
        folder.write("pack/pack.yaml", readFile(folder.path("pack/pack.yaml")) + "# mine\n");
        CHECK_CONTAINS(write("drift"), "its pack.yaml is not as an export left it");
        QCOMPARE(
            QDir(folder.path().c_str()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
            {"pack"});
    }
};

TEST_CLASS(GameFilesTest, QGuiApplication)
#include "game_files_test.moc"
