#pragma once

namespace pitbench {

/// The wheel cameras are in wheel order.
enum class Camera { Chase, Orbit, FrontLeft, FrontRight, RearLeft, RearRight };

} // namespace pitbench
