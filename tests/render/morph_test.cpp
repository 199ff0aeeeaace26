#include "model/physics/morph_weights.h"
#include "render/meshes/tyre_mesh.h"
#include "render/meshes/wheel_mesh.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

struct Extent {
    Range radius{HUGE_VAL, 0.0};
    Range x{HUGE_VAL, -HUGE_VAL};
};

Extent measure(const Mesh& mesh, const std::vector<double>& weights) {
    Extent extent;
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        const QVector3D at = mesh.morphed(i, weights);
        const double radius = std::hypot(at.y(), at.z());
        extent.radius = {std::min(extent.radius.min, radius), std::max(extent.radius.max, radius)};
        extent.x = {std::min<double>(extent.x.min, at.x()), std::max<double>(extent.x.max, at.x())};
    }
    return extent;
}

} // namespace

class MorphTest : public QObject {
    Q_OBJECT

private slots:
    void isoSizesGiveTheirRadius() {
        for (const auto& [size, radius] : {std::pair("275/35 R20", 350.25),
                                           {"335/30 R21", 367.2},
                                           {"255/40R20", 356.0},
                                           {"285/35 ZR20", 353.75},
                                           {"215/45r17", 312.65}}) {
            CHECK_NEAR(millimetre.of(parseTyreSize(size).outerRadius()), radius, 1e-9);
        }
        CHECK_CONTAINS(refusal([] { parseTyreSize("540/35R20"); }), "90 to 535 mm");
        CHECK_CONTAINS(refusal([] { parseTyreSize("205/22R20"); }), "23 to 115 %");
        CHECK_CONTAINS(refusal([] { parseTyreSize("205/35R25"); }), "5 to 24 in");
        CHECK_CONTAINS(refusal([] { parseTyreSize("wide"); }), "such as 245/40R18");
    }

    void aRimMustClearTheRotor() {
        CHECK_CONTAINS(refusal([] { scenarioWith("hot-lap", {"vehicle=gt", "setup.front.size=205/55R16"}); }),
                       "does not clear the 390 mm brake rotor");
        QCOMPARE(formatTyreSize(compile(scenarioWith("hot-lap", {"setup.rear.size=245/40R18"})).size(2)),
                 "245/40R18");
    }

    void sizeGivesTheWeights() {
        const SizeWeights weights = sizeWeights(parseTyreSize("275/35R20"));
        CHECK_NEAR(weights.rim, 0.621, 5e-4);
        CHECK_NEAR(weights.tread, 0.464, 5e-4);
        CHECK_NEAR(weights.width, 0.806, 5e-4);
        const SizeWeights small = sizeWeights(parseTyreSize("90/90R5"));
        QVERIFY(small.rim < 0.0 && small.tread < 0.0);
    }

    void theWheelMeshIsNormalised() {
        const Mesh wheel = wheelMesh();
        CHECK_NEAR(measure(wheel, {}).radius.max, 0.1397, 1e-6);
        CHECK_NEAR(measure(wheel, {}).x.min, 0.0, 1e-6);
        CHECK_NEAR(measure(wheel, {}).x.max, 1.0, 1e-6);
        CHECK_NEAR(measure(wheel, {0.0, 0.5}).x.max, 0.55, 1e-6);
        for (const Mesh& mesh : {wheel, blurDiscMesh()}) {
            for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
                const QVector3D outward = mesh.vertices[i].position * QVector3D(0, 1, 1);
                CHECK_NEAR((mesh.morphs[0].positions[i] - outward * (0.1842F / 0.1397F)).length(), 0.0, 1e-6);
            }
        }
    }

    void theTyreMeshIsNormalised() {
        const Mesh tyre = tyreMesh(16);
        const auto radii = [&](const std::vector<double>& weights, double bead, double tread) {
            CHECK_NEAR(measure(tyre, weights).radius.min, bead, 1e-6);
            CHECK_NEAR(measure(tyre, weights).radius.max, tread, 1e-6);
        };
        radii({}, 0.14, 0.225);
        radii({1.0}, 0.14, 0.495);
        radii({1.0, 1.0}, 0.324, 0.495);
        radii({0.0, 0.0, 1.0}, 0.14, 0.155);
        radii({0.0, 0.0, 0.0, 1.0, 1.0}, 0.14, 0.225);
        const auto across = [&](const std::vector<double>& weights, double from, double to) {
            CHECK_NEAR(measure(tyre, weights).x.min, from, 1e-6);
            CHECK_NEAR(measure(tyre, weights).x.max, to, 1e-6);
        };
        across({1.0, 1.0}, 0.0, 1.0);
        across({0.0, 0.0, 1.0}, -0.2, 1.2);
        for (std::size_t i = 0; i < tyre.vertices.size(); ++i) {
            const float x = tyre.vertices[i].position.x();
            QVERIFY((x > 0.2F || tyre.morphs[4].positions[i].isNull()) &&
                    (x < 0.8F || tyre.morphs[3].positions[i].isNull()));
        }
    }

    void morphedNormalsStaySquareToTheSurface() {
        const Mesh tyre = tyreMesh(64);
        const std::vector<double> weights{0.6, 0.2, 0.3, 0.1, -0.1};
        for (std::size_t i = 1; i < 20; ++i) {
            QVector3D normal = tyre.vertices[i].normal;
            for (std::size_t slot = 0; slot < weights.size(); ++slot) {
                normal += static_cast<float>(weights[slot]) * tyre.morphs[slot].normals[i];
            }
            CHECK_NEAR(QVector3D::dotProduct(
                           normal.normalized(),
                           (tyre.morphed(i + 1, weights) - tyre.morphed(i - 1, weights)).normalized()),
                       0.0, 1e-4);
        }
    }

    void everySizeMeasuresWithinAMillimetre() {
        const Mesh tyre = tyreMesh(16);
        const Mesh wheel = wheelMesh();
        for (const double width : {90.0, 275.0, 535.0}) {
            for (const double aspect : {23.0, 55.0, 115.0}) {
                for (const double rim : {5.0, 11.0, 17.0, 24.0}) {
                    const SizeWeights w = sizeWeights({millimetre(width), percent(aspect), inch(rim)});
                    const Extent rubber = measure(tyre, {w.tread, w.rim});
                    const Extent metal = measure(wheel, {w.rim, w.width});
                    CHECK_NEAR(1000 * rubber.radius.max, 12.7 * rim + width * aspect / 100, 1.0);
                    CHECK_NEAR(1000 * metal.radius.max, 12.7 * rim, 1.0);
                    CHECK_NEAR(1000 * (metal.x.max - metal.x.min), width, 1.0);
                    CHECK_NEAR(rubber.radius.min, metal.radius.max, 0.001);
                }
            }
        }
    }

    void theSquashNeverLiftsTheTreadOffTheRoad() {
        const TyreSize size = parseTyreSize("245/40R18");
        for (const double deflection : {0.0, 0.005, 0.02, 0.09}) {
            for (const double patch : {0.0, 0.08, 0.5}) {
                const double squash = 0.07 * contactWeights(size, {metre(deflection), metre(patch), {}})[0];
                QVERIFY(squash >= 0.0 && squash <= deflection + 1e-12);
            }
        }
        const auto pushed = contactWeights(size, {metre(0.01), metre(0.08), millimetre(9.8)});
        CHECK_NEAR(pushed[1] * 0.2 * 245, 9.8, 1e-9);
    }
};

TEST_CLASS(MorphTest)
#include "morph_test.moc"
