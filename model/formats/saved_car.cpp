#include "model/formats/saved_car.h"

#include "model/formats/bundled.h"
#include "model/formats/files.h"
#include "model/formats/migration.h"
#include "model/formats/preset_reader.h"
#include "model/formats/preset_tree.h"
#include "model/formats/state_tree.h"
#include "model/formats/yaml_parser.h"
#include "model/formats/yaml_writer.h"

namespace pitbench {

void saveCar(const Run& run, const std::filesystem::path& path) {
    Tree root = headedTree(savedCarKind);
    root.put("car", stateTree(run.state()));
    root.put("record", recordTree(run.record()));
    root.put("scenario", presetTree(run.parameters().scenario, path));
    writeFile(path, toYaml(root));
}

bool isSavedCar(const std::string& nameOrPath) {
    if (std::error_code ignored;
        findBundled(nameOrPath) != nullptr || !std::filesystem::is_regular_file(nameOrPath, ignored)) {
        return false;
    }
    const std::string text = readFile(nameOrPath);
    if (text.find(savedCarKind) == std::string::npos) {
        return false;
    }
    const Tree root = parseYaml(text, nameOrPath);
    return root.find("kind") != nullptr && root.find("kind")->text == savedCarKind;
}

Run loadCar(const std::filesystem::path& path, const Notify& defaulted) {
    return readCar(readFile(path), path, defaulted);
}

Run readCar(std::string_view text, const std::filesystem::path& path, const Notify& defaulted) {
    StateReader reader{path.string()};
    Tree root = parseYaml(text, reader.source);
    const Tree& kind = reader.entry(root, "kind");
    reader.require(kind.text == savedCarKind, kind, "this is not a saved car");
    reader.entry(root, "version");
    migrate(root, path);
    const auto scenario =
        readPreset(reader.entry(root, "scenario"), path, {Scenario::table().kind, path.parent_path()});
    const auto parameters =
        std::make_shared<const Parameters>(compile(dynamic_cast<const Scenario&>(*scenario)));
    Run run(parameters, reader.state(reader.entry(root, "car"), *parameters),
            reader.record(reader.entry(root, "record")));
    for (const Diagnostic& missing : defaulted ? reader.defaulted : std::vector<Diagnostic>()) {
        defaulted(missing.text());
    }
    return run;
}

} // namespace pitbench
