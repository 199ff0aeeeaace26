#pragma once

#include <QSurfaceFormat>

namespace pitbench {

struct GlSupport {
    bool usable = false;
    bool software = false;
    bool fullQuality = false; ///< On a GPU, or when PITBENCH_QUALITY is "full"; "lean" turns it off.
    QSurfaceFormat format;
};

/// Probes once for OpenGL 3.3. Qt3D itself would hang or crash without it.
const GlSupport& glSupport();

} // namespace pitbench
