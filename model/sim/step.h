#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

/// The car settled on its springs at the start line, at the scenario's speed.
State initialState(const StepParameters& p);

/// Stands a car somewhere else, rolling straight ahead. Its tyres and fuel stay as they are.
void place(const StepParameters& p, State& s, Vec2 position, Vec2 heading, double speed,
           std::optional<double> elevation = {});

/// Stands the car still on the racing line, level with where it has got to. Off a track it stays where it is.
void putBackOnRoad(const StepParameters& p, State& s);

/// Advances by one fixed step. It never allocates.
void step(const StepParameters& p, State& s, const Input& input);

/// Brings a running car in line with edited parameters. Wear, heat, fuel and motion carry on, and with
/// the parameters that it already had nothing changes.
void adapt(const StepParameters& p, State& s);

/// For a state that was read from a file: works out again the forces and read-outs that a step leaves behind
/// and no later step depends on.
void restoreResults(const StepParameters& p, State& s);

/// Steps to the end of the tick.
void stepTick(const StepParameters& p, State& s, const Input& input);

} // namespace pitbench
