#include "model/exchange/export.h"
#include "model/exchange/import.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

#include <random>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

/// Load, slip ratio, slip angle in degrees, fx and fy.
using Row = std::array<double, 5>;
using Scales = Row;

constexpr Scales asTheyAre{1, 1, 1, 1, 1};
constexpr auto usualHeader = "load_n,slip_ratio,slip_angle_deg,fx_n,fy_n";

enum class Sweep { Both, Cornering, Grid };

/// With noise of `noise` times the peak at each load.
std::vector<Row> measured(const char* compound, Sweep sweep, double noise = 0.02) {
    const TyreRig rig(load<Tyre>(compound));
    std::mt19937 random(1);
    std::normal_distribution<double> scatter(0.0, 1.0);
    std::vector<Row> rows;
    const auto add = [&](double load, double ratio, double angle) {
        const RigForces forces = rig.forces(newton(load), ratio, degree(angle));
        const double size = noise * rig.peaks(newton(load)).fy.value();
        rows.push_back({load, ratio, angle, forces.fx.value() + size * scatter(random),
                        forces.fy.value() + size * scatter(random)});
    };
    for (const double load : {2000.0, 4000.0, 6000.0}) {
        for (int step = -40; step <= 40; ++step) {
            if (sweep == Sweep::Grid) {
                add(load, 0.01 * step + 0.005, 3.0);
                add(load, 0.07, 0.5 * step + 0.25);
                continue;
            }
            add(load, 0.0, 0.5 * step);
            if (sweep == Sweep::Both) {
                add(load, 0.01 * step, 0.0);
            }
        }
    }
    return rows;
}

QString csvOf(const std::vector<Row>& rows, const QString& header = usualHeader,
              const Scales& scales = asTheyAre) {
    QString text = header + '\n';
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            text += QString::number(row[i] * scales[i], 'g', 8) + (i + 1 < row.size() ? ',' : '\n');
        }
    }
    return text;
}

Imported fitted(const QString& text, const ImportOptions& options = {}) {
    return importText(Foreign::ForceData, text.toStdString(), "rig.csv", options);
}

const Tyre& tyreOf(const Imported& imported) {
    return dynamic_cast<const Tyre&>(*imported.definition);
}

void checkPeaks(const Imported& imported, const char* compound) {
    for (const double newtons : {2000.0, 4000.0, 6000.0}) {
        const RigPeaks fit = TyreRig(tyreOf(imported)).peaks(newton(newtons));
        const RigPeaks truth = TyreRig(load<Tyre>(compound)).peaks(newton(newtons));
        CHECK_WITHIN_PERCENT(fit.fx.value(), truth.fx.value(), 1.5);
        CHECK_WITHIN_PERCENT(fit.fy.value(), truth.fy.value(), 1.5);
    }
}

} // namespace

class MeasuredTest : public QObject {
    Q_OBJECT

private slots:
    void noisyDataGivesBackThePeaksInAnyConvention() {
        constexpr double perPound = 1 / poundForce.scale;
        for (const char* compound : compounds) {
            const std::vector<Row> rows = measured(compound, Sweep::Both);
            for (const auto& [header, scales] :
                 {std::pair(usualHeader, asTheyAre),
                  {"FZ,SL,SA,FX,FY", {-1, 1, 1, 1, 1}},
                  {"Fz (kN),kappa (%),alpha (rad),Fx (kN),Fy (kN)", {1e-3, 100, degree.scale, 1e-3, -1e-3}},
                  {"Vertical load,Slip ratio,Slip angle,Longitudinal force,Lateral force\nlb,-,°,lb,lb",
                   {perPound, -1, -1, perPound, perPound}},
                  {"fz,kappa,alpha,fx,fy", {1e-3, 100, degree.scale, 1e-3, 1e-3}}}) {
                checkPeaks(fitted(csvOf(rows, header, scales)), compound);
            }
        }
    }

    void cleanDataGivesBackTheCoefficients() {
        const auto sport = load<Tyre>("sport");
        const Imported imported = fitted(exportAs("csv", sport).text.c_str());
        for (const SlipAxis axis : slipAxes) {
            for (const Coefficient& coefficient : coefficients) {
                const Field& field = fieldOf(axis, coefficient);
                CHECK_NEAR(std::get<double>(field.get(tyreOf(imported))), std::get<double>(field.get(sport)),
                           0.005);
            }
        }
    }

    void combinedSlipAloneIsEnough() {
        checkPeaks(fitted(csvOf(measured("slick", Sweep::Grid, 0.01))), "slick");
    }

    void corneringLeavesTheLongitudinalCurveAlone() {
        const auto used = load<Tyre>("used");
        const Imported imported = fitted(csvOf(measured("slick", Sweep::Cornering)), {.base = used.clone()});
        for (const Coefficient& coefficient : coefficients) {
            QCOMPARE(tyreOf(imported).longitudinal.*coefficient.member,
                     used.longitudinal.*coefficient.member);
        }
        CHECK_WITHIN_PERCENT(tyreOf(imported).lateral.d, 1.72, 1.5);
        QCOMPARE(imported.report.misfits.size(), 1);
        QCOMPARE(imported.report.misfits[0].loads.size(), 3);
    }

    void columnsUnitsAndBoundsCanBeChosen() {
        ImportOptions options{.signs = Signs::Iso,
                              .bounds = {{"lateral.c", {1.5, 1.5}}, {"longitudinal.e", {0.5, 0.6}}}};
        options.columns = {{{"A", &kilonewton}, {}, {"3"}, {"b"}, {"D"}, {"E"}}};
        const QString text = csvOf(measured("sport", Sweep::Both), "A,B,C,D,E", {1e-3, 1, 1, 1e-3, 1e-3});
        const Imported imported = fitted(text, options);
        checkPeaks(imported, "sport");
        QCOMPARE(tyreOf(imported).lateral.c, 1.5);
        QVERIFY((Range{0.5, 0.6}.contains(tyreOf(imported).longitudinal.e)));
        options.signs = Signs::Adapted;
        CHECK_CONTAINS(refusal([&] { fitted(text, options); }), "fy opposes the sign of slip-angle");
    }

    void aSmallSweepInDegreesAtOneGivenLoad() {
        const Imported imported = fitted(
            "SA,Fy\n0.4,-400\n0.6,-600\n0.8,-800\n1,-1000\n1.2,-1200\n1.4,-1400\n", {.load = newton(4000)});
        CHECK_WITHIN_PERCENT(forceAt(TyreRig(tyreOf(imported)), SlipAxis::Lateral, {4000, degree.toSi(1)}),
                             1000, 2);
        CHECK_CONTAINS(imported.report.text().c_str(), "stops short of the peak");
    }

    void everyDroppedRowIsCounted() {
        const QString text =
            csvOf(measured("sport", Sweep::Both)) +
            "4000,0,5,0,#N/A\n4000,0,5,0,NaN\n,0,5,0,1\n0,0,5,0,0\n4000,0.1,5,1,1\n4000,0,5,0,9000\n" +
            usualHeader + '\n';
        const Imported imported = fitted(text);
        checkPeaks(imported, "sport");
        QCOMPARE(imported.report.dropped,
                 (std::vector<std::string>{"2 rows: fy is not a usable number (first on line 488)",
                                           "1 row: load is empty (first on line 490)",
                                           "1 row: slip along the other axis too",
                                           "1 row: the header again (first on line 494)",
                                           "1 row: the lateral force is a spike, far off the curve",
                                           "1 row: the tyre carries no load"}));
    }

    void aPoorFitIsCalledPoor() {
        std::vector<Row> rows = measured("sport", Sweep::Cornering, 0.0);
        QVERIFY(!fitted(csvOf(rows)).report.misfits[0].isPoor());
        for (Row& row : rows) {
            row[4] *= 1.0 + 0.3 * std::sin(row[2]);
        }
        CHECK_CONTAINS(fitted(csvOf(rows)).report.text().c_str(), "a poor fit");
    }

    void wrongFilesAreRefusedWithTheCause() {
        const std::vector<Row> rows = measured("sport", Sweep::Both);
        const QString text = csvOf(rows);
        for (const auto& [content, cause] :
             {std::pair(text.left(text.lastIndexOf(',')), "is it cut short?"),
              {text.section('\n', 0, 3), "5 or more different slips"},
              {QString(usualHeader), "no rows of numbers"},
              {"Fz,SA,Fy\n\"2,000\",1,500\n\"2,000\",2,900\n", "could mark decimals or thousands"},
              {"time,speed\n0,1\n1,2\n", "a fit needs columns for load"},
              {csvOf(rows, usualHeader, {1, 1, 1, 1e-3, 1e-3}), "check the columns and their units"}}) {
            CHECK_CONTAINS(refusal([&content] { fitted(content); }), cause);
        }
    }

    void noiseInAnUnlabelledCamberDropsNoRow() {
        std::string text = "FZ,SA,IA,FY,P\n";
        for (int index = 0; const Row& row : measured("street", Sweep::Cornering)) {
            text += QString("%1,%2,%3,%4,210\n")
                        .arg(row[0])
                        .arg(row[2])
                        .arg(0.01 * (++index * 5 % 9 - 4))
                        .arg(row[4])
                        .toStdString();
        }
        const Report report = importText(Foreign::ForceData, text, "rig.csv").report;
        CHECK_CONTAINS(report.text().c_str(), "camber is in deg, like slip-angle");
        QCOMPARE(report.dropped, std::vector<std::string>{"Columns: 'P'"});
    }
};

TEST_CLASS(MeasuredTest)
#include "measured_test.moc"
