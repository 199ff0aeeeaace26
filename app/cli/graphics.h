#pragma once

#include "app/cli/commands.h"
#include "model/analysis/studio.h"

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

struct MapsJob {
    Exhibit exhibit;
    Pixels pixels;
    std::string folder;
};

/// The work that needs Qt. Loading Qt takes longer than most commands do, so `pitbench` goes without and
/// hands its whole command line to `pitbench-window`, which has these.
struct Graphics {
    std::function<int(const std::vector<std::string>& files)> openWindow;
    std::function<int(const RenderJob&)> render;
    std::function<int(const MapsJob&)> exportMaps;
};

/// Replaces this process with `pitbench-window`. Throws BadInput if it cannot.
[[noreturn]] void handOver(char** argv);

// Both throw BadInput.
RenderJob renderJob(const RenderOptions& options);
MapsJob mapsJob(const ExportOptions& options);

} // namespace pitbench::cli
