#include "app/cli/commands.h"
#include "model/exchange/export.h"
#include "model/formats/number_list.h"
#include "model/formats/preset_loader.h"
#include "model/schema/diagnostic.h"

#include <fmt/core.h>

namespace pitbench::cli {

int printCurve(const CurveOptions& options) {
    using namespace unit;
    auto tyre = load<Tyre>(options.tyre);
    applySettings(tyre, options.settings);

    RigConditions conditions{.durability = parseNumber({"--durability", &none, {0, 1}}, options.durability),
                             .wetness = parseNumber({"--wetness", &none, {0, 1}}, options.wetness)};
    if (options.temperature) {
        conditions.temperature =
            celsius(parseNumber({"--temperature-c", &celsius, {-60, 400}}, *options.temperature));
    }
    if (options.pressure) {
        conditions.pressure = bar(parseNumber({"--pressure-bar", &bar, {0.05, 12}}, *options.pressure));
    }
    if (options.width) {
        conditions.size = {.width = millimetre(parseNumber({"--width-mm", &millimetre, TyreSize::widthRange},
                                                           *options.width))};
    }
    const Angle camber = degree(parseNumber({"--camber-deg", &degree, {-45, 45}}, options.camber));
    const auto loads = options.loads ? parseList({"--load-n", &newton, {0, 1e6}}, *options.loads)
                                     : std::vector{newton.of(tyre.referenceLoad)};
    const auto ratios = parseList({"--slip-ratio", &none, {-100, 100}}, options.slipRatios);
    const auto angles = parseList({"--slip-angle-deg", &degree, {-90, 90}}, options.slipAngles);
    if (const double rows = 1.0 * loads.size() * ratios.size() * angles.size(); rows > mostCombinations) {
        throw BadInput("curve", fmt::format("{:.0f} combinations are more than the limit of {:.0f}", rows,
                                            mostCombinations));
    }

    const TyreRig rig(tyre, conditions);
    fmt::print("{}", forceCsvHeader);
    for (const double load : loads) {
        for (const double ratio : ratios) {
            for (const double angle : angles) {
                fmt::print("{}", forceCsvRow(rig, load, ratio, angle, camber));
            }
        }
    }
    return 0;
}

} // namespace pitbench::cli
