#pragma once

#include "model/schema/definition.h"

namespace pitbench {

struct TrackPoint {
    Length x;
    Length y;
    Length right; ///< From the centre line to the edge.
    Length left;

    bool operator==(const TrackPoint&) const = default;
};

/// A closed circuit on a plane. A smooth curve through the points is its centre line.
struct Track : DefinitionOf<Track> {
    struct Surround {
        bool paved = false;
        double grip = 0.55;
        double rollingResistance = 0.05;
        double abrasion = 0.2;
        double heat = 0.4;
    };

    Surround surround;
    std::vector<TrackPoint> points;

    /// The points without any that repeat the one before, or close the loop by repeating the first.
    std::vector<TrackPoint> distinctPoints() const;

    /// In straight lines from point to point, and back to the first.
    Length length() const;

    static const Schema& table();
    void checkRelations(Problems& problems) const override;
};

} // namespace pitbench
