// The one table of the ways in which people write units.
#include "model/units/text.h"
#include "model/units/unit.h"

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace pitbench {
namespace {

using namespace unit;

// These are only ever read.
constexpr Unit yard{"yd", "yd", "length", 0.9144};
constexpr Unit surveyFoot{"US ft", "usft", "length", 1200.0 / 3937.0};
constexpr Unit mile{"mi", "mi", "length", 1609.344};
constexpr Unit hour{"h", "h", "time", 3600.0};
constexpr Unit centisecond{"cs", "cs", "time", 1e-2};
constexpr Unit microsecond{"µs", "us", "time", 1e-6};
constexpr Unit nanosecond{"ns", "ns", "time", 1e-9};
constexpr Unit knot{"kn", "kt", "speed", 1852.0 / 3600.0};
constexpr Unit footPerSecond{"ft/s", "fps", "speed", foot.scale};
constexpr Unit centimetrePerSecond{"cm/s", "cmps", "speed", 1e-2};
constexpr Unit millimetrePerSecond{"mm/s", "mmps", "speed", 1e-3};
constexpr Unit metrePerMinute{"m/min", "mpm", "speed", 1.0 / 60.0};
constexpr Unit metrePerSecondSquared{"m/s²", "mps2", "acceleration"};
constexpr Unit milliradian{"mrad", "mrad", "angle", 1e-3};
constexpr Unit radianPerSecond{"rad/s", "radps", "rotation"};
constexpr Unit decanewton{"daN", "dan", "force", 10.0};
constexpr Unit millinewton{"mN", "millinewton", "force", 1e-3};
constexpr Unit kilogramForce{"kgf", "kgf", "force", gravity.value()};
constexpr Unit kip{"kip", "kip", "force", 1e3 * poundForce.scale};
constexpr Unit ounceForce{"ozf", "ozf", "force", poundForce.scale / 16.0};
constexpr Unit dyne{"dyn", "dyn", "force", 1e-5};
constexpr Unit watt{"W", "w", "power"};
constexpr Unit pascal{"Pa", "pa", "pressure"};
constexpr Unit millibar{"mbar", "mbar", "pressure", 100.0};
constexpr Unit megapascal{"MPa", "mpa", "pressure", 1e6};
constexpr Unit inchOfMercury{"inHg", "inhg", "pressure", 3386.389};
constexpr Unit millimetreOfMercury{"mmHg", "mmhg", "pressure", 133.322387};
constexpr Unit standardAtmosphere{"atm", "atm", "pressure", 101325.0};
constexpr Unit technicalAtmosphere{"kg/cm²", "kgcm2", "pressure", 98066.5};

/// Beside its symbol and suffix, a unit has these spellings. One of three letters or more may end in a plural
/// s.
constexpr auto spellings = std::to_array<std::pair<const Unit*, std::string_view>>({
    {&none, "ratio fraction none unitless dimensionless 1"},
    {&percent, "pct pc perc percentage"},
    {&metre, "metre mtr"},
    {&millimetre, "millimetre"},
    {&centimetre, "centimetre"},
    {&kilometre, "kilometre kms"},
    {&inch, "inch inches \""},
    {&foot, "foot feet '"},
    {&surveyFoot, "ftus surveyft surveyfoot surveyfeet ussurveyft ussurveyfoot ussurveyfeet"},
    {&yard, "yard yds"},
    {&mile, "mile"},
    {&litre, "litre ltr"},
    {&gallon, "gallon"},
    {&second, "sec second"},
    {&millisecond, "msec millisec millisecond milli"},
    {&centisecond, "csec centisecond"},
    {&microsecond, "μs µsec μsec usec microsec microsecond"},
    {&nanosecond, "nsec nanosecond"},
    {&minute, "mins minute"},
    {&hour, "hr hrs hour"},
    {&metrePerSecond, "m/sec m/second metre/s metre/sec metre/second metres/s metres/sec metres/second"},
    {&kilometrePerHour, "kph kmph km/hr km/hour kilometre/hour kilometres/hour kilometres/h"},
    {&milePerHour, "mi/h mi/hr mile/h miles/h miles/hr mile/hour miles/hour"},
    {&knot, "kts knot"},
    {&footPerSecond, "ftps ft/sec feet/s feet/sec feet/second foot/second"},
    {&centimetrePerSecond, "cm/sec"},
    {&millimetrePerSecond, "mm/sec"},
    {&metrePerMinute, ""},
    {&g, ""},
    {&metrePerSecondSquared, "m/s2 m/s/s"},
    {&radian, "rads radian"},
    {&milliradian, "milliradian"},
    {&degree, "º degs degree"},
    {&rpm, "r/min rev/min"},
    {&degreePerSecond, "deg/sec"},
    {&radianPerSecond, "rad/sec"},
    {&kilogram, "kgs kilogram"},
    {&pound, "lbs pound"},
    {&newton, "newton"},
    {&kilonewton, "kilonewton knewton"},
    {&decanewton, "decanewton"},
    {&poundForce, "lb lbs pound poundforce poundsforce"},
    {&kilogramForce, "kg kp kgforce kilogram kilogramforce"},
    {&kip, "kips klbf kpound kpoundforce"},
    {&ounceForce, "ounce ounceforce"},
    {&dyne, "dyne"},
    {&newtonMetre, "newtonmetre"},
    {&poundFoot, "ftlb lbfft ftlbf"},
    {&newtonPerMillimetre, ""},
    {&poundPerInch, "lbf/in lbs/in"},
    {&bar, "bars"},
    {&kilopascal, "kilopascal"},
    {&psi, ""},
    {&pascal, "pascal"},
    {&millibar, "hpa millibar"},
    {&megapascal, "megapascal"},
    {&inchOfMercury, ""},
    {&millimetreOfMercury, "torr"},
    {&standardAtmosphere, "atmosphere"},
    {&technicalAtmosphere, "kgf/cm2 kgf/cm²"},
    {&celsius, "degc celsius"},
    {&fahrenheit, "degf fahrenheit"},
    {&kelvin, "kelvin"},
    {&litrePerHour, ""},
    {&litrePerMinute, ""},
    {&kilowatt, "kilowatt"},
    {&watt, "watt"},
    {&horsepower, "bhp horsepower"},
});

/// Letter case and the marks between a unit's parts are dropped, so "km/h", "km_per_h" and "km·h⁻¹" are one.
std::string folded(std::string_view spelling) {
    std::string text = ' ' + lowerCase(spelling) + ' ';
    std::ranges::replace(text, '_', ' ');
    boost::replace_all(text, "meter", "metre");
    for (const char* mark : {" per cent", "percent"}) {
        boost::replace_all(text, mark, "%");
    }
    for (const char* mark : {" per ", "^-1", "-1 ", "⁻¹", "·", "\u00A0"}) {
        boost::erase_all(text, mark);
    }
    std::erase_if(text, [](char c) { return std::string_view(" ./*^-").find(c) != std::string_view::npos; });
    return text;
}

using SpellingIndex = std::multimap<std::string, const Unit*, std::less<>>;

SpellingIndex indexSpellings() {
    SpellingIndex index;
    for (const auto& [unit, more] : spellings) {
        std::vector<std::string_view> names = split(more, ' ');
        std::erase(names, "");
        for (const std::string_view name : names) {
            if (name.size() > 2) {
                index.emplace(folded(name) + 's', unit);
            }
        }
        names.insert(names.end(), {unit->symbol, unit->suffix});
        std::ranges::for_each(names,
                              [&, unit = unit](std::string_view name) { index.emplace(folded(name), unit); });
    }
    index.emplace(millinewton.suffix, &millinewton); // its symbol differs from the meganewton's only in case
    return index;
}

} // namespace

const Unit* findUnit(std::string_view spelling, std::string_view family) {
    static const SpellingIndex index = indexSpellings();
    if (spelling.empty()) {
        return nullptr;
    }
    const auto [first, end] = index.equal_range(folded(spelling));
    const auto found = std::find_if(
        first, end, [&](const auto& entry) { return family.empty() || entry.second->family == family; });
    return found == end ? nullptr : found->second;
}

} // namespace pitbench
