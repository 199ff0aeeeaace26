#include "model/analysis/studio.h"

#include <fmt/core.h>

namespace pitbench {

Footprint StudioSetting::footprint(const Tyre& tyre) const {
    Footprint footprint = TyreRig(tyre, conditions()).footprint(load, blown ? Force() : sideForce);
    footprint.deflection = blown ? size.sidewall() : std::min(footprint.deflection, 0.85 * size.sidewall());
    return footprint;
}

std::vector<Exhibit> wearStages(const Exhibit& exhibit) {
    std::vector<Exhibit> stages;
    for (const double durability : {1.0, 0.75, 0.5, 0.25, 0.05, 0.0}) {
        Exhibit& stage = stages.emplace_back(exhibit);
        stage.setting.durability = durability;
        stage.setting.blown = durability == 0.0;
        stage.caption = captionOf(stage);
    }
    return stages;
}

std::string captionOf(const Exhibit& exhibit) {
    const StudioSetting& setting = exhibit.setting;
    return setting.blown
               ? exhibit.tyre.name + " · blown"
               : fmt::format("{} · {:.0f}%", exhibit.tyre.name, unit::percent.of(setting.durability));
}

} // namespace pitbench
