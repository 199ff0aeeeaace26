#include "model/exchange/tir/tir_export.h"

#include "model/analysis/curve_handles.h"
#include "model/exchange/tir/magic_fit.h"
#include "model/exchange/tir/tir_keys.h"
#include "model/physics/pressure.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

using namespace unit;
using Entries = std::vector<std::pair<std::string, double>>;

constexpr double measuringSpeed = 16.7;

/// Readers differ over keys that are left out, so each of `blanks` that is not given is written as `blank`.
std::string section(const char* name, Entries entries, std::string_view blanks = {}, double blank = 0.0) {
    for (const std::string_view key : split(blanks, ' ')) {
        if (!key.empty() && std::ranges::count(entries, key, &Entries::value_type::first) == 0) {
            entries.emplace_back(key, blank);
        }
    }
    std::string text = fmt::format("${:-<70}\n[{}]\n", "", name);
    for (const auto& [key, value] : entries) {
        text += fmt::format("{:<24} = {}\n", key, formatNumber(roundToDigits(value, tirDigits)));
    }
    return text;
}

Entries forceEntries(const MagicTyre& model, SlipAxis axis, Entries more) {
    Entries entries;
    for (const TirKey& key : tirKeys) {
        if (const double value = model.along(axis).*key.member; value != MagicAxis().*key.member) {
            entries.emplace_back(key.on(axis), value);
        }
    }
    entries.insert(entries.end(), more.begin(), more.end());
    return entries;
}

std::string fileText(const Tyre& tyre, const TyreSize& size, const MagicTyre& model,
                     const MagicTrail& trail) {
    const double radius = size.outerRadius().value();
    const double perLength = (tyre.referenceWidth / size.width).value() / radius;
    const double pressure = tyre.pressure.optimum.value();
    const double load = model.nominalLoad;
    constexpr double relaxationPeak = 4.0; // loads, so that the length grows with load as ours does

    // A parabola through the upright grip and the best. Its rise is a vertical shift, which is thrust too.
    const double best = tyre.camber.best.value();
    const double shift = -2.0 * tyre.camber.gain / best * model.y.pd1;
    const double thrust = tyre.carcass.camberThrust - shift * load / model.stiffness(SlipAxis::Lateral, load);
    // Project Chrono gives no grip in any other USE_MODE, and no combined slip of the file's without
    // FE_METHOD.
    return fmt::format("[MDI_HEADER]\nFILE_TYPE = 'tir'\nFILE_VERSION = 3.0\nFILE_FORMAT = 'ASCII'\n"
                       "! {}, from Pitbench: new, dry and at its best temperature\n"
                       "[UNITS]\nLENGTH = 'meter'\nFORCE = 'newton'\nANGLE = 'radians'\nMASS = 'kg'\n"
                       "TIME = 'second'\n[MODEL]\nPROPERTY_FILE_FORMAT = 'PAC2002'\nFITTYP = 6\nUSE_MODE = "
                       "4\nFE_METHOD = 'NO'\n"
                       "VXLOW = 1\nLONGVL = {}\nTYRESIDE = 'LEFT'\n",
                       cited(tyre.name), measuringSpeed) +
           section("DIMENSION", {{"UNLOADED_RADIUS", radius},
                                 {"WIDTH", size.width.value()},
                                 {"ASPECT_RATIO", size.aspect},
                                 {"RIM_RADIUS", size.rimRadius().value()},
                                 {"RIM_WIDTH", 0.85 * size.width.value()}}) +
           section("TIRE_CONDITIONS", {{"IP", pressure}, {"IP_NOM", pressure}}) +
           section("VERTICAL",
                   {{"VERTICAL_STIFFNESS", verticalStiffness(tyre, size, tyre.pressure.optimum).value()},
                    {"VERTICAL_DAMPING", tyre.carcass.damping.value()},
                    {"BREFF", 0.0},
                    {"DREFF", 0.0},
                    {"FREFF", 1.0 - rollingRadius(1.0, 1.0)},
                    {"FNOMIN", load}}) +
           section("LONG_SLIP_RANGE", {{"KPUMIN", -1.5}, {"KPUMAX", 1.5}}) +
           section("SLIP_ANGLE_RANGE", {{"ALPMIN", -1.5}, {"ALPMAX", 1.5}}) +
           section("INCLINATION_ANGLE_RANGE", {{"CAMMIN", -0.26}, {"CAMMAX", 0.26}}) +
           section("VERTICAL_FORCE_RANGE", {{"FZMIN", 0.0}, {"FZMAX", exportedLoads.back() * load}}) +
           section(scalingSection, {},
                   "LFZO LCX LMUX LEX LKX LHX LVX LGAX LCY LMUY LEY LKY LHY LVY LGAY LTR LRES LGAZ LXAL LYKA "
                   "LVYKA LS LSGKP LSGAL LGYR LMX LVMX LMY",
                   1.0) +
           section(
               forceSection(SlipAxis::Longitudinal),
               forceEntries(model, SlipAxis::Longitudinal,
                            {{"PDX3", tyre.camber.brakingLoss / squared(degree(10).value())},
                             {"PTX1", tyre.longitudinal.relaxationLength.value() * perLength}}),
               "PDX2 PDX3 PEX1 PEX2 PEX3 PEX4 PKX2 PKX3 PHX1 PHX2 PVX1 PVX2 RBX2 REX1 REX2 RHX1 PTX2 PTX3") +
           section("OVERTURNING_COEFFICIENTS", {}, "QSX1 QSX2 QSX3") +
           section(
               forceSection(SlipAxis::Lateral),
               forceEntries(model, SlipAxis::Lateral,
                            {{"PDY3", tyre.camber.gain / (best * best)},
                             {"PHY3", thrust},
                             {"PVY3", shift},
                             {"PTY1", tyre.lateral.relaxationLength.value() * perLength /
                                          std::sin(2.0 * std::atan(1.0 / relaxationPeak))},
                             {"PTY2", relaxationPeak}}),
               "PDY2 PDY3 PEY1 PEY2 PEY3 PEY4 PKY3 PHY1 PHY2 PVY1 PVY2 PVY3 PVY4 RBY2 RBY3 REY1 REY2 RHY1 "
               "RHY2 RVY1 RVY2 RVY3 RVY4 RVY5 RVY6") +
           section("ROLLING_COEFFICIENTS",
                   {{"QSY1", tyre.rolling.resistance},
                    {"QSY3", tyre.rolling.resistance * measuringSpeed / tyre.rolling.doublingSpeed.value()}},
                   "QSY2 QSY4") +
           section(
               "ALIGNING_COEFFICIENTS",
               {{"QBZ1", trail.b1},
                {"QBZ2", trail.b2},
                {"QBZ3", trail.b3},
                {"QCZ1", trail.c},
                {"QDZ1", trail.d / radius},
                {"QEZ1", trail.e1},
                {"QEZ2", trail.e2}},
               "QBZ2 QBZ3 QBZ4 QBZ5 QBZ9 QBZ10 QDZ2 QDZ3 QDZ4 QDZ6 QDZ7 QDZ8 QDZ9 QEZ2 QEZ3 QEZ4 QEZ5 QHZ1 "
               "QHZ2 QHZ3 QHZ4 SSZ1 SSZ2 SSZ3 SSZ4 QTZ1 MBELT");
}

} // namespace

Exported exportTir(const Tyre& tyre, std::optional<TyreSize> size) {
    Report report;
    report.source = cited(tyre.name) + " as a PAC2002 file";
    if (!size) {
        const Length sidewall = std::min(0.45 * tyre.referenceWidth, 0.25 * tyre.referenceDiameter);
        size = {tyre.referenceWidth, sidewall / tyre.referenceWidth, tyre.referenceDiameter - 2.0 * sidewall};
        report.assumed.emplace_back("The reference width and diameter, on a usual rim");
    }
    const TyreRig rig(tyre, {.size = size});
    MagicTyre model = fitMagicForces(tyre, rig, report);
    const MagicTrail trail = fitMagicTrail(tyre, rig, model, report);
    for (const SlipAxis axis : slipAxes) {
        model.along(axis).pp4 = -tyre.pressure.concentration *
                                lossPerConcentration(tyre, curveOf(tyre, axis), tyre.pressure.optimum);
    }
    model.y.pp1 =
        tyre.pressure.stiffening * (tyre.pressure.optimum / (tyre.pressure.optimum + atmosphere)).value();
    report.dropped.emplace_back("Heat, wear, wet grip, blowouts and looks");
    return {fileText(tyre, *size, model, trail), std::move(report)};
}

} // namespace pitbench
