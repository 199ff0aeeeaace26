#pragma once

#include "model/sim/course/vec2.h"

namespace pitbench {

/// A point or direction in space, in metres, with z up.
struct Vec3 {
    double x = 0.0;
    double y = 0.0;
    double z = 0.0;

    /// As seen from above.
    Vec2 plan() const { return {x, y}; }

    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vec3 operator*(double scale, Vec3 v) { return {scale * v.x, scale * v.y, scale * v.z}; }
    bool operator==(const Vec3&) const = default;
};

inline double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double norm(Vec3 v) {
    return std::sqrt(dot(v, v));
}
inline Vec3 direction(Vec3 v) {
    return (1.0 / norm(v)) * v;
}

/// The same, by a series that needs no root where the length is already close to 1.
inline Vec3 renormalised(Vec3 v) {
    const double excess = dot(v, v) - 1.0;
    return std::abs(excess) < 4e-3 ? ((1.0 - 0.5 * excess) + excess * excess * (0.375 - 0.3125 * excess)) * v
                                   : direction(v);
}

/// Three unit vectors at right angles.
struct Basis {
    Vec3 forward{1.0, 0.0, 0.0};
    Vec3 left{0.0, 1.0, 0.0};
    Vec3 up{0.0, 0.0, 1.0};

    Vec3 toWorld(Vec3 v) const { return v.x * forward + v.y * left + v.z * up; }
    Vec3 fromWorld(Vec3 v) const { return {dot(v, forward), dot(v, left), dot(v, up)}; }
};

/// A rotation by θ about a unit axis n: w = cos(θ/2) and v = n·sin(θ/2).
struct Quaternion {
    double w = 1.0;
    Vec3 v;

    /// `b` first, and then `a`.
    friend Quaternion operator*(Quaternion a, Quaternion b) {
        return {a.w * b.w - dot(a.v, b.v), a.w * b.v + b.w * a.v + cross(a.v, b.v)};
    }
    bool operator==(const Quaternion&) const = default;
};

inline Vec3 rotated(Vec3 v, Quaternion by) {
    const Vec3 twice = 2.0 * cross(by.v, v);
    return v + by.w * twice + cross(by.v, twice);
}

/// Yaw about z, then pitch about the new y, then roll about the new x, as in ISO 8855.
inline Quaternion fromYawPitchRoll(double yaw, double pitch, double roll) {
    const auto about = [](Vec3 axis, double angle) {
        return Quaternion{std::cos(0.5 * angle), std::sin(0.5 * angle) * axis};
    };
    return about({0.0, 0.0, 1.0}, yaw) * about({0.0, 1.0, 0.0}, pitch) * about({1.0, 0.0, 0.0}, roll);
}

/// The shortest turn from z to a unit vector that does not point straight down.
inline Quaternion tiltTo(Vec3 up) {
    const double w = std::sqrt(0.5 * (1.0 + up.z));
    return {w, (0.5 / w) * Vec3{-up.y, up.x, 0.0}};
}

} // namespace pitbench
