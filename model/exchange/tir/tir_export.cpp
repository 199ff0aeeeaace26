#include "model/exchange/tir/tir_export.h"

#include "model/analysis/curve_handles.h"
#include "model/analysis/fit/least_squares.h"
#include "model/exchange/tir/tir_keys.h"
#include "model/physics/magic_formula.h"
#include "model/physics/pressure.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

using namespace unit;
using Member = double MagicAxis::*;
using Entries = std::vector<std::pair<std::string, double>>;

constexpr double measuringSpeed = 16.7;
constexpr int digits = 6;

double magicForce(const MagicTyre& model, SlipAxis axis, const ForcePoint& point) {
    return model.pureForce(axis, point.load, point.slip) *
           model.combinedShare(axis, point.slip, point.otherSlip);
}

void fitMembers(MagicTyre& model, SlipAxis axis, const std::vector<std::pair<Member, Range>>& members,
                const std::vector<ForcePoint>& points) {
    const auto with = [&](std::span<const double> values) {
        MagicTyre tried = model;
        for (std::size_t i = 0; i < members.size(); ++i) {
            tried.along(axis).*members[i].first = values[i];
        }
        return tried;
    };
    std::vector<Unknown> unknowns;
    unknowns.reserve(members.size());
    for (const auto& [member, range] : members) {
        unknowns.push_back({model.along(axis).*member, range});
    }
    Minimum found = leastSquares(unknowns, [&](std::span<const double> values) {
        const MagicTyre tried = with(values);
        std::vector<double> residuals(points.size());
        std::ranges::transform(points, residuals.begin(), [&](const ForcePoint& point) {
            return point.weight * (magicForce(tried, axis, point) - point.force) / point.load;
        });
        return residuals;
    });
    for (double& value : found.values) {
        value = roundToDigits(value, digits);
    }
    model = with(found.values);
}

void fitPure(MagicTyre& model, SlipAxis axis, const Tyre& tyre, const TyreRig& rig, Report& report) {
    const ForceLaw law = [&](double load, double slip) { return forceAt(rig, axis, {load, slip}); };
    const std::vector<ForcePoint> usual = sampleLaw(law, axis, tirLoads(model.nominalLoad));
    std::vector<ForcePoint> points = usual;
    for (ForcePoint point :
         sampleLaw(law, axis, std::array{model.nominalLoad, 2.0 * model.nominalLoad}, 3.3)) {
        point.weight = 0.15;
        points.push_back(point);
    }
    const SlipCurve& curve = curveOf(tyre, axis);
    const double slope = curve.b * curve.c * curve.d;
    const bool lateral = axis == SlipAxis::Lateral;
    model.along(axis) = {.pc1 = curve.c,
                         .pd1 = curve.d,
                         .pd2 = -curve.d * curve.loadSensitivity,
                         .pe1 = curve.e,
                         .pk1 = lateral ? -1.25 * slope : slope,
                         .pk2 = lateral ? 2.0 : 0.0};
    std::vector<std::pair<Member, Range>> members{
        {&MagicAxis::pc1, {0.5, 2}},
        {&MagicAxis::pd1, {0.01, 5}},
        {&MagicAxis::pd2, {-0.45 * curve.d, 0}},
        {&MagicAxis::pe1, {-12, 1}},
        {&MagicAxis::pk1, lateral ? Range{-1e4, 0} : Range{0, 1e4}},
        {lateral ? &MagicAxis::pk2 : &MagicAxis::pk3, lateral ? Range{0.2, 20} : Range{-3, 3}}};
    fitMembers(model, axis, members, points);
    report.compareForces(forceName(axis), axis, usual,
                         [&](const ForcePoint& point) { return magicForce(model, axis, point); });
}

void fitCombined(MagicTyre& model, SlipAxis axis, const TyreRig& rig, Report& report) {
    std::vector<ForcePoint> points;
    for (const double other : {0.02, 0.05, 0.1, 0.17, 0.26}) {
        const ForceLaw law = [&](double load, double slip) {
            return forceAt(rig, axis, {load, slip, 0, other});
        };
        for (ForcePoint point : sampleLaw(law, axis, std::array{model.nominalLoad})) {
            point.otherSlip = other;
            points.push_back(point);
        }
    }
    MagicAxis& p = model.along(axis);
    p.rb1 = p.rb2 = 12.0;
    p.rc1 = 1.0;
    // A shape above 1 would turn the force round in a deep slide.
    fitMembers(model, axis,
               {{&MagicAxis::rb1, {0.1, 300}},
                {&MagicAxis::rb2, {0, 300}},
                {&MagicAxis::rc1, {0.5, 1}},
                {&MagicAxis::re1, {-10, 1}}},
               points);
    report.compareForces(forceName(axis) + " in combined slip", axis, points,
                         [&](const ForcePoint& point) { return magicForce(model, axis, point); });
    // These are all at one load, so each line is for one slip along the other axis.
    std::vector<Comparison::Pair>& pairs = report.comparisons.back().pairs = {};
    for (const ForcePoint& point : points) {
        const std::string name = axis == SlipAxis::Lateral
                                     ? fmt::format("ratio {}", point.otherSlip)
                                     : fmt::format("{:.0f}°", degree.fromSi(point.otherSlip));
        Comparison::Pair& pair = pairs.empty() || pairs.back().name != name
                                     ? pairs.emplace_back(Comparison::Pair{name, {}, {}})
                                     : pairs.back();
        pair.source.emplace_back(shownSlip(axis, point.slip), point.force);
        pair.result.emplace_back(shownSlip(axis, point.slip), magicForce(model, axis, point));
    }
}

/// The trail at the reference load, as D·cos(C·atan(B·α − E·(B·α − atan(B·α))))·cos α.
Entries aligningEntries(const Tyre& tyre, const TyreRig& rig, double radius) {
    const double peak = rig.peaks(tyre.referenceLoad).slipAngle.value();
    const double trail = tyre.carcass.trail * rig.patchLength(tyre.referenceLoad).value();
    const std::vector<double> found =
        leastSquares({{2.0 / peak, {0.1, 1e3}}, {1.05, {1, 1.5}}, {trail, {trail, trail}}, {-1.0, {-10, 1}}},
                     [&](std::span<const double> v) {
                         std::vector<double> residuals;
                         for (int step = 1; step <= 30; ++step) {
                             const double angle = std::min(step * peak / 15.0, 1.4);
                             const RigForces forces = rig.forces(tyre.referenceLoad, 0.0, radian(angle));
                             const double arm = v[2] * std::cos(magicAngle(v[0], v[1], v[3], angle));
                             residuals.push_back(arm * std::cos(angle) * forces.fy.value() +
                                                 forces.mz.value());
                         }
                         return residuals;
                     })
            .values;
    return {{"QBZ1", found[0]}, {"QCZ1", found[1]}, {"QDZ1", found[2] / radius}, {"QEZ1", found[3]}};
}

/// Readers differ over keys that are left out, so each of `blanks` that is not given is written as `blank`.
std::string section(const char* name, Entries entries, std::string_view blanks = {}, double blank = 0.0) {
    for (const std::string_view key : split(blanks, ' ')) {
        if (!key.empty() && std::ranges::count(entries, key, &Entries::value_type::first) == 0) {
            entries.emplace_back(key, blank);
        }
    }
    std::string text = fmt::format("${:-<70}\n[{}]\n", "", name);
    for (const auto& [key, value] : entries) {
        text += fmt::format("{:<24} = {}\n", key, formatNumber(roundToDigits(value, digits)));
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

std::string fileText(const Tyre& tyre, const TyreSize& size, const MagicTyre& model) {
    const TyreRig rig(tyre, {.size = size});
    const double radius = size.outerRadius().value();
    const double perLength = (tyre.referenceWidth / size.width).value() / radius;
    const double pressure = tyre.pressure.optimum.value();
    const double load = model.nominalLoad;
    constexpr double relaxationPeak = 4.0; // loads, so that the length grows with load as ours does

    // A parabola through the upright grip and the best. Its rise is a vertical shift, which is thrust too.
    const double best = tyre.camber.best.value();
    const double shift = -2.0 * tyre.camber.gain / best * model.y.pd1;
    const double thrust = tyre.carcass.camberThrust - shift * load / model.stiffness(SlipAxis::Lateral, load);
    return fmt::format(
               "[MDI_HEADER]\nFILE_TYPE = 'tir'\nFILE_VERSION = 3.0\nFILE_FORMAT = 'ASCII'\n"
               "! {}, from Pitbench: new, dry and at its best temperature\n"
               "[UNITS]\nLENGTH = 'meter'\nFORCE = 'newton'\nANGLE = 'radians'\nMASS = 'kg'\n"
               "TIME = 'second'\n[MODEL]\nPROPERTY_FILE_FORMAT = 'PAC2002'\nFITTYP = 6\nUSE_MODE = 14\n"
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
           section("VERTICAL_FORCE_RANGE", {{"FZMIN", 0.0}, {"FZMAX", 2.5 * load}}) +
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
               "ALIGNING_COEFFICIENTS", aligningEntries(tyre, rig, radius),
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
    MagicTyre model{.x = {}, .y = {}, .nominalLoad = tyre.referenceLoad.value()};
    const TyreRig rig(tyre, {.size = size});
    for (const SlipAxis axis : slipAxes) {
        fitPure(model, axis, tyre, rig, report);
    }
    for (const SlipAxis axis : slipAxes) {
        fitCombined(model, axis, rig, report);
        model.along(axis).pp4 = -tyre.pressure.concentration *
                                lossPerConcentration(tyre, curveOf(tyre, axis), tyre.pressure.optimum);
    }
    model.y.pp1 =
        tyre.pressure.stiffening * (tyre.pressure.optimum / (tyre.pressure.optimum + atmosphere)).value();
    report.dropped.emplace_back("Heat, wear, wet grip, blowouts and looks");
    return {fileText(tyre, *size, model), std::move(report)};
}

} // namespace pitbench
