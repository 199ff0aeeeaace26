// The part of Run that deals with the station.
#include "model/analysis/run.h"
#include "model/schema/diagnostic.h"
#include "model/sim/car/chassis.h"
#include "model/sim/car/tyre_condition.h"
#include "model/sim/step.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

Setup changed(Setup setup, Axles axles, const std::function<void(Fitment&)>& change) {
    for (const bool front : {true, false}) {
        if (covers(axles, front)) {
            change(front ? setup.front : setup.rear);
        }
    }
    return setup;
}

} // namespace

void Run::refit(const Parameters& base, const Setup& setup) {
    Scenario scenario = base.scenario;
    const Volume tank = setup.tankOn(scenario.vehicle);
    if (const auto reason = whyNotHold(tank, state_.powertrain.fuel)) {
        throw Refused(*reason);
    }
    scenario.setup = setup;
    scenario.setup.fuel = std::min(setup.fuel, tank); // it only says how a run starts
    try {
        parameters_ = std::make_shared<const Parameters>(compile(scenario, &base));
    } catch (const BadInput& error) {
        throw Refused(error.diagnostics().front().message);
    }
    adapt(*parameters_, state_);
}

/// The car comes down off the jack onto new tyres.
void Run::renew(Axles axles, Supplier supplier, const ServiceState& accounts, std::string what) {
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        if (covers(axles, isFront(wheel))) {
            suppliers_[isFront(wheel) ? 0 : 1] = supplier;
            record_.lowestReplaced = std::min(record_.lowestReplaced, state_.tyres[wheel].durability());
            state_.tyres[wheel] = newTyre(state_.weather.air);
        }
    }
    refreshContact(*parameters_, state_);
    settleOnSprings(*parameters_, state_);
    state_.service = accounts;
    record_.events.push_back({state_.time, Event::Kind::Service, -1, std::move(what)});
}

void Run::buyFuel(Volume asked) {
    startFuelling(*parameters_, state_, asked);
    record_.events.push_back({state_.time, Event::Kind::Service, -1, "fuel"});
}

void Run::fitTyres(Axles axles, const Tyre& tyre) {
    requireService(*parameters_, state_);
    ServiceState accounts = state_.service;
    sellTyres(parameters_->scenario.station, accounts, tyre.name, axles == Axles::Both ? 4 : 2);
    refit(*given_, changed(parameters_->scenario.setup, axles, [&](Fitment& fitment) {
        // A target that was chosen for one compound is no advice for another.
        fitment.ownColdTarget = fitment.tyre.identity == tyre.identity ? fitment.ownColdTarget : std::nullopt;
        fitment.tyre = tyre;
        fitment.durability = 1.0;
    }));
    constexpr std::array places{"at the front", "at the rear", "all round"};
    renew(axles, Supplier::TyreBay, accounts,
          fmt::format("{} {}", tyre.name, places[static_cast<std::size_t>(axles)]));
}

void Run::setColdTarget(Axles axles, Pressure cold) {
    requireService(*parameters_, state_);
    refit(*given_, changed(parameters_->scenario.setup, axles,
                           [&](Fitment& fitment) { fitment.ownColdTarget = cold; }));
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        if (covers(axles, isFront(wheel))) {
            state_.tyres[wheel].filledAt = state_.weather.air;
        }
    }
    refreshContact(*parameters_, state_);
}

void Run::order(const Setup& setup) {
    requireService(*parameters_, state_);
    const Station& station = parameters_->scenario.station;
    ServiceState accounts = state_.service;
    sellTyres(station, accounts, setup.front.tyre.name, 2);
    sellTyres(station, accounts, setup.rear.tyre.name, 2);
    if (setup.tankOn(parameters_->vehicle()) != parameters_->tank) {
        charge(accounts, Money::of(station.workshop.tankPrice));
    }
    accounts.toPump = std::max(setup.fuel - state_.powertrain.fuel, Volume{});
    accounts.pumped = {};
    accounts.charged = {};
    refit(*given_, changed(setup, Axles::Both, [](Fitment& fitment) { fitment.durability = 1.0; }));
    renew(Axles::Both, Supplier::Order, accounts, "setup " + setup.name);
}

/// If the station refuses the order, the autopilot still takes the fuel.
void Run::placeAutopilotsOrder() {
    const Setup wanted = parameters_->scenario.stop.order;
    state_.driver.stop = StopPhase::Waiting;
    try {
        order(wanted);
        state_.driver.leaveAt = state_.time + parameters_->scenario.station.workshop.fittingTime.value();
    } catch (const Refused& refusal) {
        record_.events.push_back({state_.time, Event::Kind::Refused, -1, refusal.what()});
        try {
            if (wanted.fuel > state_.powertrain.fuel) {
                buyFuel(wanted.fuel - state_.powertrain.fuel);
            }
        } catch (const Refused&) {
            return; // the first refusal is on record
        }
    }
}

} // namespace pitbench
