#include "model/analysis/solve/search.h"
#include "model/api/guard.h"
#include "model/formats/preset_loader.h"
#include "model/sim/car/chassis.h"
#include "model/sim/car/pose.h"
#include "model/sim/car/tyre_condition.h"
#include "model/sim/channels.h"
#include "model/sim/divergence.h"
#include "model/sim/driver/autopilot.h"
#include "model/sim/guest_chassis.h"
#include "model/sim/service.h"
#include "model/sim/step.h"

#include <fmt/format.h>

using namespace pitbench;

struct PbCar {
    Parameters parameters;
    State state;
    double owed = 0.0; ///< Time that was too short for another step.
    GuestFrame lastFrame{};
};

namespace {

constexpr std::string_view badNumber = "an input is out of range or not a number";

bool allWithin(std::initializer_list<double> numbers, double limit) {
    return std::ranges::all_of(numbers, [&](double number) { return std::abs(number) <= limit; });
}

/// Has `run` take the whole steps that are due, and takes them all back if the car diverges.
template <class Run>
int advance(PbCar& car, double seconds, const Run& run) {
    if (!Range{0, 10}.contains(seconds)) {
        return fail("the time to step is outside 0 to 10 s");
    }
    const State before = car.state;
    const double step = car.parameters.step;
    const auto steps = static_cast<int>((car.owed + seconds) / step + 1e-6);
    run(steps);
    if (const std::string_view quantity = divergedQuantity(car.state); !quantity.empty()) {
        car.state = before;
        std::array<char, 120> text{};
        fmt::format_to_n(text.data(), text.size() - 1, "the car diverged after {:.2f} s, in {}", before.time,
                         quantity);
        return fail(text.data(), PB_DIVERGED);
    }
    car.owed += seconds - steps * step;
    return PB_OK;
}

/// A car that has rolled over lies where it fell.
template <class Controls>
int drive(PbCar& car, double seconds, const Controls& controls) {
    State& s = car.state;
    const auto canGoOn = [&] {
        return !isOverturned(s.body) && (s.untilTick != 0 || divergedQuantity(s).empty());
    };
    const int status = advance(car, seconds, [&](int steps) {
        for (int i = 0; i < steps && canGoOn(); ++i) {
            step(car.parameters, s, controls());
        }
    });
    return status == PB_OK && isOverturned(s.body)
               ? fail("the car has rolled over; pbCarPlace() stands it up", PB_ROLLED_OVER)
               : status;
}

Input inputOf(const PbControls& controls, const Vehicle& vehicle) {
    const auto pedal = [](double share) { return std::clamp(share, 0.0, 1.0); };
    return {.steer = std::clamp(controls.steer, -1.0, 1.0),
            .throttle = pedal(controls.throttle),
            .brake = pedal(controls.brake),
            .handbrake = pedal(controls.handbrake),
            .clutch = pedal(controls.clutch),
            .gear = std::clamp(controls.gear, -1, static_cast<int>(vehicle.gearbox.gears.size())),
            .ignition = controls.ignition != 0};
}

GuestChassis guestOf(const PbChassis& chassis) {
    const auto lanes = [&](double PbHub::* member) {
        return byWheel([&](int wheel) { return chassis.hubs[wheel].*member; });
    };
    const Lanes zero(0.0F);
    return {.load = max(lanes(&PbHub::load), zero),
            .along = lanes(&PbHub::forwardSpeed),
            .across = lanes(&PbHub::leftSpeed),
            .camber = lanes(&PbHub::camber),
            .drive = lanes(&PbHub::driveTorque),
            .brake = max(lanes(&PbHub::brakeTorque), zero),
            .grip = max(lanes(&PbHub::surfaceGrip), Lanes(1e-3F)),
            .engineSpeed = AngularSpeed::from_value(std::max(chassis.engineSpeed, 0.0)),
            .throttle = std::clamp(chassis.throttle, 0.0, 1.0)};
}

PbWheelState wheelOf(const State& s, int wheel) {
    const WheelState& w = s.wheels;
    const TyreState& tyre = s.tyres[wheel];
    const auto of = [wheel](const Lanes& lanes) { return lane(lanes, wheel); };
    return {.forces = {of(w.fx), of(w.fy), of(w.mz)},
            .load = of(w.load),
            .spin = of(w.spin),
            .angle = of(w.angle),
            .steer = std::atan2(of(w.steerSin), of(w.steerCos)),
            .travel = of(w.travel),
            .radius = of(w.rollingRadius),
            .stiffness = of(s.contact.stiffness),
            .slip = norm(Vec2{of(w.slipX), of(w.slipY)}),
            .durability = tyre.durability(),
            .pressure = tyre.pressure.value(),
            .temperature = tyre.temperature.surface().value(),
            .blown = tyre.blown ? 1 : 0};
}

void pave(Track& track) {
    track.surround.paved = true;
    track.roughness = Track::Roughness::Smooth;
    for (TrackPoint& point : track.points) {
        point = {point.x, point.y, point.right, point.left};
    }
}

/// An answer that cannot be used is taken for level ground where the wheel is.
Terrain terrainOf(PbGroundQuery query, void* context) {
    return [query, context](Vec3 at) {
        PbGround ground{at.z, {0.0, 0.0, 1.0}, PB_ASPHALT};
        query(context, at.x, at.y, at.z, &ground);
        const Vec3 normal{ground.normal[0], ground.normal[1], ground.normal[2]};
        if (!allWithin({ground.height, normal.x, normal.y, normal.z}, 1e7) || normal.z < 1e-9) {
            return GroundPoint{at.z};
        }
        return GroundPoint{ground.height, direction(normal),
                           static_cast<Surface>(std::clamp<int>(ground.surface, PB_ASPHALT, PB_ICE))};
    };
}

int placeCar(PbCar* car, Vec2 at, std::optional<double> z, double heading, double speed) {
    if (car == nullptr || !allWithin({at.x, at.y, z.value_or(0.0), heading}, 1e7) ||
        !Range{0, 150}.contains(speed)) {
        return fail(car == nullptr ? nullArgument : badNumber);
    }
    place(car->parameters, car->state, at, {std::cos(heading), std::sin(heading)}, speed, z);
    return PB_OK;
}

void copyInto(double* numbers, Vec3 v) {
    std::ranges::copy(std::array{v.x, v.y, v.z}, numbers);
}

} // namespace

PbCar* pbCarCreate(const PbPreset* preset) {
    PbCar* car = nullptr;
    if (preset == nullptr) {
        fail(nullArgument);
        return car;
    }
    guarded([&] {
        Scenario scenario = scenarioAround(*preset->definition);
        const Schema* kind = &preset->definition->schema();
        if (kind != &Scenario::table() && kind != &Track::table()) {
            pave(scenario.track);
        }
        Parameters parameters = compile(withoutStops(scenario)); // nobody is at the station to serve it
        const State state = initialState(parameters);
        channels(); // made now, so that reading one never allocates
        car = new PbCar{std::move(parameters), state};
    });
    return car;
}

void pbCarFree(PbCar* car) {
    delete car;
}

int pbCarSet(PbCar* car, const char* path, const char* value) {
    if (car == nullptr || path == nullptr || value == nullptr) {
        return fail(nullArgument);
    }
    return guarded([&] {
        Scenario scenario = car->parameters.scenario;
        scenario.setup.fuel = {}; // it only says how a run starts
        applySetting(scenario, path, value);
        if (const auto reason =
                whyNotHold(scenario.setup.tankOn(scenario.vehicle), car->state.powertrain.fuel)) {
            throw Refused(*reason);
        }
        Parameters edited = compile(withoutStops(scenario), &car->parameters);
        edited.terrain = car->parameters.terrain;
        car->parameters = std::move(edited);
        adapt(car->parameters, car->state);
    });
}

int pbCarPlace(PbCar* car, double x, double y, double heading, double speed) {
    return placeCar(car, {x, y}, {}, heading, speed);
}

int pbCarPlaceAt(PbCar* car, double x, double y, double z, double heading, double speed) {
    return placeCar(car, {x, y}, z, heading, speed);
}

int pbCarSetGround(PbCar* car, PbGroundQuery query, void* context) {
    if (car == nullptr) {
        return fail(nullArgument);
    }
    return guarded([&] {
        car->parameters.terrain = query == nullptr ? Terrain() : terrainOf(query, context);
        const BodyState body = currentBody(car->state);
        place(car->parameters, car->state, body.position, body.heading, body.velocity.x);
    });
}

int pbCarRefuel(PbCar* car, double litres) {
    if (car == nullptr || !(litres >= 0.0)) {
        return fail(car == nullptr ? nullArgument : badNumber);
    }
    Volume& fuel = car->state.powertrain.fuel;
    fuel = std::min(fuel + unit::litre(litres), car->parameters.tank);
    adapt(car->parameters, car->state);
    return PB_OK;
}

int pbCarRenewTyre(PbCar* car, int wheel) {
    if (car == nullptr || wheel < 0 || wheel >= wheelCount) {
        return fail(car == nullptr ? nullArgument : "the wheel is outside 0 to 3");
    }
    const bool onRim = std::exchange(car->state.tyres[wheel], newTyre(car->state.weather.air)).blown;
    adapt(car->parameters, car->state);
    if (onRim) {
        settleOnSprings(car->parameters, car->state);
    }
    return PB_OK;
}

int pbCarStep(PbCar* car, const PbControls* controls, double seconds) {
    if (car == nullptr) {
        return fail(nullArgument);
    }
    const Parameters& p = car->parameters;
    State& s = car->state;
    if (controls == nullptr) {
        return drive(*car, seconds, [&] { return s.untilTick == 0 ? autopilot(p, s) : s.input; });
    }
    if (!allWithin(
            {controls->steer, controls->throttle, controls->brake, controls->handbrake, controls->clutch},
            1e6)) {
        return fail(badNumber);
    }
    const Input input = inputOf(*controls, p.vehicle());
    return drive(*car, seconds, [&]() -> const Input& { return input; });
}

int pbCarStepTyres(PbCar* car, const PbChassis* chassis, double seconds, PbForces* forces) {
    if (car == nullptr || chassis == nullptr || forces == nullptr) {
        return fail(nullArgument);
    }
    const auto usable = [](const PbHub& hub) {
        return allWithin({hub.load, hub.driveTorque, hub.brakeTorque}, 1e7) &&
               allWithin({hub.forwardSpeed, hub.leftSpeed}, 400) &&
               allWithin({hub.camber, hub.surfaceGrip}, 10);
    };
    if (!std::ranges::all_of(chassis->hubs, usable) ||
        !allWithin({chassis->engineSpeed, chassis->throttle}, 1e4)) {
        return fail(badNumber);
    }
    GuestFrame frame = car->lastFrame;
    const int status = advance(*car, seconds, [&](int steps) {
        frame =
            steps == 0 ? frame : stepOnGuest(car->parameters, car->state, guestOf(*chassis), frame, steps);
    });
    if (status == PB_OK) {
        car->lastFrame = frame;
        for (int wheel = 0; wheel < wheelCount; ++wheel) {
            forces[wheel] = {lane(frame.fx, wheel), lane(frame.fy, wheel), lane(frame.mz, wheel)};
        }
    }
    return status;
}

int pbCarRead(const PbCar* car, PbCarState* state) {
    if (car == nullptr || state == nullptr) {
        return fail(nullArgument);
    }
    const State& s = car->state;
    const BodyState body = currentBody(s);
    *state = {.time = s.time,
              .x = body.position.x,
              .y = body.position.y,
              .heave = body.heave,
              .heading = bearing(body.heading),
              .pitch = angleOf(body.pitch),
              .roll = angleOf(body.roll),
              .forwardSpeed = body.velocity.x,
              .leftSpeed = body.velocity.y,
              .yawRate = body.yawRate,
              .engineSpeed = s.powertrain.engineSpeed.value(),
              .engineTorque = s.powertrain.torque.value(),
              .fuelLitres = unit::litre.of(s.powertrain.fuel),
              .mass = s.loading.mass,
              .wheels = {wheelOf(s, 0), wheelOf(s, 1), wheelOf(s, 2), wheelOf(s, 3)},
              .gear = s.powertrain.gear,
              .engineRunning = s.powertrain.running ? 1 : 0};
    return PB_OK;
}

int pbCarReadPose(const PbCar* car, PbPose* pose) {
    if (car == nullptr || pose == nullptr) {
        return fail(nullArgument);
    }
    const BodyState body = currentBody(car->state);
    copyInto(pose->position, centreOfMass(car->state));
    pose->orientation[0] = body.orientation.w;
    copyInto(&pose->orientation[1], body.orientation.v);
    copyInto(pose->velocity, body.road.toWorld({body.velocity.x, body.velocity.y, body.heaveRate}));
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        copyInto(pose->hubs[wheel], inWorld(body, wheelPose(car->parameters, car->state, wheel).hub));
    }
    return PB_OK;
}

int pbChannelIndex(const char* key) {
    int index = -1;
    guarded([&] {
        const auto found =
            std::ranges::find(channels(), std::string_view(key == nullptr ? "" : key), &Channel::key);
        index = found == channels().end() ? -1 : static_cast<int>(found - channels().begin());
    });
    if (index < 0) {
        fail("there is no channel with that key");
    }
    return index;
}

double pbCarChannel(const PbCar* car, int index) {
    return car != nullptr && index >= 0 && index < std::ssize(channels()) ? channels()[index].read(car->state)
                                                                          : 0.0;
}
