#pragma once

#include <QString>

namespace Qt3DRender {
class QCamera;
class QFrameGraphNode;
class QParameter;
} // namespace Qt3DRender

class QWindow;

namespace pitbench {

/// The order of drawing. The ground is a plane below everything, so its layers are painted over each other
/// with no depth test, and cannot flicker.
enum class Stage { Backdrop, Road, Shadow, Solid, Veil };

inline constexpr auto stageKey = "stage";

/// `shared` are uniforms for every shader.
Qt3DRender::QFrameGraphNode* makeFrameGraph(QWindow* window, Qt3DRender::QCamera* camera,
                                            const QList<Qt3DRender::QParameter*>& shared);

} // namespace pitbench
