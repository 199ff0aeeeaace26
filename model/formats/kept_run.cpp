#include "model/formats/kept_run.h"

#include "model/formats/files.h"
#include "model/formats/migration.h"
#include "model/formats/preset_reader.h"
#include "model/formats/preset_tree.h"
#include "model/formats/state_fields.h"
#include "model/formats/state_tree.h"
#include "model/formats/yaml_parser.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diff.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

// Twenty minutes of controls are over a million numbers, so each piece has its own as one line of text.

struct ControlsWriter {
    std::string text;

    template <class T>
    ControlsWriter& operator()(const char* /*key*/, const T& member) {
        text += fmt::format("{}{}", text.empty() ? "" : " ", static_cast<double>(member));
        return *this;
    }
};

struct ControlsReader {
    std::vector<std::string_view> words;
    std::size_t next = 0;

    template <class T>
    ControlsReader& operator()(const char* key, T& member) {
        const std::optional<double> number = next < words.size() ? plainNumber(words[next++]) : std::nullopt;
        if (!number || std::abs(*number) > 1000.0) {
            throw BadValue(fmt::format("a tick's {} is missing or out of range", key));
        }
        member = static_cast<T>(*number);
        return *this;
    }
};

Tree pieceTree(const Tape::Piece& piece, const Parameters& before) {
    Tree edits{.shape = Tree::Shape::Map};
    if (piece.first.parameters.get() != &before) {
        for (const Difference& difference : diff(before.scenario, piece.first.parameters->scenario)) {
            edits.put(difference.field->path, valueTree(formatValue(difference.after)));
        }
    }
    ControlsWriter controls;
    for (Input input : piece.inputs) {
        saved::members(controls, input);
    }
    Tree map;
    map.put("edits", std::move(edits));
    map.put("car", stateTree(piece.first.state));
    map.put("controls", valueTree(controls.text));
    return map;
}

/// Moves `parameters` on to the piece's.
Tape::Piece readPiece(const Tree& map, std::shared_ptr<const Parameters>& parameters,
                      StateReader& reader) try {
    if (const Tree& edits = reader.entry(map, "edits"); !edits.children.empty()) {
        Scenario scenario = parameters->scenario;
        for (const Tree& edit : edits.children) {
            const Field& field = Scenario::table().at(edit.key);
            const Value value = parseValue(field, edit.text);
            checkValue(field, value);
            field.set(scenario, value);
        }
        parameters = std::make_shared<const Parameters>(compile(scenario, parameters.get()));
    }
    Tape::Piece piece{{parameters, reader.state(reader.entry(map, "car"), *parameters)}, {}};
    const std::string& text = reader.entry(map, "controls").text;
    for (ControlsReader controls{split(text, ' ')}; !text.empty() && controls.next < controls.words.size();) {
        saved::members(controls, piece.inputs.emplace_back());
    }
    return piece;
} catch (const BadValue& error) {
    throw BadInput(reader.source, map.at.line, map.at.column, error.what());
}

} // namespace

void saveKeptRun(const KeptRun& run, const std::filesystem::path& path) {
    const std::deque<Tape::Piece>& pieces = run.telemetry->tape().pieces();
    const Parameters* parameters = pieces.front().first.parameters.get();
    Tree root = headedTree(keptRunKind);
    root.put("name", valueTree(run.name));
    root.put("scenario", presetTree(parameters->scenario, path));
    if (run.driven) {
        Tree tape{.shape = Tree::Shape::List};
        for (const Tape::Piece& piece : pieces) {
            tape.children.push_back(
                pieceTree(piece, *std::exchange(parameters, piece.first.parameters.get())));
        }
        root.put("tape", std::move(tape));
    }
    writeFile(path, toYaml(root));
}

KeptRun loadKeptRun(const std::filesystem::path& path, const Progress& progress) {
    StateReader reader{path.string()};
    Tree root = parseYaml(readFile(path), reader.source, progress);
    reader.require(reader.entry(root, "kind").text == keptRunKind, root, "this is not a kept run");
    migrate(root, path);
    const auto scenario =
        readPreset(reader.entry(root, "scenario"), path, {Scenario::table().kind, path.parent_path()});
    auto parameters = std::make_shared<const Parameters>(compile(dynamic_cast<const Scenario&>(*scenario)));
    const std::string& name = reader.entry(root, "name").text;
    const Tree* tape = root.find("tape");
    if (tape == nullptr) {
        return {name, std::make_shared<const Telemetry>(Telemetry::ofScenario(parameters, progress))};
    }
    reader.require(!tape->children.empty(), *tape, "the tape is empty");
    std::deque<Tape::Piece> pieces;
    for (const Tree& map : tape->children) {
        const double before = pieces.empty() ? -1.0 : pieces.back().first.state.time;
        const double time = pieces.emplace_back(readPiece(map, parameters, reader)).first.state.time;
        reader.require(time > before && time - pieces.front().first.state.time < Telemetry::longest, map,
                       "the time is out of order");
    }
    return {name, std::make_shared<const Telemetry>(Tape(std::move(pieces)), progress), true};
}

} // namespace pitbench
