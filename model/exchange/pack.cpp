#include "model/exchange/pack.h"

#include "model/defs/kinds.h"
#include "model/exchange/json_schema.h"
#include "model/exchange/sealed_folder.h"
#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/preset_loader.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diagnostic.h"
#include "model/schema/diff.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <map>
#include <set>

namespace pitbench {
namespace {

namespace fs = std::filesystem;

/// Safe on any file system, whatever the user's text.
std::string plainStem(std::string_view name) {
    std::string stem = lowerCase(name.substr(0, 60));
    std::ranges::replace_if(stem, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, '-');
    stem.erase(std::ranges::unique(stem, [](char a, char b) { return a == '-' && b == '-'; }).begin(),
               stem.end());
    const auto first = stem.find_first_not_of('-');
    return first == std::string::npos ? "preset" : stem.substr(first, stem.find_last_not_of('-') + 1 - first);
}

class PackWriter {
public:
    explicit PackWriter(const SealedFolder& folder) : folder_(&folder) {}

    /// Copies the user's images in, and points the presets at the copies.
    void gatherImages(Definition& definition) {
        std::map<std::string, fs::path> copies;
        for (const Field& field : definition.schema().fields) {
            const std::string image = field.isFile ? std::get<std::string>(field.get(definition)) : "";
            if (!image.empty() && !copies.contains(image)) {
                const fs::path original(image);
                copies[image] = unusedName("images", original.stem().string(),
                                           '.' + plainStem(original.extension().string()));
                folder_->copy(original, copies[image]);
            }
            if (!image.empty()) {
                field.set(definition, (folder_->staging() / copies[image]).string());
            }
        }
    }

    /// Each preset inside it goes into a file of its own, once.
    void writePreset(const Definition& definition, const fs::path& file) {
        Tree tree = presetTree(definition, folder_->staging() / file);
        for (const Field& field : definition.schema().fields) {
            // A preset inside one that has already become a name is no longer in the tree.
            if (const Tree* slot = field.nested != nullptr ? tree.findPath(field.path) : nullptr) {
                Tree name = valueTree(pathFrom(folder_->staging() / file.parent_path(),
                                               folder_->staging() / fileOf(field.nestedIn(definition))));
                name.key = slot->key;
                const_cast<Tree&>(*slot) = std::move(name);
            }
        }
        folder_->write(file, toYaml(tree));
    }

    fs::path fileOf(const Definition& definition) {
        for (const auto& [other, file] : written_) {
            if (&other->schema() == &definition.schema() && identical(*other, definition)) {
                return file;
            }
        }
        fs::path file = unusedName(definition.schema().kind, definition.name, ".yaml");
        written_.emplace_back(&definition, file);
        writePreset(definition, file);
        return file;
    }

    fs::path unusedName(const fs::path& parent, std::string_view name, const std::string& ending) {
        fs::path file = parent / (plainStem(name) + ending);
        for (int count = 2; !names_.insert(file).second; ++count) {
            file = parent / fmt::format("{}-{}{}", plainStem(name), count, ending);
        }
        return file;
    }

private:
    const SealedFolder* folder_;
    std::vector<std::pair<const Definition*, fs::path>> written_;
    std::set<fs::path> names_;
};

} // namespace

void writePack(const Scenario& scenario, const fs::path& folder, const BakeMaps& bake) {
    requireValid(scenario, scenario.name);
    SealedFolder sealed(folder);
    PackWriter writer(sealed);
    Scenario packed = scenario;
    writer.gatherImages(packed);
    writer.writePreset(packed, packFile);
    sealed.write("pack.json", toJson(presetTree(packed, sealed.staging() / "pack.json")));
    for (const std::string& kind : presetKinds()) {
        sealed.write(fmt::format("schema/{}.schema.json", kind), jsonSchema(makeDefinition(kind)->schema()));
    }
    if (bake) {
        const TyreSize front = packed.setup.front.sizeOr(packed.vehicle.front.size);
        const TyreSize rear = packed.setup.rear.sizeOr(packed.vehicle.rear.size);
        const bool same = front == rear && identical(packed.setup.front.tyre, packed.setup.rear.tyre);
        bake(packed.setup.front.tyre, front, sealed.staging() / "maps/front");
        if (same) {
            sealed.copy(sealed.staging() / "maps/front", "maps/rear");
        } else {
            bake(packed.setup.rear.tyre, rear, sealed.staging() / "maps/rear");
        }
    }
    sealed.commit();
}

} // namespace pitbench
