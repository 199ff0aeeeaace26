#include "model/formats/expectations.h"

#include "model/formats/preset_tree.h"
#include "model/formats/run_summary.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/format.h>

namespace pitbench {
namespace {

constexpr auto everyLap = "lap_times_s";

/// The words that a key may be expected to have; none for a number.
std::vector<std::string> wordsFor(std::string_view key) {
    if (key == "end_reason") {
        return {endingKeys.begin() + 1, endingKeys.end()};
    }
    const bool ofWheel = key == "wheels.fl.blown" || key == "wheels.fr.blown" || key == "wheels.rl.blown" ||
                         key == "wheels.rr.blown";
    return key == "engine_running" || ofWheel ? std::vector<std::string>{"true", "false"}
                                              : std::vector<std::string>{};
}

bool isBounds(const Tree& tree) {
    return tree.find("min") != nullptr || tree.find("max") != nullptr;
}

Range readRange(const Tree& tree, const Unit& unit) {
    const auto number = [&](const Tree* bound, double open) {
        return bound == nullptr || bound->shape == Tree::Shape::Null ? open : parseAmount(bound->text, unit);
    };
    const Tree* least = tree.find("min");
    const Tree* most = tree.find("max");
    if (tree.shape == Tree::Shape::Scalar) {
        least = most = &tree;
    } else if (tree.shape == Tree::Shape::List && tree.children.size() == 2) {
        least = &tree.children.front();
        most = &tree.children.back();
    } else if (!isBounds(tree) ||
               std::ssize(tree.children) != (least != nullptr && most != nullptr ? 2 : 1)) {
        throw BadValue("expected [least, most] with decimal points, or a map of min and max");
    }
    const Range range{number(least, -HUGE_VAL), number(most, HUGE_VAL)};
    if (range.min > range.max) {
        throw BadValue("the least is above the most");
    }
    return range;
}

Expectation readEntry(const Tree& entry, const std::string& key) {
    if (const auto words = wordsFor(key); !words.empty()) {
        if (std::ranges::count(words, lowerCase(entry.text)) == 0) {
            throw BadValue(fmt::format("expected one of: {}", fmt::join(words, ", ")));
        }
        return {.key = key, .word = lowerCase(entry.text)};
    }
    if (key == everyLap) {
        return {key, readRange(entry, unit::second)};
    }
    const Figure& figure = figures()[figureIndex(key)];
    return {.key = key,
            .range = readRange(entry, *figure.unit),
            .test = figure.test == nullptr ? nullptr : &figure};
}

void readMap(const Tree& map, const std::string& prefix,
             const std::function<void(const Tree&, const std::string&)>& each) {
    for (const Tree& entry : map.children) {
        const std::string key = prefix + lowerCase(entry.key);
        if (entry.shape == Tree::Shape::Map && !isBounds(entry) &&
            (key == "handling" || (key.starts_with("wheels") && std::ranges::count(key, '.') < 2))) {
            readMap(entry, key + '.', each);
        } else {
            each(entry, key);
        }
    }
}

Outcome compare(const Expectation& expected, const std::string& name, const Tree* found) {
    if (found == nullptr || found->shape != Tree::Shape::Scalar) {
        return {false,
                name + " has no value, because " +
                    (expected.test == nullptr ? "no lap was finished" : "the car cannot do that test")};
    }
    if (expected.word) {
        const bool met = found->text == *expected.word;
        return {met, fmt::format("{} is {}{}", name, found->text, met ? "" : ", not " + *expected.word)};
    }
    const double value = plainNumber(found->text).value_or(0.0);
    const Range range = expected.range;
    const std::string is = fmt::format("{} is {}", name, formatNumber(roundToDigits(value, 6)));
    if (range.contains(value)) {
        return {true, is};
    }
    return {false, fmt::format("{}, {} {}", is, value < range.min ? "below" : "above",
                               formatNumber(value < range.min ? range.min : range.max))};
}

} // namespace

std::vector<Expectation> readExpectations(const Tree& expect, const std::string& source,
                                          std::vector<Diagnostic>& problems) {
    std::vector<Expectation> expectations;
    if (expect.shape == Tree::Shape::Scalar || expect.shape == Tree::Shape::List) {
        problems.push_back(
            {source, expect.at.line, expect.at.column, "expect: expected a map of figures and their ranges"});
        return expectations;
    }
    readMap(expect, "", [&](const Tree& entry, const std::string& key) {
        try {
            expectations.push_back(readEntry(entry, key));
        } catch (const BadValue& error) {
            problems.push_back({source, entry.keyAt.line, entry.keyAt.column,
                                fmt::format("expect.{}: {}", key, error.what())});
        }
    });
    return expectations;
}

std::vector<Outcome> checkExpectations(const Run& run) {
    const Tree summary = summaryTree(run);
    std::vector<Diagnostic> none; // the scenario was checked when it was read
    std::vector<Outcome> outcomes;
    std::optional<Handling> handling;
    for (const Expectation& expected : readExpectations(run.parameters().scenario.expect, "", none)) {
        if (expected.test != nullptr) {
            handling = handling ? handling : testHandling(run.given());
            const auto value = expected.test->read(*handling);
            const Tree result = value ? valueTree(*value) : Tree{};
            outcomes.push_back(compare(expected, expected.key, &result));
            continue;
        }
        const Tree* found = summary.findPath(expected.key);
        if (expected.key == everyLap && !found->children.empty()) {
            for (std::size_t lap = 0; lap < found->children.size(); ++lap) {
                outcomes.push_back(
                    compare(expected, fmt::format("lap {} of {}", lap + 1, everyLap), &found->children[lap]));
            }
        } else {
            outcomes.push_back(compare(expected, expected.key, found));
        }
    }
    return outcomes;
}

} // namespace pitbench
