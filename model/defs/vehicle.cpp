#include "model/defs/vehicle.h"

#include "model/schema/field_table.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

using namespace unit;

void describeBody(const FieldTable<Vehicle::Body>& t) {
    using S = Vehicle::Body;
    t.number(&S::mass, "mass_kg", kilogram, {100, 10000}, "Mass",
             "The whole car with its driver and no fuel.");
    t.ratio(&S::frontWeight, "front_weight", {0.2, 0.8}, "Front weight",
            "Share of that mass on the front axle.");
    t.number(&S::centreHeight, "centre_height_m", metre, {0.1, 1.5}, "Centre of mass",
             "Height of the centre of mass.");
    t.number(&S::wheelbase, "wheelbase_m", metre, {1, 5}, "Wheelbase", "Distance between the axles.");
    t.number(&S::rollInertia, "roll_inertia_kgm2", kilogramSquareMetre, {10, 10000}, "Roll inertia",
             "Of the sprung body.");
    t.number(&S::pitchInertia, "pitch_inertia_kgm2", kilogramSquareMetre, {20, 50000}, "Pitch inertia",
             "Of the sprung body.");
    t.number(&S::yawInertia, "yaw_inertia_kgm2", kilogramSquareMetre, {20, 50000}, "Yaw inertia",
             "Of the whole car.");
    t.number(&S::dragArea, "drag_area_m2", squareMetre, {0, 6}, "Drag area",
             "Drag coefficient times frontal area.");
    t.number(&S::height, "height_m", metre, {0.9, 2.5}, "Height", "Height of the roof. Looks only.");
    t.colour(&S::paint, "paint", "Paint", "The body's colour, as #rrggbb. Looks only.");
}

void describeSize(const FieldTable<TyreSize>& t) {
    t.number(&TyreSize::width, "width_mm", millimetre, TyreSize::widthRange, "Width",
             "Section width of the stock tyre.");
    t.number(&TyreSize::aspect, "aspect_percent", percent, TyreSize::aspectRange, "Aspect",
             "Sidewall height over width.");
    t.number(&TyreSize::rimDiameter, "rim_in", inch, TyreSize::rimRange, "Rim", "Rim diameter.");
}

void describeDifferential(const FieldTable<Differential>& t) {
    t.choice(&Differential::type, "type", {"open", "limited-slip", "locked"}, "Type",
             "Used only where torque passes through it.");
    t.number(&Differential::preload, "preload_nm", newtonMetre, {0, 1000}, "Preload",
             "Torque difference that a limited-slip unit holds with no drive.");
    t.ratio(&Differential::locking, "locking", {0, 1}, "Locking",
            "Further torque difference, as a share of the torque passing through.");
}

void describeReference(const FieldTable<Axle::Reference>& t) {
    using S = Axle::Reference;
    t.number(&S::width, "width_mm", millimetre, {0, 535}, "Tyre width",
             "The width that the masses, wheel inertia and drag area include. 0 is the stock size's.");
    t.number(&S::downforceArea, "downforce_area_m2", squareMetre, {-0.5, 5}, "Downforce area",
             "The downforce whose drag the body's drag area includes.");
    t.number(&S::rideHeight, "ride_height_mm", millimetre, {10, 500}, "Ride height",
             "The height at which the centre of mass and the downforce hold as written.");
}

void describeAlignment(const FieldTable<Axle>& t) {
    t.number(&Axle::camber, "camber_deg", degree, {-10, 10}, "Camber",
             "Negative leans the top of the wheel inwards.");
    t.ratio(&Axle::rollCamber, "roll_camber", {-0.5, 1.5}, "Roll camber",
            "Share of the body's roll that the wheels follow. Use 1 if camber gain describes the links.");
    t.number(&Axle::camberGain, "camber_gain_deg_per_m", degreePerMetre, {-120, 120}, "Camber gain",
             "Camber added as the wheel rises. Negative leans it inwards in bump.");
    t.number(&Axle::toe, "toe_deg", degree, {-5, 5}, "Toe", "Of each wheel. Positive is toe-in.");
    t.number(&Axle::bumpSteer, "bump_steer_deg_per_m", degreePerMetre, {-40, 40}, "Bump steer",
             "Toe-in added as the wheel rises.");
    t.ratio(&Axle::antiDive, "anti_dive", {-0.5, 1.5}, "Anti-dive",
            "Share of braking's load transfer that the links carry. At the rear it is anti-lift.");
    t.ratio(&Axle::antiSquat, "anti_squat", {-0.5, 1.5}, "Anti-squat",
            "The same under power, on a driven axle. At the front it is anti-lift.");
}

void describeAxle(const FieldTable<Axle>& t) {
    t.number(&Axle::track, "track_m", metre, {0.8, 2.6}, "Track",
             "Distance between the two contact patches.");
    t.number(&Axle::unsprungMass, "unsprung_mass_kg", kilogram, {3, 300}, "Unsprung mass", "Of one corner.");
    t.number(&Axle::wheelInertia, "wheel_inertia_kgm2", kilogramSquareMetre, {0.03, 20}, "Wheel inertia",
             "Of one wheel with its tyre and rotor.");
    t.number(&Axle::spring, "spring_n_per_mm", newtonPerMillimetre, {5, 600}, "Spring", "Rate at the wheel.");
    t.number(&Axle::bump, "bump_ns_per_m", newtonSecondPerMetre, {100, 30000}, "Bump damping",
             "At the wheel, in slow compression.");
    t.number(&Axle::rebound, "rebound_ns_per_m", newtonSecondPerMetre, {100, 30000}, "Rebound damping",
             "At the wheel, in slow extension.");
    t.ratio(&Axle::fastBump, "fast_bump", {0.05, 2}, "Fast bump",
            "Damping above the knee, as a share of the slow figure.");
    t.ratio(&Axle::fastRebound, "fast_rebound", {0.05, 2}, "Fast rebound", "The same in extension.");
    t.number(&Axle::damperKnee, "damper_knee_mps", metrePerSecond, {0.01, 1}, "Damper knee",
             "The wheel's vertical speed at which slow damping gives way to fast.");
    t.number(&Axle::antiRoll, "anti_roll_n_per_mm", newtonPerMillimetre, {0, 400}, "Anti-roll bar",
             "Force at each wheel per difference in travel between the two.");
    t.number(&Axle::rideHeight, "ride_height_mm", millimetre, {10, 500}, "Ride height",
             "Of the floor, at rest. Lower drops the centre of mass, until the floor scrapes.");
    t.number(&Axle::bumpTravel, "bump_travel_mm", millimetre, {5, 300}, "Bump travel",
             "From ride height up to the stop.");
    t.number(&Axle::droopTravel, "droop_travel_mm", millimetre, {5, 300}, "Droop travel",
             "From ride height down to the stop.");
    t.number(&Axle::bumpStop, "bump_stop_n_per_mm", newtonPerMillimetre, {20, 2000}, "Bump stop",
             "Rate of the stops at both ends of the travel.");
    t.number(&Axle::rollCentre, "roll_centre_mm", millimetre, {-100, 400}, "Roll centre",
             "Height at which side force passes through the links and not the springs.");
    describeAlignment(t);
    t.number(&Axle::downforceArea, "downforce_area_m2", squareMetre, {-0.5, 5}, "Downforce area",
             "Downforce coefficient times area on this axle; negative lifts.");
    t.number(&Axle::rotorDiameter, "rotor_diameter_mm", millimetre, {50, 480}, "Brake rotor",
             "Diameter, which limits the smallest rim.");
    describeSize(t.group(&Axle::size, "size", "Stock size"));
    describeDifferential(t.group(&Axle::differential, "differential", "Differential"));
    describeReference(t.group(&Axle::reference, "measured_with", "Measured with"));
}

void describeSteering(const FieldTable<Vehicle::Steering>& t) {
    t.number(&Vehicle::Steering::lock, "lock_deg", degree, {10, 65}, "Lock",
             "Largest mean angle of the front wheels.");
    t.ratio(&Vehicle::Steering::ackermann, "ackermann", {-0.5, 1}, "Ackermann",
            "1 points both wheels round one centre; 0 keeps them parallel.");
    t.ratio(&Vehicle::Steering::ratio, "ratio", {1, 40}, "Ratio",
            "Turns of the steering wheel for each turn of the road wheels.");
    t.number(
        &Vehicle::Steering::caster, "caster_deg", degree, {-2, 20}, "Caster",
        "Backward lean of the steering axis. It centres the steering and leans the wheels into the turn.");
    t.number(&Vehicle::Steering::scrub, "scrub_mm", millimetre, {-50, 150}, "Scrub radius",
             "How far outside the steering axis the patch lies, so that uneven braking tugs at the wheel.");
}

void describeFloor(const FieldTable<Vehicle::Floor>& t) {
    using S = Vehicle::Floor;
    t.ratio(&S::wingDrag, "wing_drag", {0, 1}, "Wing drag",
            "Drag for each unit of a small wing's downforce. It has doubled at 1 m² on an axle.");
    t.number(&S::groundEffect, "ground_effect_percent_per_mm", percentPerMillimetre, {0, 1}, "Ground effect",
             "Downforce gained as the floor nears the road.");
    t.number(&S::stallHeight, "stall_height_mm", millimetre, {1, 100}, "Stall height",
             "With this little room under the floor, half of the downforce is gone.");
    t.number(&S::stiffness, "stiffness_n_per_mm", newtonPerMillimetre, {20, 2000}, "Floor stiffness",
             "Of each corner of the floor, when it meets the road.");
    t.ratio(&S::friction, "friction", {0, 1}, "Floor friction", "Of the floor on the road.");
}

void describeWidthCost(const FieldTable<Vehicle::WidthCost>& t) {
    using S = Vehicle::WidthCost;
    t.ratio(&S::mass, "mass_share", {0, 0.8}, "Mass",
            "The share of the unsprung mass that goes with tyre width.");
    t.ratio(&S::inertia, "inertia_share", {0, 0.9}, "Inertia", "The same for the wheel's inertia.");
    t.ratio(&S::drag, "drag_coefficient", {0, 1}, "Drag",
            "On the tyres' added frontal area: about 0.25 under bodywork and 0.6 in the open.");
}

void describeBrakes(const FieldTable<Vehicle::Brakes>& t) {
    using S = Vehicle::Brakes;
    t.number(&S::torque, "torque_nm", newtonMetre, {100, 60000}, "Torque",
             "Of all four brakes at full pedal.");
    t.ratio(&S::frontBias, "front_bias", {0, 1}, "Front bias", "Share of that torque on the front axle.");
    t.number(&S::handbrake, "handbrake_nm", newtonMetre, {0, 20000}, "Handbrake", "Torque on the rear axle.");
    t.number(&S::caliperClearance, "caliper_clearance_mm", millimetre, {5, 100}, "Caliper room",
             "Radial room that the caliper needs between rotor and rim.");
}

void describeAids(const FieldTable<Vehicle::Aids>& t) {
    using S = Vehicle::Aids;
    t.flag(&S::abs, "abs", "ABS", "Eases each brake before its wheel locks.");
    t.ratio(&S::absSlip, "abs_slip", {0.2, 3}, "ABS slip",
            "Slip that ABS allows, over the tyre's peak slip.");
    t.flag(&S::tractionControl, "traction_control", "Traction control", "Closes the throttle on wheelspin.");
    t.ratio(&S::tractionSlip, "traction_slip", {0.2, 5}, "Traction slip",
            "Slip that traction control allows, over the tyre's peak slip.");
}

void describeGearbox(const FieldTable<Vehicle::Gearbox>& t) {
    using S = Vehicle::Gearbox;
    t.flag(&S::automatic, "automatic", "Automatic",
           "Shifts by itself. The autopilot also shifts a manual box.");
    t.rows(&S::gears, "ratios", {1, 100}, "Ratios", "Forward gears, lowest first.",
           column(&Gear::ratio, "ratio", none, {0.2, 15}));
    t.ratio(&S::reverse, "reverse", {0.5, 15}, "Reverse", "Ratio of reverse gear.");
    t.ratio(&S::finalDrive, "final_drive", {1, 12}, "Final drive", "Axle ratio.");
    t.ratio(&S::efficiency, "efficiency", {0.5, 1}, "Efficiency",
            "Share of the engine's torque that reaches the wheels.");
    t.number(&S::shiftTime, "shift_time_s", second, {0.01, 1.5}, "Shift time",
             "How long the clutch is open in a shift.");
    t.number(&S::cruiseSpeed, "cruise_rpm", rpm, {800, 12000}, "Cruising speed",
             "Driven gently, it shifts up as soon as the next gear would turn this fast.");
    t.number(&S::clutch, "clutch_nm", newtonMetre, {20, 8000}, "Clutch",
             "Most torque that the clutch holds.");
    t.number(&S::launchSpeed, "launch_rpm", rpm, {1000, 12000}, "Launch speed",
             "Engine speed at which the clutch is fully home in a full-throttle start.");
}

void describeDriveline(const FieldTable<Vehicle::Driveline>& t) {
    using S = Vehicle::Driveline;
    t.choice(&S::drive, "drive", {"front", "rear", "all"}, "Driven wheels", "Which axles the engine turns.");
    t.ratio(&S::frontShare, "front_share", {0.05, 0.95}, "Front share",
            "With all-wheel drive, the share of torque sent forward.");
    describeDifferential(t.group(&S::centre, "centre", "Centre differential"));
}

void describeTank(const FieldTable<Vehicle::Tank>& t) {
    t.number(&Vehicle::Tank::capacity, "capacity_l", litre, {1, 500}, "Capacity",
             "The most fuel that the stock tank holds.");
    t.number(&Vehicle::Tank::behindFrontAxle, "behind_front_axle_m", metre, {-1, 6}, "Position",
             "Distance behind the front axle, where the fuel's weight acts.");
    t.number(&Vehicle::Tank::hardware, "hardware_kg_per_l", kilogramPerLitre, {0, 0.5}, "Hardware",
             "Mass of another tank, for each litre that it holds over this one.");
    t.number(&Vehicle::Tank::sputterBelow, "sputter_below_l", litre, {0, 20}, "Sputters below",
             "With less fuel than this, the pump sometimes draws air.");
    t.number(&Vehicle::Tank::sputterPeriod, "sputter_period_s", second, {0.02, 1}, "Sputter length",
             "The shortest break in delivery.");
}

void describe(const FieldTable<Vehicle>& t) {
    describeBody(t.group(&Vehicle::body, "body", "Body"));
    describeAxle(t.group(&Vehicle::front, "front", "Front axle"));
    describeAxle(t.group(&Vehicle::rear, "rear", "Rear axle"));
    describeSteering(t.group(&Vehicle::steering, "steering", "Steering"));
    describeFloor(t.group(&Vehicle::floor, "floor", "Wings and floor"));
    describeWidthCost(t.group(&Vehicle::widthCost, "width_cost", "Cost of tyre width"));
    describeBrakes(t.group(&Vehicle::brakes, "brakes", "Brakes"));
    describeAids(t.group(&Vehicle::aids, "aids", "Driver aids"));
    describeGearbox(t.group(&Vehicle::gearbox, "gearbox", "Gearbox"));
    describeDriveline(t.group(&Vehicle::driveline, "driveline", "Driveline"));
    describeTank(t.group(&Vehicle::tank, "tank", "Tank"));
    t.estimates();
    t.preset(&Vehicle::engine, "engine", "four-atmo", "Engine", "The engine preset.");
}

} // namespace

const Schema& Vehicle::table() {
    static const Schema schema = makeSchema<Vehicle>("vehicle", describe);
    return schema;
}

std::optional<std::string> Vehicle::whyNotFit(const Axle& axle, const TyreSize& size) const {
    const Length needed = axle.rotorDiameter + 2.0 * brakes.caliperClearance;
    if (size.rimDiameter >= needed) {
        return std::nullopt;
    }
    return fmt::format("a {:g} in rim does not clear the {:g} mm brake rotor, which needs {:.1f} in",
                       inch.of(size.rimDiameter), millimetre.of(axle.rotorDiameter), inch.of(needed));
}

void Vehicle::checkRelations(Problems& problems) const {
    const auto checkAxle = [&](const std::string& key, const Axle& axle, double weightShare) {
        if (const auto reason = whyNotFit(axle, axle.size)) {
            problems.push_back({key + ".size.rim_in", *reason});
        }
        if (4.0 * axle.unsprungMass > weightShare * body.mass) {
            problems.push_back(
                {key + ".unsprung_mass_kg", "the two wheels weigh over half of what the axle carries"});
        }
    };
    if (tank.hardware * tank.capacity > 0.25 * body.mass) {
        problems.push_back({"tank.hardware_kg_per_l", "the tank would weigh over a quarter of the car"});
    }
    checkAxle("front", front, body.frontWeight);
    checkAxle("rear", rear, 1.0 - body.frontWeight);
    for (int row = 1; row < std::ssize(gearbox.gears); ++row) {
        if (gearbox.gears[row].ratio >= gearbox.gears[row - 1].ratio) {
            problems.push_back({"gearbox.ratios", "each ratio must be below the one before", row});
        }
    }
}

} // namespace pitbench
