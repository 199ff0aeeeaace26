#pragma once

namespace pitbench::cli {

struct Graphics;

/// Returns the exit status: 0 for success, 1 for bad input or a diverged run, 2 for bad usage.
int runCommandLine(int argc, char** argv, const Graphics* graphics = nullptr);

} // namespace pitbench::cli
