#include "model/formats/migration.h"

#include "model/defs/kinds.h"
#include "model/formats/preset_tree.h"
#include "model/schema/diagnostic.h"
#include "model/sim/course/vec3.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <array>
#include <numeric>

namespace pitbench {
namespace {

/// One preset's map, or a saved car's, without the presets inside it.
struct Migrating {
    Tree& map;
    std::string kind;
    std::string fallbackName; ///< Of a preset with neither a name nor a base.
};

/// Version 1 picked a car's colour by its name.
void addPaint(const Migrating& car) {
    constexpr std::array paints{"#27816f", "#c4c7cb", "#bc271d", "#dd651d", "#1d55ad", "#e1ad19", "#2790b3"};
    const Tree* named = car.map.find("name");
    const Tree* body = car.map.find("body");
    if ((named == nullptr && (car.fallbackName.empty() || car.map.find("base") != nullptr)) ||
        (body != nullptr && (body->find("paint") != nullptr || body->shape == Tree::Shape::Scalar ||
                             body->shape == Tree::Shape::List))) {
        return;
    }
    const std::string name = named != nullptr ? named->text : car.fallbackName;
    const std::size_t sum = std::accumulate(name.begin(), name.end(), 2 * name.size(),
                                            [](std::size_t total, unsigned char c) { return total + c; });
    car.map.entry("body").put("paint", valueTree(std::string(paints[sum % paints.size()])));
}

void dropKeys(Tree& map, std::initializer_list<std::string_view> keys) {
    std::erase_if(map.children,
                  [&](const Tree& entry) { return std::ranges::count(keys, lowerCase(entry.key)) > 0; });
}

/// Version 1 also saved results that each step works out afresh.
void dropResults(Tree& car) {
    for (Tree& part : car.children) {
        if (sameLetters(part.key, "wheels")) {
            dropKeys(part, {"steer", "steer_cos", "steer_sin", "fy", "mz", "travel", "support", "peak_y"});
        } else if (sameLetters(part.key, "powertrain")) {
            dropKeys(part, {"torque", "afr", "misfire", "manifold", "fuel_flow", "starved", "clutch_capacity",
                            "ratio", "traction_cut", "traction_trim"});
        } else if (sameLetters(part.key, "tyres")) {
            std::ranges::for_each(part.children, [](Tree& tyre) { dropKeys(tyre, {"sparks"}); });
        }
    }
}

/// A version 1 car's mass and drag included the tyres and wings that it was written with.
void addReferences(Tree& car) {
    for (const std::string axle : {"front", "rear"}) {
        for (const auto& [from, key] :
             {std::pair{".size.width_mm", "width_mm"}, {".downforce_area_m2", "downforce_area_m2"}}) {
            const Tree* value = car.findPath(axle + from);
            if (value != nullptr && plainNumber(value->text) &&
                car.findPath(axle + ".measured_with." + key) == nullptr) {
                Tree copy{.shape = Tree::Shape::Scalar, .text = value->text, .at = value->at};
                car.entry(axle).entry("measured_with").put(key, std::move(copy));
            }
        }
    }
}

Tree repeated(const Tree& item, std::size_t count) {
    return {.shape = Tree::Shape::List,
            .children = std::vector(count, Tree{.shape = item.shape, .text = item.text, .at = item.at}),
            .at = item.at};
}

/// A version 1 tread had one temperature and one durability, which all three zones now start from. Its air
/// was always as if filled in the present weather, and no work was waiting to be turned into heat.
void addZones(Tree& file) {
    const Tree* air = file.findPath("scenario.weather.air_c");
    const Temperature filledAt = unit::celsius(plainNumber(air == nullptr ? "" : air->text).value_or(20.0));
    Tree& car = file.entry("car");
    for (Tree& tyre : car.entry("tyres").children) {
        for (const char* key : {"durability", "surface_k"}) {
            if (const Tree* value = tyre.find(key); value != nullptr && value->shape == Tree::Shape::Scalar) {
                Tree zones = repeated(*value, 3);
                zones.key = value->key;
                tyre.entry(key) = std::move(zones);
            }
        }
        tyre.put("filled_at_k", valueTree(filledAt.value()));
        tyre.put("rim_left", valueTree(1.0));
    }
    const Tree zeros = repeated(valueTree(0.0), 4);
    car.entry("wheels").put("camber", zeros);
    Tree& work = car.entry("tyre_work");
    for (const char* key : {"slip", "flex", "abrasion"}) {
        work.entry(key).put("total", zeros);
        work.entry(key).put("inward", zeros);
    }
    work.put("ticks", valueTree(0.0));
}

/// A version 1 body had a heading, a pitch and a roll, over the plane z = 0. One whose numbers cannot be read
/// is left as it is, for the reader to refuse.
void addOrientation(Tree& body) {
    const auto number = [&](std::string_view path) {
        const Tree* value = body.findPath(path);
        return plainNumber(value == nullptr ? "" : value->text);
    };
    const auto x = number("heading.x");
    const auto y = number("heading.y");
    const auto pitch = number("pitch");
    const auto roll = number("roll");
    if (!x || !y || !pitch || !roll) {
        return;
    }
    const auto put = [&](const char* key, Vec3 v) {
        body.entry(key).put("x", valueTree(v.x));
        body.entry(key).put("y", valueTree(v.y));
        body.entry(key).put("z", valueTree(v.z));
    };
    const Quaternion q = fromYawPitchRoll(bearing({*x, *y}), *pitch, *roll);
    dropKeys(body, {"heading", "pitch", "roll"});
    body.put("elevation", valueTree(0.0));
    body.entry("orientation").put("w", valueTree(q.w));
    put("orientation", q.v);
    put("road_normal", Basis().up);
}

/// Version 1 kept no count of these, and its roads were smooth asphalt.
void addTallies(Tree& file) {
    file.entry("car").entry("lap").put("laps_missed", valueTree(0.0));
    file.entry("car").entry("driver").put("ground_grip", valueTree(1.0));
    file.entry("car").put("bumps", repeated(valueTree(0.0), 4));
    file.entry("record").put("lowest_replaced", valueTree(1.0));
    file.entry("record").put("off_trace_s", valueTree(0.0));
}

void fromVersion1(const Migrating& file) {
    if (file.kind == "vehicle") {
        addPaint(file);
        addReferences(file.map);
    } else if (file.kind == savedCarKind && file.map.find("car") != nullptr) {
        dropResults(file.map.entry("car"));
        addZones(file.map);
        addTallies(file.map);
        addOrientation(file.map.entry("car").entry("body"));
    }
}

constexpr std::array steps{fromVersion1};
static_assert(steps.size() + 1 == formatVersion);

int versionIn(const Tree& version, const std::string& source) {
    const double number = plainNumber(version.text).value_or(0.0);
    if (number < 1 || number > formatVersion || number != std::floor(number)) {
        throw BadInput(
            source, version.at.line, version.at.column,
            number > formatVersion
                ? fmt::format("version {} is from a newer Pitbench; this one reads up to version {}",
                              version.text, formatVersion)
                : fmt::format("version: expected 1 to {}, found {}", formatVersion, cited(version.text)));
    }
    return static_cast<int>(number);
}

void migrateFrom(int from, const Migrating& file, const std::string& source) {
    if (file.map.find("version") != nullptr) {
        Tree& version = file.map.entry("version");
        from = versionIn(version, source);
        version.text = from == formatVersion ? version.text : std::to_string(formatVersion);
    }
    for (int version = from; version < formatVersion; ++version) {
        steps[version - 1](file);
    }
    const auto descend = [&](std::string_view path, const std::string& kind) {
        if (const Tree* inner = file.map.findPath(path);
            inner != nullptr && inner->shape == Tree::Shape::Map) {
            migrateFrom(from, {const_cast<Tree&>(*inner), kind, {}},
                        source); // it is part of a tree that we own
        }
    };
    if (file.kind == savedCarKind || file.kind == keptRunKind) {
        descend("scenario", "scenario");
    } else if (const Schema* schema = findSchema(file.kind)) {
        for (const Field& field : schema->fields) {
            if (field.nested != nullptr && field.slot() == nullptr) {
                descend(field.path, field.nested->kind);
            }
        }
    }
}

} // namespace

void migrate(Tree& root, const std::filesystem::path& source) {
    if (const Tree* kind = root.find("kind")) {
        migrateFrom(formatVersion, {root, lowerCase(kind->text), source.stem().string()}, source.string());
    }
}

} // namespace pitbench
