#pragma once

#include <cmath>

namespace pitbench {

/// A point or direction on the ground plane, in metres.
struct Vec2 {
    double x = 0.0;
    double y = 0.0;

    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(double scale, Vec2 v) { return {scale * v.x, scale * v.y}; }
    bool operator==(const Vec2&) const = default;
};

inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline double norm(Vec2 v) {
    return std::sqrt(dot(v, v));
}
inline Vec2 direction(Vec2 v) {
    return (1.0 / norm(v)) * v;
}
/// Anticlockwise from the x axis.
inline double bearing(Vec2 v) {
    return std::atan2(v.y, v.x);
}
inline Vec2 leftOf(Vec2 v) {
    return {-v.y, v.x};
}

/// `v` turned by the angle of the unit vector `by`, and back.
inline Vec2 rotated(Vec2 v, Vec2 by) {
    return v.x * by + v.y * leftOf(by);
}
inline Vec2 unrotated(Vec2 v, Vec2 by) {
    return {dot(by, v), cross(by, v)};
}

/// Of the circle through three points; positive turning left.
inline double curvatureThrough(Vec2 a, Vec2 b, Vec2 c) {
    return 2.0 * cross(b - a, c - b) /
           std::sqrt(dot(b - a, b - a) * dot(c - b, c - b) * dot(c - a, c - a) + 1e-18);
}

} // namespace pitbench
