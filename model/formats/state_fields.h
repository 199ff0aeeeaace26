#pragma once

#include "model/analysis/record.h"
#include "model/sim/state.h"

/// The keys of a saved car. One list serves writing and reading: `v(key, member)` does either. Values are
/// in SI units, so that they come back bit for bit. A key that a file lacks leaves its member's default.
namespace pitbench::saved {

void members(auto& v, Vec2& p) {
    v("x", p.x)("y", p.y);
}

void members(auto& v, Vec3& p) {
    v("x", p.x)("y", p.y)("z", p.z);
}

void members(auto& v, Quaternion& q) {
    v("w", q.w)("x", q.v.x)("y", q.v.y)("z", q.v.z);
}

void members(auto& v, Input& i) {
    v("steer", i.steer)("throttle", i.throttle)("brake", i.brake)("handbrake", i.handbrake)(
        "clutch", i.clutch)("gear", i.gear);
    v("shifting", i.shifting)("ignition", i.ignition)("traction_control", i.tractionControl)("line_lock",
                                                                                             i.lineLock);
}

void members(auto& v, BodyState& b) {
    v("position", b.position)("elevation", b.elevation)("orientation", b.orientation)("road_normal",
                                                                                      b.road.up);
    v("velocity", b.velocity)("acceleration", b.acceleration)("heave", b.heave)("heave_rate", b.heaveRate);
    v("yaw_rate", b.yawRate)("roll_rate", b.rollRate)("pitch_rate", b.pitchRate)("odometer_m", b.odometer);
}

void members(auto& v, WheelState& w) {
    v("height", w.height)("height_rate", w.heightRate)("spin", w.spin)("angle", w.angle)("braking",
                                                                                         w.braking);
    v("friction_x", w.frictionX)("friction_y", w.frictionY);
    // The driver, the aids and the gearbox act on these before the next step renews them.
    v("load", w.load)("fx", w.fx)("rolling_radius", w.rollingRadius)("slip_x", w.slipX)("slip_y", w.slipY);
    v("peak_slip_x", w.peakSlipX)("peak_slip_y", w.peakSlipY)("camber", w.camber);
    v("ground_speed", w.groundSpeed)("peak_x", w.peakX);
}

void members(auto& v, TyreWork::Sum& s) {
    v("total", s.total)("inward", s.inward);
}

void members(auto& v, TyreWork& w) {
    v("slip", w.slip)("flex", w.flex)("abrasion", w.abrasion)("ticks", w.ticks);
}

void members(auto& v, TyreState& t) {
    v("durability", t.tread)("blown", t.blown)("filled_at_k", t.filledAt);
    v("surface_k", t.temperature.zones)("carcass_k", t.temperature.carcass);
    v("recent_wear_rate", t.recentWearRate)("collapse", t.collapse)("rim_k", t.rim)("rim_left", t.rimLeft);
}

void members(auto& v, PowertrainState& p) {
    v("fuel_m3", p.fuel)("fuel_burnt_m3", p.fuelBurnt)("running", p.running)("engine_speed", p.engineSpeed);
    v("full_torque", p.range.full)("friction", p.range.friction)("pumping", p.range.pumping);
    v("boost", p.boost)("load", p.load)("idle_load", p.idleLoad);
    v("gear", p.gear)("shift_left", p.shiftLeft)("since_shift", p.sinceShift)("urgency", p.urgency);
    v("matching_revs", p.matchingRevs)("clutch_stuck", p.clutchStuck)("clutch_torque", p.clutchTorque);
}

void members(auto& v, ServiceState& s) {
    v("wallet_cents", s.wallet.cents)("spent_cents", s.spent.cents)("fuel_bought_m3",
                                                                    s.fuelBought)("tyres_sold", s.tyresSold);
    v("to_pump_m3", s.toPump)("pumped_m3", s.pumped)("charged_cents", s.charged.cents);
}

void members(auto& v, LapState& l) {
    v("node", l.place.node)("fraction", l.place.fraction)("offset", l.place.offset)("off_track", l.offTrack)(
        "progress", l.progress);
    v("lap_start", l.lapStart)("last_lap", l.lastLap)("laps_done", l.lapsDone)("off_track_time",
                                                                               l.offTrackTime);
    v("furthest", l.furthest)("furthest_at", l.furthestAt)("laps_missed", l.lapsMissed);
}

void members(auto& v, DriverState& d) {
    v("plan", d.plan)("plan_node", d.planNode)("plan_expires", d.planExpires)("line_node", d.lineNode)(
        "trace_point", d.tracePoint);
    v("lateral_grip", d.lateralGrip)("front_grip", d.frontGrip)("drive_grip", d.driveGrip)(
        "brake_grip", d.brakeGrip)("aero_grip", d.aeroGrip)("ground_grip", d.groundGrip);
    v("restraint", d.restraint)("drift_turn", d.driftTurn)("angle_trim", d.angleTrim)("throttle_trim",
                                                                                      d.throttleTrim);
    v("stop", d.stop)("asked_to_park", d.askedToPark)("last_stop_at", d.lastStopAt)("leave_at", d.leaveAt);
}

/// A run is saved between ticks. What is summed within one is zero then, and restoreResults() works out the
/// rest.
void members(auto& v, State& s) {
    v("time_s", s.time)("steps", s.steps)("tyres", s.tyres)("powertrain", s.powertrain)("service", s.service);
    v("body", s.body)("wheels", s.wheels)("input", s.input)("lap", s.lap)("driver", s.driver)("tyre_work",
                                                                                              s.work);
    v("bumps", s.ground.bump);
}

void members(auto& v, Event& e) {
    v("time_s", e.time)("kind", e.kind)("wheel", e.wheel)("detail", e.detail);
}

void members(auto& v, Record& r) {
    v("lap_times_s", r.lapTimes)("events", r.events)("start_fuel_m3", r.startFuel)("start_mass_kg",
                                                                                   r.startMass);
    v("top_speed", r.topSpeed)("peak_lateral", r.peakLateral)("peak_surface_k", r.peakSurface)("sputtering",
                                                                                               r.sputtering);
    v("lowest_replaced", r.lowestReplaced)("off_trace_s", r.offTraceTime);
}

// Enumerators are saved by name, in the order of their declaration.
constexpr std::array<const char*, 3> namesOf(Input::Shifting /*any*/) {
    return {"as-built", "automatic", "manual"};
}
constexpr std::array<const char*, 6> namesOf(StopPhase /*any*/) {
    return {"racing", "approaching", "parked", "ordering", "waiting", "leaving"};
}
constexpr auto namesOf(Event::Kind /*any*/) {
    return Event::keys;
}

} // namespace pitbench::saved
