#include "model/exchange/tir/tir_file.h"

#include "model/exchange/tir/tir_keys.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pitbench {
namespace {

using namespace unit;

/// A unit is known by how its name starts, so longer names come first.
using UnitNames = std::vector<std::pair<std::string_view, double>>;

const UnitNames lengths{{"mm", 1e-3},       {"millim", 1e-3},     {"cm", 1e-2},         {"centim", 1e-2},
                        {"km", 1e3},        {"kilom", 1e3},       {"mile", 1609.344},   {"met", 1.0},
                        {"in", inch.scale}, {"foot", foot.scale}, {"feet", foot.scale}, {"ft", foot.scale},
                        {"m", 1.0}};
const UnitNames forces{{"newton", 1.0},
                       {"kn", 1e3},
                       {"kilonewton", 1e3},
                       {"millinewton", 1e-3},
                       {"kg", gravity.value()},
                       {"kilogram", gravity.value()},
                       {"kpound", 1e3 * poundForce.scale},
                       {"pound", poundForce.scale},
                       {"lb", poundForce.scale},
                       {"ounce", poundForce.scale / 16.0},
                       {"dyne", 1e-5},
                       {"n", 1.0}};
const UnitNames angles{{"rad", 1.0}, {"deg", degree.scale}};
const UnitNames timeUnits{{"milli", 1e-3}, {"ms", 1e-3},     {"sec", 1.0},
                          {"min", 60.0},   {"hour", 3600.0}, {"s", 1.0}};
const UnitNames pressures{{"pa", 1.0},  {"kpa", 1e3}, {"kilopa", 1e3},
                          {"mpa", 1e6}, {"bar", 1e5}, {"psi", psi.scale}};

double scaleOf(const KeyFile& keys, const char* key, const UnitNames& names, double usual) {
    const KeyFile::Entry* entry = keys.find("UNITS", key);
    if (entry == nullptr) {
        return usual;
    }
    const std::string written = lowerCase(entry->value);
    for (const auto& [name, scale] : names) {
        if (name.size() == 1 ? written == name : written.starts_with(name)) {
            return scale;
        }
    }
    keys.refuse(entry, fmt::format("{} is not a known unit of {}", cited(entry->value), lowerCase(key)));
}

} // namespace

TirFile::TirFile(std::string_view text, const std::string& source) : keys_(text, source, {"$", "!"}) {
    if (keys_.sections().empty()) {
        refuse("", "this is not a Magic Formula file: it has no sections such as [MODEL]");
    }
    readVersion();
    readUnits();
    const std::optional<double> nominal = positive("VERTICAL", "FNOMIN", scales_.force);
    model_.nominalLoad = nominal.value_or(0.0) * number(scalingSection, "LFZO").value_or(1.0);
    if (model_.nominalLoad <= 0.0) {
        refuse(nominal ? "LFZO" : "FNOMIN",
               "the nominal load, FNOMIN times LFZO, is missing or not above zero; "
               "is this a whole Magic Formula file?");
    }
    const std::optional<double> pressure = pressureOf("INFLPRES", "IP");
    const std::optional<double> nominalPressure = pressureOf("NOMPRES", "IP_NOM");
    model_.pressureExcess = pressure && nominalPressure ? *pressure / *nominalPressure - 1.0 : 0.0;
    model_.slideFade = number(scalingSection, "LMUV").value_or(0.0);
    readAxis(SlipAxis::Longitudinal);
    readAxis(SlipAxis::Lateral);
    if (!describes(SlipAxis::Longitudinal) && !describes(SlipAxis::Lateral)) {
        refuse("PDY1", "the file gives no force along either axis: its shape, peak or stiffness is zero");
    }
}

void TirFile::readVersion() {
    const KeyFile::Entry* format = keys_.findAnywhere("MODEL", "PROPERTY_FILE_FORMAT");
    const std::string name = format == nullptr ? "" : upperCase(format->value);
    for (const char* other : {"PAC89", "PAC94", "FIALA", "UATIRE", "FTIRE", "5.2.1", "PAC_MC", "PAC-TIME"}) {
        if (name.starts_with(other)) {
            keys_.refuse(format,
                         fmt::format("this is a {} model; PAC2002 and MF 5.0 to 6.2 can be read", other));
        }
    }
    const std::map<double, const char*> versions{{5, "MF 5.0"},  {6, "MF 5.2"},  {21, "MF 5.2"},
                                                 {52, "MF 5.2"}, {60, "MF 6.0"}, {61, "MF 6.1"},
                                                 {62, "MF 6.2"}};
    const std::optional<double> type = positive("MODEL", "FITTYP");
    if (type && !versions.contains(*type)) {
        refuse("FITTYP", fmt::format("FITTYP {} is not PAC2002 or MF 5.0 to 6.2", *type));
    }
    isSixth_ = type ? *type >= 60 : name != "PAC2002" && positive("", "NOMPRES") && positive("", "PKY4");
    const char* untyped = isSixth_ ? "MF 6.1" : "PAC2002";
    version_ = type ? versions.at(*type) : untyped;
}

void TirFile::readUnits() {
    scales_.length = scaleOf(keys_, "LENGTH", lengths, 1.0);
    scales_.force = scaleOf(keys_, "FORCE", forces, 1.0);
    scales_.angle = scaleOf(keys_, "ANGLE", angles, 1.0);
    scales_.time = scaleOf(keys_, "TIME", timeUnits, 1.0);
    scales_.pressure =
        scaleOf(keys_, "PRESSURE", pressures, scales_.force / (scales_.length * scales_.length));
}

void TirFile::readAxis(SlipAxis axis) {
    MagicAxis& p = model_.along(axis);
    const bool lateral = axis == SlipAxis::Lateral;
    for (const TirKey& key : tirKeys) {
        const std::optional<double> value =
            number(key.isScale() ? scalingSection : forceSection(axis), key.on(axis));
        const bool needed = key.member == &MagicAxis::pc1 || key.member == &MagicAxis::pd1 ||
                            key.member == &MagicAxis::pk1 || (lateral && key.member == &MagicAxis::pk2);
        // A section whose values are all blank is an axis that was not measured.
        const bool blank = keys_.hasSection(forceSection(axis)) && p.pc1 == 0.0 &&
                           keys_.sections().back() != forceSection(axis);
        if (needed && !value && !blank) {
            refuse("", fmt::format("{} is missing from [{}]; is the file cut short?", key.on(axis),
                                   forceSection(axis)));
        }
        p.*key.member = value.value_or(p.*key.member);
    }
    // A short file that was typed by hand may lack its last line end, but then it is short on both axes.
    const bool lopsided = number("", lateral ? "PVX2" : "PVY2") && !number("", lateral ? "PVY2" : "PVX2");
    if (keys_.unfinishedSection() == forceSection(axis) && (lopsided || keys_.endsInsideEntry())) {
        refuse("", fmt::format("the file stops part-way through [{}]; is it cut short?", forceSection(axis)));
    }
    p.pk4 = isSixth_ && p.pk4 != 0.0 ? p.pk4 : 2.0;
}

bool TirFile::describes(SlipAxis axis) const {
    const MagicAxis& p = model_.along(axis);
    return p.pc1 * p.lc != 0.0 && p.pd1 * p.lmu != 0.0 && p.pk1 * p.lk != 0.0 &&
           (axis == SlipAxis::Longitudinal || p.pk2 != 0.0);
}

std::optional<double> TirFile::number(std::string_view section, std::string_view key) const {
    return keys_.number(keys_.findAnywhere(section, key));
}

std::optional<double> TirFile::positive(std::string_view section, std::string_view key, double scale) const {
    const double value = number(section, key).value_or(0.0);
    return value > 0.0 ? std::optional(value * scale) : std::nullopt;
}

std::optional<double> TirFile::pressureOf(std::string_view key, std::string_view olderKey) const {
    const std::optional<double> value = positive("OPERATING_CONDITIONS", key);
    return value ? value : positive("TIRE_CONDITIONS", olderKey);
}

std::optional<Pressure> TirFile::inflation() const {
    const double written =
        pressureOf("INFLPRES", "IP").value_or(pressureOf("NOMPRES", "IP_NOM").value_or(0.0));
    // Some tools write pascals whatever the other units.
    for (const double scale : {scales_.pressure, 1.0}) {
        if (Range{0.2e5, 20e5}.contains(written * scale)) {
            return Pressure::from_value(written * scale);
        }
    }
    return std::nullopt;
}

void TirFile::refuse(std::string_view key, const std::string& message) const {
    keys_.refuse(key.empty() ? nullptr : keys_.findAnywhere("", key), message);
}

} // namespace pitbench
