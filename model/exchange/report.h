#pragma once

#include "model/analysis/fit/force_data.h"

#include <optional>

namespace pitbench {

/// One plot of what a file said against what was made of it.
struct Comparison {
    using Points = std::vector<std::pair<double, double>>;
    struct Pair {
        std::string name;
        Points source;
        Points result;
    };

    std::string title;
    std::string xTitle;
    std::string yTitle;
    std::vector<Pair> pairs{};
};

/// How far a result is from its source.
struct Misfit {
    struct AtLoad {
        double load = 0.0;
        std::size_t points = 0;
        double sourcePeak = 0.0;
        double resultPeak = 0.0;
        double rms = 0.0;
    };

    static constexpr double good = 0.03;
    static constexpr double fair = 0.06;

    std::string what;
    double rms = 0.0; ///< As a share of the source's peak; for forces, of the peak at each load.
    std::vector<AtLoad> loads{};
    const char* unit = "N"; ///< Of their peaks.

    bool isPoor() const { return !(rms <= fair); }

    /// "1.20% RMS, a good fit"
    std::string verdict() const;
};

/// What a conversion did, for the user to see before accepting it.
struct Report {
    std::string source; ///< What the file was read as.
    std::vector<Misfit> misfits;
    std::vector<Comparison> comparisons;
    std::vector<std::string> taken;
    std::vector<std::string> assumed;
    std::vector<std::string> dropped;

    /// Adds a misfit and a comparison. `result` gives the converted model's force for a point.
    void compareForces(const std::string& what, SlipAxis axis, const std::vector<ForcePoint>& points,
                       const std::function<double(const ForcePoint&)>& result);

    /// The same for a tyre's own curve.
    void compareForces(SlipAxis axis, const std::vector<ForcePoint>& points, const Tyre& tyre);

    /// The same for one quantity against another. The comparison holds only its titles.
    void compareCurve(Comparison comparison, const Comparison::Points& source,
                      const std::function<double(double)>& result);

    /// The three lists under their headings, without the empty ones.
    std::vector<std::pair<const char*, std::vector<std::string>>> notes() const;

    std::string text() const;
};

/// "Lateral force"
std::string forceName(SlipAxis axis);

/// Slip as plots show it: a ratio, or degrees.
double shownSlip(SlipAxis axis, double slip);

} // namespace pitbench
