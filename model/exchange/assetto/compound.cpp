#include "model/exchange/assetto/compound.h"

#include "model/analysis/fit/force_data.h"
#include "model/units/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace pitbench {
namespace {

/// Files from before FZ0 was a key take their grip at this load, in newtons.
constexpr double oldReferenceLoad = 2000.0;

bool isCompound(std::string_view section) {
    const std::string_view axle = section.substr(0, section.find('_'));
    return (axle == "FRONT" || axle == "REAR") &&
           section.find_first_not_of("0123456789", axle.size() + 1) == std::string_view::npos;
}

} // namespace

AssettoCompound::AssettoCompound(std::string_view text, const std::filesystem::path& source,
                                 std::string_view wanted)
    : file_(text, source.string(), iniComments), folder_(source.parent_path()) {
    choose(wanted);
    requireWhole(section_);
    if (const auto& last = file_.unfinishedSection(); last && isCompound(*last)) {
        requireWhole(*last);
    }
    referenceLoad_ = number("FZ0").value_or(0.0) == 0.0 ? oldReferenceLoad : within("FZ0", {10, 1e6}, 0.0);
    const double angle = unit::degree.toSi(within("FRICTION_LIMIT_ANGLE", {0.5, 45}, 0.0));
    peakTangent_ = std::tan(angle);
    peakGrowth_ = std::tan(std::min(angle * (1.0 + within("FLEX_GAIN", {-0.9, 5}, 0.0)), 1.4)) - peakTangent_;
    stiffnessRatio_ = number("CX_MULT").value_or(0.0) == 0.0 ? 1.0 : within("CX_MULT", {0.05, 20}, 1.0);
    falloffLevel_ = std::min(within("FALLOFF_LEVEL", {0, 2}, 0.92), 1.0);
    falloffSpeed_ = within("FALLOFF_SPEED", {0, 1e3}, 2.0);
    friction_ = {frictionLaw('X'), frictionLaw('Y')};
}

std::vector<std::pair<std::string, std::string>> AssettoCompound::listed(const KeyFile& file) {
    std::vector<std::pair<std::string, std::string>> compounds;
    for (const std::string& section : file.sections()) {
        if (isCompound(section)) {
            const KeyFile::Entry* name = file.find(section, "NAME");
            compounds.emplace_back(section, name != nullptr && isUtf8(name->value) ? name->value : "");
        }
    }
    return compounds;
}

void AssettoCompound::choose(std::string_view wanted) {
    section_ = upperCase(trimmed(wanted));
    std::erase_if(section_, [](char c) { return c == '[' || c == ']'; });
    if (file_.find(section_, "FRICTION_LIMIT_ANGLE") != nullptr ||
        (isCompound(section_) && file_.hasSection(section_))) {
        return;
    }
    std::vector<std::string> choices;
    for (const auto& [section, name] : listed(file_)) {
        const KeyFile::Entry* shortName = file_.find(section, "SHORT_NAME");
        if (sameLetters(name, wanted) || (shortName != nullptr && sameLetters(shortName->value, wanted))) {
            section_ = section;
            return;
        }
        choices.push_back(name.empty() ? section : section + ' ' + cited(name));
    }
    choices.resize(std::min<std::size_t>(choices.size(), 40));
    file_.refuse(nullptr, choices.empty()
                              ? "this is not an Assetto Corsa tyres.ini: it has no [FRONT] or [REAR] section"
                              : fmt::format("there is no compound {}; the file has {}", cited(wanted),
                                            fmt::join(choices, ", ")));
}

void AssettoCompound::requireWhole(const std::string& section) const {
    // From version 5 on, the keys of the newer grip law follow those of the old one.
    const bool modern = file_.number(file_.find("HEADER", "VERSION")).value_or(0.0) >= 5.0 &&
                        file_.unfinishedSection() == section;
    const auto has = [&](const std::string& key) { return file_.find(section, key) != nullptr; };
    const char* hint = file_.sections().back() == section ? "; is the file cut short?" : "";
    const KeyFile::Entry* place = *hint == '\0' ? file_.find(section, "NAME") : nullptr;
    for (const std::string axis : {"DX", "DY"}) {
        if (!has(axis + "_REF") && !has(axis + "_CURVE") && (modern || !has(axis + '0'))) {
            file_.refuse(place, fmt::format("[{}] has no {}_REF{}", section, axis, hint));
        }
    }
    if (!has("FRICTION_LIMIT_ANGLE")) {
        file_.refuse(place, fmt::format("[{}] has no FRICTION_LIMIT_ANGLE{}", section, hint));
    }
}

std::string AssettoCompound::name() const {
    return KeyFile::text(file_.find(section_, "NAME"));
}

std::vector<std::string> AssettoCompound::unused() const {
    return file_.unused([this](const std::string& section) {
        const std::string compound = section.starts_with("THERMAL_") ? section.substr(8) : section;
        return compound != section_ && (isCompound(compound) || section.starts_with("__CM_"));
    });
}

std::optional<double> AssettoCompound::number(std::string_view key) const {
    return file_.number(file_.find(section_, key));
}

double AssettoCompound::within(std::string_view key, Range range, double usual) const {
    const double value = number(key).value_or(usual);
    if (!range.contains(value)) {
        file_.refuse(file_.find(section_, key),
                     fmt::format("{}: {} is outside {}", key, value, formatRange(range, unit::none)));
    }
    return value;
}

std::optional<Lut> AssettoCompound::curve(const std::string& section, const char* key,
                                          std::vector<std::string>& missing) const {
    const KeyFile::Entry* entry = file_.find(section, key);
    std::optional<Lut> lut = entry == nullptr ? std::nullopt : lutOf(file_, *entry, folder_);
    if (!lut) {
        missing.push_back(entry == nullptr ? fmt::format("[{}] has no {}", section, key)
                                           : fmt::format("{} names {}, which is not beside this file", key,
                                                         cited(entry->value)));
    }
    return lut;
}

std::function<double(double)> AssettoCompound::frictionLaw(char letter) const {
    const std::string axis{'D', letter};
    if (const KeyFile::Entry* entry = file_.find(section_, axis + "_CURVE")) {
        std::vector<std::string> missing;
        const std::optional<Lut> lut = curve(section_, entry->key.c_str(), missing);
        if (!lut || !likelyFriction.contains(lut->at(referenceLoad_))) {
            file_.refuse(entry,
                         lut ? entry->key + " gives no grip that a tyre could have at FZ0" : missing.front());
        }
        return [table = *lut](double load) { return table.at(load); };
    }
    const double stated = number(axis + "_REF").value_or(0.0);
    const double level = stated == 0.0 ? number(axis + '0').value_or(0.0) : 0.0;
    const double slope = stated == 0.0 ? number(axis + '1').value_or(0.0) : 0.0;
    const double grip = stated != 0.0 ? stated : level + slope;
    if (!likelyFriction.contains(grip)) {
        file_.refuse(file_.find(section_, axis + "_REF"),
                     fmt::format("{0}_REF: {1} is no grip that a tyre could have, and there is no {0}_CURVE",
                                 axis, grip));
    }
    const std::string exponentKey = std::string("LS_EXP") + letter;
    if (stated == 0.0 && number(exponentKey).value_or(0.0) == 0.0) {
        return [level, slope](double load) { return level + slope * load / oldReferenceLoad; };
    }
    return [grip, exponent = within(exponentKey, {0, 2}, 1.0), reference = referenceLoad_](double load) {
        return grip * std::pow(load / reference, exponent - 1.0);
    };
}

double AssettoCompound::friction(SlipAxis axis, double load) const {
    return std::max(friction_[static_cast<std::size_t>(axis)](load), 0.01);
}

double AssettoCompound::peakSlip(SlipAxis axis, double load) const {
    const double tangent =
        std::max(peakTangent_ + peakGrowth_ * (load / referenceLoad_ - 1.0), 0.1 * peakTangent_);
    return axis == SlipAxis::Lateral ? std::atan(tangent) : tangent / stiffnessRatio_;
}

double AssettoCompound::force(SlipAxis axis, double load, double slip) const {
    const bool lateral = axis == SlipAxis::Lateral;
    const double peak = lateral ? std::tan(peakSlip(axis, load)) : peakSlip(axis, load);
    const double past = (lateral ? std::tan(slip) : slip) - peak;
    const double share = past < 0.0 ? 1.0 + std::pow(past / peak, 3)
                                    : falloffLevel_ + (1.0 - falloffLevel_) / (1.0 + falloffSpeed_ * past);
    return share * friction(axis, load) * load;
}

} // namespace pitbench
