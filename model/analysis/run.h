#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

enum class Ending { None, Finished, TimeLimit, Blowout, OutOfFuel, Stuck, RolledOver, Diverged };

/// "finished", "out_of_fuel"…
std::string_view endingKey(Ending ending);

struct Event {
    double time = 0.0;
    std::string_view kind;
    int wheel = -1;
};

/// What happened in a run, beyond what its last state says. SI units.
struct Record {
    std::vector<double> lapTimes;
    std::vector<Event> events;
    double startFuel = 0.0;
    double startMass = 0.0;
    double topSpeed = 0.0;
    double peakLateral = 0.0;
    Ending ending = Ending::None;
    std::string divergence; ///< When and in what, if the run diverged.
};

/// A scenario in progress. Commands and the window both drive this.
class Run {
public:
    explicit Run(std::shared_ptr<const Parameters> parameters);

    /// One tick under the autopilot, or under the given controls. A tick that diverges is taken back.
    void advance();
    void advance(const Input& input);

    /// Lets the autopilot drive until the run ends, calling `each` at the start and after every tick.
    void finish(const std::function<void(const State&)>& each = {});

    /// Swaps in edited parameters without disturbing the car.
    void edit(std::shared_ptr<const Parameters> parameters);

    const Parameters& parameters() const { return *parameters_; }
    const std::shared_ptr<const Parameters>& sharedParameters() const { return parameters_; }
    const State& state() const { return state_; }
    const Record& record() const { return record_; }

    /// Whether the car can go no further, whoever drives.
    bool wrecked() const {
        return record_.ending == Ending::Diverged || record_.ending == Ending::RolledOver;
    }

private:
    void note(const State& before);
    Ending ending() const;
    Ending taskEnding() const;

    std::shared_ptr<const Parameters> parameters_;
    State state_;
    Record record_;
    double furthest_ = 0.0;
    double furthestAt_ = 0.0;
};

} // namespace pitbench
