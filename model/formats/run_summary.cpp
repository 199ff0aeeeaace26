#include "model/formats/run_summary.h"

#include "model/analysis/ending.h"
#include "model/formats/preset_tree.h"
#include "model/sim/channels.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

using namespace unit;

Tree number(double value) {
    return valueTree(roundToDigits(value, 12));
}

Tree word(std::string_view text) {
    return {.shape = Tree::Shape::Scalar, .text = std::string(text), .isString = true};
}

Tree map(std::initializer_list<std::pair<std::string_view, Tree>> entries) {
    Tree tree{.shape = Tree::Shape::Map};
    for (const auto& [key, value] : entries) {
        tree.children.emplace_back(value).key = key;
    }
    return tree;
}

/// Makes the maps on the way to a dotted path.
void putAtPath(Tree& root, std::string_view path, const Tree& value) {
    Tree* node = &root;
    for (const std::string_view key : split(path, '.')) {
        auto found = std::ranges::find(node->children, key, &Tree::key);
        node = found != node->children.end()
                   ? &*found
                   : &node->children.emplace_back(Tree{.shape = Tree::Shape::Map, .key = std::string(key)});
    }
    const std::string key = node->key;
    (*node = value).key = key;
}

Tree eventTree(const Event& event) {
    Tree tree = map({{"time_s", number(event.time)}, {"kind", word(event.key())}});
    if (event.wheel >= 0) {
        tree.children.emplace_back(word(wheelKeys[event.wheel])).key = "wheel";
    }
    if (!event.detail.empty()) {
        tree.children.emplace_back(word(event.detail)).key = "detail";
    }
    return tree;
}

template <class Items, class Convert>
Tree list(const Items& items, Convert convert) {
    Tree tree{.shape = Tree::Shape::List};
    std::ranges::transform(items, std::back_inserter(tree.children), convert);
    return tree;
}

double figure(const Run& run, std::string_view key) {
    return figures()[figureIndex(key)].read(run).value_or(0.0);
}

} // namespace

Tree summaryTree(const Run& run) {
    const Scenario& scenario = run.parameters().scenario;
    const Record& record = run.record();
    const State& s = run.state();
    Tree summary = map({{"scenario", word(scenario.name)},
                        {"vehicle", word(scenario.vehicle.name)},
                        {"track", word(scenario.track.name)},
                        {"end_reason", word(record.endingKey())},
                        {"end_detail", word(whyEnded(run.parameters(), s, record))},
                        {"steps", valueTree(static_cast<double>(s.steps))},
                        {"engine_running", valueTree(s.powertrain.running)},
                        {"lap_times_s", list(record.lapTimes, number)}});
    for (const Figure& entry : runFigures()) {
        const auto value = entry.read(run);
        putAtPath(summary, entry.key, value ? valueTree(*value) : Tree{});
    }
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        putAtPath(summary, fmt::format("wheels.{}.tyre", wheelKeys[wheel]),
                  word(run.parameters().fitment(wheel).tyre.name));
        putAtPath(summary, fmt::format("wheels.{}.blown", wheelKeys[wheel]), valueTree(s.tyres[wheel].blown));
    }
    putAtPath(summary, "events", list(record.events, eventTree));
    return summary;
}

std::string summaryText(const Run& run) {
    const Scenario& scenario = run.parameters().scenario;
    const Record& record = run.record();
    const State& s = run.state();
    std::string text = fmt::format("{}: {} on {}\n\n", scenario.name, scenario.vehicle.name,
                                   scenario.usesTrack() ? scenario.track.name : "open asphalt");
    const auto line = [&](std::string_view label, const std::string& value) {
        text += fmt::format("{:<11}{}\n", label, value);
    };
    line("Result",
         fmt::format("{} after {:.2f} s and {:.1f} m", record.endingKey(), s.time, s.body.odometer));
    if (const std::string why = whyEnded(run.parameters(), s, record); !why.empty()) {
        line("Because", why);
    }
    line("Speed", fmt::format("{:.1f} km/h on average, {:.1f} at most; peak lateral {:.2f} g",
                              figure(run, "average_speed_kmh"), kilometrePerHour.fromSi(record.topSpeed),
                              g.fromSi(record.peakLateral)));
    for (std::size_t lap = 0; lap < record.lapTimes.size(); ++lap) {
        line(fmt::format("Lap {}", lap + 1), formatLapTime(record.lapTimes[lap]));
    }
    if (scenario.usesTrack()) {
        line("Off track", fmt::format("{:.2f} s", s.lap.offTrackTime));
    }
    if (record.offTraceTime > 0.0) {
        line("Off trace", fmt::format("{:.2f} s more than 2 mph from it", record.offTraceTime));
    }
    const double economy = figure(run, "fuel_l_per_100km");
    line("Fuel",
         fmt::format(
             "{:.2f} L used, {:.2f} L left{}", litre.of(s.powertrain.fuelBurnt), litre.of(s.powertrain.fuel),
             economy > 0.0 ? fmt::format("; {:.2f} L/100 km, {:.1f} US mpg", economy, 235.2146 / economy)
                           : ""));
    if (s.service.spent > Money{}) {
        line("Station", fmt::format("{:.2f} L bought; {} spent, {} left", litre.of(s.service.fuelBought),
                                    s.service.spent.text(), s.service.wallet.text()));
    }
    for (const Event& event : record.events) {
        line("Event", describeEvent(event));
    }
    text += "\nWheel  Durability  Pressure   Surface   Carcass  Inner Middle  Outer  Tyre\n";
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const TyreState& tyre = s.tyres[wheel];
        const Zones<Temperature>& zones = tyre.temperature.zones;
        text += fmt::format(
            "{:<5}  {:>8.2f} %  {:>4.2f} bar  {:>5.1f} °C  {:>5.1f} °C  {:>5.1f}  {:>5.1f}  {:>5.1f}  {}{}\n",
            wheelKeys[wheel], percent.of(tyre.durability()), bar.of(tyre.pressure),
            celsius.of(tyre.temperature.surface()), celsius.of(tyre.temperature.carcass),
            celsius.of(zones[0]), celsius.of(zones[1]), celsius.of(zones[2]),
            run.parameters().fitment(wheel).tyre.name, tyre.blown ? ", blown" : "");
    }
    return text;
}

Tree handlingTree(const Handling& handling) {
    Tree sheet{.shape = Tree::Shape::Map};
    for (const Figure& entry : handlingFigures()) {
        const auto value = entry.read(handling);
        sheet.put(split(entry.key, '.').back(), value ? valueTree(*value) : Tree{});
    }
    return sheet;
}

std::string handlingText(const Handling& handling) {
    std::string text;
    for (const Figure& entry : handlingFigures()) {
        const auto value = entry.read(handling);
        text += fmt::format("{:<18}{}\n", entry.label,
                            value ? formatAmount(roundToDigits(*value, 4), *entry.unit)
                                  : "the car cannot do this test");
    }
    return text;
}

std::string describeEvent(const Event& event) {
    const std::string_view detail = event.wheel < 0 ? std::string_view(event.detail) : wheelKeys[event.wheel];
    return fmt::format("{} at {:.2f} s{}{}", event.key(), event.time, detail.empty() ? "" : ": ", detail);
}

std::string formatLapTime(double seconds) {
    const long milliseconds = std::lround(seconds * 1000.0);
    return fmt::format("{}:{:02}.{:03}", milliseconds / 60000, milliseconds / 1000 % 60, milliseconds % 1000);
}

} // namespace pitbench
