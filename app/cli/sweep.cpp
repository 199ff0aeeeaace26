#include "app/cli/commands.h"
#include "model/formats/sweep_text.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>

namespace pitbench::cli {
namespace {

Sweep::Shard parseShard(const std::string& text) {
    const auto parts = split(text, '/');
    const double number = plainNumber(trimmed(parts.front())).value_or(0.0);
    const double count = parts.size() == 2 ? plainNumber(trimmed(parts.back())).value_or(0.0) : 0.0;
    if (number < 1.0 || number > count || count > mostSweepRuns || number != std::round(number) ||
        count != std::round(count)) {
        throw BadInput("--shard",
                       fmt::format("expected I/N with I from 1 to N, such as 2/8, found {}", cited(text)));
    }
    return {static_cast<std::size_t>(number), static_cast<std::size_t>(count)};
}

std::vector<SweepAxis> parseAxes(const std::vector<std::string>& variations) {
    std::vector<SweepAxis> axes;
    for (const std::string_view text : variations) {
        const std::size_t equals = text.find('=');
        if (equals == std::string_view::npos) {
            throw BadInput("--vary", fmt::format("expected PATH=LIST, found {}", cited(text)));
        }
        axes.push_back(readSweepAxis(text.substr(0, equals), text.substr(equals + 1)));
    }
    return axes;
}

} // namespace

int runSweep(const SweepOptions& options) {
    const auto start = std::chrono::steady_clock::now();
    const Sweep::Shard shard = parseShard(options.shard);
    Sweep sweep(loadScenario(options.scenario), parseAxes(options.variations));
    for (const std::string_view setting : settingsFrom(options.scenario)) {
        sweep.hold(Scenario::table().at(trimmed(setting.substr(0, setting.find('=')))));
    }

    if (options.handling) {
        sweep.includeHandling();
    }

    const auto [first, end] = shard.rowsOf(sweep.size());
    const std::size_t rows = end - first;
    const bool showProgress = ::isatty(STDERR_FILENO) != 0 && ::isatty(STDOUT_FILENO) == 0;
    std::size_t done = 0;
    std::size_t failed = 0;
    fmt::print("{}", sweepCsvHeader(sweep));
    sweep.run(
        [&](const SweepRow& row) {
            fmt::print("{}", sweepCsvRow(sweep, row));
            flushResults(); // so that an interrupted sweep leaves whole rows
            failed += row.problem.empty() ? 0 : 1;
            if (++done < rows && showProgress) {
                fmt::print(stderr, "{} of {}\r", done, rows);
            }
        },
        options.jobs, shard);
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    fmt::print(stderr, "{} runs in {:.2f} s{}\n", done, spent.count(),
               failed == 0 ? "" : fmt::format("; {} failed, and their rows say why", failed));
    return 0;
}

} // namespace pitbench::cli
