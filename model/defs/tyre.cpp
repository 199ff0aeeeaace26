#include "model/defs/tyre.h"

#include "model/schema/field_table.h"
#include "model/units/number_text.h"

namespace pitbench {
namespace {

using namespace unit;

void describeCurve(const FieldTable<SlipCurve>& t) {
    using S = SlipCurve;
    t.ratio(&S::b, "b", {0.5, 100}, "B  stiffness",
            "Stiffness factor. Higher reaches the peak at less slip.");
    t.ratio(&S::c, "c", {0.5, 2}, "C  shape",
            "Shape factor. Higher loses more grip past the peak; at 1 or below there is no peak.");
    t.ratio(&S::d, "d", {0.05, 4}, "D  peak grip",
            "Peak friction coefficient: new, dry, at the reference load and best temperature.");
    t.ratio(&S::e, "e", {-10, 1}, "E  curvature", "Curvature factor. Lower gives a sharper, earlier peak.");
    t.ratio(&S::loadSensitivity, "load_sensitivity", {0, 0.7}, "Load sensitivity",
            "Grip is divided by 1 plus this at twice the reference load.");
    t.ratio(&S::peakSlipShift, "peak_slip_shift", {-0.7, 0.9}, "Peak shift",
            "The slip at the peak grows by this fraction at twice the reference load.");
    t.number(&S::relaxationLength, "relaxation_length_m", metre, {0.02, 2}, "Relaxation",
             "Distance rolled while 63% of a change in force builds, at the reference load and width and the "
             "optimum pressure.");
}

void describePressure(const FieldTable<Tyre::Inflation>& t) {
    using S = Tyre::Inflation;
    t.number(&S::cold, "cold_bar", bar, {0.3, 10}, "Cold",
             "Recommended pressure before driving. A setup may choose another.");
    t.number(&S::optimum, "optimum_bar", bar, {0.3, 10}, "Optimum",
             "The live pressure at which the tread lies flat, so that it grips best and wears least.");
    t.number(&S::max, "max_bar", bar, {0.3, 12}, "Maximum", "Live pressure never rises above this.");
    t.ratio(&S::crowning, "crowning", {0, 3}, "Crowning",
            "How far load moves from the shoulders to the middle, for each unit of relative error in "
            "absolute pressure.");
    t.ratio(&S::concentration, "concentration", {0, 20}, "Concentration",
            "Load sensitivity sees the load raised by this times the square of the crowning.");
    t.ratio(&S::stiffening, "stiffening", {0, 1}, "Stiffening",
            "The share of cornering stiffness that goes with absolute pressure.");
}

void describeCamber(const FieldTable<Tyre::Camber>& t) {
    using S = Tyre::Camber;
    t.number(&S::best, "best_deg", degree, {0.2, 15}, "Best camber",
             "The lean into the turn that gives the most side grip.");
    t.ratio(&S::gain, "gain", {0, 0.3}, "Gain",
            "Side grip gained there, as a fraction of the upright tyre's.");
    t.ratio(&S::brakingLoss, "braking_loss", {0, 0.8}, "Braking loss",
            "Fraction of braking and driving grip lost at 10° of camber.");
    t.ratio(&S::leastGrip, "least_grip", {0.1, 1}, "Least grip",
            "The share of grip that is left on the very edge of the tread.");
    t.number(&S::tilt, "tilt_deg", degree, {1, 45}, "Tilt",
             "The lean, at the reference width, at which the low shoulder carries 70% over its share.");
}

void describeWindow(const FieldTable<Tyre::Window>& t) {
    using S = Tyre::Window;
    t.number(&S::optimum, "optimum_c", celsius, {-10, 160}, "Optimum", "Surface temperature of full grip.");
    t.number(&S::width, "width_k", kelvinSpan, {5, 150}, "Window width",
             "This far from the optimum, half of the cold or hot loss applies.");
    t.ratio(&S::coldLoss, "cold_loss", {0, 0.9}, "Cold loss", "Fraction of grip lost far below the window.");
    t.ratio(&S::hotLoss, "hot_loss", {0, 0.9}, "Hot loss", "Fraction of grip lost far above the window.");
}

void describeWear(const FieldTable<Tyre::Wear>& t) {
    using S = Tyre::Wear;
    t.number(&S::rate, "rate_percent_per_km", percentPerKilometre, {0, 500}, "Rate",
             "Durability used per kilometre held at peak slip and the reference load.");
    t.ratio(&S::gripThreshold, "grip_threshold", {0, 1}, "Grip threshold",
            "Durability below which grip starts to fall.");
    t.ratio(&S::wornGrip, "worn_grip", {0.1, 1}, "Worn grip",
            "Fraction of grip left as durability reaches zero.");
    t.ratio(&S::pressureSensitivity, "pressure_sensitivity", {0, 50}, "Off pressure",
            "Extra wear, times the square of the relative error from the optimum pressure.");
    t.ratio(&S::heatSensitivity, "heat_sensitivity", {0, 10}, "Overheating",
            "Extra wear for each window width above the optimum temperature, up to two.");
    t.ratio(&S::wetShare, "wet_share", {0, 1}, "In the wet",
            "Wear on a fully wet road, as a share of that for the same work on a dry one.");
}

void describeRolling(const FieldTable<Tyre::Rolling>& t) {
    using S = Tyre::Rolling;
    t.ratio(&S::resistance, "resistance", {0, 0.1}, "Resistance",
            "Rolling resistance over load, at walking pace and the optimum pressure.");
    t.number(&S::doublingSpeed, "doubling_speed_kmh", kilometrePerHour, {50, 2000}, "Doubles at",
             "Resistance rises in a straight line with speed and has doubled here.");
    t.ratio(&S::pressureSensitivity, "pressure_sensitivity", {0, 1}, "Pressure share",
            "The share of the resistance that goes inversely with pressure.");
}

void describeThermal(const FieldTable<Tyre::Thermal>& t) {
    using S = Tyre::Thermal;
    t.number(&S::surfaceCapacity, "surface_capacity_j_per_k", joulePerKelvin, {100, 20000},
             "Surface capacity",
             "Heat capacity of the tread's skin. All thermal figures scale with width times diameter.");
    t.number(&S::carcassCapacity, "carcass_capacity_j_per_k", joulePerKelvin, {500, 100000},
             "Carcass capacity", "Heat capacity of the carcass and the air in it.");
    t.number(&S::surfaceToCarcass, "surface_to_carcass_w_per_k", wattPerKelvin, {0, 500},
             "Surface to carcass", "Conduction between the two layers.");
    t.number(&S::acrossTread, "across_tread_w_per_k", wattPerKelvin, {0, 200}, "Across the tread",
             "Conduction between the middle of the tread and each shoulder.");
    t.number(&S::surfaceToAir, "surface_to_air_w_per_k", wattPerKelvin, {0, 200}, "Surface to air",
             "Air cooling of the tread at rest.");
    t.number(&S::carcassToAir, "carcass_to_air_w_per_k", wattPerKelvin, {0, 200}, "Carcass to air",
             "Air cooling through sidewalls and rim at rest.");
    t.number(&S::airflowSpeed, "airflow_speed_kmh", kilometrePerHour, {10, 500}, "Airflow speed",
             "Air cooling rises in a straight line with speed and has doubled here.");
    t.number(&S::road, "road_w_per_m2k", wattPerSquareMetreKelvin, {0, 10000}, "Surface to road",
             "Conduction per area of contact patch.");
    t.number(&S::water, "water_w_per_k", wattPerKelvin, {0, 1000}, "Water cooling",
             "Extra cooling of the tread on a fully wet road.");
    t.ratio(&S::slipHeatShare, "slip_heat_share", {0, 1}, "Slip heat",
            "Share of sliding work that enters the tread; the road takes the rest.");
    t.number(&S::ablation, "ablation_c", celsius, {170, 600}, "Ablation",
             "Towards this surface temperature, shed rubber carries all of the slip heat away.");
    t.ratio(&S::flexHeatShare, "flex_heat_share", {0, 1}, "Flex heat",
            "Share of rolling-resistance work that enters the carcass.");
    t.ratio(&S::treadFlexShare, "tread_flex_share", {0, 1}, "Flex at the tread",
            "Share of that heat that follows the load across the tread.");
}

void describeCarcass(const FieldTable<Tyre::Carcass>& t) {
    using S = Tyre::Carcass;
    t.number(&S::stiffness, "stiffness_n_per_mm", newtonPerMillimetre, {5, 500}, "Own stiffness",
             "Vertical stiffness with no air.");
    t.ratio(&S::airStiffness, "air_stiffness", {0.5, 6}, "Air stiffness",
            "Vertical stiffness gains this times pressure times the root of width times diameter.");
    t.number(&S::damping, "damping_ns_per_m", newtonSecondPerMetre, {0, 3000}, "Damping",
             "Vertical damping.");
    t.ratio(&S::trail, "trail", {0, 0.6}, "Pneumatic trail",
            "Trail at small slip, as a fraction of patch length. It gives the aligning torque.");
    t.ratio(&S::camberThrust, "camber_thrust", {0, 0.5}, "Camber thrust",
            "Slip angle that one unit of camber is worth.");
}

void describeRim(const FieldTable<Tyre::Rim>& t) {
    using S = Tyre::Rim;
    t.ratio(&S::friction, "friction", {0.05, 1.5}, "Friction", "Peak friction of the bare rim.");
    t.ratio(&S::rollingResistance, "rolling_resistance", {0, 0.3}, "Resistance",
            "Rolling resistance over load on the rim.");
    t.number(&S::stiffness, "stiffness_n_per_mm", newtonPerMillimetre, {100, 2000}, "Stiffness",
             "Vertical stiffness of the rim on the collapsed tyre.");
    t.number(&S::deflation, "deflation_s", second, {0.05, 10}, "Deflation",
             "Time from the blowout until the rim is on the road.");
    t.number(&S::capacity, "capacity_j_per_k", joulePerKelvin, {50, 50000}, "Heat capacity",
             "Of the rim's lips, which scrape: some 150 g of metal.");
    t.number(&S::cooling, "cooling_w_per_k", wattPerKelvin, {0.2, 200}, "Cooling",
             "Of the lips at rest; it rises with airflow as the tyre's does.");
    t.ratio(&S::heatShare, "heat_share", {0, 1}, "Scrape heat",
            "Share of the scraping work that enters the rim.");
    t.number(&S::sparkPower, "spark_kw", kilowatt, {0.1, 100}, "Spark power",
             "Scraping power at which sparks are at half intensity.");
    t.number(
        &S::life, "life_mj", megajoule, {0.01, 1000}, "Life",
        "Scraping work that grinds the rim away at a crawl. At 50 km/h it takes half, and at 150 a tenth.");
}

void describePhysics(const FieldTable<TyrePhysics>& t) {
    t.number(&Tyre::referenceLoad, "reference_load_n", newton, {200, 60000}, "Reference load",
             "The vertical load at which the curves hold as written.");
    t.number(&Tyre::referenceWidth, "reference_width_mm", millimetre, {90, 535}, "Reference width",
             "The width at which the curves, relaxation and thermal figures hold as written.");
    t.number(&Tyre::referenceDiameter, "reference_diameter_mm", millimetre, {200, 1800}, "Reference diameter",
             "The outer diameter at which thermal figures hold as written.");
    t.ratio(&Tyre::wetSensitivity, "wet_sensitivity", {0, 10}, "Wet sensitivity",
            "How much water cuts grip, next to a street tyre's 1.");
    t.ratio(&Tyre::wetGripLoss, "wet_grip_loss", {0, 1}, "Wet grip loss",
            "Fraction of grip lost on a fully wet road for each unit of wet sensitivity.");
    t.ratio(&Tyre::looseGrip, "loose_grip", {0.1, 2}, "Loose ground",
            "How well the tread bites into gravel, grass and snow, next to a street tyre's 1.");
    describeCurve(t.group(&Tyre::longitudinal, "longitudinal", "Longitudinal curve"));
    describeCurve(t.group(&Tyre::lateral, "lateral", "Lateral curve"));
    describePressure(t.group(&Tyre::pressure, "pressure", "Pressure"));
    describeCamber(t.group(&Tyre::camber, "camber", "Camber"));
    describeWindow(t.group(&Tyre::temperature, "temperature", "Temperature window"));
    describeWear(t.group(&Tyre::wear, "wear", "Wear"));
    describeRolling(t.group(&Tyre::rolling, "rolling", "Rolling"));
    describeThermal(t.group(&Tyre::thermal, "thermal", "Heating and cooling"));
    describeCarcass(t.group(&Tyre::carcass, "carcass", "Carcass"));
    describeRim(t.group(&Tyre::rim, "rim", "After a blowout"));
}

void describe(const FieldTable<Tyre>& t) {
    describePhysics(t.base<TyrePhysics>());
    describeLook(t);
}

} // namespace

const Schema& Tyre::table() {
    static const Schema schema = makeSchema<Tyre>("tyre", describe);
    return schema;
}

void Tyre::checkRelations(Problems& problems) const {
    const std::string message = "is above the maximum pressure, " + formatAmount(bar.of(pressure.max), bar);
    if (pressure.cold > pressure.max) {
        problems.push_back({"pressure.cold_bar", message});
    }
    if (pressure.optimum > pressure.max) {
        problems.push_back({"pressure.optimum_bar", message});
    }
    for (std::size_t i = 0; i < wearLayers.size(); ++i) {
        if (wearLayers[i].to >= wearLayers[i].from) {
            problems.push_back({std::string("wear_layers.") + wearLayerKeys[i] + ".to",
                                "must be below 'from', because durability falls as the layer grows"});
        }
    }
}

} // namespace pitbench
