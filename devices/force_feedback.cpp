#include "devices/force_feedback.h"

namespace pitbench {

double ForceFeedback::follow(const StepParameters& p, const State& s, double seconds) {
    constexpr double fadeSeconds = 1.0;
    fade_ = std::min(fade_ + seconds / fadeSeconds, 1.0);
    // Full strength is about the most that this car's front tyres give, so that light and heavy cars feel
    // alike.
    constexpr double usualTrail = 0.015; // m
    const Lanes most =
        p.corners.designLoad * p.tyres.y.d * (abs(p.corners.casterTrail) + allLanes(usualTrail));
    const double full = (lane(most, 0) + lane(most, 1)) / p.car.steering.ratio;
    // At a crawl the tyres are springs, which would set a free wheel swinging.
    const double rolling = std::min(s.speed() / 3.0, 1.0);
    return strength * fade_ * rolling * std::clamp(-s.steeringTorque / full, -1.0, 1.0);
}

double ForceFeedback::release() {
    return fade_ = 0.0;
}

} // namespace pitbench
