#pragma once

#include "model/sim/state.h"
#include "model/sim/step_parameters.h"

#include <stdexcept>

namespace pitbench {

/// The station will not do this, and nothing has changed. The message says why.
class Refused : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline constexpr Speed serviceSpeed = unit::kilometrePerHour(0.8);

struct ServiceConditions {
    bool inArea = false;
    bool stopped = false;
    bool engineOff = false;

    bool met() const { return inArea && stopped && engineOff; }
};

ServiceConditions serviceConditions(const StepParameters& p, const State& s);

/// Throws Refused, naming each condition that is not met.
void requireService(const StepParameters& p, const State& s);

Volume missingFuel(const StepParameters& p, const State& s);

/// Opens the nozzle for the least of `asked`, what fits and what the wallet covers. Throws Refused.
void startFuelling(const StepParameters& p, State& s, Volume asked);
void stopFuelling(State& s);

/// Once a tick: delivers and charges for fuel. It stops if a condition of service is broken.
void pumpFuel(const StepParameters& p, State& s);

int tyresInStock(const Station& station, const ServiceState& service, int shelf);

/// These two change only the accounts, so a whole order can be tried on a copy. They throw Refused.
void sellTyres(const Station& station, ServiceState& service, const std::string& compound, int count);
void charge(ServiceState& service, Money price);

} // namespace pitbench
