#include "model/exchange/tir/tir_import.h"

#include "model/exchange/draft.h"
#include "model/exchange/tir/tir_file.h"
#include "model/exchange/tir/tir_keys.h"
#include "model/physics/pressure.h"

#include <fmt/format.h>

namespace pitbench {
namespace {

using namespace unit;

std::optional<double> times(std::optional<double> value, double factor) {
    return value ? std::optional(*value * factor) : std::nullopt;
}

void takeConstruction(Draft& draft, const TirFile& file) {
    const TirFile::Scales& scale = file.scales();
    const Tyre& tyre = draft.as<Tyre>();
    draft.take("reference_load_n", file.model().nominalLoad);
    draft.take("reference_width_mm", file.positive("DIMENSION", "WIDTH", 1e3 * scale.length));
    draft.take("reference_diameter_mm", file.positive("DIMENSION", "UNLOADED_RADIUS", 2e3 * scale.length));
    if (const std::optional<Pressure> inflation = file.inflation()) {
        takePressures(draft, *inflation * (tyre.pressure.cold / tyre.pressure.optimum), *inflation);
        draft.report.assumed.emplace_back(
            "The file's pressure is the optimum, with cold in the usual proportion");
    } else {
        draft.report.assumed.emplace_back(
            "The file gives no usable pressure, so the pressures are unchanged");
    }
    if (const auto stiffness = file.positive("VERTICAL", "VERTICAL_STIFFNESS", scale.force / scale.length)) {
        takeStiffness(draft, Stiffness::from_value(*stiffness), tyre.pressure.optimum);
    }
    draft.take("carcass.damping_ns_per_m",
               file.positive("VERTICAL", "VERTICAL_DAMPING", scale.force * scale.time / scale.length));
}

void takeRolling(Draft& draft, const TirFile& file) {
    const double resistance = std::abs(file.number("ROLLING_COEFFICIENTS", "QSY1").value_or(0.0));
    if (resistance == 0.0) {
        return;
    }
    draft.take("rolling.resistance", resistance * file.number(scalingSection, "LMY").value_or(1.0));
    const auto rise = file.positive("ROLLING_COEFFICIENTS", "QSY3");
    const auto speed = file.positive("MODEL", "LONGVL", file.scales().length / file.scales().time);
    if (rise && speed) {
        draft.take("rolling.doubling_speed_kmh", kilometrePerHour.fromSi(*speed * resistance / *rise));
    }
}

/// At the nominal load: slip stiffness over the carcass's in MF 6, and from coefficients of its own before.
std::optional<double> relaxationLength(const TirFile& file, SlipAxis axis, double radius) {
    const bool lateral = axis == SlipAxis::Lateral;
    const char* first = lateral ? "PTY1" : "PTX1";
    const bool byCarcass = file.peek(first).value_or(0.0) <= 0.0 || file.version().starts_with("MF 6");
    if (const auto carcass =
            byCarcass ? file.positive("STRUCTURAL", lateral ? "LATERAL_STIFFNESS" : "LONGITUDINAL_STIFFNESS",
                                      file.scales().force / file.scales().length)
                      : std::nullopt) {
        return std::abs(file.model().stiffness(axis, file.model().nominalLoad)) / *carcass;
    }
    const double scale = file.number(scalingSection, lateral ? "LSGAL" : "LSGKP").value_or(1.0) *
                         file.number(scalingSection, "LFZO").value_or(1.0);
    const double peakLoad = lateral ? file.positive(forceSection(axis), "PTY2").value_or(1.0) : 1.0;
    return times(file.positive(forceSection(axis), first, radius),
                 scale * std::sin(2.0 * std::atan(1.0 / peakLoad)));
}

void takeTransients(Draft& draft, const TirFile& file) {
    const Tyre& tyre = draft.as<Tyre>();
    const double radius = 0.5 * tyre.referenceDiameter.value();
    for (const SlipAxis axis : slipAxes) {
        if (file.describes(axis)) {
            draft.take(fmt::format("{}.relaxation_length_m", axisKey(axis)),
                       relaxationLength(file, axis, radius));
        }
    }
    const double trailScale = file.number(scalingSection, "LTR").value_or(1.0);
    draft.take("carcass.trail", times(file.positive("ALIGNING_COEFFICIENTS", "QDZ1", radius * trailScale),
                                      1.0 / TyreRig(tyre).patchLength(tyre.referenceLoad).value()));
}

/// Leaning into the turn by λ, the file's peak side force is 1 + a·λ − b·λ² of the upright tyre's: a comes
/// from the vertical shift and b from PDY3.
void takeCamber(Draft& draft, const TirFile& file) {
    const MagicTyre& model = file.model();
    const auto term = [&](const char* key) { return file.number("", key).value_or(0.0); };
    if (term("PDX3") > 0.0) {
        draft.take("camber.braking_loss", term("PDX3") * squared(degree(10).value()));
    }
    if (!file.describes(SlipAxis::Lateral)) {
        return;
    }
    const double scale = file.number(scalingSection, "LGAY").value_or(1.0);
    const double perStiffness = model.nominalLoad / model.stiffness(SlipAxis::Lateral, model.nominalLoad);
    const double thrust = file.version().starts_with("MF 6")
                              ? term("PKY6") * perStiffness
                              : scale * (term("PHY3") + term("PVY3") * model.y.lmu * perStiffness);
    if (thrust != 0.0) {
        draft.take("carcass.camber_thrust", std::abs(thrust));
    }
    const double a = std::abs(term("PVY3") / model.y.pd1) * scale;
    const double b = term("PDY3") * scale * scale;
    if (b > 0.0) {
        const Range allowed = Tyre::table().at("camber.best_deg").range;
        const double best = std::clamp(0.5 * a / b, degree.toSi(allowed.min), degree.toSi(allowed.max));
        draft.take("camber.best_deg", degree.fromSi(best));
        draft.take("camber.gain", std::max(a * best - b * best * best, b * best * best));
    } else if (a != 0.0 || b != 0.0) {
        draft.report.dropped.emplace_back(
            "Side grip against camber, which has no best value here (PDY3, PVY3)");
    }
}

void takePressureEffects(Draft& draft, const TirFile& file) {
    const Tyre& tyre = draft.as<Tyre>();
    const MagicTyre& model = file.model();
    if (!file.inflation() || !file.describes(SlipAxis::Lateral)) {
        return;
    }
    const Pressure nominal = tyre.pressure.optimum / (1.0 + model.pressureExcess);
    if (const double each = lossPerConcentration(tyre, tyre.lateral, nominal);
        model.y.pp4 < 0.0 && each > 0.0) {
        draft.take("pressure.concentration", -model.y.pp4 / each);
    } else if (model.y.pp4 != 0.0) {
        draft.report.dropped.emplace_back("Side grip against pressure, which has no best value here (PPY4)");
    }
    if (model.y.pp1 != 0.0 || model.y.pp2 != 0.0) {
        constexpr double nudge = 1e-3;
        MagicTyre harder = model;
        harder.pressureExcess += nudge;
        const double gain = harder.stiffness(SlipAxis::Lateral, model.nominalLoad) /
                                model.stiffness(SlipAxis::Lateral, model.nominalLoad) -
                            1.0;
        draft.take("pressure.stiffening",
                   gain / nudge * ((tyre.pressure.optimum + atmosphere) / nominal).value());
    }
}

/// A few faint points in a deep slide, as far as the file holds, so that the curve's far end follows it.
void addSlide(AxisData& data, const TirFile& file, const ForceLaw& law) {
    const bool lateral = data.axis == SlipAxis::Lateral;
    const double reach = lateral
                             ? file.positive("SLIP_ANGLE_RANGE", "ALPMAX", file.scales().angle).value_or(1.0)
                             : -file.number("LONG_SLIP_RANGE", "KPUMIN").value_or(-1.0);
    const double load = file.model().nominalLoad;
    for (const double slip : {0.45, 0.6, 0.8, 1.0}) {
        if (const double force = law(load, slip); slip <= reach && std::isfinite(force)) {
            data.points.push_back({load, slip, force, 0.0, 0.25});
        }
    }
}

void fitAxis(Draft& draft, const TirFile& file, SlipAxis axis, const ImportOptions& options) {
    const ForceLaw law = [&](double load, double slip) { return file.model().pureForce(axis, load, slip); };
    const std::vector<ForcePoint> points = sampleLaw(law, axis, tirLoads(file.model().nominalLoad));
    AxisData data{axis, points, boundsFor(axis, options)};
    for (const LoadGroup& group : groupByLoad(points)) {
        const bool finite =
            std::ranges::all_of(group.points, [](const auto& p) { return std::isfinite(p.force); });
        if (!finite || !likelyFriction.contains(group.peak() / group.load)) {
            file.refuse(tirKeys[1].on(axis),
                        fmt::format("the {} coefficients give no friction that a tyre could have at {:.6g} N",
                                    axisKey(axis), group.load));
        }
        // Each load counts by its own peak, as it does in the error.
        for (ForcePoint& point : data.points) {
            point.weight = point.load == group.points.front().load ? group.load / group.peak() : point.weight;
        }
    }
    addSlide(data, file, law);
    fitCurves(draft.as<Tyre>(), {data});
    reportCurve(draft, data);
    draft.report.compareForces(axis, points, draft.as<Tyre>());
}

/// First what the weightier losses mean, and then every key that was not used.
void reportDropped(Report& report, const TirFile& file) {
    using Terms = std::pair<const char*, std::vector<const char*>>;
    for (const auto& [what, keys] :
         {Terms{"Offsets at zero slip", {"PHX1", "PHX2", "PVX1", "PVX2", "PHY1", "PHY2", "PVY1", "PVY2"}},
          {"Asymmetry between left and right, or driving and braking", {"PEX4", "PEY3"}},
          {"Camber terms for shape, stiffness and load", {"PEY4", "PKY3", "PKY5", "PKY7", "PVY4"}},
          {"Other changes of force with pressure", {"PPX1", "PPX2", "PPX3", "PPX4", "PPY3"}},
          {"Combined slip, which follows the friction ellipse here", {"RBX1", "RCX1", "RBY1", "RCY1"}},
          {"The aligning torque's shape, and overturning", {"QBZ1", "QCZ1", "QDZ6", "QSX1", "QSX2", "QSX3"}},
          {"Turn slip", {"PDXP1", "PKYP1", "PDYP1"}}}) {
        std::vector<const char*> used = keys;
        std::erase_if(used, [&](const char* key) { return file.peek(key).value_or(0.0) == 0.0; });
        if (!used.empty()) {
            report.dropped.push_back(fmt::format("{} ({})", what, fmt::join(used, ", ")));
        }
    }
    std::ranges::copy(file.unused(), std::back_inserter(report.dropped));
}

} // namespace

Imported importTir(std::string_view text, const std::filesystem::path& source, const ImportOptions& options) {
    const TirFile file(text, source.string());
    if (const double load = file.model().nominalLoad; !Range{20, 6e5}.contains(load)) {
        file.refuse("FNOMIN",
                    fmt::format("a nominal load of {:.6g} N is far outside {}; is [UNITS] right?", load,
                                formatRange(Tyre::table().at("reference_load_n").range, newton)));
    }
    Draft draft(Tyre(), source, options);
    takeConstruction(draft, file);
    for (const SlipAxis axis : slipAxes) {
        if (file.describes(axis)) {
            fitAxis(draft, file, axis, options);
        } else {
            draft.report.assumed.push_back(
                fmt::format("The file has no {} force, so that curve is unchanged", axisKey(axis)));
        }
    }
    takeTransients(draft, file);
    takeRolling(draft, file);
    takeCamber(draft, file);
    takePressureEffects(draft, file);
    reportDropped(draft.report, file);
    return draft.finish(fmt::format("a Magic Formula tyre, {}", file.version()),
                        "Heat, wear, wet grip and looks");
}

} // namespace pitbench
