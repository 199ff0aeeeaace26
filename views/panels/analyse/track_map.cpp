#include "views/panels/analyse/track_map.h"

#include "model/document/qt_text.h"
#include "model/sim/channels.h"
#include "views/theme/colour_scale.h"
#include "views/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace pitbench {
namespace {

constexpr std::size_t mostSegments = 8000;
constexpr double legendHeight = 18.0;

std::span<const float> eastings(const Stretch& stretch) {
    static const std::size_t channel = channelIndex("x_m");
    return stretch.channel(channel);
}

std::span<const float> northings(const Stretch& stretch) {
    static const std::size_t channel = channelIndex("y_m");
    return stretch.channel(channel);
}

} // namespace

TrackMap::TrackMap(const DisplayUnits& units, QWidget* parent) : QWidget(parent), units_(&units) {
    setObjectName("Track map");
    setAccessibleName(tr("Track map"));
    setMinimumSize(120, 90);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TrackMap::display(const Overlay& overlay, std::size_t subject, std::size_t channel) {
    overlay_ = overlay;
    subject_ = subject;
    channel_ = channel;
    path_ = {};
    update();
}

void TrackMap::showCursor(Along along, double place) {
    along_ = along;
    cursor_ = place;
    update();
}

QPointF TrackMap::pixelOf(const Stretch& stretch, std::size_t sample) const {
    return toPixels_.map(QPointF(eastings(stretch)[sample], northings(stretch)[sample]));
}

void TrackMap::drawPath() {
    const Stretch& stretch = overlay_[subject_].stretch;
    const auto [west, east] = std::ranges::minmax(eastings(stretch));
    const auto [south, north] = std::ranges::minmax(northings(stretch));
    const QRectF room = QRectF(rect()).adjusted(9, 9, -9, -9 - legendHeight);
    const double scale =
        std::min(room.width() / std::max(east - west, 1.0F), room.height() / std::max(north - south, 1.0F));
    toPixels_ = QTransform::fromTranslate(room.center().x(), room.center().y())
                    .scale(scale, -scale)
                    .translate(-0.5 * (west + east), -0.5 * (south + north));

    path_ = QPixmap(size() * devicePixelRatioF());
    path_.setDevicePixelRatio(devicePixelRatioF());
    path_.fill(theme().panel);
    QPainter painter(&path_);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto values = stretch.channel(channel_);
    const auto [low, high] = std::ranges::minmax(values);
    const std::size_t stride = stretch.size() / mostSegments + 1;
    for (std::size_t i = stride; i < stretch.size(); i += stride) {
        painter.setPen(QPen(scaleColour(high > low ? (values[i] - low) / (high - low) : 0.5), 4.0,
                            Qt::SolidLine, Qt::SquareCap));
        painter.drawLine(pixelOf(stretch, i - stride), pixelOf(stretch, i));
    }
    const Unit& stored = *channels()[channel_].unit;
    paintColourScale(painter, QRectF(4, height() - legendHeight, width() - 8, legendHeight),
                     toQt(units_->text(stored.toSi(low), stored)),
                     toQt(units_->text(stored.toSi(high), stored)));
}

void TrackMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (overlay_.empty()) {
        return;
    }
    if (path_.deviceIndependentSize().toSize() != size()) {
        drawPath();
    }
    painter.drawPixmap(0, 0, path_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().panel, 2));
    for (const ShownStretch& shown : overlay_) {
        painter.setBrush(shown.colour);
        painter.drawEllipse(pixelOf(shown.stretch, shown.stretch.sampleAt(along_, cursor_)), 6.0, 6.0);
    }
}

void TrackMap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void TrackMap::mouseMoveEvent(QMouseEvent* event) {
    if (overlay_.empty()) {
        return;
    }
    // Where several laps pass one place, the one nearest the cursor wins.
    const Stretch& stretch = overlay_[subject_].stretch;
    const auto here = static_cast<double>(stretch.sampleAt(along_, cursor_));
    std::pair<double, std::size_t> nearest(HUGE_VAL, 0);
    for (std::size_t i = 0; i < stretch.size(); ++i) {
        nearest = std::min(
            nearest,
            {QLineF(pixelOf(stretch, i), event->position()).length() + 1e-3 * std::abs(i - here), i});
    }
    emit picked(nearest.second);
}

} // namespace pitbench
