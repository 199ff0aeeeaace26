#include "model/exchange/tir/tir_file.h"

#include "model/exchange/tir/tir_keys.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pitbench {
namespace {

using namespace unit;

double scaleOf(const KeyFile& keys, const char* key, double usual) {
    const KeyFile::Entry* entry = keys.find("UNITS", key);
    if (entry == nullptr) {
        return usual;
    }
    const Unit* unit = findUnit(KeyFile::text(entry), lowerCase(key));
    if (unit == nullptr) {
        keys.refuse(entry, fmt::format("{} is not a known unit of {}", cited(entry->value), lowerCase(key)));
    }
    return unit->scale;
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
    const std::string name = upperCase(KeyFile::text(format));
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
    scales_.length = scaleOf(keys_, "LENGTH", 1.0);
    scales_.force = scaleOf(keys_, "FORCE", 1.0);
    scales_.angle = scaleOf(keys_, "ANGLE", 1.0);
    scales_.time = scaleOf(keys_, "TIME", 1.0);
    scales_.pressure = scaleOf(keys_, "PRESSURE", scales_.force / (scales_.length * scales_.length));
}

void TirFile::readAxis(SlipAxis axis) {
    MagicAxis& p = model_.along(axis);
    const bool lateral = axis == SlipAxis::Lateral;
    for (const TirKey& key : tirKeys) {
        const KeyFile::Entry* entry =
            keys_.findAnywhere(key.isScale() ? scalingSection : forceSection(axis), key.on(axis));
        const std::optional<double> value = key.isCombined() ? keys_.peek(entry) : keys_.number(entry);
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
    const bool lopsided = peek(lateral ? "PVX2" : "PVY2") && !peek(lateral ? "PVY2" : "PVX2");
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
