#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <array>

class QWindow;

namespace pitbench {

class Canvas;

/// Decides when a window's canvas draws: soon after each change, then a few times more to refine a scene that
/// has come to rest, and then not at all.
class FramePacer : public QObject {
    Q_OBJECT

public:
    FramePacer(Canvas& canvas, QWindow& window);
    ~FramePacer() override;

    bool isIdle() const { return !timer_.isActive() && !stale_; }

    /// The share of the width and height at which moving frames are being drawn.
    double resolution() const { return resolution_; }

signals:
    void drawn();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void request();
    void drawNext();
    void keepUp(double milliseconds);

    Canvas* canvas_;
    QWindow* window_;
    QTimer timer_;
    QElapsedTimer sinceFrameBegan_;
    double resolution_ = 1.0;
    std::array<double, 7> latest_{}; ///< Milliseconds that frames took.
    std::size_t timed_ = 0;
    bool stale_ = true;
};

} // namespace pitbench
