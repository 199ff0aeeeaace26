#include "render/engine/frame_graph.h"

#include <QWindow>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QViewport>

namespace pitbench {

Qt3DRender::QFrameGraphNode* makeFrameGraph(QWindow* window, Qt3DRender::QCamera* camera,
                                            const QList<Qt3DRender::QParameter*>& shared) {
    using namespace Qt3DRender;
    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(window);
    auto* view = new QCameraSelector(new QViewport(surface));
    view->setCamera(camera);
    for (const Stage stage : {Stage::Backdrop, Stage::Road, Stage::Shadow, Stage::Solid, Stage::Veil}) {
        auto* filter = new QRenderPassFilter(view);
        auto* key = new QFilterKey;
        key->setName(stageKey);
        key->setValue(static_cast<int>(stage));
        filter->addMatch(key);
        for (QParameter* parameter : shared) {
            filter->addParameter(parameter);
        }
        if (stage == Stage::Backdrop) {
            (new QClearBuffers(filter))->setBuffers(QClearBuffers::ColorDepthBuffer);
        }
    }
    return surface;
}

} // namespace pitbench
