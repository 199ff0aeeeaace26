#include "render/engine/frame_graph.h"

#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>
#include <Qt3DRender/qsubtreeenabler.h> // Qt 6.7 has no header named for the class

namespace pitbench {
namespace {

using namespace Qt3DRender;

QAbstractTexture* targetTexture(QAbstractTexture::TextureFormat format, Qt3DCore::QNode* owner) {
    auto* texture = new QTexture2D(owner);
    texture->setFormat(format);
    return texture;
}

QFrameGraphNode* drawInto(QFrameGraphNode* parent, QAbstractTexture* colour,
                          QAbstractTexture* depth = nullptr) {
    auto* selector = new QRenderTargetSelector(parent);
    auto* target = new QRenderTarget(selector);
    for (const auto& [texture, point] :
         {std::pair(colour, QRenderTargetOutput::Color0), std::pair(depth, QRenderTargetOutput::Depth)}) {
        if (texture != nullptr) {
            auto* output = new QRenderTargetOutput(target);
            output->setAttachmentPoint(point);
            output->setTexture(texture);
            target->addOutput(output);
        }
    }
    if constexpr (QT_VERSION_MINOR == 7) {
        // Qt3D 6.7.0 to 6.7.2 pass a lone colour output to glDrawBuffer as GL_NONE, and draw nothing.
        auto* unused = new QRenderTargetOutput(target);
        unused->setAttachmentPoint(QRenderTargetOutput::Color1);
        target->addOutput(unused);
    }
    selector->setTarget(target);
    return selector;
}

QFrameGraphNode* drawStage(QFrameGraphNode* parent, Stage stage) {
    auto* filter = new QRenderPassFilter(parent);
    auto* key = new QFilterKey;
    key->setName(stageKey);
    key->setValue(static_cast<int>(stage));
    filter->addMatch(key);
    return filter;
}

} // namespace

FrameGraph::FrameGraph(QObject* surface, bool offscreen)
    : root(new QRenderSurfaceSelector), everything(new QTechniqueFilter(root)),
      frameArea(new QViewport(everything)), camera(new QCamera), gathering(new QSubtreeEnabler(everything)),
      frame(targetTexture(QAbstractTexture::RGBA8_UNorm, root)),
      depth(targetTexture(QAbstractTexture::D32F, root)),
      average(targetTexture(QAbstractTexture::RGBA16_UNorm, root)) {
    root->setSurface(surface);
    frame->setMinificationFilter(QAbstractTexture::Linear);
    frame->setMagnificationFilter(QAbstractTexture::Linear);

    auto* view = new QCameraSelector(drawInto(frameArea, frame, depth));
    view->setCamera(camera);
    (new QClearBuffers(drawStage(view, Stage::Solid)))->setBuffers(QClearBuffers::ColorDepthBuffer);
    for (const Stage stage : {Stage::Road, Stage::Field, Stage::Backdrop, Stage::Decal, Stage::Veil}) {
        drawStage(view, stage);
    }
    drawStage(drawInto(new QViewport(gathering), average), Stage::Gather);

    QFrameGraphNode* screen = new QViewport(everything);
    if (offscreen) {
        picture = targetTexture(QAbstractTexture::RGBA8_UNorm, root);
        screen = capture = new QRenderCapture(drawInto(screen, picture));
    }
    drawStage(screen, Stage::Present);
}

void FrameGraph::resize(QSize size, QSize frameSize, bool gathers) const {
    for (QAbstractTexture* texture : {frame, depth}) {
        texture->setSize(frameSize.width(), frameSize.height());
    }
    if (gathers) {
        average->setSize(size.width(), size.height());
    }
    if (picture != nullptr) {
        picture->setSize(size.width(), size.height());
        root->setExternalRenderTargetSize(size);
    }
}

} // namespace pitbench
