#pragma once

#include "model/defs/track.h"
#include "model/sim/course/vec3.h"

#include <optional>

namespace pitbench {

/// A road as a file gives it, in metres with z up, on its way to being a track.
struct Survey {
    std::string source;
    std::vector<TrackPoint> points{};
    std::vector<int> lines{}; ///< Of each point in the file, where it has lines.
    std::optional<bool> closed{};
    bool isNoisy = false; ///< In plan too, as a recording is, which may also go on for many laps.
    std::vector<std::string> notes{};

    /// Keeps the points that are this far from the last one kept, and on a circuit from the first.
    void thinOut(double closest);

    /// A centre line without widths.
    void addCentreLine(const std::vector<Vec3>& line);

    /// The road between two edges that are paired point for point. Either may be the left.
    void addBetween(const std::vector<Vec3>& one, const std::vector<Vec3>& other);
};

/// A track, and all that was assumed or changed to make it.
struct SurveyedTrack {
    Track track;
    std::vector<std::string> notes;
    std::vector<TrackPoint> unsmoothed;
};

inline constexpr double usualRoadWidth = 12.0; // m

/// Longitude, latitude and height become metres east and north of `origin`, on the WGS 84 ellipsoid.
Vec3 fromGeodetic(Vec3 place, Vec3 origin);

/// For each point of `edge`, the nearest on the `other`.
std::vector<Vec3> oppositePoints(const std::vector<Vec3>& edge, const std::vector<Vec3>& other);

/// Decides between circuit and stage, takes out noise and checks the result. Throws BadInput.
SurveyedTrack finishSurvey(Survey survey);

} // namespace pitbench
