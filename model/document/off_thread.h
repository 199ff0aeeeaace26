#pragma once

#include <functional>

namespace pitbench {

/// Runs `work` on another thread, waits for it, and throws what it throws. The window keeps painting, and
/// keys and clicks are held back. A box that loses focus can still commit an edit, so the work needs its own
/// copy of a definition. `meanwhile` is called between events, and lets input through by returning true.
void offThread(const std::function<void()>& work, const std::function<bool()>& meanwhile = {});

/// Timers still fire during the wait. One that would open or reload a file puts that off while this holds.
bool isWaitingOffThread();

} // namespace pitbench
