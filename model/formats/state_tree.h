#pragma once

#include "model/analysis/record.h"
#include "model/schema/diagnostic.h"
#include "model/sim/parameters.h"
#include "model/sim/state.h"

namespace pitbench {

Tree stateTree(State state);
Tree recordTree(Record record);

/// Reads what those wrote. Everything throws BadInput, with the place in `source`.
struct StateReader {
    std::string source;
    std::vector<Diagnostic> defaulted{}; ///< One for each key that was missing.

    /// Ready to step.
    State state(const Tree& tree, const Parameters& parameters);
    Record record(const Tree& tree);

    /// One that has no default.
    const Tree& entry(const Tree& map, const char* key) const;
    void require(bool condition, const Tree& at, const std::string& message) const;
};

} // namespace pitbench
