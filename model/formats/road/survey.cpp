#include "model/formats/road/survey.h"

#include "model/analysis/fit/smoothing.h"
#include "model/formats/road/recording.h"
#include "model/schema/diagnostic.h"
#include "model/sim/course/course.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <filesystem>

namespace pitbench {
namespace {

using namespace unit;

double toMillimetre(double metres) {
    return std::round(1e3 * metres) / 1e3;
}

TrackPoint pointAt(Vec3 at, double halfWidth) {
    const Length half = metre(toMillimetre(halfWidth));
    return {metre(toMillimetre(at.x)), metre(toMillimetre(at.y)), half, half, metre(toMillimetre(at.z))};
}

bool closesOnItself(Survey& survey) {
    const std::vector<TrackPoint>& points = survey.points;
    double longest = 0.0;
    double length = 0.0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double gap = norm(planOf(points[i]) - planOf(points[i - 1]));
        longest = std::max(longest, gap);
        length += gap;
    }
    const double gap = norm(planOf(points.back()) - planOf(points.front()));
    const bool closed = gap <= 1.5 * longest ? points.size() > 3 || gap == 0.0
                                             : gap <= std::max(10.0 * longest, 50.0) && gap < 0.15 * length;
    if (!closed) {
        survey.notes.push_back(fmt::format("the line ends {:.0f} m from its start, so it is a stage", gap));
    } else if (gap > 3.0 * longest) {
        survey.notes.push_back(
            fmt::format("the line ends {:.0f} m from its start, and is joined up as a circuit", gap));
    }
    return closed;
}

template <class Quantity>
double smoothMember(std::vector<TrackPoint>& points, const std::vector<double>& gaps,
                    Quantity TrackPoint::* member, const UnitOf<Quantity>& unit, double bend) {
    Series series{std::vector<double>(points.size()), gaps};
    std::ranges::transform(points, series.values.begin(),
                           [&](const TrackPoint& point) { return (point.*member).value(); });
    const double moved = removeNoise(series, bend);
    for (std::size_t i = 0; i < points.size() && moved > 0.0; ++i) {
        points[i].*member = unit(std::round(1e4 * unit.fromSi(series.values[i])) / 1e4);
    }
    return unit.fromSi(moved);
}

void removeNoise(Survey& survey, bool closed) {
    constexpr double mildCrest = 2.5e-4; // 1/m: it takes under 0.1 g off the tyres at 60 m/s
    constexpr double halfWidth = 5.0;
    Survey smooth = survey;
    smooth.thinOut(0.2);
    std::vector<TrackPoint>& points = smooth.points;
    std::vector<double> gaps;
    for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
        gaps.push_back(norm(planOf(points[(i + 1) % points.size()]) - planOf(points[i])));
    }
    const auto report = [&](const char* what, double moved, const char* symbol) {
        if (moved > 0.0) {
            smooth.notes.push_back(
                fmt::format("noise in {} is smoothed, by {:g}{} RMS", what, roundToDigits(moved, 2), symbol));
        }
    };
    report("height", smoothMember(points, gaps, &TrackPoint::z, metre, mildCrest), " m");
    report("banking", smoothMember(points, gaps, &TrackPoint::banking, degree, mildCrest / halfWidth), "°");
    if (survey.isNoisy) {
        constexpr double mildBend = 4e-3;
        const double east = smoothMember(points, gaps, &TrackPoint::x, metre, mildBend);
        report("position", std::hypot(east, smoothMember(points, gaps, &TrackPoint::y, metre, mildBend)),
               " m");
    }
    if (smooth.notes.size() > survey.notes.size()) {
        survey = std::move(smooth);
    }
}

void check(const Track& track, const Survey& survey) {
    const Field& field = Track::table().at("points");
    const auto refuse = [&](int row, const std::string& message) {
        const int line = survey.lines[std::max(row, 0)];
        throw line > 0
            ? BadInput(survey.source, line, 1, field.label + ": " + message)
            : BadInput(survey.source, row < 0 ? message : fmt::format("point {}: {}", row + 1, message));
    };
    for (int row = 0; const TrackPoint& point : track.points) {
        if (std::abs(degree.of(point.banking)) > 45.001) {
            refuse(row, "the road is banked by more than 45° here");
        }
        ++row;
    }
    for (const Problem& problem : validate(track)) {
        refuse(problem.row, problem.message);
    }
}

} // namespace

Vec3 fromGeodetic(Vec3 place, Vec3 origin) {
    constexpr double equator = 6378137.0;
    constexpr double eccentricitySquared = 6.69437999e-3;
    const double latitude = degree.toSi(0.5 * (place.y + origin.y));
    const double squash = 1.0 - eccentricitySquared * std::sin(latitude) * std::sin(latitude);
    const double across = equator / std::sqrt(squash);
    return {across * std::cos(degree.toSi(place.y)) * degree.toSi(std::remainder(place.x - origin.x, 360.0)),
            across * (1.0 - eccentricitySquared) / squash * degree.toSi(place.y - origin.y), place.z};
}

std::vector<Vec3> oppositePoints(const std::vector<Vec3>& edge, const std::vector<Vec3>& other) {
    const auto count = std::ssize(other);
    std::vector<Vec3> opposite;
    std::ptrdiff_t last = 0;
    for (const Vec3& point : edge) {
        // After the first, the search stays near the last match, and so on the same stretch.
        const std::ptrdiff_t reach =
            opposite.empty() ? count / 2 + 1 : std::min(count / 2 + 1, 12 + 12 * count / std::ssize(edge));
        double best = HUGE_VAL;
        opposite.emplace_back();
        for (std::ptrdiff_t step = -reach, around = last; step <= reach; ++step) {
            const std::ptrdiff_t i = (around + step + 2 * count) % count;
            const Vec3 chord = other[std::min(i + 1, count - 1)] - other[i];
            const double along =
                dot(point.plan() - other[i].plan(), chord.plan()) / (dot(chord.plan(), chord.plan()) + 1e-12);
            const Vec3 foot = other[i] + std::clamp(along, 0.0, 1.0) * chord;
            if (const double distance = norm(foot.plan() - point.plan()); distance < best) {
                std::tie(best, last, opposite.back()) = std::tuple(distance, i, foot);
            }
        }
    }
    return opposite;
}

void Survey::thinOut(double closest) {
    std::size_t kept = 1;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (norm(planOf(points[i]) - planOf(points[kept - 1])) > closest) {
            lines[kept] = lines[i];
            points[kept++] = points[i];
        }
    }
    while (closed.value_or(false) && kept > 1 &&
           norm(planOf(points[kept - 1]) - planOf(points[0])) <= closest) {
        --kept;
    }
    points.resize(kept);
}

void Survey::addCentreLine(const std::vector<Vec3>& line) {
    for (const Vec3& at : line) {
        points.push_back(pointAt(at, 0.5 * usualRoadWidth));
    }
    notes.push_back(fmt::format("no width is given; {} m is assumed", usualRoadWidth));
}

void Survey::addBetween(const std::vector<Vec3>& one, const std::vector<Vec3>& other) {
    double leftness = 0.0;
    for (std::size_t i = 1; i < one.size(); ++i) {
        leftness += cross((one[i] - one[i - 1]).plan(), (one[i] - other[i]).plan());
    }
    for (std::size_t i = 0; i < one.size(); ++i) {
        const Vec3 across = std::copysign(1.0, leftness) * (one[i] - other[i]);
        TrackPoint& point =
            points.emplace_back(pointAt(0.5 * (one[i] + other[i]), 0.5 * norm(across.plan())));
        point.banking =
            degree(std::round(1e3 * degree.fromSi(std::atan2(across.z, norm(across.plan())))) / 1e3);
    }
    notes.emplace_back("the centre line, widths and banking are worked out from the two edges");
}

SurveyedTrack finishSurvey(Survey survey) {
    const double most = Track::table().at("points").range.max;
    if (survey.points.size() < 2 || static_cast<double>(survey.points.size()) > most) {
        throw BadInput(survey.source, fmt::format("this road has {} points; 2 to {} are allowed",
                                                  survey.points.size(), most));
    }
    survey.lines.resize(survey.points.size());
    if (survey.isNoisy) {
        cleanRecording(survey);
    }
    survey.closed = survey.closed ? *survey.closed : closesOnItself(survey);
    Track track;
    track.closed = *survey.closed;
    std::vector<TrackPoint> unsmoothed = survey.points;
    removeNoise(survey, track.closed);
    const std::string stem = std::filesystem::path(survey.source).stem().string();
    track.name = isUtf8(stem) ? stem : "track";
    track.points = survey.points;
    check(track, survey);
    return {std::move(track), std::move(survey.notes), std::move(unsmoothed)};
}

} // namespace pitbench
