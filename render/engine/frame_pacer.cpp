#include "render/engine/frame_pacer.h"

#include "render/engine/canvas.h"

#include <QWindow>

#include <cmath>

namespace pitbench {
namespace {

constexpr int shortestFrameMilliseconds = 12;
constexpr int restMilliseconds = 130; // longer than the gaps in a drag
constexpr int refinements = 8;
constexpr double slowestFrameMilliseconds =
    27.0; // which leaves the read-outs their part of a thirtieth of a second
constexpr double lowestResolution = 0.5;

} // namespace

FramePacer::FramePacer(Canvas& canvas, QWindow& window) : canvas_(&canvas), window_(&window) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(this, &FramePacer::drawNext);
    sinceFrameBegan_.start();
    canvas.onTouched = [this] {
        if (!stale_) {
            request();
        }
    };
    window.installEventFilter(this);
}

FramePacer::~FramePacer() {
    canvas_->onTouched = nullptr;
}

/// The millisecond's wait lets input and repaints in between two slow frames.
void FramePacer::request() {
    stale_ = true;
    timer_.start(
        static_cast<int>(std::max<qint64>(shortestFrameMilliseconds - sinceFrameBegan_.elapsed(), 1)));
}

bool FramePacer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Expose || event->type() == QEvent::Resize) {
        request();
    }
    return false;
}

/// Where frames are too slow, moving ones get fewer pixels. The median ignores a frame that loaded something.
void FramePacer::keepUp(double milliseconds) {
    latest_[timed_++] = milliseconds;
    if (timed_ == latest_.size()) {
        timed_ = 0;
        std::ranges::sort(latest_);
        const double room = slowestFrameMilliseconds / latest_[latest_.size() / 2];
        if (room < 1.0 || room > 1.12) {
            resolution_ = std::clamp(resolution_ * std::pow(room / 1.05, 0.6), lowestResolution, 1.0);
        }
    }
}

void FramePacer::drawNext() {
    if (!window_->isExposed()) {
        return;
    }
    sinceFrameBegan_.restart();
    if (stale_) {
        canvas_->draw(resolution_);
        keepUp(1e-6 * sinceFrameBegan_.nsecsElapsed());
        stale_ = false;
        timer_.start(restMilliseconds);
        emit drawn();
    } else {
        canvas_->refine();
        if (canvas_->refinements() < refinements) {
            timer_.start(1);
        }
    }
}

} // namespace pitbench
