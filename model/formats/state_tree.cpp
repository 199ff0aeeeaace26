#include "model/formats/state_tree.h"

#include "model/formats/preset_tree.h"
#include "model/formats/state_fields.h"
#include "model/sim/divergence.h"
#include "model/sim/step.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <charconv>

namespace pitbench {
namespace {

/// A count for each shelf, which a file need not give past the last that is used.
using Tally = decltype(ServiceState::tyresSold);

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
        } else if constexpr (std::is_same_v<T, Tally>) {
            std::vector used(value.begin(),
                             std::find_if(value.rbegin(), value.rend(), std::identity()).base());
            return treeOf(used);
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
    Reader(const Tree& map, StateReader& file) : map_(&map), file_(&file) {}

    template <class T>
    Reader& operator()(const char* key, T& member) {
        keys_.emplace_back(key);
        if (const Tree* entry = map_->find(key)) {
            read(*entry, member);
        } else {
            file_->defaulted.push_back({file_->source, map_->at.line, map_->at.column,
                                        fmt::format("the key '{}' is missing, and takes its default", key)});
        }
        return *this;
    }

    void require(bool condition, const Tree& at, const std::string& message) const {
        file_->require(condition, at, message);
    }

    /// A misspelt key must not pass for a missing one.
    void refuseOtherKeys() const {
        for (const Tree& entry : map_->children) {
            if (std::ranges::count(keys_, lowerCase(entry.key)) == 0) {
                require(false, entry,
                        fmt::format("unknown key {}; the nearest is '{}'", cited(entry.key),
                                    nearest(entry.key, keys_)));
            }
            require(map_->find(entry.key) == &entry, entry, "duplicate key " + cited(entry.key));
        }
    }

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
        const std::size_t count = tree.children.size();
        require(tree.shape == Tree::Shape::List &&
                    (count == items.size() || (std::is_same_v<T, Tally> && count < items.size())),
                tree, fmt::format("expected a list of {}", items.size()));
        for (std::size_t i = 0; i < count; ++i) {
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
            require(tree.shape == Tree::Shape::Map, tree, "expected a map");
            Reader inner(tree, *file_);
            saved::members(inner, value);
            inner.refuseOtherKeys();
        }
    }

private:
    const Tree* map_;
    StateReader* file_;
    std::vector<std::string> keys_;
};

/// The first value that no run could have reached, as a file edited by hand may hold.
std::string_view impossibleValue(const Parameters& p, const State& s) {
    const auto share = [](double value) { return Range{0, 1}.contains(value); };
    const std::initializer_list<std::pair<bool, std::string_view>> checks{
        {s.powertrain.fuel >= Volume{} && s.powertrain.fuel <= p.tank && s.service.toPump >= Volume{},
         "fuel"},
        {std::min({s.service.wallet, s.service.spent, s.service.charged}) >= Money{}, "money"},
        {std::ranges::all_of(s.tyres,
                             [&](const TyreState& t) {
                                 return std::ranges::all_of(t.tread, share) && share(t.collapse) &&
                                        share(t.rimLeft);
                             }),
         "durability"},
        {std::ranges::all_of(
             s.tyres, [](const TyreState& t) { return Range{100, 1000}.contains(t.filledAt.value()); }),
         "filling temperature"},
        {Range{0, 100}.contains(s.work.ticks), "tyre work"},
        {s.powertrain.gear >= -1, "gear"},
        {s.time >= 0.0 && s.steps >= 0 && Range{0, 1e9}.contains(s.lap.lapsDone), "time"},
        {std::abs(std::hypot(s.body.orientation.w, norm(s.body.orientation.v)) - 1.0) < 1e-3, "orientation"},
        {std::abs(norm(s.body.road.up) - 1.0) < 1e-3 && s.body.road.up.z > 0.0, "road normal"},
        {std::min({s.lap.place.node, s.driver.lineNode, s.driver.planNode, s.driver.tracePoint}) >= 0 &&
             share(s.lap.place.fraction),
         "place on the track"},
        {s.steps == 0 || s.driver.planExpires <= s.time || s.driver.brakeGrip > 0.0, "autopilot's grip"}};
    const auto* failed = std::ranges::find(checks, false, &std::pair<bool, std::string_view>::first);
    return failed == checks.end() ? divergedQuantity(s) : failed->second;
}

} // namespace

Tree stateTree(State state) {
    return Writer::treeOf(state);
}

Tree recordTree(Record record) {
    return Writer::treeOf(record);
}

State StateReader::state(const Tree& tree, const Parameters& parameters) {
    State state;
    for (TyreState& tyre : state.tyres) {
        tyre.filledAt = parameters.scenario.weather.air;
    }
    Reader(tree, *this).read(tree, state);
    const std::string_view impossible = impossibleValue(parameters, state);
    require(impossible.empty(), tree, fmt::format("the saved {} is out of range", impossible));
    restoreResults(parameters, state);
    return state;
}

Record StateReader::record(const Tree& tree) {
    Record record;
    Reader(tree, *this).read(tree, record);
    require(std::ranges::all_of(record.events, [](const Event& event) { return event.wheel < wheelCount; }),
            tree, "the saved wheel of an event is out of range");
    return record;
}

const Tree& StateReader::entry(const Tree& map, const char* key) const {
    const Tree* found = map.find(key);
    require(found != nullptr, map, fmt::format("the key '{}' is missing", key));
    return *found;
}

void StateReader::require(bool condition, const Tree& at, const std::string& message) const {
    if (!condition) {
        throw BadInput(source, std::max(at.at.line, 1), std::max(at.at.column, 1), message);
    }
}

} // namespace pitbench
