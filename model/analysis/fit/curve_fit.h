#pragma once

#include "model/analysis/fit/force_data.h"

namespace pitbench {

/// The members of a curve that force data can decide.
struct Coefficient {
    const char* key;
    double SlipCurve::* member;
};
inline constexpr std::array<Coefficient, 6> coefficients{{{"b", &SlipCurve::b},
                                                          {"c", &SlipCurve::c},
                                                          {"d", &SlipCurve::d},
                                                          {"e", &SlipCurve::e},
                                                          {"load_sensitivity", &SlipCurve::loadSensitivity},
                                                          {"peak_slip_shift", &SlipCurve::peakSlipShift}}};

/// The coefficient's row in the tyre's table.
const Field& fieldOf(SlipAxis axis, const Coefficient& coefficient);

/// One for each coefficient. A range of one value locks it.
using CurveBounds = std::array<Range, coefficients.size()>;

/// All that a tyre allows.
CurveBounds widestBounds();

struct AxisData {
    SlipAxis axis = SlipAxis::Lateral;
    std::vector<ForcePoint> points{};
    CurveBounds bounds = widestBounds();
};

/// Changes the curves of these axes to suit their points, at the tyre's reference load. Axes whose points
/// have combined slip must be given together.
void fitCurves(Tyre& tyre, const std::vector<AxisData>& axes);

} // namespace pitbench
