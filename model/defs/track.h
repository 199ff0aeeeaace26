#pragma once

#include "model/defs/surface.h"
#include "model/schema/definition.h"

namespace pitbench {

enum class Kerbs : std::uint8_t { Automatic, None, Left, Right, Both };

struct TrackPoint {
    Length x;
    Length y;
    Length right; ///< From the centre line to the edge, as seen from above.
    Length left;
    Length z{};
    Angle banking{}; ///< Positive raises the left edge.

    // These hold up to the next point. A surface is one more than its enumerator, or 0 for the track's own.
    double surface = 0.0;
    double surround = 0.0;
    double kerbs = 0.0;

    bool operator==(const TrackPoint&) const = default;
};

/// A circuit, or a stage from start to finish. A smooth curve through the points is its centre line.
struct Track : DefinitionOf<Track> {
    /// The classes of ISO 8608.
    enum class Roughness { Smooth, A, B, C, D, E };

    /// Its figures are those of grass, wherever that lies.
    struct Surround : SurfaceFigures {
        bool paved = false;
        Surface surface = Surface::Grass;
    };
    struct Surfaces {
        SurfaceFigures asphalt;
        SurfaceFigures concrete{0.96, 0.0, 1.25, 1.0, 0.0};
        SurfaceFigures gravel{0.6, 0.015, 0.6, 0.4, 1.0};
        SurfaceFigures snow{0.3, 0.02, 0.03, 0.15, 0.8};
        SurfaceFigures ice{0.12, 0.0, 0.01, 0.1, 0.2};
    };

    bool closed = true;
    Roughness roughness = Roughness::Smooth;
    Surface surface = Surface::Asphalt;
    Surround surround{{0.55, 0.05, 0.2, 0.4, 0.6}};
    Surfaces surfaces;
    std::vector<TrackPoint> points;

    /// The points without any that repeat the one before, or close the loop by repeating the first.
    std::vector<TrackPoint> distinctPoints() const;

    /// In straight lines from point to point as seen from above, and on a circuit back to the first.
    Length length() const;

    Surface surfaceAt(const TrackPoint& point) const;
    Surface surroundAt(const TrackPoint& point) const;
    const SurfaceFigures& figuresOf(Surface kind) const;

    /// Whether the two have the same shape, surfaces and kerbs.
    bool isLaidOutAs(const Track& other) const;

    static const Schema& table();
    void checkRelations(Problems& problems) const override;
};

} // namespace pitbench
