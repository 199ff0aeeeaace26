#include "model/sim/car/ground.h"

namespace pitbench {

void sampleGround(const StepParameters& p, State& s) {
    const Lanes unpaved = p.surround.paved ? Lanes(0.0F) : s.lap.offTrack;
    const auto offAsphalt = [&](double share) { return 1.0F - unpaved * allLanes(1.0 - share); };
    s.ground = {.unpaved = unpaved,
                .grip = offAsphalt(p.surround.grip),
                .abrasion = offAsphalt(p.surround.abrasion),
                .heat = offAsphalt(p.surround.heat),
                .rollingResistance = unpaved * allLanes(p.surround.rollingResistance)};
}

} // namespace pitbench
