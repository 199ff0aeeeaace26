#include "model/analysis/spec_sheet.h"

#include "model/analysis/auto_tune.h"
#include "model/analysis/engine_rig.h"
#include "model/physics/find_root.h"
#include "model/schema/field_table.h"
#include "model/units/number_text.h"

#include <fmt/core.h>

#include <set>

namespace pitbench {
namespace {

/// What is usual for a category of car. Lengths are for a wheelbase of 2.6 m.
struct Typical {
    double frontWeight; ///< With rear-wheel drive.
    double height;
    double track;
    double dragArea;
    double downforceArea;
    double rideHertz;
    double rollDegreesPerG;
    double overdrive; ///< How much taller top gear is than the one for top speed.
    double shiftSeconds;
    bool limitedSlip;
    const char* paint;
};

constexpr std::array<Typical, 7> typicals{
    {{0.55, 1.46, 1.53, 0.68, 0.0, 1.45, 4.5, 1.15, 0.22, false, "#e1ad19"},
     {0.52, 1.37, 1.47, 0.60, 0.0, 1.35, 4.5, 1.2, 0.2, false, "#c4c7cb"},
     {0.52, 1.30, 1.55, 0.62, 0.0, 1.7, 3.3, 1.05, 0.18, true, "#bc271d"},
     {0.43, 1.17, 1.62, 0.68, 0.5, 2.0, 2.2, 1.0, 0.08, true, "#2790b3"},
     {0.54, 1.32, 1.53, 0.76, 0.0, 1.5, 4.0, 1.2, 0.2, true, "#dd651d"},
     {0.52, 1.62, 1.52, 0.88, 0.0, 1.3, 5.0, 1.2, 0.25, false, "#27816f"},
     {0.46, 1.18, 1.64, 0.95, 2.4, 2.9, 1.0, 1.0, 0.05, true, "#1d55ad"}}};

/// Torque over its peak, at shares of the speed of peak power. The last point is the limiter.
constexpr std::array<std::pair<double, double>, 8> torqueShape{
    {{0.1, 0.56}, {0.3, 0.8}, {0.45, 0.93}, {0.65, 1.0}, {0.8, 0.98}, {0.9, 0.95}, {1.0, 0.9}, {1.08, 0.81}}};
constexpr Range peakPowerRpm{2000, 20000};

/// Power is torque times speed, so the two peaks fix where the curve lies.
double peakPowerSpeed(const SpecSheet& sheet) {
    return sheet.power.value() / (torqueShape[6].second * sheet.torque.value());
}

/// Sets a number in its field's unit, rounded as a person would give it and kept within the field's range.
void guess(Definition& definition, const std::string& path, double number) {
    const Field& field = definition.schema().at(path);
    field.set(definition, std::clamp(roundToDigits(number, 3), field.range.min, field.range.max));
}

Engine engineFor(const SpecSheet& sheet) {
    using enum SpecSheet::Category;
    Engine engine;
    engine.name = sheet.name + " engine";
    const double peakRpm = unit::rpm.fromSi(peakPowerSpeed(sheet));
    // Much torque for its power means a turbo, except in the categories that are known for size.
    const bool turbo = peakRpm < 5600.0 && sheet.category != Muscle && sheet.category != Race;
    guess(engine, "turbo.boost_bar", turbo ? 0.9 : 0.0);
    guess(engine, "turbo.full_boost_rpm", 0.4 * peakRpm);
    const double unboosted = sheet.torque.value() / (1.0 + (engine.turbo.boost / atmosphere).value());
    engine.torqueCurve.clear();
    for (const auto& [speed, torque] : torqueShape) {
        engine.torqueCurve.push_back({unit::rpm(std::round(speed * peakRpm)),
                                      unit::newtonMetre(roundToDigits(torque * unboosted, 4))});
    }
    engine.limiter = engine.torqueCurve.back().speed;
    guess(engine, "idle_rpm", std::max(0.11 * peakRpm, 700.0));

    // A four-stroke gives its mean effective pressure times its displacement every two turns.
    constexpr double meanPressure = 12.5e5;
    const double litres = unit::litre.fromSi(4.0 * std::numbers::pi * unboosted / meanPressure);
    guess(engine, "displacement_l", litres);
    guess(engine, "inertia_kgm2", 0.05 + 0.045 * litres);
    guess(engine, "starter_nm", 15.0 + 25.0 * litres);
    engine.ecu = defaultMap(engine);
    engine.ecu.name = sheet.name + " map";
    return engine;
}

void estimateBody(Vehicle& car, const Typical& typical) {
    const double mass = car.body.mass.value();
    const double wheelbase = car.body.wheelbase.value();
    const double scale = std::sqrt(wheelbase / 2.6);
    constexpr std::array moreOnFront{0.08, 0.0, 0.03}; // by driven wheels
    guess(car, "body.front_weight",
          std::min(typical.frontWeight + moreOnFront[static_cast<std::size_t>(car.driveline.drive)], 0.62));
    guess(car, "body.height_m", typical.height * scale);
    guess(car, "body.centre_height_m", 0.36 * typical.height * scale);
    guess(car, "body.drag_area_m2", typical.dragArea * scale * scale);
    // Cars have a dynamic index near 1: the radius of gyration is the mean of the distances to the axles.
    const double yawInertia =
        mass * car.body.frontWeight * (1.0 - car.body.frontWeight) * wheelbase * wheelbase;
    guess(car, "body.yaw_inertia_kgm2", yawInertia);
    guess(car, "body.pitch_inertia_kgm2", 0.85 * yawInertia);
    guess(car, "body.roll_inertia_kgm2", mass * std::pow(0.38 * typical.track * scale, 2));
    guess(car, "front.track_m", typical.track * scale);
    guess(car, "rear.track_m", typical.track * scale);
    guess(car, "tank.capacity_l", std::max(std::round(mass / 26.0), 45.0));
    guess(car, "tank.behind_front_axle_m", 0.82 * wheelbase);
    car.body.paint = typical.paint;
}

void estimateAxle(Vehicle& car, bool front, const Typical& typical) {
    const std::string key = front ? "front." : "rear.";
    Axle& axle = front ? car.front : car.rear;
    const double mass = car.body.mass.value();
    const double share = front ? car.body.frontWeight : 1.0 - car.body.frontWeight;
    guess(car, key + "unsprung_mass_kg", 0.028 * mass);
    guess(car, key + "wheel_inertia_kgm2",
          0.3 * axle.unsprungMass.value() * std::pow(axle.size.outerRadius().value(), 2));

    // The rear rides a tenth faster than the front, so that the body settles level after a bump.
    const double sprung = 0.5 * share * mass - axle.unsprungMass.value();
    const double frequency = 2.0 * std::numbers::pi * typical.rideHertz * (front ? 1.0 : 1.1);
    const double spring = sprung * frequency * frequency;
    guess(car, key + "spring_n_per_mm", spring / 1000.0);
    guess(car, key + "bump_ns_per_m", 0.33 * 2.0 * sprung * frequency);
    guess(car, key + "rebound_ns_per_m", 0.48 * 2.0 * sprung * frequency);
    guess(car, key + "bump_stop_n_per_mm", 8.0 * spring / 1000.0);

    // The bars give what the springs lack of the roll stiffness, (spring + 2 bar) × track² / 2 for an axle.
    // The front takes a little more than its share, so that the car understeers.
    const double rollMoment = mass * gravity.value() * (car.body.centreHeight - axle.rollCentre).value();
    const double rollStiffness =
        rollMoment / unit::degree(typical.rollDegreesPerG).value() * (share + (front ? 0.07 : -0.07));
    const double bar = 0.5 * (2.0 * rollStiffness / std::pow(axle.track.value(), 2) - spring);
    guess(car, key + "anti_roll_n_per_mm", std::max(bar, front ? 0.25 * spring : 0.0) / 1000.0);
    guess(car, key + "downforce_area_m2", typical.downforceArea * (share + (front ? -0.05 : 0.05)));
    axle.reference.width = axle.size.width;
    axle.reference.downforceArea = axle.downforceArea;
    const double room = unit::millimetre.of(axle.size.rimDiameter - 2.0 * car.brakes.caliperClearance);
    guess(car, key + "rotor_diameter_mm", std::min(room - 10.0, (front ? 190.0 : 170.0) + 0.085 * mass));
    if (typical.limitedSlip) {
        axle.differential.type = Differential::Type::LimitedSlip;
    }
}

void estimateBrakes(Vehicle& car, const Typical& typical) {
    const double weightTorque = (car.body.mass * gravity * car.front.size.outerRadius()).value();
    guess(car, "brakes.torque_nm", (1.9 + 0.3 * typical.downforceArea) * weightTorque);
    guess(car, "brakes.handbrake_nm", 0.62 * weightTorque);
    // The front's share of the load in a stop at 1 g.
    guess(car, "brakes.front_bias",
          car.body.frontWeight + (car.body.centreHeight / car.body.wheelbase).value());
}

void estimateGearbox(Vehicle& car, const SpecSheet& sheet, const Typical& typical) {
    constexpr int gears = 6;
    const double radius = car.rear.size.outerRadius().value();
    const double weight = (car.body.mass * gravity).value();
    const double efficiency = car.gearbox.efficiency;
    const auto powerShort = [&](double speed) {
        constexpr double halfAirDensity = 0.6;
        constexpr double rollingResistance = 0.013;
        return (halfAirDensity * car.body.dragArea.value() * speed * speed + rollingResistance * weight) *
                   speed -
               efficiency * sheet.power.value();
    };
    const double top =
        peakPowerSpeed(sheet) * radius / (findRoot(powerShort, 1.0, 250.0) * typical.overdrive);
    // First gear can just spin the driven wheels. The steps close up towards the top.
    const double grip = std::array{0.6, 0.75, 1.1}[static_cast<std::size_t>(sheet.drive)] * weight;
    const double spread = std::clamp(grip * radius / (efficiency * sheet.torque.value() * top), 3.0, 5.5);
    guess(car, "gearbox.final_drive", top / 0.8);
    car.gearbox.gears.clear();
    for (int below = gears - 1; below >= 0; --below) {
        const double ratio = std::clamp(top / car.gearbox.finalDrive, 0.2, 2.7);
        car.gearbox.gears.push_back(
            {roundToDigits(ratio * std::pow(spread, std::pow(below / (gears - 1.0), 1.25)), 3)});
    }
    guess(car, "gearbox.reverse", 0.95 * car.gearbox.gears.front().ratio);
    guess(car, "gearbox.shift_time_s", typical.shiftSeconds);
    guess(car, "gearbox.clutch_nm", 1.6 * sheet.torque.value());
    guess(car, "gearbox.launch_rpm", std::max(0.45 * unit::rpm.of(car.engine.limiter), 1500.0));
    guess(car, "gearbox.cruise_rpm", 2.0 * unit::rpm.of(car.engine.idle));
}

void markAllButGiven(Vehicle& car) {
    const std::set<std::string_view> given{"name",  "notes",    "mass_kg",        "wheelbase_m", "drive",
                                           "paint", "width_mm", "aspect_percent", "rim_in",      "tuned_afr"};
    for (const Field& field : Vehicle::table().fields) {
        if (field.holdsValue() && field.type != Field::Type::Paths && !given.contains(field.key())) {
            markEstimate(car, field);
        }
    }
}

void describeSheet(const FieldTable<SpecSheet>& t) {
    using namespace unit;
    using S = SpecSheet;
    t.choice(&S::category, "category", {"hatchback", "saloon", "sports", "supercar", "muscle", "suv", "race"},
             "Kind of car", "Sets the shape, the ride and the balance.");
    t.number(&S::mass, "mass_kg", kilogram, {300, 5000}, "Mass", "With its driver and no fuel.");
    t.number(&S::wheelbase, "wheelbase_m", metre, {1.5, 4.5}, "Wheelbase", "Distance between the axles.");
    t.choice(&S::drive, "drive", {"front", "rear", "all"}, "Driven wheels", "Which axles the engine turns.");
    t.number(&S::power, "power_kw", kilowatt, {10, 1500}, "Power", "The engine's peak.");
    t.number(&S::torque, "torque_nm", newtonMetre, {20, 3000}, "Torque", "The engine's peak.");
    t.text(&S::tyreSize, "tyre_size", "Tyre size", "Such as 245/40R18.");
}

} // namespace

const Schema& SpecSheet::table() {
    static const Schema schema = makeSchema<SpecSheet>("spec sheet", describeSheet);
    return schema;
}

void SpecSheet::checkRelations(Problems& problems) const {
    try {
        parseTyreSize(tyreSize);
    } catch (const BadValue& error) {
        problems.push_back({"tyre_size", error.what()});
    }
    if (const double speed = unit::rpm.fromSi(peakPowerSpeed(*this)); !peakPowerRpm.contains(speed)) {
        problems.push_back(
            {"power_kw", fmt::format("with this torque it would peak at {:.0f} rpm; {} are allowed", speed,
                                     formatRange(peakPowerRpm, unit::rpm))});
    }
}

Vehicle carFrom(const SpecSheet& sheet) {
    requireValid(sheet, "the spec sheet");
    const Typical& typical = typicals[static_cast<std::size_t>(sheet.category)];
    Vehicle car;
    car.name = sheet.name;
    car.notes = sheet.notes;
    car.body.mass = sheet.mass;
    car.body.wheelbase = sheet.wheelbase;
    car.driveline.drive = sheet.drive;
    car.front.size = car.rear.size = parseTyreSize(sheet.tyreSize);
    car.engine = engineFor(sheet);
    estimateBody(car, typical);
    estimateAxle(car, true, typical);
    estimateAxle(car, false, typical);
    estimateBrakes(car, typical);
    estimateGearbox(car, sheet, typical);
    markAllButGiven(car);
    requireValid(car, "the spec sheet");
    return car;
}

} // namespace pitbench
