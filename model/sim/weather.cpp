#include "model/sim/weather.h"

#include <algorithm>
#include <cmath>

namespace pitbench {

WeatherTimeline::WeatherTimeline(Scenario::Outlook outlook)
    : outlook_(std::move(outlook)), reached_{outlook_} {
    for (std::size_t change = 1; change < outlook_.changes.size(); ++change) {
        reached_.push_back(after(change - 1, outlook_.changes[change].time));
    }
}

Scenario::Weather WeatherTimeline::after(std::size_t change, Time time) const {
    const WeatherChange& goal = outlook_.changes[change];
    const Scenario::Weather& from = reached_[change];
    const auto closed = [&](Time constant) { return -std::expm1(-((time - goal.time) / constant).value()); };
    const double slowly = closed(outlook_.drying);
    const TemperatureSpan warming = (goal.warming - (from.air - outlook_.air)) * slowly;
    return {std::lerp(from.wetness, goal.wetness,
                      goal.wetness > from.wetness ? closed(outlook_.wetting) : slowly),
            from.air + warming, from.road + warming};
}

Scenario::Weather WeatherTimeline::changedAt(double time) const {
    const auto next =
        std::ranges::upper_bound(outlook_.changes, unit::second(time), {}, &WeatherChange::time);
    return next == outlook_.changes.begin() ? reached_.front()
                                            : after(next - outlook_.changes.begin() - 1, unit::second(time));
}

} // namespace pitbench
