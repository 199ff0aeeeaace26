#include "render/viewport.h"

#include "render/engine/canvas.h"
#include "render/engine/frame_pacer.h"
#include "render/engine/gl_support.h"
#include "render/scenes/drive_scene.h"
#include "render/scenes/studio_scene.h"

#include <QGuiApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QVBoxLayout>
#include <QWindow>

namespace pitbench {
namespace {

QWindow* makeGlWindow() {
    auto* window = new QWindow;
    window->setSurfaceType(QSurface::OpenGLSurface);
    window->setFormat(glSupport().format);
    window->setFlag(Qt::WindowDoesNotAcceptFocus);
    return window;
}

} // namespace

struct Viewport::Scenes {
    void enter(bool isStudio) {
        inStudio = isStudio;
        studio.group.setVisible(isStudio);
        drive.group.setVisible(!isStudio);
    }

    Orbit& orbit() { return inStudio ? studioOrbit : driveOrbit; }

    QWindow* window = makeGlWindow();
    Canvas canvas{window};
    TextureStore store{canvas, true};
    StudioScene studio{canvas, store};
    DriveScene drive{canvas, store};
    FramePacer pacer{canvas, *window};
    Orbit studioOrbit;
    Orbit driveOrbit;
    Camera camera = Camera::Chase;
    Presentation::Viewpoint viewpoint{};
    bool inStudio = true;
    QElapsedTimer sinceAnimated;
    std::function<void()> showAgain = [] {};
};

Viewport::Viewport(QWidget* parent) : QWidget(parent), problems_(new QLabel) {
    QWidget* content = nullptr;
    if (glSupport().usable) {
        scenes_ = std::make_unique<Scenes>();
        scenes_->enter(true);
        scenes_->window->installEventFilter(this);
        content = createWindowContainer(scenes_->window);
        connect(&scenes_->pacer, &FramePacer::drawn, this, &Viewport::frameDrawn);
        connect(&scenes_->pacer, &FramePacer::drawn, this, &Viewport::animate);
        connect(&scenes_->store, &TextureStore::reloaded, this, [this] {
            scenes_->showAgain();
            arrange();
        });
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
    layout->setSpacing(0);
    layout->addWidget(content, 1);
    layout->addWidget(problems_);
    problems_->setObjectName("Image problems");
    problems_->setProperty("role", "error");
    problems_->setTextFormat(Qt::PlainText);
    problems_->setWordWrap(true);
    problems_->setMargin(4);
    problems_->setMinimumWidth(1);
    problems_->hide();
}

Viewport::~Viewport() {
    if (scenes_) {
        scenes_->window->removeEventFilter(this);
        if (QWindow* outer = window()->windowHandle()) {
            outer->removeEventFilter(this);
        }
    }
}

void Viewport::showStudio(const std::vector<Exhibit>& exhibits, const Presentation& presentation) {
    if (!scenes_) {
        return;
    }
    if (std::exchange(scenes_->viewpoint, presentation.viewpoint) != presentation.viewpoint) {
        scenes_->studioOrbit = {};
    }
    scenes_->enter(true);
    scenes_->showAgain = [] {};
    scenes_->studio.setExhibits(exhibits, presentation);
    arrange();
    animate();
}

void Viewport::showDrive(const std::shared_ptr<const Parameters>& parameters, const State& state, double lead,
                         bool running) {
    if (scenes_) {
        scenes_->enter(false);
        scenes_->showAgain = [=, this] { scenes_->drive.show(parameters, state, lead, running); };
        scenes_->showAgain();
        arrange();
    }
}

void Viewport::leaveTraces(const Parameters& parameters, const std::vector<Trace>& traces) {
    for (std::size_t i = 0; scenes_ && i < traces.size(); ++i) {
        scenes_->drive.leave(parameters, traces[i]);
    }
}

void Viewport::clearTraces() {
    if (scenes_) {
        scenes_->drive.clearTraces();
    }
}

void Viewport::setCamera(Camera camera) {
    if (scenes_) {
        scenes_->camera = camera;
        scenes_->driveOrbit = {};
        arrange();
    }
}

void Viewport::setSeeThrough(bool on) {
    if (scenes_) {
        scenes_->drive.setSeeThrough(on);
        scenes_->showAgain();
    }
}

void Viewport::arrange() {
    Scenes& s = *scenes_;
    s.canvas.resize(s.window->size() * s.window->devicePixelRatio());
    if (s.inStudio) {
        s.studio.arrange(s.studioOrbit);
    } else {
        s.drive.aim(s.camera, s.driveOrbit);
    }
    const QStringList problems = s.inStudio ? s.studio.problems() : s.drive.problems();
    problems_->setText(problems.join('\n'));
    problems_->setVisible(!problems.empty());
}

/// Each frame of a moving studio asks for the next.
void Viewport::animate() {
    constexpr double longestStep = 0.1;
    QElapsedTimer& clock = scenes_->sinceAnimated;
    if (scenes_->inStudio && scenes_->studio.moves()) {
        scenes_->studio.advance(clock.isValid() ? std::min(1e-9 * clock.nsecsElapsed(), longestStep)
                                                : longestStep / 10);
        clock.start();
        arrange();
    }
}

Orbit Viewport::studioOrbit() const {
    return scenes_ ? scenes_->studioOrbit : Orbit{};
}

bool Viewport::isSettled() const {
    return !scenes_ || (scenes_->pacer.isIdle() && !scenes_->store.isLoading());
}

double Viewport::resolution() const {
    return scenes_ ? scenes_->pacer.resolution() : 1.0;
}

QWindow* Viewport::nativeWindow() const {
    return scenes_ ? scenes_->window : nullptr;
}

void Viewport::showEvent(QShowEvent* /*event*/) {
    if (scenes_) {
        window()->windowHandle()->installEventFilter(this);
    }
}

bool Viewport::eventFilter(QObject* watched, QEvent* event) {
    if (watched != scenes_->window) {
        // Under Wayland, Qt 6.4 exposes a window inside another only when it is next resized.
        if (event->type() == QEvent::Expose && !scenes_->window->isExposed() &&
            QGuiApplication::platformName().startsWith("wayland")) {
            const QSize size = scenes_->window->size();
            scenes_->window->resize(size + QSize(1, 0));
            scenes_->window->resize(size);
        }
        return false;
    }
    if (event->type() == QEvent::Resize || event->type() == QEvent::Expose) {
        arrange();
    }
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
        scenes_->orbit().turn(moved.x(), moved.y());
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        scenes_->orbit() = {};
    } else if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        scenes_->orbit().approach(wheel->angleDelta().y() / 120.0);
    }
    arrange();
    return false;
}

} // namespace pitbench
