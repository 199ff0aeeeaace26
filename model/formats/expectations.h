#pragma once

#include "model/analysis/figures.h"
#include "model/schema/diagnostic.h"

#include <optional>

namespace pitbench {

/// What a scenario's `expect` asks of one figure of the summary.
struct Expectation {
    std::string key;
    Range range{-HUGE_VAL, HUGE_VAL};
    std::optional<std::string>
        word{};                   ///< For the end reason and what is true or false, in place of the range.
    const Figure* test = nullptr; ///< For a figure of the handling tests.
};

/// Adds a diagnostic, naming `source`, for each entry that cannot be used.
std::vector<Expectation> readExpectations(const Tree& expect, const std::string& source,
                                          std::vector<Diagnostic>& problems);

struct Outcome {
    bool met = false;
    std::string text; ///< "best_lap_s is 81.2, above 80"
};

/// One for each of the finished run's expectations.
std::vector<Outcome> checkExpectations(const Run& run);

} // namespace pitbench
