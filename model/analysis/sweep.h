#pragma once

#include "model/analysis/figures.h"
#include "model/analysis/progress.h"

namespace pitbench {

inline constexpr std::size_t mostSweepRuns = 10'000'000;

/// One field of a scenario, and what it is set to in turn.
struct SweepAxis {
    struct Stop {
        std::string label;
        Value value{};
        std::shared_ptr<const Definition> preset{}; ///< For a field that holds one.
    };

    const Field* field = nullptr;
    std::vector<Stop> stops;
};

struct SweepRow {
    std::size_t index = 0;
    std::vector<std::size_t> stops{}; ///< On each axis.
    std::optional<Ending> ending{};   ///< Empty if the combination is not a valid scenario.
    std::string problem{};            ///< Why it could not be run, or how it diverged.
    std::vector<std::optional<double>>
        figures{}; ///< In the order of columns(). All are empty with a problem.

    std::string_view endingKey() const {
        return ending ? endingKeys[static_cast<std::size_t>(*ending)] : "invalid";
    }
};

/// A scenario run for every combination of its axes. The first axis changes slowest.
class Sweep {
public:
    /// One of `count` even, consecutive pieces, from 1.
    struct Shard {
        std::size_t number = 1;
        std::size_t count = 1;

        /// Its first row and the one after its last, in a sweep of this size.
        std::pair<std::size_t, std::size_t> rowsOf(std::size_t size) const {
            return {size * (number - 1) / count, size * number / count};
        }
    };

    /// Throws BadInput if a field is varied twice, or there are too many combinations.
    Sweep(std::shared_ptr<const Parameters> base, std::vector<SweepAxis> axes);

    /// Keeps a field as the base has it, even where an axis swaps the preset around it.
    void hold(const Field& field);

    /// Puts each combination through the handling tests too, which take as long as several laps.
    void includeHandling() { handling_ = true; }

    /// The figures that its rows have.
    std::span<const Figure> columns() const { return handling_ ? figures() : runFigures(); }

    const std::vector<SweepAxis>& axes() const { return axes_; }
    std::size_t size() const { return size_; }
    Scenario scenarioAt(const std::vector<std::size_t>& stops) const;

    /// Runs on `threads` cores, or on all for 0, and hands over each row in order, one call at a time. Only a
    /// few rows are held at once. `progress` is called from every thread.
    void run(const std::function<void(const SweepRow&)>& take, int threads, Shard shard,
             const Progress& progress = {}) const;

private:
    SweepRow rowAt(std::size_t index, const Progress& progress) const;

    std::shared_ptr<const Parameters> base_;
    std::vector<SweepAxis> axes_;
    std::vector<SweepAxis> held_; ///< With one stop each.
    std::size_t size_ = 1;
    bool handling_ = false;
};

} // namespace pitbench
