#pragma once

#include "render/engine/part.h"
#include "render/engine/view.h"

#include <QImage>

namespace Qt3DCore {
class QAspectEngine;
} // namespace Qt3DCore

namespace pitbench {

/// Runs Qt3D one frame at a time, into a window or a picture. Nothing runs between frames.
///
/// A moving scene gets plain frames. A still one is refined by averaging frames that are shifted by less
/// than a pixel, which smooths edges, grooves and cords at the cost of one plain frame each.
class Canvas {
public:
    /// `surface` is a QWindow or a QOffscreenSurface.
    explicit Canvas(QObject* surface);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    /// Scenes are built before the first frame: Qt3D does not bind the textures of a subtree added later.
    Qt3DCore::QEntity* root() const { return root_; }

    /// Uniforms that every shader sees.
    Uniforms& shared() { return shared_; }

    void resize(QSize pixels);
    double aspect() const { return static_cast<double>(size_.width()) / size_.height(); }
    void look(const View& view);

    /// Parts and textures call this when the picture would change.
    void touch();
    std::function<void()> onTouched;

    /// Two entities of which one is drawn.
    struct Levels {
        Qt3DCore::QEntity* fine;
        Qt3DCore::QEntity* coarse;
    };
    void addLevels(const Levels& levels) { levels_.push_back(levels); }

    /// A plain frame, drawn at this share of the width and height and scaled up.
    void draw(double share);

    /// Adds one frame to the average since the last touch, and shows the average.
    void refine();
    int refinements() const { return refinements_; }

    /// Refines once more and reads the picture back. Null if it never arrives.
    QImage capture();

private:
    void render(QPointF shift, double share);

    std::unique_ptr<Qt3DCore::QAspectEngine> engine_;
    Qt3DCore::QEntity* root_;
    FrameGraph graph_;
    Uniforms shared_;
    Group passes_;
    Part gather_;
    Part copy_;
    Part scale_;
    std::vector<Levels> levels_;
    View view_;
    QSize size_{1, 1};
    int refinements_ = 0;
    bool supersampled_ = false;
    bool rendering_ = false;
    bool started_ = false;
};

} // namespace pitbench
