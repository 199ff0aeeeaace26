#pragma once

#include "model/units/quantities.h"

#include <numbers>
#include <span>
#include <string_view>
#include <type_traits>

namespace pitbench {

/// A unit that numbers are stored, typed or shown in: SI = number × scale + offset.
struct Unit {
    std::string_view symbol;
    std::string_view suffix; ///< How a key in this unit ends; also its plain ASCII spelling.
    std::string_view family; ///< Units of one family convert to each other.
    double scale = 1.0;
    double offset = 0.0;

    constexpr double toSi(double number) const { return number * scale + offset; }
    constexpr double fromSi(double value) const { return (value - offset) / scale; }

    /// How many decimals show a change of this much in SI.
    int decimalsFor(double resolution) const;

    /// The shortest decimal that toSi() maps to exactly `value`, so that 2.3 bar stays 2.3.
    double exactlyFromSi(double value) const;
};

/// A unit tied to its quantity, so that a field cannot be given a unit of the wrong dimension.
template <class Q>
struct UnitOf : Unit {
    static constexpr Q quantity(double value) {
        if constexpr (std::is_same_v<Q, double>) {
            return value;
        } else {
            return Q::from_value(value);
        }
    }
    static constexpr double siValue(const Q& amount) {
        if constexpr (std::is_same_v<Q, double>) {
            return amount;
        } else {
            return amount.value();
        }
    }
    constexpr Q operator()(double number) const { return quantity(toSi(number)); }
    constexpr double of(const Q& amount) const { return fromSi(siValue(amount)); }
};

constexpr double convert(double number, const Unit& from, const Unit& to) {
    return &from == &to ? number : to.fromSi(from.toSi(number));
}

/// The unit of `family` in any usual spelling, such as "km/h", "KPH" or "kilometres per hour", or null. With
/// no family, the first of any.
const Unit* findUnit(std::string_view spelling, std::string_view family = {});

namespace unit {

inline constexpr UnitOf<double> none{{"", "", "ratio"}};
inline constexpr UnitOf<double> percent{{"%", "percent", "ratio", 0.01}};

inline constexpr UnitOf<Length> metre{{"m", "m", "length"}};
inline constexpr UnitOf<Length> millimetre{{"mm", "mm", "length", 1e-3}};
inline constexpr UnitOf<Length> centimetre{{"cm", "cm", "length", 1e-2}};
inline constexpr UnitOf<Length> kilometre{{"km", "km", "length", 1e3}};
inline constexpr UnitOf<Length> inch{{"in", "in", "length", 0.0254}};
inline constexpr UnitOf<Length> foot{{"ft", "ft", "length", 0.3048}};
inline constexpr UnitOf<Area> squareMetre{{"m²", "m2", "area"}};
inline constexpr UnitOf<Volume> litre{{"L", "l", "volume", 1e-3}};
inline constexpr UnitOf<Volume> gallon{{"US gal", "gal", "volume", 3.785411784e-3}};
inline constexpr UnitOf<VolumeFlow> litrePerHour{{"L/h", "l_per_h", "flow", 1e-3 / 3600.0}};
inline constexpr UnitOf<VolumeFlow> litrePerMinute{{"L/min", "l_per_min", "flow", 1e-3 / 60.0}};
inline constexpr UnitOf<PerVolume> perLitre{{"/L", "per_l", "price", 1e3}};
inline constexpr UnitOf<PerLength> percentPerMillimetre{{"%/mm", "percent_per_mm", "share per height", 10.0}};
inline constexpr UnitOf<PerLength> percentPerKilometre{{"%/km", "percent_per_km", "wear", 1e-5}};

inline constexpr UnitOf<Time> second{{"s", "s", "time"}};
inline constexpr UnitOf<Time> millisecond{{"ms", "ms", "time", 1e-3}};
inline constexpr UnitOf<Time> minute{{"min", "min", "time", 60.0}};
inline constexpr UnitOf<Speed> metrePerSecond{{"m/s", "mps", "speed"}};
inline constexpr UnitOf<Speed> kilometrePerHour{{"km/h", "kmh", "speed", 1.0 / 3.6}};
inline constexpr UnitOf<Speed> milePerHour{{"mph", "mph", "speed", 0.44704}};
inline constexpr UnitOf<Acceleration> g{{"g", "g", "acceleration", gravity.value()}};

inline constexpr UnitOf<Angle> radian{{"rad", "rad", "angle"}};
inline constexpr UnitOf<Angle> degree{{"°", "deg", "angle", std::numbers::pi / 180.0}};
inline constexpr UnitOf<AngularSpeed> rpm{{"rpm", "rpm", "rotation", std::numbers::pi / 30.0}};
inline constexpr UnitOf<AnglePerLength> degreePerMetre{
    {"°/m", "deg_per_m", "angle per travel", degree.scale}};
inline constexpr Unit degreePerG{"°/g", "deg_per_g", "angle per acceleration",
                                 degree.scale / gravity.value()};
inline constexpr Unit hertz{"Hz", "hz", "frequency"};
inline constexpr UnitOf<AngularSpeed> degreePerSecond{{"°/s", "deg_per_s", "rotation", degree.scale}};

inline constexpr UnitOf<Mass> kilogram{{"kg", "kg", "mass"}};
inline constexpr UnitOf<Mass> pound{{"lb", "lb", "mass", 0.45359237}};
inline constexpr UnitOf<Density> kilogramPerLitre{{"kg/L", "kg_per_l", "density", 1e3}};
inline constexpr UnitOf<Inertia> kilogramSquareMetre{{"kg·m²", "kgm2", "inertia"}};
inline constexpr UnitOf<Force> newton{{"N", "n", "force"}};
inline constexpr UnitOf<Force> kilonewton{{"kN", "kn", "force", 1e3}};
inline constexpr UnitOf<Force> poundForce{{"lbf", "lbf", "force", 4.4482216152605}};
inline constexpr UnitOf<Torque> newtonMetre{{"N·m", "nm", "torque"}};
inline constexpr UnitOf<Torque> poundFoot{{"lb·ft", "lbft", "torque", poundForce.scale* foot.scale}};
inline constexpr UnitOf<Stiffness> newtonPerMillimetre{{"N/mm", "n_per_mm", "stiffness", 1e3}};
inline constexpr UnitOf<Stiffness> poundPerInch{
    {"lb/in", "lb_per_in", "stiffness", poundForce.scale / inch.scale}};
inline constexpr UnitOf<Damping> newtonSecondPerMetre{{"N·s/m", "ns_per_m", "damping"}};

inline constexpr UnitOf<Energy> megajoule{{"MJ", "mj", "energy", 1e6}};
inline constexpr UnitOf<Power> kilowatt{{"kW", "kw", "power", 1e3}};
inline constexpr UnitOf<Power> horsepower{{"hp", "hp", "power", 745.69987158227}};
inline constexpr UnitOf<SpecificConsumption> gramPerKilowattHour{
    {"g/kWh", "g_per_kwh", "consumption", 1e-3 / 3.6e6}};

inline constexpr UnitOf<Pressure> bar{{"bar", "bar", "pressure", 1e5}};
inline constexpr UnitOf<Pressure> kilopascal{{"kPa", "kpa", "pressure", 1e3}};
inline constexpr UnitOf<Pressure> psi{{"psi", "psi", "pressure", 6894.757293168361}};

inline constexpr UnitOf<Temperature> celsius{{"°C", "c", "temperature", 1.0, 273.15}};
inline constexpr UnitOf<Temperature> fahrenheit{{"°F", "f", "temperature", 5.0 / 9.0, 459.67 * 5.0 / 9.0}};
inline constexpr UnitOf<Temperature> kelvin{{"K", "k", "temperature"}};
inline constexpr UnitOf<TemperatureSpan> kelvinSpan{{"K", "k", "temperature span"}};
inline constexpr UnitOf<HeatCapacity> joulePerKelvin{{"J/K", "j_per_k", "heat capacity"}};
inline constexpr UnitOf<Conductance> wattPerKelvin{{"W/K", "w_per_k", "conductance"}};
inline constexpr UnitOf<HeatTransfer> wattPerSquareMetreKelvin{{"W/m²K", "w_per_m2k", "heat transfer"}};
inline constexpr UnitOf<SpecificEnergy> megajoulePerKilogram{{"MJ/kg", "mj_per_kg", "specific energy", 1e6}};

} // namespace unit
} // namespace pitbench
