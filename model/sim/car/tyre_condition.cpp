#include "model/sim/car/tyre_condition.h"

#include "model/physics/pressure.h"
#include "model/physics/rim.h"
#include "model/physics/wear.h"

namespace pitbench {
namespace {

constexpr int ticksPerAgeing = 8;

struct Condition {
    double grip = 0.0;
    double gripPerSkew = 0.0;
    double concentration = 0.0;
    double sideSoftness = 0.0;
    double stiffness = 0.0;
    double patchPerLoad = 0.0;
    double stillResistance = 0.0;
    double resistancePerSpeed = 0.0;
    double sag = 0.0;
    double wetAbrasion = 0.0;
};

Pressure inflationOf(const StepParameters& p, const TyreState& state, int wheel) {
    const FittedTyres& fitment = p.fitted(wheel);
    return livePressure(fitment.tyre, fitment.coldTarget, state.filledAt, state.temperature.carcass);
}

Condition conditionOf(const StepParameters& p, const TyreState& state, int wheel, Pressure inflation,
                      double wetness) {
    const TyrePhysics& tyre = p.fitted(wheel).tyre;
    const TyreSize& size = p.size(wheel);
    const double crown = crownOf(tyre, inflation);
    const Zones<double> shares = loadShares(crown, 0.0);
    const auto zoneGrip = [&](int zone) {
        return shares[zone] * gripAtTemperature(tyre, state.temperature.zones[zone]);
    };
    const double inner = zoneGrip(0);
    const double outer = zoneGrip(2);
    const double left = gripAtWetness(tyre, wetness) * gripAtDurability(tyre, state.durability());
    const double resistance = rollingResistance(tyre, inflation, Speed{});
    Condition c{.grip = left * (inner + zoneGrip(1) + outer),
                .gripPerSkew = left * (inner - outer),
                .concentration = loadConcentration(tyre, size.width, crown),
                .sideSoftness = sideSoftness(tyre, inflation),
                .stiffness = verticalStiffness(tyre, size, inflation).value(),
                .patchPerLoad = patchPerLoad(inflation, size.width).value(),
                .stillResistance = resistance,
                .resistancePerSpeed = resistance / tyre.rolling.doublingSpeed.value(),
                .wetAbrasion = abrasionAtWetness(tyre, wetness)};
    if (state.blown) {
        c.grip = std::lerp(c.grip, gripOnRim(tyre), state.collapse);
        c.gripPerSkew *= 1.0 - state.collapse;
        c.concentration = std::lerp(c.concentration, 1.0, state.collapse);
        c.stiffness = std::lerp(c.stiffness, tyre.rim.stiffness.value(), state.collapse);
        // What is left of a failed rim no longer rolls, but drags.
        const double onRim = state.rimLeft > 0.0 ? tyre.rim.rollingResistance : 2.0 * tyre.rim.friction;
        c.stillResistance = std::lerp(c.stillResistance, onRim, state.collapse);
        c.resistancePerSpeed *= 1.0 - state.collapse;
        c.sag = state.collapse * size.sidewall().value();
    }
    return c;
}

void refreshCondition(const StepParameters& p, State& s) {
    // Rounded to a tick, so that a car that is saved between two ageings comes back to the same weather.
    s.weather = p.weather.at(
        p.tick * static_cast<double>(static_cast<std::int64_t>(s.time / p.tick + 0.25) - s.work.ticks));
    std::array<Condition, wheelCount> conditions;
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        TyreState& state = s.tyres[wheel];
        const Pressure inflation = inflationOf(p, state, wheel);
        state.pressure = inflation * (1.0 - state.collapse);
        conditions[wheel] = conditionOf(p, state, wheel, inflation, s.weather.wetness);
    }
    using C = Condition;
    const auto gather = [&](double C::* member) {
        return byWheel([&](int wheel) { return conditions[wheel].*member; });
    };
    s.condition = {gather(&C::grip), gather(&C::gripPerSkew), gather(&C::stillResistance),
                   gather(&C::resistancePerSpeed), gather(&C::wetAbrasion)};
    s.contact.adhesion.concentration = gather(&C::concentration);
    s.contact.adhesion.sideSoftness = gather(&C::sideSoftness);
    s.contact.stiffness = gather(&C::stiffness);
    s.contact.patchPerLoad = gather(&C::patchPerLoad);
    s.contact.sag = gather(&C::sag);
}

void refreshFootprints(const StepParameters& p, State& s) {
    const WheelState& w = s.wheels;
    ContactState& contact = s.contact;
    const Lanes effort = sideEffort(w.slipX, w.slipY);
    contact.skew =
        leftward() * rightwardSkew(p.tyres, treadTilt(p.tyres, w.camber, effort), p.corners.relativeWidth);
    contact.grip = (s.condition.grip + contact.skew * s.condition.gripPerSkew) * s.ground.grip;
    contact.adhesion.x = contact.adhesion.y = contact.grip;
    contact.adhesion = withCamber(p.tyres, contact.adhesion, w.camber, effort);
    contact.flexResistance =
        s.condition.stillResistance + s.condition.resistancePerSpeed * allLanes(std::abs(s.body.velocity.x));
    contact.rollingResistance = contact.flexResistance + s.ground.rollingResistance;
}

void addUpWork(const StepParameters& p, State& s) {
    WheelState& w = s.wheels;
    const auto add = [&](TyreWork::Sum& sum, const Lanes& rate) {
        const Lanes amount = rate * allLanes(p.step);
        sum.total += amount;
        sum.inward += amount * s.contact.skew;
    };
    add(s.work.slip, max(w.slipPower, Lanes(0.0F)) * s.ground.heat);
    add(s.work.flex, w.rollingPower * s.contact.flexResistance);
    add(s.work.abrasion, w.abrasion * s.condition.wetAbrasion * s.ground.grip * s.ground.abrasion);
    w.slipPower = w.rollingPower = w.abrasion = Lanes(0.0F);
    ++s.work.ticks;
}

ThermalLoad shareOf(ThermalLoad load, double share) {
    load.slipWork *= share;
    load.flexWork *= share;
    return load;
}

void wearTread(const TyrePhysics& tyre, TyreState& state, Length abrasion, const Zones<double>& shares,
               double interval) {
    const double before = state.durability();
    for (std::size_t zone = 0; zone < shares.size(); ++zone) {
        const double used = durabilityUsed(tyre, 3.0 * shares[zone] * abrasion, state.pressure,
                                           state.temperature.zones[zone]);
        state.tread[zone] = std::max(state.tread[zone] - used, 0.0);
    }
    const double rate = (before - state.durability()) / interval;
    state.recentWearRate +=
        interval * (rate > state.recentWearRate ? 2.0 : 0.04) * (rate - state.recentWearRate);
    state.blown = state.durability() == 0.0;
}

void heatAndWear(const StepParameters& p, State& s) {
    const TyreWork work = std::exchange(s.work, {});
    const auto meanSkew = [](const TyreWork::Sum& sum) { return sum.inward / max(sum.total, Lanes(1e-20F)); };
    const Lanes slipSkew = meanSkew(work.slip);
    const Lanes flexSkew = meanSkew(work.flex);
    const Lanes abrasionSkew = meanSkew(work.abrasion);
    const Lanes patchLength = s.wheels.load * s.contact.patchPerLoad;
    const Speed speed = unit::metrePerSecond(s.speed());
    const Scenario::Weather& weather = s.weather;

    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const auto of = [wheel](const Lanes& lanes) { return lane(lanes, wheel); };
        const TyrePhysics& tyre = p.fitted(wheel).tyre;
        TyreState& state = s.tyres[wheel];
        const double crown = crownOf(tyre, state.pressure);
        ThermalLoad load{.slipWork = Energy::from_value(of(work.slip.total)),
                         .flexWork = Energy::from_value(of(work.flex.total)),
                         .speed = speed,
                         .patch = unit::metre(of(patchLength)) * p.size(wheel).width,
                         .interval = unit::second(work.ticks * p.tick),
                         .slipShares = loadShares(crown, of(slipSkew)),
                         .loadShares = loadShares(crown, of(flexSkew))};
        if (state.blown) {
            // The work passes from the rubber to the rim as the tyre goes down.
            const ThermalLoad onRim = shareOf(load, state.collapse);
            state.rim = rimAfterScraping(tyre, weather.air, state.rim, onRim);
            state.sparks = sparkIntensity(tyre.rim, onRim);
            state.rimLeft = std::max(state.rimLeft - rimUsed(tyre.rim, onRim), 0.0);
            load = shareOf(load, 1.0 - state.collapse);
        }
        state.temperature =
            afterHeating(tyre.thermal, thermalScale(tyre, p.size(wheel)), weather, state.temperature, load);
        if (state.blown) {
            state.collapse = std::min(state.collapse + (load.interval / tyre.rim.deflation).value(), 1.0);
        } else {
            wearTread(tyre, state, unit::metre(p.rates.wear * of(work.abrasion.total)),
                      loadShares(crown, of(abrasionSkew)), load.interval.value());
        }
    }
}

} // namespace

TyreState newTyre(Temperature air) {
    TyreState tyre;
    tyre.temperature.zones.fill(air);
    tyre.temperature.carcass = tyre.filledAt = tyre.rim = air;
    return tyre;
}

void ageTyres(const StepParameters& p, State& s) {
    addUpWork(p, s);
    // A collapse and its sparks are quick enough to need every tick.
    if (s.work.ticks >= ticksPerAgeing || std::ranges::any_of(s.tyres, &TyreState::blown)) {
        heatAndWear(p, s);
        refreshCondition(p, s);
    }
    refreshFootprints(p, s);
}

void refreshContact(const StepParameters& p, State& s) {
    refreshCondition(p, s);
    refreshFootprints(p, s);
}

} // namespace pitbench
