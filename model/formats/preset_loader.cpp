#include "model/formats/preset_loader.h"

#include "model/defs/scenario.h"
#include "model/formats/bundled.h"
#include "model/formats/files.h"
#include "model/formats/preset_reader.h"
#include "model/formats/track_csv.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pitbench {
namespace {

[[noreturn]] void refuseUnknown(const std::string& name, const std::string& kind) {
    if (const BundledPreset* other = findBundled(name)) {
        throw BadInput(
            name, fmt::format("this is a preset of kind {}, where kind {} is needed", other->kind, kind));
    }
    std::vector<std::string> names;
    for (const BundledPreset& preset : bundledPresets()) {
        if (kind.empty() || preset.kind == kind) {
            names.emplace_back(preset.name);
        }
    }
    const bool looksLikePath = name.find_first_of("./") != std::string::npos;
    throw BadInput(name, looksLikePath ? "there is no such file"
                                       : fmt::format("no such file or bundled preset; the nearest is '{}'",
                                                     nearest(name, names)));
}

} // namespace

LoadedPreset loadPreset(const std::string& nameOrPath, const LoadContext& context) {
    if (context.depth > longestReferenceChain) {
        throw BadInput(nameOrPath,
                       fmt::format("presets name each other more than {} deep; is there a circle?",
                                   longestReferenceChain));
    }
    const BundledPreset* bundled = findBundled(nameOrPath);
    if (bundled != nullptr && (context.kind.empty() || bundled->kind == context.kind)) {
        return {readPreset(bundled->text, bundled->name, context), std::string(bundled->text), {}};
    }
    std::filesystem::path path = context.folder / nameOrPath;
    if (std::error_code ignored;
        !nameOrPath.empty() && std::filesystem::is_regular_file(path / packFile, ignored)) {
        path /= packFile;
    }
    if (std::error_code error; nameOrPath.empty() || (!std::filesystem::exists(path, error) && !error)) {
        refuseUnknown(nameOrPath, context.kind);
    }
    std::string text = readFile(path);
    const bool isTable =
        hasExtension(path, ".csv") || hasExtension(path, ".tsv") ||
        ((context.kind == "track" || isTableFile(path)) && lowerCase(text).find("kind") == std::string::npos);
    if (isTable && (context.kind.empty() || context.kind == "track")) {
        return {readTrackCsv(text, path).clone(), "", path};
    }
    auto definition = readPreset(text, path, {context.kind, path.parent_path(), context.depth});
    return {std::move(definition), std::move(text), path};
}

Scenario scenarioAround(const Definition& preset) {
    if (const auto* scenario = dynamic_cast<const Scenario*>(&preset)) {
        return *scenario;
    }
    auto scenario = load<Scenario>("hot-lap");
    for (const Field& field : Scenario::table().fields) {
        if (field.nested == &preset.schema()) {
            field.locate(scenario).assign(preset);
        }
    }
    if (&preset.schema() == &Vehicle::table()) {
        for (Setup* setup : {&scenario.setup, &scenario.stop.order}) {
            setup->fuel = std::min(setup->fuel, setup->tankOn(scenario.vehicle));
        }
    }
    scenario.name = preset.name;
    return scenario;
}

void setFromText(Definition& definition, const Field& field, std::string_view text,
                 const std::filesystem::path& folder) {
    if (field.type == Field::Type::Preset) {
        field.locate(definition)
            .assign(*loadPreset(std::string(trimmed(text)), {.kind = field.nested->kind}).definition);
        return;
    }
    const Value value = parseValue(field, field.isFile ? pathNamed(folder, trimmed(text)) : text);
    checkValue(field, value);
    field.set(definition, value);
}

void applySettings(Definition& definition, const std::vector<std::string>& settings) {
    std::vector<std::pair<const Field*, std::string_view>> changes;
    std::string_view current;
    try {
        for (const std::string_view setting : settings) {
            current = setting;
            if (setting.find('=') == std::string_view::npos) {
                throw BadValue("expected PATH=VALUE");
            }
            changes.emplace_back(&definition.schema().at(trimmed(setting.substr(0, setting.find('=')))),
                                 setting);
        }
        // Table order puts each preset before the fields in it.
        std::ranges::stable_sort(changes, {}, [](const auto& change) { return change.first; });
        for (const auto& [field, setting] : changes) {
            current = setting;
            setFromText(definition, *field, setting.substr(setting.find('=') + 1));
        }
    } catch (const BadValue& error) {
        throw BadInput("--set " + cited(current), error.what());
    }
    requireValid(definition, definition.name);
}

} // namespace pitbench
