#include "model/analysis/engine_rig.h"
#include "model/exchange/import.h"
#include "model/formats/files.h"
#include "model/physics/grip.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "tests/support/test_car.h"

#include <QRegularExpression>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

template <class Kind>
Kind imported(const std::string& path, const std::string& compound = "FRONT") {
    ImportOptions options;
    options.compound = compound;
    return dynamic_cast<const Kind&>(*importFile(path, options).definition);
}

/// The highest friction on the curve and its slip, found by looking.
std::pair<double, double> peakOf(const Tyre& tyre, SlipAxis axis, double load) {
    std::pair<double, double> best;
    for (int step = 0; step < 1000; ++step) {
        best = std::max(best, {forceAt(TyreRig(tyre), axis, {load, step * 5e-4}) / load, step * 5e-4});
    }
    return best;
}

} // namespace

class AssettoTest : public QObject {
    Q_OBJECT

private slots:
    void realCarsPeakAtTheirStatedGripAndDrive() {
        REQUIRE_SAMPLES();
        for (const auto& [car, compound, load, x, y, angle] :
             {std::tuple("citi_golf", "FRONT", 1761.0, 1.32, 1.32, 9.45),
              {"mrf_vintage", "FRONT", 1265.0, 0.92, 0.95, 13.8},
              {"mrf_vintage", "rear", 1402.0, 0.92, 0.95, 13.8}}) {
            const std::string folder = sample(std::string("assetto-corsa/") + car);
            const auto tyre = imported<Tyre>(folder + "/tyres.ini", compound);
            CHECK_WITHIN_PERCENT(peakOf(tyre, SlipAxis::Longitudinal, load).first, x, 2);
            CHECK_WITHIN_PERCENT(peakOf(tyre, SlipAxis::Lateral, load).first, y, 2);
            CHECK_WITHIN_PERCENT(degree.fromSi(peakOf(tyre, SlipAxis::Lateral, load).second), angle, 2);

            Scenario scenario = scenarioAround(tyre);
            scenario.vehicle.engine = imported<Engine>(folder + "/power.lut");
            scenario.laps = 1;
            QCOMPARE(finished(scenario).record().endingKey(), "finished");
        }
    }

    void camberAndPressureFollowTheGamesLaws() {
        const Scratch folder;
        const QString text =
            QString::fromStdString(readFile(fixture("foreign/tyres.ini")))
                .remove(QRegularExpression("(DCAMBER_.|PRESSURE_D_GAIN)=.*"))
                .replace("[FRONT]", "[FRONT]\nDCAMBER_0=1.1\nDCAMBER_1=-13\nPRESSURE_D_GAIN=0.004");
        const auto tyre = imported<Tyre>(folder.write("tyres.ini", text.toStdString()));
        const Force upright = TyreRig(tyre).peaks(tyre.referenceLoad).fy;
        for (const double lean : {-0.04, 0.04, 0.1, 0.17}) {
            CHECK_WITHIN_PERCENT(TyreRig(tyre).peaks(tyre.referenceLoad, radian(lean)).fy / upright,
                                 1 / (1 - 1.1 * lean + 13 * lean * lean), 0.1);
        }
        const TyreRig soft(tyre, {.pressure = tyre.pressure.optimum - bar(0.5)});
        CHECK_WITHIN_PERCENT(soft.peaks(tyre.referenceLoad).fy / upright, 1 / (1 + 0.004 * 7.252), 0.1);
    }

    void loadPressureHeatAndWearComeThrough() {
        const auto tyre = imported<Tyre>(fixture("foreign/tyres.ini"));
        QCOMPARE(tyre.name, "Club");
        CHECK_WITHIN_PERCENT(peakOf(tyre, SlipAxis::Lateral, 6000).first, 1.3 * std::pow(2.0, 0.8 - 1), 2);
        CHECK_WITHIN_PERCENT(peakOf(tyre, SlipAxis::Longitudinal, 6000).first, 1.4 * std::pow(2.0, 0.9 - 1),
                             2);
        CHECK_WITHIN_PERCENT(degree.fromSi(peakOf(tyre, SlipAxis::Lateral, 6000).second), 8.8, 1);
        CHECK_WITHIN_PERCENT(psi.of(tyre.pressure.cold), 25, 0.01);
        CHECK_WITHIN_PERCENT(psi.of(tyre.pressure.optimum), 30, 0.01);
        QCOMPARE(celsius.of(tyre.temperature.optimum), 80.0);
        CHECK_NEAR(gripAtTemperature(tyre, celsius(120)), 0.94, 0.015);
        CHECK_NEAR(gripAtDurability(tyre, 0.5), 1.0, 0.01);
        CHECK_NEAR(gripAtDurability(tyre, 0.0), 0.8, 0.02);
        CHECK_WITHIN_PERCENT(percentPerKilometre.of(tyre.wear.rate), 100 * std::tan(degree.toSi(8)) / 20, 1);
    }

    void gripMayBeATableOverLoad() {
        for (const char* choice : {"FRONT_1", "qualifier", "Q"}) {
            const auto tyre = imported<Tyre>(fixture("foreign/tyres.ini"), choice);
            QCOMPARE(tyre.longitudinal.d, 1.7);
            QCOMPARE(tyre.lateral.d, 1.75);
        }
        CHECK_CONTAINS(refusal([] { imported<Tyre>(fixture("foreign/tyres.ini"), "REAR"); }),
                       "the file has FRONT 'Club', FRONT_1 'Qualifier'");
    }

    void aTorqueCurveIsSortedAndTakesItsEngineIni() {
        const Scratch folder;
        const std::string path = folder.write("power.lut", readFile(fixture("foreign/power.lut")));
        const auto alone = imported<Engine>(path);
        CHECK_NEAR(newtonMetre.of(fullTorque(alone, rpm(4000), {})), 250, 1e-9);
        CHECK_NEAR(rpm.of(alone.limiter), 7000, 1e-9);
        folder.write("Engine.ini",
                     "[ENGINE_DATA]\nLIMITER=7400\nMINIMUM=900\n[TURBO_0]\nMAX_BOOST=0.9\nWASTEGATE=0.5\n");
        const auto whole = imported<Engine>(path);
        CHECK_NEAR(rpm.of(whole.limiter), 7400, 1e-9);
        CHECK_WITHIN_PERCENT(newtonMetre.of(ratedOutput(whole).torque), 260 * 1.5, 0.01);
    }

    void turbosGiveTheGamesTorqueAtEverySpeed() {
        using Law = std::function<double(double)>;
        const auto spooled = [](double most, double speed, double reference, double gamma) {
            return most * std::pow(std::min(speed / reference, 1.0), gamma);
        };
        const std::string first = "[TURBO_0]\nMAX_BOOST=1.8\nREFERENCE_RPM=5500\n";
        for (const auto& [turbos, controller, boost] : std::vector<std::tuple<std::string, std::string, Law>>{
                 {first + "GAMMA=1\nWASTEGATE=0.7", "",
                  [&](double n) { return std::min(0.7, spooled(1.8, n, 5500, 1)); }},
                 {first + "GAMMA=2\nWASTEGATE=1.4\nCOCKPIT_ADJUSTABLE=1", "",
                  [&](double n) { return std::min(0.56, spooled(1.8, n, 5500, 2)); }},
                 {first + "GAMMA=5\nWASTEGATE=0\n[TURBO_1]\nMAX_BOOST=0.5\nREFERENCE_RPM=1500\nGAMMA=0.5", "",
                  [&](double n) { return spooled(1.8, n, 5500, 5) + spooled(0.5, n, 1500, 0.5); }},
                 {first + "GAMMA=0",
                  "[CONTROLLER_0]\nINPUT=RPMS\nCOMBINATOR=ADD\nLUT=(|2000=1.5|7000=0.5|)\n[CONTROLLER_1]"
                  "\nINPUT=GEAR\nCOMBINATOR=MULT\nLUT=(|1=0.5|3=0.8|)\n",
                  [](double n) { return 0.8 * std::min(1.5, 1.9 - n / 5000); }}}) {
            const Scratch folder;
            folder.write("engine.ini",
                         "[ENGINE_DATA]\nLIMITER=7000\nMINIMUM=900\nDEFAULT_TURBO_ADJUSTMENT=0.4\n" + turbos +
                             '\n');
            if (!controller.empty()) {
                folder.write("ctrl_turbo0.ini", controller);
            }
            const auto engine = imported<Engine>(folder.write("power.lut", "0|180\n7000|250\n"));
            for (int speed = 900; speed <= 7000; speed += 37) {
                CHECK_WITHIN_PERCENT(ratedTorque(engine, rpm(speed)).value(),
                                     (180 + 0.01 * speed) * (1.0 + boost(speed)), 1);
            }
        }
    }

    void theReportListsEveryKeyThatWasNotUsed() {
        const Scratch folder;
        const QString text =
            QString(readFile(fixture("foreign/tyres.ini")).c_str())
                .replace("[FRONT]", "[VIRTUALKM]\nUSE_LOAD=1\n[FRONT]\nPRESSURE_RR_GAIN=0.5\nNEW_IN_2030=7");
        const QString dropped =
            importFile(folder.write("tyres.ini", text.toStdString())).report.text().c_str();
        CHECK_CONTAINS(dropped, "Not used in [VIRTUALKM]: USE_LOAD");
        CHECK_CONTAINS(dropped, "Not used in [FRONT]: PRESSURE_RR_GAIN, NEW_IN_2030");
        CHECK_CONTAINS(dropped, "[FRONT_1]");
        QVERIFY(!dropped.contains("DY_REF") && !dropped.contains("FRICTION_LIMIT_ANGLE"));
    }

    void wrongFilesAreRefusedWithTheCause() {
        const Scratch folder;
        const QString text = readFile(fixture("foreign/tyres.ini")).c_str();
        const auto refused = [&](const char* name, const QString& content, const char* compound = "FRONT") {
            return refusal(
                [&] { importFile(folder.write(name, content.toStdString()), {.compound = compound}); });
        };
        CHECK_CONTAINS(refused("tyres.ini", text.left(text.indexOf("DY_REF"))),
                       "has no DY_REF; is the file cut short?");
        CHECK_CONTAINS(refused("tyres.ini", text.left(text.indexOf("DY_REF=0") + 3)),
                       "[FRONT_1] has no DY_REF");
        CHECK_CONTAINS(refused("tyres.ini", text.left(text.indexOf("120=0.94"))), "the curve has no ')'");
        CHECK_CONTAINS(refused("tyres.ini", text, "Q"), "'Grip.LUT', which is not beside this file");
        CHECK_CONTAINS(refused("car.ini", "[BASIC]\nTOTALMASS=900\n"), "not an Assetto Corsa tyres.ini");
        CHECK_CONTAINS(refused("power.lut", "0|0\n3000|200\n60"), "power.lut:3:1: expected a point");
        CHECK_CONTAINS(refused("wear.lut", "0|100\n50|80\n"), "not a whole torque curve");
    }
};

TEST_CLASS(AssettoTest)
#include "assetto_test.moc"
