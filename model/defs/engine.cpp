#include "model/defs/engine.h"

#include "model/schema/field_table.h"
#include "model/schema/rising.h"

namespace pitbench {
namespace {

using namespace unit;

void describeTurbo(const FieldTable<Engine::Turbo>& t) {
    using S = Engine::Turbo;
    t.number(&S::boost, "boost_bar", bar, {0, 4}, "Boost",
             "Full boost pressure; 0 for no turbo. Torque grows with absolute manifold pressure.");
    t.number(&S::fullBoostSpeed, "full_boost_rpm", rpm, {1000, 12000}, "Full boost from",
             "Below this speed the turbo gives only part of its boost.");
    t.number(&S::lag, "lag_s", second, {0.05, 5}, "Lag", "Time constant of spooling up.");
}

void describeLosses(const FieldTable<Engine::Losses>& t) {
    using S = Engine::Losses;
    t.number(&S::friction, "friction_bar", bar, {0.1, 4}, "Friction",
             "Mean effective pressure lost to friction at low speed, in a 2 L engine of 135 kW.");
    t.number(&S::frictionRise, "friction_rise_bar", bar, {0, 4}, "Friction rise",
             "Further loss at 6,000 rpm; it goes with the square of speed.");
    t.ratio(&S::outputSensitivity, "output_sensitivity", {0, 2}, "Output sensitivity",
            "Low-speed friction grows with power per litre, to this exponent.");
    t.ratio(&S::sizeSensitivity, "size_sensitivity", {0, 1}, "Size sensitivity",
            "Low-speed friction for each litre falls with displacement, to this exponent.");
    t.number(&S::pumping, "pumping_bar", bar, {0, 0.95}, "Pumping",
             "Manifold vacuum with the throttle shut, which the pistons work against.");
    t.number(&S::accessories, "accessories_kw", kilowatt, {0, 10}, "Accessories",
             "What the alternator and pumps take. The torque curve already allows for it.");
    t.number(&S::holding, "holding_bar", bar, {0, 20}, "Holding",
             "Compression and static friction, with which a stopped engine holds a manual car in gear.");
}

void describeFuel(const FieldTable<Engine::Fuel>& t) {
    using S = Engine::Fuel;
    t.ratio(&S::efficiency, "efficiency", {0.1, 0.6}, "Efficiency",
            "Share of the fuel's energy that reaches the pistons.");
    t.number(&S::heatingValue, "heating_value_mj_per_kg", megajoulePerKilogram, {10, 50}, "Heating value",
             "Energy in the fuel.");
}

void describeMixture(const FieldTable<Engine::Mixture>& t) {
    using S = Engine::Mixture;
    t.ratio(&S::best, "best_lambda", {0.6, 1}, "Best lambda",
            "The mixture that gives the torque curve in full.");
    t.ratio(&S::richLoss, "rich_loss", {0, 10}, "Rich loss",
            "Torque lost, times the square of how far lambda is below its best.");
    t.ratio(&S::leanLoss, "lean_loss", {0, 20}, "Lean loss",
            "The same above it, at first; further on torque follows the fuel.");
    t.ratio(&S::misfireFrom, "misfire_lambda", {1, 3}, "Misfire from",
            "Leaner than this, some cycles fail to light.");
    t.ratio(&S::misfireSpan, "misfire_span", {0.05, 2}, "Misfire span",
            "This much leaner again, none light.");
    t.ratio(
        &S::knockFrom, "knock_lambda", {0.7, 3}, "Knock from",
        "Leaner than this it knocks at full throttle. The limit falls with boost and rises at light load.");
    t.ratio(&S::knockSpan, "knock_span", {0.02, 1}, "Knock span",
            "This much leaner again, the ECU has pulled all that it can.");
    t.ratio(&S::knockLoss, "knock_loss", {0, 0.9}, "Knock loss",
            "The share of torque that the ECU then holds back.");
}

void describePhysics(const FieldTable<EnginePhysics>& t) {
    t.number(&Engine::displacement, "displacement_l", litre, {0.05, 20}, "Displacement",
             "Swept volume, which sets friction and engine braking.");
    t.rows(&Engine::torqueCurve, "torque_curve", {2, 500}, "Torque curve",
           "Full-throttle torque without boost and with the best mixture, at rising speeds.",
           column(&TorquePoint::speed, "speed_rpm", rpm, {0, 25000}),
           column(&TorquePoint::torque, "torque_nm", newtonMetre, {0, 5000}));
    t.number(&Engine::idle, "idle_rpm", rpm, {400, 5000}, "Idle", "The speed that idle control holds.");
    t.number(&Engine::limiter, "limiter_rpm", rpm, {2000, 22000}, "Limiter",
             "Torque is cut above this speed.");
    t.number(&Engine::inertia, "inertia_kgm2", kilogramSquareMetre, {0.01, 3}, "Inertia",
             "Crankshaft and flywheel.");
    t.number(&Engine::starter, "starter_nm", newtonMetre, {5, 500}, "Starter",
             "Torque that the starter has left after friction.");
    describeTurbo(t.group(&Engine::turbo, "turbo", "Turbo"));
    describeLosses(t.group(&Engine::losses, "losses", "Losses"));
    describeFuel(t.group(&Engine::fuel, "fuel", "Fuel"));
    describeMixture(t.group(&Engine::mixture, "mixture", "Mixture"));
}

void describe(const FieldTable<Engine>& t) {
    describePhysics(t.base<EnginePhysics>());
    t.estimates();
    t.preset(&Engine::ecu, "ecu", "four-atmo-map", "ECU map", "The ECU preset.");
}

} // namespace

const Schema& Engine::table() {
    static const Schema schema = makeSchema<Engine>("engine", describe);
    return schema;
}

void Engine::checkRelations(Problems& problems) const {
    if (limiter < 2.0 * idle) {
        problems.push_back({"limiter_rpm", "must be at least twice the idle speed"});
    }
    checkRising(torqueCurve, &TorquePoint::speed, "torque_curve", "speeds", problems);
}

} // namespace pitbench
