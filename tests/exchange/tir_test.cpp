#include "model/exchange/export.h"
#include "model/exchange/import.h"
#include "model/exchange/tir/tir_file.h"
#include "model/formats/files.h"
#include "model/schema/diff.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

using namespace pitbench;
using namespace pitbench::unit;

namespace {

Tyre tyreFrom(const QString& text) {
    return dynamic_cast<const Tyre&>(*importText(Foreign::Tir, text.toStdString(), "made.tir").definition);
}

QString small() {
    return readFile(fixture("foreign/small.tir")).c_str();
}

/// The reference forces of one sample, by axis.
std::array<std::vector<ForcePoint>, 2> expectedFor(const QString& file) {
    std::array<std::vector<ForcePoint>, 2> points;
    for (const QString& line : QString(readFile(sample("tir/expected.csv")).c_str()).split('\n')) {
        if (const QStringList cells = line.split(','); cells[0] == file) {
            const double angle = degree.toSi(cells[3].toDouble());
            points[angle > 0.0 ? 1 : 0].push_back(
                {cells[1].toDouble(), angle + cells[2].toDouble(), cells[4].toDouble()});
        }
    }
    return points;
}

double rmsOf(const std::vector<ForcePoint>& points, const std::function<double(const ForcePoint&)>& force) {
    std::map<double, double> peaks;
    for (const ForcePoint& point : points) {
        peaks[point.load] = std::max(peaks[point.load], point.force);
    }
    double squares = 0.0;
    for (const ForcePoint& point : points) {
        squares += squared((force(point) - point.force) / peaks[point.load]);
    }
    return std::sqrt(squares / points.size());
}

} // namespace

class TirTest : public QObject {
    Q_OBJECT

private slots:
    void realFilesComeAsCloseAsTheReadmeSaysAndDrive() {
        REQUIRE_SAMPLES();
        const QStringList files = QDir(sample("tir").c_str()).entryList({"*.tir"});
        QVERIFY(files.size() >= 7);
        for (const QString& name : files) {
            const std::string path = sample("tir/" + name.toStdString());
            const TirFile file(readFile(path), path);
            const Imported imported = importFile(path);
            const TyreRig rig(dynamic_cast<const Tyre&>(*imported.definition));
            for (const SlipAxis axis : slipAxes) {
                const auto index = static_cast<std::size_t>(axis);
                const std::vector<ForcePoint> points = expectedFor(name)[index];
                QCOMPARE(points.size(), 90);
                CHECK_BELOW(
                    rmsOf(points,
                          [&](const ForcePoint& p) { return file.model().pureForce(axis, p.load, p.slip); }),
                    1e-4);
                const double rms = rmsOf(points, [&](const ForcePoint& p) { return forceAt(rig, axis, p); });
                CHECK_BELOW(rms, 0.018);
                CHECK_NEAR(imported.report.misfits[index].rms, rms, 1e-4);
            }
            Scenario scenario = scenarioAround(*imported.definition);
            scenario.laps = 1;
            QCOMPARE(finished(scenario).record().endingKey(), "finished");
        }
    }

    void scalingFactorsAndTheRestComeThrough() {
        const Tyre tyre = tyreFrom(small());
        QCOMPARE(newton.of(tyre.referenceLoad), 4000.0);
        CHECK_WITHIN_PERCENT(tyre.longitudinal.d, 1.25, 1);
        CHECK_WITHIN_PERCENT(tyre.lateral.d, 1.2 * 0.9, 1);
        CHECK_WITHIN_PERCENT(tyre.lateral.b * tyre.lateral.c * tyre.lateral.d,
                             24 * std::sin(2 * std::atan(0.5)), 4);
        QCOMPARE(bar.of(tyre.pressure.optimum), 2.5);
        CHECK_WITHIN_PERCENT(TyreRig(tyre, {.size = TyreSize{millimetre(200), 0.0, millimetre(640)}})
                                 .footprint(newton(2400))
                                 .deflection.value(),
                             0.01, 0.1);
        CHECK_CONTAINS(importFile(fixture("foreign/small.tir")).report.text().c_str(),
                       "Offsets at zero slip (PVY1)");
    }

    void unitsAndSpellingChangeNothing() {
        const QString other = small()
                                  .replace("'meter'", "MM")
                                  .replace("'newton'", "'kN'")
                                  .replace("'radians'", "'Degrees'")
                                  .replace("= 0.32", "= 320")
                                  .replace("WIDTH = 0.2", "WIDTH = 2.0D+002")
                                  .replace("= 250000", "= 2.5e-004")
                                  .replace("= 5000", "= 5")
                                  .replace("= 240000", "= 0.24");
        for (const QString& text :
             {other, small().trimmed(),
              small().toLower().replace("\n", " ! remark\r\n").prepend(QChar(0xfeff)),
              small().replace(" = ", "\t=").replace('.', ','), small().replace("PKY1 = -24", "PKY1 = 24"),
              small().replace("PDY1 = 1.2\nPDY2 = -0.12", "PDY1 = -1.2\nPDY2 = 0.12"),
              "[VENDOR]\nPDY1 = 3\nFNOMIN =\n{a b}\n1 2\n" + small()}) {
            const auto differences = diff(tyreFrom(small()), tyreFrom(text));
            QVERIFY2(differences.empty(), differences.empty() ? "" : differences.front().field->path.c_str());
        }
    }

    void aTyreThatWasOnlyCorneredKeepsItsOtherCurve() {
        const Tyre tyre = tyreFrom(small().replace("PDX1 = 1.25", "PDX1 = 0"));
        QCOMPARE(tyre.longitudinal.d, Tyre().longitudinal.d);
        CHECK_WITHIN_PERCENT(tyre.lateral.d, 1.08, 1);
    }

    void wrongFilesAreRefusedWithTheCause() {
        for (const auto& [text, cause] :
             {std::pair(small().left(small().indexOf("PKY1")), "PKY1 is missing"),
              {small().left(small().indexOf("PKY4") + 3), "cut short"},
              {small().left(small().indexOf("[LAT") + 4), "cut short"},
              {small().replace("= 1.25", "= high"), "made.tir:23:1: PDX1: expected a number"},
              {small().replace("'meter'", "'cubit'"), "not a known unit of length"},
              {small().replace("FITTYP = 61", "PROPERTY_FILE_FORMAT = 'FIALA'"), "a FIALA model"},
              {small().replace("FITTYP = 61", "FITTYP = 70"), "FITTYP 70"},
              {small().replace("'newton'", "'kN'"), "is [UNITS] right?"},
              {small().replace("= 1.25", "= 1e300"), "no friction that a tyre could have"},
              {"kind: tyre\n", "not a Magic Formula file"}}) {
            CHECK_CONTAINS(refusal([&text] { tyreFrom(text); }), cause);
        }
    }

    void camberAndPressureEffectsGoOutAndComeBack() {
        Tyre tyre;
        tyre.camber = {.best = degree(3.2), .gain = 0.04, .brakingLoss = 0.2};
        tyre.carcass.camberThrust = 0.11;
        tyre.pressure.concentration = 7.0;
        const Tyre back = tyreFrom(exportAs("tir", tyre).text.c_str());
        CHECK_WITHIN_PERCENT(degree.of(back.camber.best), 3.2, 0.1);
        CHECK_WITHIN_PERCENT(back.camber.gain, 0.04, 0.1);
        CHECK_WITHIN_PERCENT(back.camber.brakingLoss, 0.2, 0.1);
        CHECK_WITHIN_PERCENT(back.carcass.camberThrust, 0.11, 0.1);
        CHECK_WITHIN_PERCENT(back.pressure.stiffening, 0.5, 0.1);
        const auto gripAtTwoBar = [](const Tyre& of) {
            return (TyreRig(of, {.pressure = bar(2.0)}).peaks(of.referenceLoad).fy /
                    TyreRig(of).peaks(of.referenceLoad).fy)
                .value();
        };
        CHECK_NEAR(gripAtTwoBar(back), gripAtTwoBar(tyre), 1e-3);
    }

    /// The file is evaluated from its own text, at the lightest load that is fitted and the heaviest that it
    /// claims.
    void anExportHoldsOverTheLoadsThatItClaims() {
        for (const char* name : compounds) {
            const TyreRig rig(load<Tyre>(name));
            const Exported exported = exportAs("tir", load<Tyre>(name));
            CHECK_CONTAINS(exported.text.c_str(), "\nUSE_MODE = 4\nFE_METHOD = 'NO'\n");
            const TirFile file(exported.text, name);
            const MagicTyre& model = file.model();
            const auto term = [&](const char* key) { return file.peek(key).value_or(NAN); };
            for (const double load : {0.25 * model.nominalLoad, term("FZMAX")}) {
                std::vector<ForcePoint> combined;
                std::vector<ForcePoint> torques;
                for (int step = 1; step <= 26; ++step) {
                    const double angle = 0.01 * step;
                    torques.push_back({load, angle, rig.forces(newton(load), 0.0, radian(angle)).mz.value()});
                    for (const double ratio : {0.03, 0.08, 0.2}) {
                        combined.push_back(
                            {load, angle, -rig.forces(newton(load), ratio, radian(angle)).fy.value(), ratio});
                    }
                }
                const auto side = [&](const ForcePoint& p) {
                    return model.pureForce(SlipAxis::Lateral, load, p.slip) *
                           model.combinedShare(SlipAxis::Lateral, load, p.slip, p.otherSlip);
                };
                const double excess = load / model.nominalLoad - 1.0;
                const auto torque = [&](const ForcePoint& p) {
                    const double x =
                        (term("QBZ1") + term("QBZ2") * excess + term("QBZ3") * excess * excess) * p.slip;
                    const double e = term("QEZ1") + term("QEZ2") * excess;
                    return side(p) * (1.0 + excess) * term("UNLOADED_RADIUS") * term("QDZ1") *
                           std::cos(term("QCZ1") * std::atan(x - e * (x - std::atan(x)))) * std::cos(p.slip);
                };
                CHECK_BELOW(rmsOf(combined, side), 0.04);
                CHECK_BELOW(rmsOf(torques, torque), 0.1);
            }
            const std::vector<Misfit> misfits = exported.report.value_or(Report()).misfits;
            QCOMPARE(misfits.size(), 5);
            for (const Misfit& misfit : misfits) {
                QCOMPARE(misfit.loads.back().load, term("FZMAX"));
            }
        }
    }

    void theReportListsEveryKeyThatWasNotUsed() {
        const QString text = small().replace("PDY1 =", "RBY2 = 9\nNEW_TERM = 0\nPDY1 =");
        const QString report = importText(Foreign::Tir, text.toStdString(), "made.tir").report.text().c_str();
        CHECK_CONTAINS(report, "Not used in [LATERAL_COEFFICIENTS]: RBY2, NEW_TERM");
        QVERIFY(!report.contains("PDY1") && !report.contains("FNOMIN"));
    }

    void exportsComeBack() {
        for (const char* name : compounds) {
            auto tyre = load<Tyre>(name);
            tyre.name = "two\nlines [UNITS]";
            const Exported exported = exportAs("tir", tyre);
            const std::vector<Misfit> misfits = exported.report.value_or(Report()).misfits;
            for (std::size_t i = 0; i < 4;
                 ++i) { // pure slip at the usual loads, and combined slip at the reference
                for (const Misfit::AtLoad& row : misfits[i].loads) {
                    if (std::abs(row.load - 4000.0) <= (i < 2 ? 2000.0 : 0.0)) {
                        CHECK_BELOW(row.rms, 0.02);
                    }
                }
            }
            const Tyre back = tyreFrom(exported.text.c_str());
            for (const double load : {2000.0, 4000.0, 6000.0}) {
                for (const double slip : {0.02, 0.1, 0.25, 1.0}) {
                    for (const SlipAxis axis : slipAxes) {
                        CHECK_WITHIN_PERCENT(forceAt(TyreRig(back), axis, {load, slip}),
                                             forceAt(TyreRig(tyre), axis, {load, slip}), 1.5);
                    }
                }
            }
            for (const char* path :
                 {"lateral.relaxation_length_m", "longitudinal.relaxation_length_m", "rolling.resistance",
                  "rolling.doubling_speed_kmh", "carcass.trail", "pressure.optimum_bar"}) {
                const Field& field = Tyre::table().at(path);
                CHECK_WITHIN_PERCENT(std::get<double>(field.get(back)), std::get<double>(field.get(tyre)),
                                     0.1);
            }
        }
    }
};

TEST_CLASS(TirTest)
#include "tir_test.moc"
