#pragma once

#include <QElapsedTimer>
#include <QTimer>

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

signals:
    void drawn();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void request();
    void drawNext();

    Canvas* canvas_;
    QWindow* window_;
    QTimer timer_;
    QElapsedTimer sinceFrameBegan_;
    bool stale_ = true;
};

} // namespace pitbench
