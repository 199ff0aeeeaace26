#pragma once

#include "model/analysis/record.h"
#include "model/sim/parameters.h"
#include "model/sim/service.h"

namespace pitbench {

enum class Axles { Front, Rear, Both };

inline bool covers(Axles axles, bool front) {
    return axles == Axles::Both || (axles == Axles::Front) == front;
}

/// How an axle came by its tyres.
enum class Supplier { Scenario, TyreBay, Order };

/// A scenario in progress. Commands and the window both drive this.
///
/// Its parameters describe the car as it is now: the scenario that it was given, with whatever the
/// station has fitted since.
class Run {
public:
    explicit Run(std::shared_ptr<const Parameters> parameters);

    /// Carries on from a saved car.
    Run(std::shared_ptr<const Parameters> parameters, State state, Record record);

    /// One tick under the autopilot, or under the given controls. A tick that diverges is taken back.
    void advance();
    void advance(const Input& input);

    /// Lets the autopilot drive until the run ends, calling `each` at the start and after every tick.
    void finish(const std::function<void(const State&)>& each = {});

    /// Swaps in an edited scenario without disturbing the car. What the station fitted stays, unless the
    /// edit changes that very thing. Throws Refused if the tank would be too small for the fuel in it.
    void edit(std::shared_ptr<const Parameters> parameters);

    /// Follows an edit of a compound, where the tyre bay fitted that very preset.
    void editCompound(const Tyre& edited);

    /// Has the autopilot pull in and leave the service to the user, or drive on again.
    void askToPark(bool park);

    /// Stands the car upright on the road, beside where it is. Time, laps, wear and fuel carry on.
    void recover();

    // At the station. Each throws Refused and changes nothing, or is done in full.
    void buyFuel(Volume asked);
    void releaseNozzle() { stopFuelling(state_); }
    void fitTyres(Axles axles, const Tyre& tyre);
    void setColdTarget(Axles axles, Pressure cold);
    void order(const Setup& setup);

    const Parameters& parameters() const { return *parameters_; }
    const std::shared_ptr<const Parameters>& sharedParameters() const { return parameters_; }
    const Parameters& given() const { return *given_; } ///< Without what the station has fitted.
    const State& state() const { return state_; }
    const Record& record() const { return record_; }

    /// Whether the car can go no further, whoever drives.
    bool wrecked() const {
        return record_.ending == Ending::Diverged || record_.ending == Ending::RolledOver;
    }

private:
    void tick(const Input& input);
    void note(const State& before);
    void placeAutopilotsOrder();
    void refit(const Parameters& base, const Setup& setup);
    void renew(Axles axles, Supplier supplier, const ServiceState& accounts, std::string what);

    std::shared_ptr<const Parameters> given_;
    std::shared_ptr<const Parameters> parameters_;
    State state_;
    Record record_;
    std::array<Supplier, 2> suppliers_{}; ///< Of the front and the rear tyres.
};

} // namespace pitbench
