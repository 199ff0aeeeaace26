#include "render/engine/canvas.h"

#include "render/engine/gl_support.h"

#include <QScopedValueRollback>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QViewport>
#include <Qt3DRender/qsubtreeenabler.h> // Qt 6.7 has no header named for the class

#include <cmath>

namespace pitbench {
namespace {

constexpr double mostSupersampledPixels = 2.2e6; // on a finer screen, edges are smooth enough without

double pixelsIn(QSize size) {
    return static_cast<double>(size.width()) * size.height();
}

/// Roberts's sequence, which covers a pixel evenly at every length.
QPointF shiftOf(int sample) {
    return {std::remainder(0.7548776662 * sample, 1.0), std::remainder(0.5698402910 * sample, 1.0)};
}

} // namespace

Canvas::Canvas(QObject* surface)
    : engine_(std::make_unique<Qt3DCore::QAspectEngine>()), root_(new Qt3DCore::QEntity),
      graph_(surface, !surface->isWindowType()),
      shared_(*this, [this](Qt3DRender::QParameter* uniform) { graph_.everything->addParameter(uniform); }),
      passes_(*this), gather_(passes_, {"screen.vert", "scale.frag", Stage::Gather}),
      copy_(passes_, {"screen.vert", "copy.frag", Stage::Present}),
      scale_(passes_, {"screen.vert", "scale.frag", Stage::Present}) {
    qputenv("QT3D_RENDERER", "opengl"); // the other back end skips GLSL 330 materials
    QSurfaceFormat::setDefaultFormat(glSupport().format);
    engine_->setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine_->registerAspect(new Qt3DCore::QCoreAspect);
    engine_->registerAspect(new Qt3DRender::QRenderAspect);

    auto* settings = new Qt3DRender::QRenderSettings(root_);
    settings->setActiveFrameGraph(graph_.root);
    root_->addComponent(settings);
    graph_.camera->setParent(root_);
    for (Part* pass : {&gather_, &scale_}) {
        pass->set("source", QVariant::fromValue(graph_.frame));
    }
    scale_.set("weight", 1.0);
}

Canvas::~Canvas() {
    if (!started_) {
        delete root_;
    }
}

void Canvas::resize(QSize pixels) {
    pixels = pixels.expandedTo({1, 1});
    if (std::exchange(size_, pixels) != pixels) {
        supersampled_ =
            glSupport().fullQuality && graph_.capture == nullptr && pixelsIn(pixels) < mostSupersampledPixels;
        touch();
    }
}

void Canvas::look(const View& view) {
    if (std::exchange(view_, view) != view) {
        touch();
    }
}

void Canvas::touch() {
    if (!rendering_) {
        refinements_ = 0;
        if (onTouched) {
            onTouched();
        }
    }
}

void Canvas::draw(double share) {
    refinements_ = 0;
    render({}, share);
}

void Canvas::refine() {
    render(shiftOf(refinements_++), 1.0);
}

void Canvas::render(QPointF shift, double share) {
    const QScopedValueRollback inFrame(rendering_, true);
    graph_.resize(size_, supersampled_ ? 2 * size_ : size_, refinements_ > 0);
    QMatrix4x4 projection;
    projection.translate(point(2.0 * shift.x() / size_.width(), 2.0 * shift.y() / size_.height(), 0));
    projection.perspective(view_.fieldOfView, static_cast<float>(aspect()), 0.1F, 1e5F);
    graph_.camera->setProjectionMatrix(projection);
    graph_.camera->setUpVector(view_.up);
    graph_.camera->setPosition(view_.eye);
    graph_.camera->setViewCenter(view_.target);

    const bool refining = refinements_ > 0;
    graph_.frameArea->setNormalizedRect({0.0, 1.0 - share, share, share});
    graph_.gathering->setEnabled(refining);
    const bool fine = refining || glSupport().fullQuality;
    for (const Levels& levels : levels_) {
        levels.fine->setEnabled(fine);
        levels.coarse->setEnabled(!fine);
    }
    shared_.set("fine", fine ? 1.0 : 0.0);
    shared_.set("mipBias", refining ? -1.4 : -0.4);
    shared_.set("share", share);
    gather_.set("weight", 1.0 / std::max(refinements_, 1));
    const bool scaling = !refining && (supersampled_ || share < 1.0);
    scale_.setVisible(scaling);
    copy_.setVisible(!scaling);
    copy_.set("source", QVariant::fromValue(refining ? graph_.average : graph_.frame));

    if (!std::exchange(started_, true)) {
        engine_->setRootEntity(Qt3DCore::QEntityPtr(root_));
        // Qt3D's first two frames are blank, so they get hardly any pixels.
        const QRectF area = graph_.frameArea->normalizedRect();
        graph_.frameArea->setNormalizedRect({0.0, 0.0, 0.01, 0.01});
        engine_->processFrame();
        engine_->processFrame();
        graph_.frameArea->setNormalizedRect(area);
    }
    engine_->processFrame();
}

QImage Canvas::capture() {
    const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(graph_.capture->requestCapture());
    for (int frame = 0; frame < 8 && !reply->isComplete(); ++frame) {
        refine();
    }
    return reply->image().convertToFormat(QImage::Format_RGB32);
}

} // namespace pitbench
