#include "render/engine/gl_support.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace pitbench {
namespace {

GlSupport probe() {
    GlSupport support;
    support.format.setVersion(3, 3);
    support.format.setProfile(QSurfaceFormat::CoreProfile);

    QOpenGLContext context;
    context.setFormat(support.format);
    if (!context.create() || context.isOpenGLES() || context.format().version() < qMakePair(3, 3)) {
        return support;
    }
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    support.usable = context.makeCurrent(&surface);
    if (support.usable) {
        const QByteArray renderer =
            reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
        support.software = renderer.contains("llvmpipe") || renderer.contains("softpipe") ||
                           renderer.contains("SwiftShader");
        const QByteArray wish = qgetenv("PITBENCH_QUALITY");
        support.fullQuality = wish == "full" || (!support.software && wish != "lean");
        context.doneCurrent();
    }
    return support;
}

} // namespace

const GlSupport& glSupport() {
    static const GlSupport support = probe();
    return support;
}

} // namespace pitbench
