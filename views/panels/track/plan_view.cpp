#include "views/panels/track/plan_view.h"

#include "model/document/qt_text.h"
#include "views/plots/plot_content.h"
#include "views/theme/colour_scale.h"
#include "views/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace pitbench {
namespace {

constexpr double grabRadius = 9.0;

QColor colourOf(Surface surface) {
    constexpr std::array<QRgb, surfaceKeys.size()> colours{0x555b66, 0x95958f, 0x9c7b50,
                                                           0x4c7d3c, 0xd3dbe6, 0x7fb6dc};
    return {colours[static_cast<std::size_t>(surface)]};
}

} // namespace

PlanView::PlanView(TrackEditor& editor, const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), editor_(&editor), units_(&units) {
    setObjectName("Plan");
    setAccessibleName(tr("Plan of the track"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&editor, &TrackEditor::changed, this, [this] {
        if (fitted_ != editor_->track().identity) {
            fit();
        }
        update();
    });
}

QPointF PlanView::pixelOf(Vec2 place) const {
    const Vec2 from = scale_ * (place - middle_);
    return {0.5 * width() + from.x, 0.5 * height() - from.y};
}

Vec2 PlanView::placeAt(const QPointF& pixel) const {
    return middle_ + (1.0 / scale_) * Vec2{pixel.x() - 0.5 * width(), 0.5 * height() - pixel.y()};
}

QPointF PlanView::stationPixel() const {
    const LayBy& bay = editor_->course().layBy;
    const Path::Node& node = editor_->course().centre[bay.node];
    return pixelOf(node.position + bay.side * (bay.outer + 12.0 / scale_) * leftOf(node.tangent));
}

/// A small track is given room to grow in.
void PlanView::fit() {
    const std::vector<TrackPoint>& points = editor_->track().points;
    const auto [west, east] = std::ranges::minmax(points, {}, &TrackPoint::x);
    const auto [south, north] = std::ranges::minmax(points, {}, &TrackPoint::y);
    const double least = points.size() < 10 ? 700.0 : 60.0;
    middle_ = 0.5 * Vec2{(west.x + east.x).value(), (south.y + north.y).value()};
    scale_ = std::max(std::min((width() - 90.0) / std::max((east.x - west.x).value(), least),
                               (height() - 90.0) / std::max((north.y - south.y).value(), least)),
                      1e-3);
    fitted_ = editor_->track().identity;
}

void PlanView::zoom(double factor, const QPointF& about) {
    const Vec2 fixed = placeAt(about);
    scale_ = std::clamp(scale_ * factor, 1e-3, 30.0);
    middle_ = middle_ + fixed - placeAt(about);
    update();
}

/// Where points crowd together on the screen, only some can be told apart.
std::vector<int> PlanView::shownPoints() const {
    const std::vector<TrackPoint>& points = editor_->track().points;
    std::vector<int> shown{0};
    for (int i = 1; i < std::ssize(points); ++i) {
        if (scale_ * norm(planOf(points[i]) - planOf(points[shown.back()])) > 14.0 ||
            i == editor_->current() || i + 1 == std::ssize(points)) {
            shown.push_back(i);
        }
    }
    return shown;
}

int PlanView::pointAt(const QPointF& pixel) const {
    const auto distanceTo = [&](int i) {
        return QLineF(pixel, pixelOf(planOf(editor_->track().points[i]))).length();
    };
    const int nearest = std::ranges::min(shownPoints(), {}, distanceTo);
    return distanceTo(nearest) < grabRadius ? nearest : -1;
}

void PlanView::paintGrid(QPainter& painter) const {
    const double step = tickStep({0.0, 100.0 / scale_}, 1.3);
    const QPointF corner =
        pixelOf({step * std::floor(placeAt({}).x / step), step * std::ceil(placeAt({}).y / step)});
    painter.setPen(QPen(translucent(theme().grid, 0.7), 1.0));
    for (int i = 0; i * step * scale_ < std::max(width(), height()) + step * scale_; ++i) {
        const QPoint at = (corner + i * step * scale_ * QPointF(1, 1)).toPoint();
        painter.drawLine(at.x(), 0, at.x(), height());
        painter.drawLine(0, at.y(), width(), at.y());
    }
    painter.setPen(theme().muted);
    painter.drawText(rect().adjusted(10, 0, 0, -8), Qt::AlignBottom | Qt::AlignLeft,
                     tr("Squares of %1 m").arg(step));
}

void PlanView::paintRoad(QPainter& painter) const {
    const Course& course = editor_->course();
    const int stride = std::max(static_cast<int>(4.0 / (scale_ * course.spacing)), 1);
    for (const bool bridges : {false, true}) {
        for (int node = 0; node < course.centre.size(); node += stride) {
            const Segment& segment = course.segments[node];
            const auto edge = [&](int at, double side) { // a narrow road is drawn wide enough to see
                return pixelOf(course.centre[at].position +
                               side * std::max(side * course.edgeOffset(at, side), 3.5 / scale_) *
                                   leftOf(course.centre[at].tangent));
            };
            if (segment.isBridge != bridges ||
                !QRectF(rect()).adjusted(-400, -400, 400, 400).contains(edge(node, 1))) {
                continue;
            }
            painter.setPen(QPen(colourOf(segment.surface), 1.0));
            painter.setBrush(colourOf(segment.surface));
            painter.drawConvexPolygon(
                QPolygonF{edge(node, 1), edge(node + stride, 1), edge(node + stride, -1), edge(node, -1)});
            for (const auto& [side, kerb] : {std::pair(1.0, segment.leftKerb), {-1.0, segment.rightKerb}}) {
                if (kerb || bridges) {
                    painter.setPen(QPen(kerb && node / stride % 2 == 0 ? theme().bad : theme().text,
                                        std::max(scale_, 1.4), Qt::SolidLine, Qt::FlatCap));
                    painter.drawLine(edge(node, side), edge(node + stride, side));
                }
            }
        }
    }
}

void PlanView::paintLine(QPainter& painter) const {
    const Course& course = editor_->course();
    const std::vector<double>& speeds = editor_->speeds();
    Range range{HUGE_VAL, 0.0};
    for (const double speed : speeds) {
        range = {std::fmin(range.min, speed), std::fmax(range.max, speed)};
    }
    const int stride = std::max(static_cast<int>(3.0 / (scale_ * course.spacing)), 1);
    for (int node = course.start; node < course.finish; node += stride) {
        const double share =
            speeds.empty() ? NAN : (speeds[node] - range.min) / (range.max - range.min + 1e-9);
        painter.setPen(
            QPen(std::isnan(share) ? theme().muted : scaleColour(share), 2.6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(pixelOf(course.line[node].position), pixelOf(course.line[node + stride].position));
    }
    if (range.max > range.min) {
        const auto text = [&](double speed) {
            return QString::number(units_->number(speed, unit::kilometrePerHour), 'f', 0);
        };
        paintColourScale(painter, QRectF(width() - 210, height() - 26, 200, 18), text(range.min),
                         text(range.max) + ' ' + toQt(units_->shown(unit::kilometrePerHour).symbol));
    }
}

void PlanView::paintMarks(QPainter& painter) const {
    const Course& course = editor_->course();
    const auto label = [&](int node, const QString& text) {
        const Vec2 out = -course.layBy.side * leftOf(course.centre[node].tangent);
        const Vec2 reach = (course.widths[course.centre.wrapped(node)].left + 6.0 / scale_) * out;
        painter.setPen(QPen(theme().text, 2.0));
        painter.drawLine(pixelOf(course.centre[node].position - reach),
                         pixelOf(course.centre[node].position + reach));
        const QPointF at =
            pixelOf(course.centre[node].position + reach) + QPointF(24.0 * out.x, -11.0 * out.y);
        painter.drawText(QRectF(at - QPointF(40, 10), QSizeF(80, 20)), Qt::AlignCenter, text);
    };
    label(course.start, tr("Start"));
    if (!course.centre.isClosed()) {
        label(course.finish, tr("Finish"));
    }
    painter.setPen(QPen(theme().panel, 1.5));
    painter.setBrush(theme().good);
    painter.drawRoundedRect(QRectF(stationPixel() - QPointF(6, 6), QSizeF(12, 12)), 2, 2);
    for (const int i : shownPoints()) {
        const double radius = i == editor_->current() ? 6.0 : 3.6;
        painter.setBrush(editor_->isChosen(i) ? theme().accent : theme().text);
        painter.drawEllipse(pixelOf(planOf(editor_->track().points[i])), radius, radius);
    }
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    paintGrid(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRoad(painter);
    paintLine(painter);
    paintMarks(painter);
}

void PlanView::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    grab_ = event->position();
    drag_ = Drag::View;
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (const int point = pointAt(grab_); point >= 0) {
        drag_ = Drag::Point;
        editor_->choose(point, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (QLineF(grab_, stationPixel()).length() < grabRadius) {
        drag_ = Drag::Station;
    }
    editor_->beginDrag();
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 moved = placeAt(event->position()) - placeAt(grab_);
    if (drag_ == Drag::Point && scale_ * norm(moved) > 2.0) {
        editor_->dragPoint(editor_->current(), {moved.x, moved.y, 0.0});
    } else if (drag_ == Drag::Station) {
        editor_->dragStation(placeAt(event->position()));
    } else if (drag_ == Drag::View) {
        middle_ = middle_ - moved;
        grab_ = event->position();
        update();
    } else {
        const bool canDrag = pointAt(event->position()) >= 0 ||
                             QLineF(event->position(), stationPixel()).length() < grabRadius;
        setCursor(canDrag ? Qt::SizeAllCursor : Qt::CrossCursor);
    }
}

void PlanView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    drag_ = Drag::None;
    editor_->endDrag();
}

void PlanView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (pointAt(event->position()) < 0) {
        editor_->addPoint(placeAt(event->position()));
    }
}

void PlanView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void PlanView::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, Vec3> nudges{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const int key = event->key();
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        editor_->deleteChosen();
    } else if (key == Qt::Key_Space) {
        editor_->choose((editor_->current() + 1) % static_cast<int>(editor_->places().size()),
                        event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (nudges.contains(key) && editor_->current() >= 0) {
        editor_->beginDrag();
        editor_->dragPoint(editor_->current(), (2.0 / scale_) * nudges[key]);
        editor_->endDrag();
    } else if (key == Qt::Key_0) {
        fit();
        update();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 0.8 : 1.25, rect().center());
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace pitbench
