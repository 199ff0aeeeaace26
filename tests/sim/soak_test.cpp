#include "model/analysis/solve/search.h"
#include "model/formats/bundled.h"
#include "model/formats/run_summary.h"
#include "tests/support/checks.h"
#include "tests/support/test_car.h"

#include <QRegularExpression>

#include <rapidcheck.h>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

double anyShare() {
    return *rc::gen::resize(100, rc::gen::inRange(0, 1001)) / 1000.0;
}

std::vector<std::string> bundled(std::string_view kind) {
    std::vector<std::string> names;
    for (const BundledPreset& preset : bundledPresets()) {
        if (preset.kind == kind) {
            names.emplace_back(preset.name);
        }
    }
    return names;
}

/// Anything that the field allows, with its ends far more often than chance would give.
Value anyValue(const Field& field, const Value& now) {
    const auto within = [](Range range) {
        return std::lerp(range.min, range.max, std::clamp(1.2 * anyShare() - 0.1, 0.0, 1.0));
    };
    if (field.isNumeric()) {
        return field.type == Field::Type::Integer || field.isMoney ? std::round(within(field.range))
                                                                   : within(field.range);
    }
    if (field.type == Field::Type::Table && !std::get<Rows>(now).empty()) {
        Rows rows = std::get<Rows>(now);
        auto& row = rows[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, rows.size()))];
        row.back() = within(field.columnAt(row.size() - 1).range);
        return rows;
    }
    if (field.type == Field::Type::Flag) {
        return anyShare() < 0.5;
    }
    return field.choices.empty() ? now : Value(*rc::gen::elementOf(field.choices));
}

/// From nearly stock, which runs for long, to a quarter of all fields changed, which mostly does not.
Scenario anyScenario() {
    static const std::vector<std::string> scenarios = bundled("scenario");
    Scenario scenario = scenarioWith(*rc::gen::elementOf(scenarios),
                                     onBoth(std::string("setup.%.tyre=") + *rc::gen::elementOf(compounds)));
    Scenario other = scenario;
    other.vehicle = load<Vehicle>(*rc::gen::elementOf(cars));
    scenario = validate(other).empty() ? other : scenario;
    const double share = 0.25 * std::pow(anyShare(), 3);
    for (const Field& field : Scenario::table().fields) {
        if (field.holdsValue() && anyShare() < share) {
            const Value before = field.get(scenario);
            field.set(scenario, anyValue(field, before));
            if (!validate(scenario).empty()) {
                field.set(scenario, before);
            }
        }
    }
    return scenario;
}

Input anyInput() {
    return {.steer = std::pow(2 * anyShare() - 1, 3),
            .throttle = anyShare(),
            .brake = std::pow(anyShare(), 6),
            .handbrake = std::pow(anyShare(), 12),
            .clutch = std::pow(anyShare(), 12),
            .gear = static_cast<int>(9 * anyShare()) - 1,
            .shifting = static_cast<Input::Shifting>(2.99 * anyShare()),
            .ignition = anyShare() < 0.95,
            .tractionControl = anyShare() < 0.5,
            .lineLock = anyShare() < 0.1};
}

/// Spells of the autopilot and of any controls. Returns the seconds that it lasted.
double drive(Run& run, double seconds) {
    while (run.state().time < seconds && !run.wrecked()) {
        const std::optional<Input> input = anyShare() < 0.4 ? std::optional(anyInput()) : std::nullopt;
        for (const double until = run.state().time + (input ? 3.0 : 20.0) * anyShare();
             run.state().time <= until && !run.wrecked();) {
            input ? run.advance(*input) : run.advance();
        }
        RC_ASSERT(
            std::ranges::all_of(readings(run.state()), [](double value) { return std::isfinite(value); }));
    }
    return run.state().time;
}

} // namespace

class SoakTest : public QObject {
    Q_OBJECT

private slots:
    /// A simulated minute for each of a hundred cars. RC_PARAMS and PITBENCH_SOAK_SECONDS ask for more.
    void anyValidCarStaysFiniteOrStopsAndSaysWhy() {
        const double each = qEnvironmentVariable("PITBENCH_SOAK_SECONDS", "60").toDouble();
        double seconds = 0.0;
        int runs = 0;
        int diverged = 0;
        QVERIFY(rc::check([&] {
            const Scenario scenario = anyScenario();
            Run run(std::make_shared<const Parameters>(
                compile(scenario.usesTrack() ? scenario : withoutStops(scenario))));
            seconds += drive(run, each);
            ++runs;
            const bool stopped = run.record().ending == Ending::Diverged;
            diverged += stopped ? 1 : 0;
            RC_ASSERT(stopped == (run.record().divergence.find(" s, in ") != std::string::npos));
            RC_ASSERT(!QString(summaryText(run).c_str()).contains(QRegularExpression("\\b(nan|inf)\\b")));
        }));
        qInfo("%.1f hours in %d runs, of which %d diverged and stopped", seconds / 3600.0, runs, diverged);
    }
};

TEST_CLASS(SoakTest)
#include "soak_test.moc"
