#pragma once

#include <QSize>

namespace Qt3DRender {
class QAbstractTexture;
class QCamera;
class QRenderCapture;
class QRenderSurfaceSelector;
class QSubtreeEnabler;
class QTechniqueFilter;
class QViewport;
} // namespace Qt3DRender

class QObject;

namespace pitbench {

/// The order of drawing: near to far, so that hidden pixels are never shaded, and then all that is blended.
enum class Stage {
    Solid,
    Road,
    Field,
    Backdrop,
    Decal,  ///< Shadows and marks on the ground.
    Veil,   ///< Glass, smoke and sparks.
    Gather, ///< Blends the frame into the average of those before it.
    Present,
};

inline constexpr auto stageKey = "stage";

/// The scene is drawn into `frame`, which may be gathered into `average`. Either is then presented.
struct FrameGraph {
    /// `surface` is a window or, if `offscreen`, a surface that only gives OpenGL a context.
    FrameGraph(QObject* surface, bool offscreen);

    /// `frameSize` is larger than `size` where the scene is supersampled. Call it just before each frame:
    /// Qt3D draws black into a target that was resized and put back without being drawn into.
    void resize(QSize size, QSize frameSize, bool gathers) const;

    Qt3DRender::QRenderSurfaceSelector* root;
    Qt3DRender::QTechniqueFilter* everything; ///< Holds the uniforms that all shaders share.
    Qt3DRender::QViewport* frameArea;
    Qt3DRender::QCamera* camera;
    Qt3DRender::QSubtreeEnabler* gathering;
    Qt3DRender::QRenderCapture* capture = nullptr;
    Qt3DRender::QAbstractTexture* frame;
    Qt3DRender::QAbstractTexture* depth;
    Qt3DRender::QAbstractTexture* average;
    Qt3DRender::QAbstractTexture* picture = nullptr; ///< Stands in for the window when offscreen.
};

} // namespace pitbench
