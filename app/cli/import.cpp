#include "model/exchange/import.h"

#include "app/cli/commands.h"
#include "model/exchange/measured/force_csv.h"
#include "model/formats/files.h"
#include "model/formats/number_list.h"
#include "model/formats/preset_loader.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/format.h>

namespace pitbench::cli {
namespace {

/// Calls `use` with both sides of each NAME=VALUE, and names the option in what it throws.
void forEachPair(const char* option, const std::vector<std::string>& pairs,
                 const std::function<void(std::string_view, std::string_view)>& use) {
    for (const std::string_view pair : pairs) {
        const std::size_t equals = std::min(pair.find('='), pair.size());
        try {
            use(trimmed(pair.substr(0, equals)), trimmed(pair.substr(std::min(equals + 1, pair.size()))));
        } catch (const BadValue& error) {
            throw BadInput(fmt::format("{} {}", option, cited(pair)), error.what());
        }
    }
}

std::size_t measureNamed(std::string_view name) {
    std::string key = lowerCase(name);
    std::ranges::replace(key, '_', '-');
    const auto* found = std::ranges::find(measureKeys, key == "fz" ? "load" : key);
    if (found == measureKeys.end()) {
        throw BadValue(fmt::format("{} is not one of: {}", cited(name), fmt::join(measureKeys, ", ")));
    }
    return found - measureKeys.begin();
}

const Field& coefficientNamed(std::string_view path) {
    const Field& field = Tyre::table().at(path);
    for (const SlipAxis axis : slipAxes) {
        if (std::ranges::any_of(coefficients,
                                [&](const Coefficient& c) { return &fieldOf(axis, c) == &field; })) {
            return field;
        }
    }
    throw BadValue("only a curve's b, c, d, e, load_sensitivity and peak_slip_shift are fitted");
}

void readColumns(const ConvertOptions& given, ImportOptions& options) {
    forEachPair("--column", given.columns, [&](std::string_view what, std::string_view heading) {
        options.columns[measureNamed(what)].heading = heading;
    });
    forEachPair("--unit", given.units, [&](std::string_view what, std::string_view name) {
        const std::vector<const Unit*> usual = unitsOf(static_cast<Measure>(measureNamed(what)));
        options.columns[measureNamed(what)].unit = findUnit(name, usual.front()->family);
        if (options.columns[measureNamed(what)].unit == nullptr) {
            std::vector<std::string_view> names(usual.size());
            std::ranges::transform(usual, names.begin(), [](const Unit* unit) {
                return unit == &unit::none ? "ratio" : unit->suffix;
            });
            throw BadValue(fmt::format("the unit is not one of: {}", fmt::join(names, ", ")));
        }
    });
}

void readBounds(const ConvertOptions& given, ImportOptions& options) {
    forEachPair("--bound", given.bounds, [&](std::string_view path, std::string_view range) {
        const Field& field = coefficientNamed(path);
        options.bounds[field.path] = parseBounds(field, range);
    });
    const auto* base = dynamic_cast<const Tyre*>(options.base.get());
    forEachPair("--lock", given.locks, [&](std::string_view path, std::string_view text) {
        const Field& field = coefficientNamed(path);
        const double kept = std::get<double>(field.get(base != nullptr ? *base : Tyre()));
        options.bounds[field.path] = text.empty() ? Range{kept, kept} : parseBounds(field, text);
    });
}

ImportOptions optionsFrom(const ConvertOptions& given) {
    ImportOptions options;
    options.base = given.base.empty() ? nullptr : loadPreset(given.base).definition;
    options.compound = given.compound.value_or(options.compound);
    if (!given.loadUnit.empty()) {
        options.loadUnit = given.loadUnit == "kpa" ? Ecu::LoadUnit::Kilopascal : Ecu::LoadUnit::Percent;
    }
    if (given.stoichiometric) {
        options.stoichiometric =
            parseNumber({"--stoichiometric", &unit::none, Ecu::table().at("stoichiometric_afr").range},
                        *given.stoichiometric);
    }
    if (given.referenceLoad) {
        options.referenceLoad = unit::newton(
            parseNumber({"--reference-load-n", &unit::newton, Tyre::table().at("reference_load_n").range},
                        *given.referenceLoad));
    }
    if (given.load) {
        options.load = unit::newton(parseNumber(
            {"--load-n", &unit::newton, Tyre::table().at("reference_load_n").range}, *given.load));
    }
    options.signs = static_cast<Signs>(std::ranges::find(signsKeys, given.signs) - signsKeys.begin());
    readColumns(given, options);
    readBounds(given, options);
    return options;
}

int deliver(const Imported& imported, const ConvertOptions& options) {
    applySettings(*imported.definition, options.settings);
    if (!options.output.empty()) {
        writePreset(*imported.definition, "", options.output);
    }
    fmt::print(options.output == "-" ? stderr : stdout, "{}", imported.report.text());
    if (options.output.empty()) {
        fmt::print(stderr, "Nothing was written; give -o OUT.yaml to keep it.\n");
    }
    return 0;
}

} // namespace

int importForeign(const ConvertOptions& options) {
    const std::string text = readFile(options.file);
    const Foreign format = formatToImport(options.file);
    const bool isMap = kindMadeBy(format) == Ecu::table().kind;
    for (const auto& [given, allowed, message] :
         {std::tuple(options.compound.has_value(), format == Foreign::AssettoTyres,
                     "--compound is for a tyres.ini"),
          {!options.loadUnit.empty() || options.stoichiometric, isMap,
           "--load-unit and --stoichiometric are for an air-fuel map"},
          {!options.locks.empty() || !options.bounds.empty(),
           format == Foreign::Tir || format == Foreign::ForceData,
           "--lock and --bound are for a .tir file or force data"}}) {
        if (given && !allowed) {
            throw BadInput(options.file, message);
        }
    }
    return deliver(importText(format, text, options.file, optionsFrom(options)), options);
}

int fitTyre(const ConvertOptions& options) {
    return deliver(importText(Foreign::ForceData, readFile(options.file), options.file, optionsFrom(options)),
                   options);
}

} // namespace pitbench::cli
