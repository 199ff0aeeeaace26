#pragma once

#include <functional>

namespace pitbench {

/// Runs `work` on another thread, waits for it, and throws what it throws. The window keeps painting, but
/// input is held back so that nothing changes under the work. `meanwhile` is called between events, and
/// lets input through by returning true.
void offThread(const std::function<void()>& work, const std::function<bool()>& meanwhile = {});

/// Timers still fire during the wait. One that would change a document puts that off while this holds.
bool isWaitingOffThread();

} // namespace pitbench
