#include "render/viewport.h"

#include "render/engine/gl_support.h"
#include "render/maps/maps.h"
#include "render/scenes/drive_scene.h"
#include "render/scenes/studio_scene.h"

#include <QLabel>
#include <QMouseEvent>
#include <QVBoxLayout>
#include <Qt3DCore/QEntity>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderSettings>

namespace pitbench {

/// Owns the Qt3D side. Both scenes are built before the first frame, because Qt3D does not bind the textures
/// of a subtree that is added to a running scene.
class Viewport::Stagehand {
public:
    Stagehand()
        : window(new Qt3DExtras::Qt3DWindow(nullptr, Qt3DRender::API::OpenGL)), root_(new Qt3DCore::QEntity),
          inStudio_(new Qt3DRender::QParameter("inStudio", true, root_)), studio_(root_), drive_(root_) {
        // Qt3DWindow has just forced its own multisampling on both of these.
        window->setFormat(glSupport().format);
        QSurfaceFormat::setDefaultFormat(glSupport().format);
        window->renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
        auto* noise = new Qt3DRender::QParameter("noiseMap", makeTexture(noiseMap(), root_), root_);
        window->setActiveFrameGraph(makeFrameGraph(window, window->camera(), {inStudio_, noise}));
        window->setRootEntity(root_);
    }

    StudioScene& studio() { return enter(studio_, true); }
    DriveScene& drive() { return enter(drive_, false); }
    Orbit& orbit() { return showsStudio() ? studio_.orbit : drive_.orbit; }

    void setCamera(Camera camera) {
        camera_ = camera;
        drive_.orbit = {};
    }

    void aim() {
        const View view =
            showsStudio() ? studio_.scene.view(studio_.orbit) : drive_.scene.view(camera_, drive_.orbit);
        Qt3DRender::QCamera* camera = window->camera();
        camera->setFieldOfView(view.fieldOfView);
        camera->setNearPlane(0.1F);
        camera->setFarPlane(3000.0F);
        camera->setUpVector({0, 0, 1});
        camera->setPosition(view.eye);
        camera->setViewCenter(view.target);
    }

    Qt3DExtras::Qt3DWindow* window;

private:
    template <class Scene>
    struct Set {
        explicit Set(Qt3DCore::QEntity* root) : entity(new Qt3DCore::QEntity(root)), scene(entity) {
            entity->setEnabled(false);
        }

        Qt3DCore::QEntity* entity;
        Scene scene;
        Orbit orbit;
    };

    bool showsStudio() const { return inStudio_->value().toBool(); }

    template <class Scene>
    Scene& enter(Set<Scene>& set, bool isStudio) {
        inStudio_->setValue(isStudio);
        studio_.entity->setEnabled(isStudio);
        drive_.entity->setEnabled(!isStudio);
        return set.scene;
    }

    Qt3DCore::QEntity* root_;
    Qt3DRender::QParameter* inStudio_;
    Set<StudioScene> studio_;
    Set<DriveScene> drive_;
    Camera camera_ = Camera::Chase;
};

Viewport::Viewport(QWidget* parent) : QWidget(parent) {
    QWidget* content = nullptr;
    if (glSupport().usable) {
        qputenv("QT3D_RENDERER", "opengl"); // the constructor's argument alone does not choose it
        stage_ = std::make_unique<Stagehand>();
        stage_->window->setFlag(Qt::WindowDoesNotAcceptFocus);
        stage_->window->installEventFilter(this);
        content = createWindowContainer(stage_->window);
    } else {
        auto* notice = new QLabel(
            tr("The 3D view needs OpenGL 3.3, which this display does not offer.\nEverything else works."));
        notice->setObjectName("No OpenGL");
        notice->setAlignment(Qt::AlignCenter);
        notice->setWordWrap(true);
        content = notice;
    }
    // A container passes focus back and forth with its window unreliably, so this widget holds it instead.
    content->setFocusPolicy(Qt::NoFocus);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("3D view"));
    setMinimumSize(240, 160);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(content);
}

Viewport::~Viewport() {
    if (stage_) {
        stage_->window->removeEventFilter(this);
    }
}

void Viewport::showStudio(const Tyre& tyre, const StudioSetting& setting) {
    if (stage_) {
        stage_->studio().show(tyre, setting);
        stage_->aim();
    }
}

void Viewport::showDrive(const std::shared_ptr<const Parameters>& parameters, const State& state,
                         double lead) {
    if (stage_) {
        stage_->drive().show(parameters, state, lead);
        stage_->aim();
    }
}

void Viewport::setCamera(Camera camera) {
    if (stage_) {
        stage_->setCamera(camera);
        stage_->aim();
    }
}

QWindow* Viewport::nativeWindow() const {
    return stage_ ? stage_->window : nullptr;
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr double radiansPerPixel = 0.008;
    const auto* pointer = dynamic_cast<QSinglePointEvent*>(event);
    if (pointer == nullptr) {
        return false;
    }
    const QPointF moved =
        (pointer->position() - std::exchange(pointer_, pointer->position())) * radiansPerPixel;
    if (event->type() == QEvent::MouseButtonPress) {
        activateWindow();
        setFocus();
    } else if (event->type() == QEvent::MouseMove && pointer->buttons() != Qt::NoButton) {
        stage_->orbit().turn(moved.x(), moved.y());
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        stage_->orbit() = {};
    } else if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        stage_->orbit().approach(wheel->angleDelta().y() / 120.0);
    }
    stage_->aim();
    return false;
}

} // namespace pitbench
