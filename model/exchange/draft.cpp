#include "model/exchange/draft.h"

#include "model/analysis/curve_handles.h"
#include "model/physics/pressure.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/format.h>

namespace pitbench {

using namespace unit;

Draft::Draft(const Definition& usual, const std::filesystem::path& source, const ImportOptions& options)
    : definition_((options.base ? *options.base : usual).clone()),
      file_(isUtf8(source.filename().string()) ? source.filename().string() : "a file"),
      baseName_(options.base ? options.base->name : "") {
    if (&definition_->schema() != &usual.schema()) {
        throw BadInput(source.string(),
                       fmt::format("this makes a preset of kind {}, but the base is of kind {}",
                                   usual.schema().kind, definition_->schema().kind));
    }
    definition_->name = "imported";
    rename(source.stem().string());
}

std::string Draft::set(std::string_view path, double number) {
    const Field& field = definition_->schema().at(path);
    const double kept = std::clamp(roundToDigits(number, 5), field.range.min, field.range.max);
    field.set(*definition_, kept);
    return fmt::format("{} = {}", path, formatNumber(kept));
}

void Draft::take(std::string_view path, std::optional<double> number) {
    if (!number || !std::isfinite(*number)) {
        return;
    }
    const Field& field = definition_->schema().at(path);
    if (field.range.contains(*number)) {
        report.taken.push_back(set(path, *number));
    } else {
        assume(path, *number, fmt::format("the nearest allowed to the file's {:.5g}", *number));
    }
}

void Draft::assume(std::string_view path, double number, const std::string& reason) {
    report.assumed.push_back(set(path, number) + ", " + reason);
}

void Draft::rename(const std::string& name) {
    if (!name.empty() && isUtf8(name)) {
        definition_->name = name;
    }
}

Imported Draft::finish(const std::string& what, const std::string& rest) {
    report.source = file_ + ": " + what;
    report.assumed.push_back(fmt::format(
        "{} {}", rest, baseName_.empty() ? "keep their defaults" : "stay as in " + cited(baseName_)));
    definition_->notes += fmt::format("{}From {}.", definition_->notes.empty() ? "" : "\n", file_);
    return {definition_, std::move(report)};
}

void takePressures(Draft& draft, Pressure cold, Pressure optimum) {
    draft.take("pressure.cold_bar", bar.of(cold));
    draft.take("pressure.optimum_bar", bar.of(optimum));
    const Tyre::Inflation& pressure = draft.as<Tyre>().pressure;
    if (const Pressure room = 1.3 * std::max(pressure.cold, pressure.optimum); pressure.max < room) {
        draft.assume("pressure.max_bar", roundToDigits(bar.of(room), 2), "to leave room for heat");
    }
}

void takeStiffness(Draft& draft, const Stiffness& stiffness, Pressure pressure) {
    const Tyre& tyre = draft.as<Tyre>();
    const TyreSize size{tyre.referenceWidth, 0.0, tyre.referenceDiameter};
    const Stiffness now = verticalStiffness(tyre, size, pressure);
    const Stiffness perAir = (now - tyre.carcass.stiffness) / tyre.carcass.airStiffness;
    const Range allowed = Tyre::table().at("carcass.air_stiffness").range;
    draft.take("carcass.air_stiffness",
               std::clamp(tyre.carcass.airStiffness * (stiffness / now).value(), allowed.min, allowed.max));
    draft.take("carcass.stiffness_n_per_mm",
               newtonPerMillimetre.of(stiffness - tyre.carcass.airStiffness * perAir));
}

CurveBounds boundsFor(SlipAxis axis, const ImportOptions& options, CurveBounds bounds) {
    for (std::size_t i = 0; i < bounds.size(); ++i) {
        if (const auto chosen = options.bounds.find(fieldOf(axis, coefficients[i]).path);
            chosen != options.bounds.end()) {
            bounds[i] = chosen->second;
        }
    }
    return bounds;
}

void reportCurve(Draft& draft, const AxisData& data) {
    std::vector<std::string> values;
    for (std::size_t i = 0; i < coefficients.size(); ++i) {
        const double value = curveOf(draft.as<Tyre>(), data.axis).*coefficients[i].member;
        const Range range = data.bounds[i];
        const char* held = range.min == range.max ? " (locked)" : " (at its limit)";
        values.push_back(fmt::format("{} = {}{}", coefficients[i].key, formatNumber(value),
                                     value == range.min || value == range.max ? held : ""));
    }
    draft.report.taken.push_back(fmt::format("{}: {}", axisKey(data.axis), fmt::join(values, ", ")));
}

} // namespace pitbench
