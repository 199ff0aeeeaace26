#pragma once

#include "model/defs/scenario.h"

namespace pitbench {

/// The weather at any time of a run. After each change, the gap to it closes exponentially.
class WeatherTimeline {
public:
    WeatherTimeline() = default;
    explicit WeatherTimeline(Scenario::Outlook outlook);

    Scenario::Weather at(double time) const {
        return outlook_.changes.empty() ? static_cast<const Scenario::Weather&>(outlook_) : changedAt(time);
    }

private:
    Scenario::Weather changedAt(double time) const;
    Scenario::Weather after(std::size_t change, Time time) const;

    Scenario::Outlook outlook_;
    std::vector<Scenario::Weather> reached_; ///< As each change comes.
};

} // namespace pitbench
