#include "model/formats/road/recording.h"

#include "model/sim/course/course.h"

#include <fmt/core.h>

#include <numeric>

namespace pitbench {
namespace {

using Indices = std::vector<std::size_t>;

void keepOnly(Survey& survey, const Indices& kept) {
    for (std::size_t i = 0; i < kept.size(); ++i) {
        survey.points[i] = survey.points[kept[i]];
        survey.lines[i] = survey.lines[kept[i]];
    }
    survey.points.resize(kept.size());
}

/// Those whose height is near the median of their neighbours'. On a steady climb, each is that median.
Indices plausibleHeights(const std::vector<TrackPoint>& points) {
    Indices kept;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::size_t reach = std::min({i, points.size() - 1 - i, std::size_t(5)});
        Indices near(2 * reach + 1);
        std::iota(near.begin(), near.end(), i - reach);
        std::ranges::sort(near, {}, [&](std::size_t other) { return points[other].z; });
        const TrackPoint& median = points[near[reach]];
        if (std::abs((points[i].z - median.z).value()) <
            12.0 + 0.2 * norm(planOf(points[i]) - planOf(median))) {
            kept.push_back(i);
        }
    }
    return kept;
}

/// No road turns back on itself within a few metres.
Indices withoutKinks(const std::vector<TrackPoint>& points) {
    Indices kept;
    const auto kinksBefore = [&](std::size_t next) {
        const Vec2 in = planOf(points[kept.back()]) - planOf(points[kept[kept.size() - 2]]);
        const Vec2 out = planOf(points[next]) - planOf(points[kept.back()]);
        return dot(in, out) <= norm(in) * norm(out) * (std::min(norm(in), norm(out)) < 8.0 ? 0.2 : -0.9);
    };
    for (std::size_t i = 0; i < points.size(); ++i) {
        while (kept.size() > 1 && kinksBefore(i)) {
            kept.pop_back();
        }
        kept.push_back(i);
    }
    return kept;
}

/// The point at which the line next comes back over `first` in the same direction, or 0.
std::size_t returnTo(const std::vector<TrackPoint>& points, std::size_t first) {
    const Vec2 start = planOf(points[first]);
    std::size_t i = first;
    while (i + 1 < points.size() && norm(planOf(points[i]) - start) <= 15.0) {
        ++i;
    }
    const Vec2 forward = direction(planOf(points[i]) - start);
    for (++i; i < points.size(); ++i) {
        const Vec2 before = unrotated(planOf(points[i - 1]) - start, forward);
        const Vec2 now = unrotated(planOf(points[i]) - start, forward);
        if (before.x < -1.0 && now.x >= -1.0 && std::abs(now.y) < 7.0 &&
            std::abs((points[i].z - points[first].z).value()) < 25.0) {
            return i;
        }
    }
    return 0;
}

/// The lap begins at the first point or, after an out-lap, at a later one from which the line repeats.
void keepOneLap(Survey& survey) {
    const std::size_t count = survey.points.size();
    const std::size_t stride = count / 40 + 8;
    for (std::size_t first = 0; 2 * first < count; first += stride) {
        const std::size_t end = returnTo(survey.points, first);
        if (end == 0 || (first > 0 && returnTo(survey.points, std::min(first + stride, count - 1)) == 0)) {
            continue;
        }
        if (count > end - first + 2) {
            survey.notes.push_back(fmt::format(
                "the line comes round again; the {} points before and after the first lap are left out",
                count - end + first));
        }
        Indices lap(end - first);
        std::iota(lap.begin(), lap.end(), first);
        keepOnly(survey, lap);
        survey.closed = true;
        return;
    }
}

/// The grade on each side of the start line says what height the lap should end at.
void spreadDrift(Survey& survey) {
    constexpr std::size_t span = 6;
    std::vector<TrackPoint>& points = survey.points;
    const std::size_t count = points.size();
    if (count < 10 * span || norm(planOf(points.back()) - planOf(points.front())) > 30.0) {
        return;
    }
    const auto mean = [&](std::size_t first) {
        double sum = 0.0;
        for (std::size_t i = first; i < first + span; ++i) {
            sum += points[i].z.value();
        }
        return sum / span;
    };
    const double drift = mean(count - span) - mean(0) +
                         0.5 * (mean(span) - mean(0) + mean(count - span) - mean(count - 2 * span));
    if (std::abs(drift) > 2.0) {
        for (std::size_t i = 0; i < count; ++i) {
            points[i].z -= unit::metre(
                std::round(1e3 * drift * static_cast<double>(i) / static_cast<double>(count)) / 1e3);
        }
        survey.notes.push_back(
            fmt::format("height drifts by {:.1f} m over the lap, which is taken out evenly", drift));
    }
}

} // namespace

void cleanRecording(Survey& survey) {
    const auto noting = [&](const char* what, const auto& step) {
        const std::size_t before = survey.points.size();
        step();
        if (survey.points.size() < before) {
            survey.notes.push_back(
                fmt::format("{} points {} are left out", before - survey.points.size(), what));
        }
    };
    noting("with a wild height", [&] { keepOnly(survey, plausibleHeights(survey.points)); });
    noting("within 3 m of the one before", [&] { survey.thinOut(3.0); });
    noting("that turn back on the line", [&] { keepOnly(survey, withoutKinks(survey.points)); });
    keepOneLap(survey);
    spreadDrift(survey);
}

} // namespace pitbench
