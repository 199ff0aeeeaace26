#include "model/exchange/assetto/tyres_import.h"

#include "model/analysis/curve_handles.h"
#include "model/analysis/fit/least_squares.h"
#include "model/exchange/assetto/compound.h"
#include "model/exchange/draft.h"
#include "model/formats/files.h"
#include "model/physics/grip.h"
#include "model/units/number_text.h"

#include <fmt/format.h>

namespace pitbench {
namespace {

using namespace unit;

/// Fits some fields of the draft's tyre, each within its bounds, and takes them.
void fitFields(Draft& draft, const std::vector<std::pair<std::string, Range>>& bounded,
               const std::function<std::vector<double>(Tyre&)>& residuals) {
    std::vector<const Field*> fields;
    std::vector<Unknown> unknowns;
    for (const auto& [path, bounds] : bounded) {
        const Field& field = *fields.emplace_back(&Tyre::table().at(path));
        const auto allowed = [&](double value) {
            return std::clamp(value, field.range.min, field.range.max);
        };
        unknowns.push_back(
            {std::get<double>(field.get(draft.as<Tyre>())), {allowed(bounds.min), allowed(bounds.max)}});
    }
    const Minimum found = leastSquares(unknowns, [&](std::span<const double> values) {
        Tyre tried = draft.as<Tyre>();
        for (std::size_t i = 0; i < fields.size(); ++i) {
            fields[i]->set(tried, values[i]);
        }
        return residuals(tried);
    });
    for (std::size_t i = 0; i < fields.size(); ++i) {
        draft.take(fields[i]->path, roundToDigits(std::round(1e4 * found.values[i]) / 1e4, 4));
    }
}

constexpr Range any{-HUGE_VAL, HUGE_VAL};

/// The stated grip and peak hold exactly, so only the curve's shape and its change with load are fitted.
void takeCurve(Draft& draft, const AssettoCompound& compound, SlipAxis axis) {
    auto& tyre = draft.as<Tyre>();
    const auto path = [&](const char* key) { return fmt::format("{}.{}", axisKey(axis), key); };
    const double reference = tyre.referenceLoad.value();
    const double peak = std::min(compound.peakSlip(axis, reference), 0.85 * fullSlip(axis));
    const double grip = compound.friction(axis, reference);
    // FZ0 is often well under the load that a wheel carries.
    const std::array loads{0.5 * reference, reference, 2.0 * reference, 3.0 * reference};
    const ForceLaw law = [&](double load, double slip) { return compound.force(axis, load, slip); };
    const double reach = std::clamp(peak / 0.1, 1.0, 3.3);
    const std::vector<ForcePoint> points = sampleLaw(law, axis, loads, reach);

    draft.take(path("d"), grip);
    draft.take(path("peak_slip_shift"),
               compound.peakSlip(axis, 2.0 * reference) / compound.peakSlip(axis, reference) - 1.0);
    fitFields(draft, {{path("load_sensitivity"), any}}, [&](const Tyre& tried) {
        std::vector<double> residuals;
        for (const double load : loads) {
            const RigPeaks peaks = TyreRig(tried).peaks(newton(load));
            residuals.push_back((axis == SlipAxis::Lateral ? peaks.fy : peaks.fx).value() / load /
                                    compound.friction(axis, load) -
                                1.0);
            residuals.back() *= std::min(load / reference, 1.0);
        }
        return residuals;
    });
    const auto placePeak = [&](Tyre& tried) {
        SlipCurve& curve = curveOf(tried, axis);
        curve.b = stiffnessForPeakAt(curve, axis, peak);
    };
    const std::vector<ForcePoint> shape =
        sampleLaw(law, axis, std::array{reference}, std::min(1.5 * reach, 3.3));
    fitFields(draft, {{path("c"), {1.1, 2}}, {path("e"), {-10, 0.9}}}, [&](Tyre& tried) {
        placePeak(tried);
        const TyreRig rig(tried);
        std::vector<double> residuals(shape.size());
        std::ranges::transform(shape, residuals.begin(), [&](const ForcePoint& point) {
            return (forceAt(rig, axis, point) - point.force) / reference;
        });
        return residuals;
    });
    placePeak(tyre);
    draft.take(path("b"), curveOf(tyre, axis).b);
    draft.report.compareForces(axis, points, tyre);
}

Comparison::Points resampled(const Lut& lut, double from, double to) {
    constexpr int steps = 40;
    Comparison::Points points;
    for (int step = 0; step <= steps; ++step) {
        const double x = std::lerp(from, to, static_cast<double>(step) / steps);
        points.emplace_back(x, lut.at(x) / lut.highest());
    }
    return points;
}

void takeWindow(Draft& draft, const Lut& lut) {
    Range best{HUGE_VAL, -HUGE_VAL};
    for (const auto& [temperature, grip] : lut.points) {
        if (grip == lut.highest()) {
            best = {std::min(best.min, temperature), temperature};
        }
    }
    const Comparison::Points points = resampled(lut, std::clamp(lut.points.front().first, -20.0, 20.0),
                                                std::clamp(lut.points.back().first, 60.0, 250.0));
    const auto law = [](const Tyre& tyre, double x) { return gripAtTemperature(tyre, celsius(x)); };
    fitFields(draft,
              {{"temperature.optimum_c", best},
               {"temperature.width_k", any},
               {"temperature.cold_loss", any},
               {"temperature.hot_loss", any}},
              [&](const Tyre& tried) {
                  // Games end the curve with a cliff, which must not bend the part that is driven in.
                  std::vector<double> residuals(points.size());
                  std::ranges::transform(points, residuals.begin(), [&](const auto& point) {
                      return (law(tried, point.first) - point.second) * std::pow(point.second, 6);
                  });
                  return residuals;
              });
    draft.report.compareCurve({"Grip against temperature", "Temperature (°C)", "Share of best grip"}, points,
                              [&](double x) { return law(draft.as<Tyre>(), x); });
    if (std::abs(lut.highest() - 1.0) > 0.005) {
        draft.report.dropped.push_back(
            fmt::format("PERFORMANCE_CURVE peaks at {:g}; only its shape is kept", lut.highest()));
    }
}

/// The game counts kilometres of sliding, where our rate counts those rolled at peak slip.
void takeWear(Draft& draft, const Lut& lut, const AssettoCompound& compound) {
    const double last = lut.points.back().second;
    double life = 0.0;
    for (std::size_t i = 1; i < lut.points.size(); ++i) {
        life = lut.points[i - 1].second != last ? lut.points[i].first : life;
    }
    if (last == lut.highest() || life <= 0.0) {
        draft.assume("wear.rate_percent_per_km", 0.0, "because WEAR_CURVE never falls");
        return;
    }
    const double sliding = std::tan(compound.peakSlip(SlipAxis::Lateral, compound.referenceLoad()));
    draft.take("wear.rate_percent_per_km", roundToDigits(100.0 * sliding / life, 3));
    const Comparison::Points points = resampled(lut, 0.0, life);
    const auto law = [life](const Tyre& tyre, double x) {
        return gripAtDurability(tyre, std::max(1.0 - x / life, 0.0));
    };
    fitFields(draft,
              {{"wear.grip_threshold", {0.02, 1}},
               {"wear.worn_grip", {last / lut.highest(), last / lut.highest()}}},
              [&](const Tyre& tried) {
                  std::vector<double> residuals(points.size());
                  std::ranges::transform(points, residuals.begin(), [&](const auto& point) {
                      return law(tried, point.first) - point.second;
                  });
                  return residuals;
              });
    draft.report.compareCurve({"Grip against wear", "Virtual distance (km)", "Share of best grip"}, points,
                              [&](double x) { return law(draft.as<Tyre>(), x); });
    draft.report.assumed.push_back(fmt::format(
        "Durability runs out, and the tyre blows, where WEAR_CURVE stops falling: {:g} virtual km", life));
}

void takeConstruction(Draft& draft, const AssettoCompound& compound) {
    const auto positive = [&](const char* key, double scale = 1.0) {
        const double value = compound.number(key).value_or(0.0);
        return value > 0.0 ? std::optional(value * scale) : std::nullopt;
    };
    const Tyre& tyre = draft.as<Tyre>();
    draft.take("reference_load_n", compound.referenceLoad());
    draft.take("reference_width_mm", positive("WIDTH", 1e3));
    draft.take("reference_diameter_mm", positive("RADIUS", 2e3));
    if (const auto cold = positive("PRESSURE_STATIC")) {
        takePressures(draft, psi(*cold), psi(positive("PRESSURE_IDEAL").value_or(*cold)));
    }
    if (const auto rate = positive("RATE")) {
        takeStiffness(draft, Stiffness::from_value(*rate), tyre.pressure.cold);
    }
    draft.take("carcass.damping_ns_per_m", positive("DAMP"));
    draft.take("carcass.camber_thrust", positive("CAMBER_GAIN"));
    draft.take("longitudinal.relaxation_length_m", positive("RELAXATION_LENGTH"));
    draft.take("lateral.relaxation_length_m", positive("RELAXATION_LENGTH"));
    draft.take("rolling.resistance", positive("ROLLING_RESISTANCE_0", 1e-3));
    const auto atRest = positive("ROLLING_RESISTANCE_0");
    if (const auto rise = positive("ROLLING_RESISTANCE_1"); rise && atRest) {
        draft.take("rolling.doubling_speed_kmh", kilometrePerHour.fromSi(std::sqrt(*atRest / *rise)));
    }
}

/// The game divides side grip by 1 − a·λ + b·λ² for a lean λ into the turn. Ours is the same curve, written
/// by its peak.
void takeCamber(Draft& draft, const AssettoCompound& compound) {
    const double a = compound.number("DCAMBER_0").value_or(0.0);
    const double b = -compound.number("DCAMBER_1").value_or(0.0);
    if (a > 0.0 && 4.0 * b > a * a) {
        draft.take("camber.best_deg", degree.fromSi(0.5 * a / b));
        draft.take("camber.gain", a * a / (4.0 * b - a * a));
    } else if (a != 0.0 || b != 0.0) {
        draft.report.dropped.emplace_back(
            "Grip against camber, which has no best value here (DCAMBER_0, DCAMBER_1)");
    }
}

/// The game loses grip in a straight line with the error in pressure. Our parabola meets it at half a bar.
void takePressureLoss(Draft& draft, const AssettoCompound& compound) {
    const Tyre& tyre = draft.as<Tyre>();
    const Pressure error = bar(0.5);
    const double loss = compound.number("PRESSURE_D_GAIN").value_or(0.0) * psi.of(error);
    if (const double each = lossPerConcentration(tyre, tyre.lateral, error); loss > 0.0 && each > 0.0) {
        draft.take("pressure.concentration", loss / each);
    } else if (loss != 0.0) {
        draft.report.dropped.emplace_back("Grip lost away from the ideal pressure (PRESSURE_D_GAIN)");
    }
}

} // namespace

Imported importAssettoTyre(std::string_view text, const std::filesystem::path& source,
                           const ImportOptions& options) {
    const AssettoCompound compound(text, source, options.compound);
    Draft draft(Tyre(), source, options);
    draft.rename(compound.name());
    takeConstruction(draft, compound);
    for (const SlipAxis axis : slipAxes) {
        takeCurve(draft, compound, axis);
    }
    takeCamber(draft, compound);
    takePressureLoss(draft, compound);
    std::vector<std::string> missing;
    const auto window = compound.curve("THERMAL_" + compound.section(), "PERFORMANCE_CURVE", missing);
    if (window && window->highest() > 0.0) {
        takeWindow(draft, *window);
    }
    const auto wear = compound.curve(compound.section(), "WEAR_CURVE", missing);
    if (wear && wear->highest() > 0.0) {
        takeWear(draft, *wear, compound);
    }
    for (const std::string& reason : missing) {
        draft.report.assumed.push_back(reason + ", so that part is unchanged");
    }
    std::ranges::copy(compound.unused(), std::back_inserter(draft.report.dropped));
    return draft.finish(fmt::format("the Assetto Corsa compound [{}]", compound.section()),
                        "Heating, cooling, wet grip and looks");
}

std::vector<std::pair<std::string, std::string>> assettoCompounds(const std::filesystem::path& path) {
    return AssettoCompound::listed(KeyFile(readFile(path), path.string(), iniComments));
}

} // namespace pitbench
