#include "model/sim/car/tyre_condition.h"

#include "model/physics/pressure.h"
#include "model/physics/rim.h"
#include "model/physics/wear.h"

namespace pitbench {
namespace {

struct Contact {
    double grip = 0.0;
    double stiffness = 0.0;
    double patchPerLoad = 0.0;
    double resistance = 0.0;
};

Contact contactOf(const Parameters& p, const State& s, int wheel, Pressure inflation) {
    const Tyre& tyre = p.fitment(wheel).tyre;
    const TyreState& state = s.tyres[wheel];
    const Speed speed = unit::metrePerSecond(s.body.velocity.x);
    Contact contact{gripLeft(tyre, state.temperature.surface, p.scenario.weather.wetness, state.durability),
                    verticalStiffness(tyre, p.size(wheel), inflation).value(),
                    patchPerLoad(inflation, p.size(wheel).width).value(),
                    rollingResistance(tyre, inflation, speed)};
    if (state.blown) {
        contact.grip = std::lerp(contact.grip, gripOnRim(tyre), state.collapse);
        contact.stiffness = std::lerp(contact.stiffness, tyre.rim.stiffness.value(), state.collapse);
        contact.resistance = std::lerp(contact.resistance, tyre.rim.rollingResistance, state.collapse);
    }
    return contact;
}

ThermalLoad shareOf(ThermalLoad load, double share) {
    load.slipWork *= share;
    load.flexWork *= share;
    return load;
}

} // namespace

TyreState newTyre(Temperature air) {
    TyreState tyre;
    tyre.temperature = {air, air};
    tyre.rim = air;
    return tyre;
}

void ageTyres(const Parameters& p, State& s) {
    WheelState& w = s.wheels;
    const Lanes step = allLanes(p.step);
    const Lanes slipWork = max(w.slipPower, Lanes(0.0F)) * step;
    const Lanes flexWork = w.rollingPower * s.contact.flexResistance * step;
    const Lanes abrasion = w.abrasion * step;
    const Lanes patchLength = w.load * s.contact.patchPerLoad;
    const Speed speed = unit::metrePerSecond(s.speed());
    w.slipPower = w.rollingPower = w.abrasion = Lanes(0.0F);

    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const Tyre& tyre = p.fitment(wheel).tyre;
        const Length width = p.size(wheel).width;
        TyreState& state = s.tyres[wheel];
        ThermalLoad load{Energy::from_value(lane(slipWork, wheel)), Energy::from_value(lane(flexWork, wheel)),
                         speed, unit::metre(lane(patchLength, wheel)) * width, unit::second(p.tick)};
        const Scenario::Weather& weather = p.scenario.weather;
        if (state.blown) {
            // The work passes from the rubber to the rim as the tyre goes down.
            const ThermalLoad onRim = shareOf(load, state.collapse);
            state.rim = rimAfterScraping(tyre, weather.air, state.rim, onRim);
            state.sparks = sparkIntensity(tyre.rim, onRim);
            load = shareOf(load, 1.0 - state.collapse);
        }
        state.temperature =
            afterHeating(tyre.thermal, thermalScale(tyre, p.size(wheel)), weather, state.temperature, load);
        if (state.blown) {
            state.collapse = std::min(state.collapse + (load.interval / tyre.rim.deflation).value(), 1.0);
            continue;
        }
        const double used = p.scenario.rates.wear * durabilityUsed(tyre, unit::metre(lane(abrasion, wheel)),
                                                                   state.pressure, state.temperature.surface);
        state.durability = std::max(state.durability - used, 0.0);
        const double rate = used / p.tick;
        state.recentWearRate +=
            p.tick * (rate > state.recentWearRate ? 2.0 : 0.04) * (rate - state.recentWearRate);
        state.blown = state.durability == 0.0;
    }
    refreshContact(p, s);
}

void refreshContact(const Parameters& p, State& s) {
    std::array<Contact, wheelCount> contacts;
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const Fitment& fitment = p.fitment(wheel);
        TyreState& state = s.tyres[wheel];
        const Pressure inflation = livePressure(fitment.tyre, fitment.coldTarget(), p.scenario.weather.air,
                                                state.temperature.carcass);
        state.pressure = inflation * (1.0 - state.collapse);
        contacts[wheel] = contactOf(p, s, wheel, inflation);
    }
    const auto gather = [&](double Contact::* member) {
        return byWheel([&](int wheel) { return contacts[wheel].*member; });
    };
    const Track::Surround& surround = p.scenario.track.surround;
    const Lanes unpaved = p.scenario.pavedEverywhere() ? Lanes(0.0F) : s.lap.offTrack;
    s.contact = {
        .grip = gather(&Contact::grip) * (1.0F - unpaved * allLanes(1.0 - surround.grip)),
        .stiffness = gather(&Contact::stiffness),
        .patchPerLoad = gather(&Contact::patchPerLoad),
        .flexResistance = gather(&Contact::resistance),
        .rollingResistance = gather(&Contact::resistance) + unpaved * allLanes(surround.rollingResistance),
        .sag =
            byWheel([&](int wheel) { return s.tyres[wheel].collapse * p.size(wheel).sidewall().value(); })};
}

} // namespace pitbench
