#pragma once

#include <xsimd/xsimd.hpp>

#include <array>
#include <cstdint>

namespace pitbench {

/// One number for each wheel: front left, front right, rear left, rear right.
using Lanes = xsimd::make_sized_batch_t<float, 4>;

inline constexpr int wheelCount = 4;
constexpr bool isFront(int wheel) {
    return wheel < 2;
}
constexpr bool isLeft(int wheel) {
    return wheel % 2 == 0;
}

// The laws are templates over Lanes and double, and find these for both.
using xsimd::abs;
using xsimd::max;
using xsimd::min;
using xsimd::sqrt;

template <class T>
T limited(T value, T low, T high) {
    return min(max(value, low), high);
}

inline bool anyOf(bool condition) {
    return condition;
}
inline bool anyOf(const Lanes::batch_bool_type& conditions) {
    return xsimd::any(conditions);
}

template <class T>
T squared(T value) {
    return value * value;
}

/// Never write Lanes{value}: xsimd 8 takes that for a list of four and reads past it.
inline Lanes allLanes(double value) {
    return Lanes::broadcast(static_cast<float>(value));
}

inline Lanes byAxle(double front, double rear) {
    return {static_cast<float>(front), static_cast<float>(front), static_cast<float>(rear),
            static_cast<float>(rear)};
}

template <class PerWheel>
Lanes byWheel(PerWheel value) {
    return {static_cast<float>(value(0)), static_cast<float>(value(1)), static_cast<float>(value(2)),
            static_cast<float>(value(3))};
}

/// +1 on the left, −1 on the right.
inline Lanes leftward() {
    return {1.0F, -1.0F, 1.0F, -1.0F};
}

inline double lane(const Lanes& lanes, int wheel) {
    return lanes.get(wheel);
}
inline double sum(const Lanes& lanes) {
    return xsimd::hadd(lanes);
}

template <std::uint32_t... Index>
Lanes shuffled(const Lanes& lanes) {
    return xsimd::swizzle(lanes,
                          xsimd::batch_constant<xsimd::batch<std::uint32_t, Lanes::arch_type>, Index...>{});
}

/// Each wheel gets the value of the other wheel on its axle.
inline Lanes acrossAxle(const Lanes& lanes) {
    return shuffled<1, 0, 3, 2>(lanes);
}

inline double largest(const Lanes& lanes) {
    const Lanes perAxle = max(lanes, acrossAxle(lanes));
    return lane(max(perAxle, shuffled<2, 3, 0, 1>(perAxle)), 0);
}

} // namespace pitbench
