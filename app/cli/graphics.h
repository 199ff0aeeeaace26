#pragma once

#include "app/cli/commands.h"
#include "model/analysis/studio.h"
#include "model/defs/scenario.h"

#include <functional>

namespace pitbench::cli {

/// A size in pixels.
struct Pixels {
    int width = 0;
    int height = 0;
};

struct RenderJob {
    Exhibit exhibit;
    Presentation presentation;
    Pixels pixels;
    bool sheet = false;
    std::string output;
};

/// A tyre's maps, a wheel's model or a pack: the exports that letter a sidewall.
struct BakeJob {
    std::string format;
    Exhibit exhibit;
    std::optional<Scenario> pack;
    Pixels pixels;
    std::string output;
};

/// The work that needs Qt. Loading Qt takes longer than most commands do, so `pitbench` goes without and
/// hands its whole command line to `pitbench-window`, which has these.
struct Graphics {
    std::function<int(const std::vector<std::string>& files)> openWindow;
    std::function<int(const RenderJob&)> render;
    std::function<int(const BakeJob&)> bake;
};

/// Replaces this process with `pitbench-window`. Throws BadInput if it cannot.
[[noreturn]] void handOver(char** argv);

// These throw BadInput.
std::optional<TyreSize> sizeOf(const LookOptions& look);
RenderJob renderJob(const RenderOptions& options);
BakeJob bakeJob(const ExportOptions& options);

} // namespace pitbench::cli
