#include "model/formats/saved_car.h"

#include "model/formats/bundled.h"
#include "model/formats/files.h"
#include "model/formats/preset_reader.h"
#include "model/formats/preset_tree.h"
#include "model/formats/state_fields.h"
#include "model/formats/yaml_parser.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diagnostic.h"
#include "model/sim/divergence.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <charconv>

namespace pitbench {
namespace {

template <class T>
concept Quantity = requires(T amount) { T::from_value(amount.value()); };

class Writer {
public:
    Tree map{.shape = Tree::Shape::Map};

    template <class T>
    Writer& operator()(const char* key, T& member) {
        map.children.emplace_back(treeOf(member)).key = key;
        return *this;
    }

private:
    template <class T>
    static Tree treeOf(T& value) {
        if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
            return valueTree(value);
        } else if constexpr (std::is_arithmetic_v<T>) {
            return {.shape = Tree::Shape::Scalar, .text = fmt::format("{}", value)};
        } else if constexpr (std::is_enum_v<T>) {
            return valueTree(std::string(saved::namesOf(value)[static_cast<std::size_t>(value)]));
        } else if constexpr (Quantity<T>) {
            double number = value.value();
            return treeOf(number);
        } else if constexpr (std::is_same_v<T, Lanes>) {
            std::array<float, wheelCount> lanes{};
            value.store_unaligned(lanes.data());
            return treeOf(lanes);
        } else if constexpr (std::ranges::range<T>) {
            Tree list{.shape = Tree::Shape::List};
            for (auto& item : value) {
                list.children.push_back(treeOf(item));
            }
            return list;
        } else {
            Writer inner;
            saved::members(inner, value);
            return std::move(inner.map);
        }
    }
};

class Reader {
public:
    Reader(const Tree& map, const std::string& source) : map_(&map), source_(&source) {}

    template <class T>
    Reader& operator()(const char* key, T& member) {
        read(entry(key), member);
        return *this;
    }

    const Tree& entry(const char* key) const {
        const Tree* found = map_->find(key);
        require(found != nullptr, *map_, fmt::format("the key '{}' is missing", key));
        return *found;
    }

    void require(bool condition, const Tree& at, const std::string& message) const {
        if (!condition) {
            throw BadInput(*source_, std::max(at.at.line, 1), std::max(at.at.column, 1), message);
        }
    }

private:
    template <class T>
    void readNumber(const Tree& tree, T& value) const {
        const char* end = tree.text.data() + tree.text.size();
        const auto result = std::from_chars(tree.text.data(), end, value);
        require(result.ec == std::errc{} && result.ptr == end && std::abs(static_cast<double>(value)) < 1e15,
                tree,
                fmt::format("expected a {}number, found {}", std::is_integral_v<T> ? "whole " : "",
                            cited(tree.text)));
    }

    template <class T>
    void readList(const Tree& tree, T& items) const {
        if constexpr (requires { items.resize(0); }) {
            items.resize(tree.children.size());
        }
        require(tree.shape == Tree::Shape::List && tree.children.size() == items.size(), tree,
                fmt::format("expected a list of {}", items.size()));
        for (std::size_t i = 0; i < items.size(); ++i) {
            read(tree.children[i], items[i]);
        }
    }

    template <class T>
    void read(const Tree& tree, T& value) const {
        if constexpr (std::is_same_v<T, std::string>) {
            require(isUtf8(tree.text), tree, "this is not UTF-8 text");
            value = tree.text;
        } else if constexpr (std::is_same_v<T, bool>) {
            value = sameLetters(tree.text, "true");
            require(value || sameLetters(tree.text, "false"), tree,
                    "expected true or false, found " + cited(tree.text));
        } else if constexpr (std::is_arithmetic_v<T>) {
            readNumber(tree, value);
        } else if constexpr (std::is_enum_v<T>) {
            const auto names = saved::namesOf(value);
            const auto found = std::ranges::find(names, lowerCase(tree.text));
            require(found != names.end(), tree, "unknown value " + cited(tree.text));
            value = static_cast<T>(found - names.begin());
        } else if constexpr (Quantity<T>) {
            double number = 0.0;
            readNumber(tree, number);
            value = T::from_value(number);
        } else if constexpr (std::is_same_v<T, Lanes>) {
            std::array<float, wheelCount> lanes{};
            readList(tree, lanes);
            value = Lanes::load_unaligned(lanes.data());
        } else if constexpr (std::ranges::range<T>) {
            readList(tree, value);
        } else {
            Reader inner(tree, *source_);
            saved::members(inner, value);
        }
    }

    const Tree* map_;
    const std::string* source_;
};

/// The first value that no run could have reached, as a file edited by hand may hold.
std::string_view impossibleValue(const Parameters& p, const State& s, const Record& record) {
    const auto share = [](double value) { return Range{0, 1}.contains(value); };
    const std::initializer_list<std::pair<bool, std::string_view>> checks{
        {s.powertrain.fuel >= Volume{} && s.powertrain.fuel <= p.tank && s.service.toPump >= Volume{},
         "fuel"},
        {std::min({s.service.wallet, s.service.spent, s.service.charged}) >= Money{}, "money"},
        {std::ranges::min(s.service.tyresSold) >= 0 && std::ranges::max(s.service.tyresSold) <= 1000000,
         "tyres sold"},
        {std::ranges::all_of(s.tyres,
                             [&](const TyreState& t) { return share(t.durability) && share(t.collapse); }),
         "durability"},
        {s.powertrain.gear >= -1, "gear"},
        {s.time >= 0.0 && s.steps >= 0 && Range{0, 1e9}.contains(s.lap.lapsDone), "time"},
        {std::abs(norm(s.body.heading) - 1.0) < 1e-3, "heading"},
        {std::min({s.lap.place.node, s.driver.lineNode, s.driver.planNode, s.driver.tracePoint}) >= 0 &&
             share(s.lap.place.fraction),
         "place on the track"},
        {s.steps == 0 || s.driver.planExpires <= s.time || s.driver.brakeGrip > 0.0, "autopilot's grip"},
        {std::ranges::all_of(record.events, [](const Event& event) { return event.wheel < wheelCount; }),
         "wheel of an event"}};
    const auto* failed = std::ranges::find(checks, false, &std::pair<bool, std::string_view>::first);
    return failed == checks.end() ? divergedQuantity(s) : failed->second;
}

} // namespace

void saveCar(const Run& run, const std::filesystem::path& path) {
    std::string kind(savedCarKind);
    int version = formatVersion;
    State car = run.state();
    Record history = run.record();
    Writer writer;
    writer("kind", kind)("version", version)("car", car)("record", history);
    writer.map.children.emplace_back(presetTree(run.parameters().scenario, path)).key = "scenario";
    writeFile(path, toYaml(writer.map));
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

Run loadCar(const std::filesystem::path& path) {
    return readCar(readFile(path), path);
}

Run readCar(std::string_view text, const std::filesystem::path& path) {
    const std::string source = path.string();
    const Tree root = parseYaml(text, source);
    Reader reader(root, source);
    reader.require(reader.entry("kind").text == savedCarKind, reader.entry("kind"),
                   "this is not a saved car");
    checkVersion(reader.entry("version"), source);
    const auto scenario =
        readPreset(reader.entry("scenario"), path, {Scenario::table().kind, path.parent_path()});
    const auto parameters =
        std::make_shared<const Parameters>(compile(dynamic_cast<const Scenario&>(*scenario)));

    State state;
    Record record;
    reader("car", state)("record", record);
    const std::string_view impossible = impossibleValue(*parameters, state, record);
    reader.require(impossible.empty(), reader.entry("car"),
                   fmt::format("the saved {} is out of range", impossible));
    return {parameters, std::move(state), std::move(record)};
}

} // namespace pitbench
