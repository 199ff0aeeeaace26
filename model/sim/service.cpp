#include "model/sim/service.h"

#include "model/sim/course/lay_by.h"
#include "model/units/text.h"

#include <fmt/format.h>

namespace pitbench {
namespace {

/// What the wallet can still pay for in the sale in progress.
Volume affordable(const StepParameters& p, const ServiceState& service) {
    const PerVolume price = p.pump.price;
    if (price == PerVolume{}) {
        return p.tank;
    }
    return std::max<Volume>((service.wallet + service.charged).amount() / price - service.pumped, {});
}

} // namespace

ServiceConditions serviceConditions(const StepParameters& p, const State& s) {
    return {inServiceArea(*p.course, s.body.position), unit::metrePerSecond(s.speed()) <= serviceSpeed,
            !s.powertrain.running && !s.input.ignition};
}

void requireService(const StepParameters& p, const State& s) {
    const ServiceConditions conditions = serviceConditions(p, s);
    std::vector<std::string_view> unmet;
    for (const auto& [met, text] : {std::pair(conditions.inArea, "the car is outside the service area"),
                                    {conditions.stopped, "the car is moving"},
                                    {conditions.engineOff, "the engine is on"}}) {
        if (!met) {
            unmet.emplace_back(text);
        }
    }
    if (!unmet.empty()) {
        throw Refused(fmt::format("{}", fmt::join(unmet, " and ")));
    }
}

Volume missingFuel(const StepParameters& p, const State& s) {
    return std::max(p.tank - s.powertrain.fuel, Volume{});
}

void startFuelling(const StepParameters& p, State& s, Volume asked) {
    requireService(p, s);
    if (missingFuel(p, s) == Volume{}) {
        throw Refused("the tank is full");
    }
    if (s.service.wallet == Money{} && p.pump.price > PerVolume{}) {
        throw Refused("the wallet is empty");
    }
    s.service.pumped = {};
    s.service.charged = {};
    s.service.toPump = std::max(asked, Volume{});
}

void stopFuelling(State& s) {
    s.service.toPump = {};
}

void pumpFuel(const StepParameters& p, State& s) {
    ServiceState& service = s.service;
    if (service.toPump == Volume{}) {
        return;
    }
    const Volume left = serviceConditions(p, s).met()
                            ? std::min({service.toPump, missingFuel(p, s), affordable(p, service)})
                            : Volume{};
    const Volume flowed = std::min<Volume>(left, p.pump.rate * unit::second(p.tick));
    service.toPump = left - flowed;
    service.pumped += flowed;
    service.fuelBought += flowed;
    // Thousands of small sums can leave a full tank a rounding error short.
    const bool full = missingFuel(p, s) - flowed < unit::litre(1e-10);
    s.powertrain.fuel = full ? p.tank : s.powertrain.fuel + flowed;

    // The sale is rounded as a whole, so a long squeeze costs the same as one purchase.
    const Money due = Money::covering((service.pumped * p.pump.price).value()) - service.charged;
    const Money paid = std::clamp(due, Money{}, service.wallet);
    charge(service, paid);
    service.charged = service.charged + paid;
}

int tyresInStock(const Station& station, const ServiceState& service, int shelf) {
    return std::max(station.stock[shelf].count - service.tyresSold[shelf], 0);
}

void sellTyres(const Station& station, ServiceState& service, const std::string& compound, int count) {
    const auto shelf = station.shelfFor(compound);
    if (!shelf) {
        throw Refused("this station does not stock " + cited(compound));
    }
    if (const int left = tyresInStock(station, service, *shelf); left < count) {
        throw Refused(fmt::format("{} of {} are needed, and {} are left", count, cited(compound), left));
    }
    charge(service, count * Money::of(station.stock[*shelf].price));
    service.tyresSold[*shelf] += count;
}

void charge(ServiceState& service, Money price) {
    if (price > service.wallet) {
        throw Refused(fmt::format("the wallet is {} short", (price - service.wallet).text()));
    }
    service.wallet = service.wallet - price;
    service.spent = service.spent + price;
}

} // namespace pitbench
