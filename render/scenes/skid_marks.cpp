#include "render/scenes/skid_marks.h"

#include "render/scenes/texture_store.h"

#include <numbers>

namespace pitbench {
namespace {

constexpr int capacity = 700;
constexpr double shortestQuad = 0.3; // m
constexpr double longestQuad = 6.0;
constexpr double patchLength = 0.14;
constexpr double tau = 2.0 * std::numbers::pi;

} // namespace

SkidMarks::SkidMarks(const Group& scene)
    : quads_(scene, {"decal.vert", "marks.frag", Stage::Decal}, capacity) {}

void SkidMarks::extend(const Trace& trace, Vec2 origin, const Parameters& p, int wheel) {
    const Scuff& scuff = trace.wheels[wheel];
    const Marks& marks = p.fitment(wheel).tyre.marks;
    const double rubber =
        marks.opacity * scuff.sliding * (1.0 - 0.85 * trace.wetness) * (1.0 - 0.7 * scuff.onRim);
    const double scratch = scuff.offRoad ? 0.0 : scuff.onRim;
    const double opacity = scuff.offRoad ? scuff.contact * (0.35 + 0.4 * scuff.sliding) : rubber;
    const Vec2 at = scuff.at - origin;
    if (!end_ || norm(at - end_->at) > longestQuad) {
        end_ = {at, scuff.angle};
    }
    const bool marking = opacity + scratch > 0.02;
    // A wheel that spins on the spot gets a mark the length of its patch.
    const bool starting = marking && !end_->corners;
    if (starting && norm(at - end_->at) < shortestQuad) {
        end_->at = at - patchLength * scuff.heading;
    } else if (norm(at - end_->at) < shortestQuad) {
        return;
    }

    const Vec2 travel = direction(at - end_->at);
    const double along = dot(travel, scuff.heading);
    const double halfWidth = 0.5 * (0.86 * p.size(wheel).width.value() * std::abs(along) +
                                    patchLength * std::abs(cross(travel, scuff.heading)));
    // A locked wheel smears its pattern out. A spinning one smears it too, though it turns further.
    const double rolling = norm(at - end_->at) / (tau * p.size(wheel).outerRadius().value());
    const double turned = std::abs(std::remainder(scuff.angle - end_->angle, tau)) / tau;
    const double turns = end_->turns + std::min(turned, rolling);
    const double crispness =
        marks.pattern == Marks::Pattern::Tread ? std::clamp(1.4 - turned / rolling, 0.0, 1.0) : 0.0;
    const double earth = scuff.offRoad ? 1.0 : 0.0;
    const double ground = scuff.surface >= Surface::Snow ? 2.0 : earth;
    const auto cornersAt = [&](Vec2 middle, double u, double share) {
        const auto corner = [&](double side) {
            const Vec2 place = middle + side * halfWidth * leftOf(travel);
            return Vertex{
                point(place.x, place.y, scuff.elevation - dot(place - at, scuff.up.plan()) / scuff.up.z),
                point(u, isLeft(wheel) ? side : -side, ground),
                QVector4D(
                    point(share * opacity, marks.pattern == Marks::Pattern::Solid ? 0.0 : 1.0, crispness),
                    share * scratch)};
        };
        return std::array{corner(-1.0), corner(1.0)};
    };
    const auto corners = cornersAt(at, turns, 1.0);
    if (marking || end_->corners) {
        const auto last = end_->corners.value_or(cornersAt(end_->at, end_->turns, 0.5));
        quads_.add({last[0], last[1], corners[0], corners[1]});
    }
    end_ = {at, scuff.angle, marking ? turns : 0.0, marking ? std::optional(corners) : std::nullopt};
}

void SkidMarks::clear() {
    quads_.clear();
    end_.reset();
}

void SkidMarks::show(const QMatrix4x4& world, const CompoundTextures& textures) {
    quads_.flush();
    quads_.place(world);
    quads_.set("maskMap", textures.mask.value());
    quads_.set("spunMap", textures.spun.value());
    quads_.set("maskRepeats", textures.maps.repeats.z());
}

} // namespace pitbench
