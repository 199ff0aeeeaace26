#include "model/formats/preset_loader.h"

#include "model/defs/scenario.h"
#include "model/formats/bundled.h"
#include "model/formats/files.h"
#include "model/formats/preset_reader.h"
#include "model/formats/road/road_file.h"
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

const BundledPreset* bundledFor(const std::string& name, const LoadContext& context) {
    const BundledPreset* bundled = findBundled(name);
    return bundled != nullptr && (context.kind.empty() || bundled->kind == context.kind) ? bundled : nullptr;
}

std::filesystem::path fileFor(const std::string& name, const LoadContext& context) {
    const std::filesystem::path path = context.folder / name;
    std::error_code ignored;
    return !name.empty() && std::filesystem::is_regular_file(path / packFile, ignored) ? path / packFile
                                                                                       : path;
}

LoadedPreset readNamed(const std::string& nameOrPath, const LoadContext& context, Reading reading) {
    if (context.depth > longestReferenceChain) {
        throw BadInput(nameOrPath,
                       fmt::format("presets name each other more than {} deep; is there a circle?",
                                   longestReferenceChain));
    }
    if (const BundledPreset* bundled = bundledFor(nameOrPath, context)) {
        LoadedPreset preset = readPresetText(std::string(bundled->text), bundled->name, context, reading);
        preset.path.clear();
        return preset;
    }
    const std::filesystem::path path = fileFor(nameOrPath, context);
    if (std::error_code error; nameOrPath.empty() || (!std::filesystem::exists(path, error) && !error)) {
        refuseUnknown(nameOrPath, context.kind);
    }
    std::string text = readFile(path);
    const bool isTable =
        isMapFile(path) || hasExtension(path, ".csv") || hasExtension(path, ".tsv") ||
        ((context.kind == "track" || isTableFile(path)) && lowerCase(text).find("kind") == std::string::npos);
    if (isTable && (context.kind.empty() || context.kind == "track")) {
        auto track = std::make_unique<Track>(readRoad(text, path));
        Recipe recipe = recipeOf(*track);
        return {{std::move(recipe), "", path}, std::move(track)};
    }
    return readPresetText(std::move(text), path,
                          {context.kind, path.parent_path(), context.depth, context.progress}, reading);
}

/// In table order, which puts each preset before the fields in it.
void forEachSetting(const Schema& schema, const std::vector<std::string>& settings,
                    const std::function<void(const Field&, std::string_view value)>& use) {
    std::vector<std::pair<const Field*, std::string_view>> changes;
    std::string_view current;
    try {
        for (const std::string_view setting : settings) {
            current = setting;
            if (setting.find('=') == std::string_view::npos) {
                throw BadValue("expected PATH=VALUE");
            }
            changes.emplace_back(&schema.at(trimmed(setting.substr(0, setting.find('=')))), setting);
        }
        std::ranges::stable_sort(changes, {}, [](const auto& change) { return change.first; });
        for (const auto& [field, setting] : changes) {
            current = setting;
            use(*field, setting.substr(setting.find('=') + 1));
        }
    } catch (const BadValue& error) {
        throw BadInput("--set " + cited(current), error.what());
    }
}

} // namespace

LoadedPreset loadPreset(const std::string& nameOrPath, const LoadContext& context) {
    LoadedPreset preset = readNamed(nameOrPath, context, Reading::Whole);
    preset.definition->identity = std::hash<std::string>()(sourceNamed(nameOrPath, context));
    return preset;
}

PresetFile readPresetFile(const std::string& nameOrPath, const LoadContext& context) {
    LoadedPreset preset = readNamed(nameOrPath, context, Reading::RecipeOnly);
    return std::move(static_cast<PresetFile&>(preset));
}

Resolver sourcesOnDisk(const Schema& schema) {
    return [&schema](const Field* slot, const std::string& source) {
        return loadPreset(source, {.kind = (slot == nullptr ? schema : *slot->nested).kind}).definition;
    };
}

std::string sourceNamed(const std::string& nameOrPath, const LoadContext& context) {
    const BundledPreset* bundled = bundledFor(nameOrPath, context);
    return bundled != nullptr ? std::string(bundled->name) : sourceOfFile(fileFor(nameOrPath, context));
}

/// A link to a file is not followed, because the names in that file start from the link's folder.
std::string sourceOfFile(const std::filesystem::path& file) {
    return canonicalFolder(file.parent_path()) / file.filename();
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
    forEachSetting(definition.schema(), settings, [&](const Field& field, std::string_view value) {
        setFromText(definition, field, value);
    });
    requireValid(definition, definition.name);
}

void applySettings(LoadedPreset& preset, const std::vector<std::string>& settings) {
    applySettings(*preset.definition, settings);
    const Recipe before = preset.recipe;
    forEachSetting(*before.schema, settings, [&](const Field& field, std::string_view value) {
        if (field.nested != nullptr) {
            preset.recipe.link(field, sourceNamed(std::string(trimmed(value)), {.kind = field.nested->kind}));
        }
    });
    if (!settings.empty()) {
        const Resolver sources = sourcesOnDisk(*before.schema);
        preset.recipe.record(diff(*preset.recipe.resolve(sources), *preset.definition), before, sources);
    }
}

} // namespace pitbench
