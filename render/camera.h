#pragma once

namespace pitbench {

/// The wheel cameras are in wheel order.
enum class Camera { Chase, Orbit, FrontLeft, FrontRight, RearLeft, RearRight };

inline constexpr int cameraCount = 6;

} // namespace pitbench
