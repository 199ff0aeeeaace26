#include "views/panels/track/profile_plot.h"

#include "views/theme/theme.h"

#include <QMouseEvent>

namespace pitbench {

ProfilePlot::ProfilePlot(TrackEditor& editor, QWidget* parent)
    : Plot(tr("Height profile"), parent), editor_(&editor) {
    connect(this, &Plot::dragStarted, this, [this] {
        draggedFrom_.reset();
        editor_->beginDrag();
    });
    connect(this, &Plot::handleMoved, this, [this](int handle, QPointF value) {
        const int point = points_.at(handle);
        draggedFrom_ = draggedFrom_.value_or(editor_->track().points[point].z.value());
        editor_->choose(point);
        editor_->dragPoint(point,
                           {0.0, 0.0, std::round(10.0 * (value.y() - draggedFrom_.value_or(0.0))) / 10.0});
    });
    connect(this, &Plot::dragFinished, &editor, &TrackEditor::endDrag);
}

void ProfilePlot::refresh() {
    constexpr double mostHandles = 20.0;
    const Course& course = editor_->course();
    PlotContent content{.x = {tr("Distance (m)"), {0.0, course.length()}},
                        .series = {{tr("centre line"), theme().second, {}, 2.2}}};
    for (int node = course.start; node <= course.finish; ++node) {
        content.series[0].points.append(
            {course.distanceAt({node}), course.crossSectionAt({course.centre.wrapped(node)}).elevation});
    }
    points_.clear();
    for (int point = 0; const Place& place : editor_->places()) {
        const double distance = course.distanceAt(place);
        if (points_.empty() || editor_->places().size() <= mostHandles ||
            distance > content.handles.back().at.x() + course.length() / mostHandles ||
            point + 1 == std::ssize(editor_->places())) {
            points_.push_back(point);
            content.handles.append(
                {tr("Point %1").arg(point + 1), {distance, editor_->track().points[point].z.value()}});
        }
        ++point;
    }
    const Range heights = roundedExtent(content, 10.0);
    const double room = 0.15 * (heights.max - heights.min) + 5.0; // to drag a point past the others
    content.y = {tr("Height (m)"), {heights.min - room, heights.max + room}};
    display(std::move(content));
    showCursor({editor_->current() < 0 ? NAN : course.distanceAt(editor_->places()[editor_->current()])});
}

void ProfilePlot::mouseDoubleClickEvent(QMouseEvent* event) {
    const Course& course = editor_->course();
    const double distance = valueAt(event->position()).x();
    const auto isUnderPointer = [&](const PlotHandle& handle) {
        return std::abs(pixelOf(handle.at).x() - event->position().x()) < 8.0;
    };
    if (distance <= 0.0 || distance >= course.length() ||
        std::ranges::any_of(content().handles, isUnderPointer)) {
        Plot::mouseDoubleClickEvent(event);
        return;
    }
    editor_->addPoint(course.centre[course.start + static_cast<int>(distance / course.spacing)].position);
}

void ProfilePlot::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Delete ? editor_->deleteChosen() : Plot::keyPressEvent(event);
}

} // namespace pitbench
