#pragma once

#include <exception>
#include <functional>

namespace pitbench {

/// Long work calls this now and then with the share that is done. It may throw, usually Cancelled, to stop
/// the work.
using Progress = std::function<void(double share)>;

struct Cancelled : std::exception {};

} // namespace pitbench
