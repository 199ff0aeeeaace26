#include "model/sim/channels.h"

#include "model/sim/car/pose.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

using namespace unit;
using S = const State&;

std::string keyOf(std::string_view name, const Unit& unit) {
    return unit.suffix.empty() || name == unit.suffix ? std::string(name)
                                                      : fmt::format("{}_{}", name, unit.suffix);
}

std::string labelOf(std::string name) {
    std::ranges::replace(name, '_', ' ');
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return name == "Afr" ? "AFR" : name;
}

/// Steering beyond what the path needs: the front's slip angle less the rear's, positive in understeer.
double balance(S s) {
    const BodyState& body = s.body;
    if (body.velocity.x < 2.0) {
        return 0.0;
    }
    const double geometric =
        std::atan((s.loading.toFront + s.loading.toRear) * body.yawRate / body.velocity.x);
    constexpr double straight = 0.3; // m/s², below which the sign of the turn fades out
    return (s.wheels.roadWheelAngle - geometric) * std::clamp(body.acceleration.y / straight, -1.0, 1.0);
}

void addCar(std::vector<Channel>& table) {
    const auto add = [&](const char* name, const Unit& unit, const char* help, double (*value)(S)) {
        table.push_back({keyOf(name, unit), labelOf(name), -1, help, &unit, value});
    };
    add("time", second, "Since the start.", [](S s) { return s.time; });
    add("distance", metre, "Travelled since the start.", [](S s) { return s.body.odometer; });
    add("lap", none, "The lap in progress, from 1.", [](S s) { return s.lap.lapsDone + 1.0; });
    add("lap_distance", metre, "Along the centre line in this lap.", [](S s) { return s.lap.progress; });
    add("x", metre, "Position of the centre of mass.", [](S s) { return centreOfMass(s).x; });
    add("y", metre, "Position of the centre of mass.", [](S s) { return centreOfMass(s).y; });
    add("z", metre, "Height of the centre of mass.", [](S s) { return centreOfMass(s).z; });
    add("offset", metre, "To the left of the centre line.", [](S s) { return s.lap.place.offset; });
    add("heading", degree, "Anticlockwise from the x axis.",
        [](S s) { return bearing(currentBody(s).heading); });
    add("speed", kilometrePerHour, "Over the ground.", [](S s) { return s.speed(); });
    add("body_slip", degree, "Direction of travel, left of the nose.",
        [](S s) { return s.speed() < 0.1 ? 0.0 : std::atan2(s.body.velocity.y, s.body.velocity.x); });
    add("yaw_rate", degreePerSecond, "Positive turning left.", [](S s) { return s.body.yawRate; });
    add("longitudinal", g, "Forward acceleration.", [](S s) { return s.body.acceleration.x; });
    add("lateral", g, "Acceleration to the left.", [](S s) { return s.body.acceleration.y; });
    add("heave", millimetre, "Body height, from ride height on rigid tyres.",
        [](S s) { return s.body.heave; });
    add("roll", degree, "Positive leaning right.", [](S s) { return angleOf(s.body.roll); });
    add("pitch", degree, "Positive nose down.", [](S s) { return angleOf(s.body.pitch); });
    add("steer", none, "Share of the lock, positive left.", [](S s) { return s.input.steer; });
    add("road_wheel", degree, "Mean angle of the front wheels, positive left.",
        [](S s) { return s.wheels.roadWheelAngle; });
    add("steering_torque", newtonMetre, "That the driver holds, unassisted and positive left.",
        [](S s) { return s.steeringTorque; });
    add("balance", degree, "Steering beyond what the path needs: positive is understeer.", balance);
    add("throttle", none, "The pedal.", [](S s) { return s.input.throttle; });
    add("brake", none, "The pedal.", [](S s) { return s.input.brake; });
    add("gear", none, "−1 is reverse and 0 neutral.", [](S s) { return 1.0 * s.powertrain.gear; });
    add("engine", rpm, "Engine speed.", [](S s) { return s.powertrain.engineSpeed.value(); });
    add("torque", newtonMetre, "At the crankshaft.", [](S s) { return s.powertrain.torque.value(); });
    add("boost", bar, "From the turbo.", [](S s) { return s.powertrain.boost.value(); });
    add("fuel", litre, "On board.", [](S s) { return s.powertrain.fuel.value(); });
    add("manifold", kilopascal, "Absolute pressure.", [](S s) { return s.powertrain.manifold.value(); });
    add("engine_load", none, "How far open the throttle really is.", [](S s) { return s.powertrain.load; });
    add("afr", none, "The map's air-fuel ratio at the operating point.",
        [](S s) { return s.powertrain.afr; });
    add("misfire", none, "Share of cycles that are too lean to light.",
        [](S s) { return s.powertrain.misfire; });
    add("knock", none, "How far the ECU has pulled torque back, 0 to 1.",
        [](S s) { return s.powertrain.knock; });
    add("sputter", none, "1 while the pump draws air.", [](S s) { return s.powertrain.starved ? 1.0 : 0.0; });
    add("fuel_flow", litrePerHour, "Before any time compression.",
        [](S s) { return (s.powertrain.fuelFlow / fuelDensity).value(); });
    add("gradient", percent, "Of the road under the car, positive uphill.",
        [](S s) { return s.ground.gravity.x / std::min(s.ground.gravity.z, -1.0); });
    add("wetness", none, "Of the road: 0 is dry and 1 is fully wet.", [](S s) { return s.weather.wetness; });
    add("wallet", none, "Money left.", [](S s) { return s.service.wallet.amount(); });
    add("mass", kilogram, "Of the car with its fuel.", [](S s) { return s.loading.mass; });
}

void addWheel(std::vector<Channel>& table, int wheel) {
    const auto add = [&](const std::string& name, const Unit& unit, const char* help, auto value) {
        table.push_back({fmt::format("{}_{}", wheelKeys[wheel], keyOf(name, unit)), labelOf(name), wheel,
                         help, &unit, [value, wheel](S s) { return value(s, wheel); }});
    };
    add("load", newton, "Vertical force.", [](S s, int i) { return lane(s.wheels.load, i); });
    add("fx", newton, "Force along the wheel.", [](S s, int i) { return lane(s.wheels.fx, i); });
    add("fy", newton, "Force to the wheel's left.", [](S s, int i) { return lane(s.wheels.fy, i); });
    add("mz", newtonMetre, "Aligning torque.", [](S s, int i) { return lane(s.wheels.mz, i); });
    add("slip_ratio", none, "Positive when driving.",
        [](S s, int i) { return lane(s.wheels.slipX * s.wheels.peakSlipX, i); });
    add("slip_angle", degree, "Positive sliding left; includes camber's share.",
        [](S s, int i) { return std::atan(lane(s.wheels.slipY * s.wheels.peakSlipY, i)); });
    add("spin", rpm, "Wheel speed.", [](S s, int i) { return lane(s.wheels.spin, i); });
    add("travel", millimetre, "Positive in bump.", [](S s, int i) { return lane(s.wheels.travel, i); });
    add("camber", degree, "To the road; negative leans inwards.",
        [](S s, int i) { return lane(-leftward() * s.wheels.camber, i); });
    add("grip", none, "Share of the authored peaks that is left.",
        [](S s, int i) { return lane(s.contact.grip, i); });
    add("pressure", bar, "Live pressure.", [](S s, int i) { return s.tyres[i].pressure.value(); });
    add("temperature", celsius, "Of the tread's surface: the mean of its zones.",
        [](S s, int i) { return s.tyres[i].temperature.surface().value(); });
    add("carcass", celsius, "Of the carcass.",
        [](S s, int i) { return s.tyres[i].temperature.carcass.value(); });
    add("rim", celsius, "Of a bare rim.", [](S s, int i) { return s.tyres[i].rim.value(); });
    add("sparks", none, "From a bare rim, 0 to 1.", [](S s, int i) { return s.tyres[i].sparks; });
    add("rim_left", none, "Of a bare rim, from 1 to 0, where it fails.",
        [](S s, int i) { return s.tyres[i].rimLeft; });
    add("blown", none, "1 after a blowout.", [](S s, int i) { return s.tyres[i].blown ? 1.0 : 0.0; });
    add("durability", none, "Of the most worn zone; 1 is new.",
        [](S s, int i) { return s.tyres[i].durability(); });
    for (std::size_t zone = 0; zone < zoneKeys.size(); ++zone) {
        add(zoneKeys[zone], celsius, "Of that zone's surface.",
            [zone](S s, int i) { return s.tyres[i].temperature.zones[zone].value(); });
    }
    for (std::size_t zone = 0; zone < zoneKeys.size(); ++zone) {
        add(fmt::format("{}_durability", zoneKeys[zone]), none, "Of that zone.",
            [zone](S s, int i) { return s.tyres[i].tread[zone]; });
    }
}

} // namespace

const std::vector<Channel>& channels() {
    static const std::vector<Channel> table = [] {
        std::vector<Channel> rows;
        addCar(rows);
        for (int wheel = 0; wheel < wheelCount; ++wheel) {
            addWheel(rows, wheel);
        }
        return rows;
    }();
    return table;
}

std::size_t channelIndex(std::string_view key) {
    return std::ranges::find(channels(), key, &Channel::key) - channels().begin();
}

} // namespace pitbench
