#include "model/sim/course/kerbs.h"

namespace pitbench {
namespace {

/// For each node, whether the test holds for it or for one near it.
template <class Test>
std::vector<bool> nearWhere(const Path& path, const Test& holds) {
    constexpr int reach = 10;
    std::vector<bool> near(path.size());
    for (int node = 0; node < path.size(); node += 2) {
        for (int step = holds(node) ? -reach : reach + 1; step <= reach; ++step) {
            near[path.wrapped(node + step)] = true;
        }
    }
    return near;
}

} // namespace

void addKerbs(Course& course, const std::vector<Kerbs>& asked, bool withAutomatic) {
    const auto bends =
        nearWhere(course.line, [&](int node) { return std::abs(course.line[node].curvature) > 1.0 / 300.0; });
    for (const double side : {-1.0, 1.0}) {
        const auto atEdge = nearWhere(course.line, [&](int node) {
            return std::abs(course.edgeOffset(node, side) - course.lineOffset(node)) < course.clearance + 0.4;
        });
        for (int node = 0; node < course.centre.size(); ++node) {
            Segment& segment = course.segments[node];
            const bool atLayBy =
                side == course.layBy.side && std::abs(course.pastLayBy(node)) < course.layBy.reach;
            const bool usual = withAutomatic && isPaving(segment.surface) && bends[node] && atEdge[node];
            const bool named =
                asked[node] == Kerbs::Both || asked[node] == (side > 0.0 ? Kerbs::Left : Kerbs::Right);
            (side > 0.0 ? segment.leftKerb : segment.rightKerb) =
                !atLayBy && (named || (asked[node] == Kerbs::Automatic && usual));
        }
    }
}

} // namespace pitbench
