#pragma once

#include "model/sim/step_parameters.h"

namespace pitbench {

/// The simulation's numbers, with the valid scenario that they follow from for whatever names, edits or draws
/// it.
struct Parameters : StepParameters {
    Scenario scenario;

    const Vehicle& vehicle() const { return scenario.vehicle; }
    const Fitment& fitment(int wheel) const {
        return isFront(wheel) ? scenario.setup.front : scenario.setup.rear;
    }
};

/// Throws BadInput unless the scenario is valid. Laying out a track is the slow part, so the course of
/// `earlier` is shared where it still fits.
Parameters compile(const Scenario& scenario, const Parameters* earlier = nullptr);

} // namespace pitbench
