#include "model/sim/course/racing_line.h"

#include <algorithm>

namespace pitbench {
namespace {

/// Slides each point across the track until its curvature is the mean of its neighbours', on a coarse
/// grid first because a correction spreads only one point in a pass.
class LineSmoother {
public:
    explicit LineSmoother(const Course& course) : centre_(&course.centre) {
        for (int i = 0; i < centre_->size(); ++i) {
            points_.push_back((*centre_)[i].position);
            gates_.push_back(gateAt(course, i));
        }
    }

    void relax(int stride) {
        const int fixed = centre_->isClosed() ? 0 : stride; // an open line's ends stay in the middle
        for (int i = fixed; i < centre_->size() - fixed; i += stride) {
            const double before = norm(at(i) - at(i - stride));
            const double after = norm(at(i + stride) - at(i));
            const double mean =
                (after * curvatureAt(i - stride, stride) + before * curvatureAt(i + stride, stride)) /
                (before + after + 1e-9);
            bend(i, stride, mean);
        }
    }

    /// Places the points halfway between those of `stride`.
    void subdivide(int stride) {
        const int half = stride / 2;
        for (int i = half; i < centre_->size(); i += stride) {
            const double curvature = 0.5 * (curvatureAt(i - half, stride) + curvatureAt(i + half, stride));
            bend(i, half, 0.0);
            bend(i, half, curvature);
        }
    }

    std::vector<Vec2> take() { return std::move(points_); }

private:
    struct Gate {
        Vec2 across;
        Range offsets;
    };

    static Gate gateAt(const Course& course, int i) {
        const Path& centre = course.centre;
        const Widths& widths = course.widths[i];
        Range offsets{course.clearance - widths.right, widths.left - course.clearance};
        if (offsets.min > offsets.max) {
            offsets.min = offsets.max = 0.5 * (widths.left - widths.right);
        }
        // On the inside of a tight bend, neighbouring gates would cross.
        for (int near = i - 2; near <= i + 2; ++near) {
            const double curvature =
                curvatureThrough(centre[near - 2].position, centre[near].position, centre[near + 2].position);
            const double reach = 0.6 / (std::abs(curvature) + 1e-9);
            if (curvature > 0.0) {
                offsets.max = std::clamp(reach, offsets.min, offsets.max);
            } else {
                offsets.min = std::clamp(-reach, offsets.min, offsets.max);
            }
        }
        // A wide baseline keeps a surveyed line's noise out of the direction.
        return {leftOf(direction(centre[i + 2].position - centre[i - 2].position)), offsets};
    }

    Vec2 at(int i) const { return points_[centre_->wrapped(i)]; }
    double curvatureAt(int i, int stride) const {
        return curvatureThrough(at(i - stride), at(i), at(i + stride));
    }

    void bend(int i, int stride, double curvature) {
        const Vec2 before = at(i - stride);
        const Vec2 chord = at(i + stride) - before;
        const Vec2 origin = (*centre_)[i].position;
        const Gate& gate = gates_[i];
        // With the side lengths held, the triangle's area is linear in the offset.
        const double sides = std::sqrt(dot(at(i) - before, at(i) - before) * dot(chord, chord) *
                                       dot(at(i + stride) - at(i), at(i + stride) - at(i)));
        const double slope = cross(chord, gate.across);
        if (slope < 0.2 * norm(chord)) {
            return;
        }
        const double offset = (cross(origin - before, chord) - 0.5 * curvature * sides) / slope;
        points_[i] = origin + std::clamp(offset, gate.offsets.min, gate.offsets.max) * gate.across;
    }

    const Path* centre_;
    std::vector<Vec2> points_;
    std::vector<Gate> gates_;
};

} // namespace

std::vector<Vec2> racingLine(const Course& course) {
    LineSmoother smoother(course);
    for (int stride = coarsestStride; stride >= 1; stride /= 2) {
        for (int pass = 0; pass < 12 * stride; ++pass) {
            smoother.relax(stride);
        }
        if (stride > 1) {
            smoother.subdivide(stride);
        }
    }
    return smoother.take();
}

} // namespace pitbench
