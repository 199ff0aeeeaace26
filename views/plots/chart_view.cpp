#include "views/plots/chart_view.h"

#include "views/theme/theme.h"

#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLineSeries>

namespace pitbench {
namespace {

constexpr int textSize = 11;
constexpr double lineHeight = 15;
constexpr double inset = 10;

QString tickLabel(double value) {
    return QString::number(value + 0.0, 'g', 6);
}

/// Round values at least `gap` pixels apart.
QList<double> ticksOf(const PlotAxis& axis, Range even, double pixels, double gap) {
    const Range values{axis.value(even.min), axis.value(even.max)};
    QList<double> ticks;
    const double perPixel = (even.max - even.min) / pixels;
    for (double value = values.min; value <= values.max + 1e-9 * (values.max - values.min);) {
        const double reach = axis.value(axis.even(value) + gap * perPixel) - value;
        const double step = tickStep({0, reach}, 1);
        value = step * std::ceil((ticks.empty() ? value : value + reach) / step - 1e-9);
        if (value <= values.max + 1e-9 * step) {
            ticks << value;
        }
    }
    // A bent axis shows where it ends, since that cannot be judged from the other ticks.
    if (axis.knee > 0.0 && std::abs(values.max - axis.range.max) < 1e-6) {
        ticks.removeIf([&](double tick) { return even.max - axis.even(tick) < gap * perPixel; });
        ticks << axis.range.max;
    }
    return ticks;
}

void setTicks(QCategoryAxis& shown, const PlotAxis& axis, Range even, double pixels, double gap) {
    const QList<double> ticks = ticksOf(axis, even, pixels, gap);
    QStringList labels;
    std::ranges::transform(ticks, std::back_inserter(labels), tickLabel);
    // Every change lays the chart out again, so only real ones are passed on.
    if (labels != shown.categoriesLabels()) {
        for (const QString& label : shown.categoriesLabels()) {
            shown.remove(label);
        }
        shown.setStartValue(even.min - 1e6);
        for (const double tick : ticks) {
            shown.append(tickLabel(tick), axis.even(tick));
        }
    }
    shown.setRange(even.min, even.max);
}

} // namespace

ChartView::ChartView(QWidget* parent)
    : QChartView(parent), xAxis_(new QCategoryAxis), yAxis_(new QCategoryAxis) {
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setViewportUpdateMode(FullViewportUpdate);
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->addAxis(xAxis_, Qt::AlignBottom);
    chart()->addAxis(yAxis_, Qt::AlignLeft);
    for (QCategoryAxis* axis : {xAxis_, yAxis_}) {
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
        axis->setLabelsFont(fontOfSize(textSize - 1));
    }
    restyle();
}

void ChartView::restyle() {
    for (QCategoryAxis* axis : {xAxis_, yAxis_}) {
        axis->setLabelsColor(theme().muted);
        axis->setGridLinePen(QPen(theme().grid, 1));
    }
}

void ChartView::display(PlotContent content) {
    content_ = std::move(content);
    layOut();
}

void ChartView::hold(std::optional<QRectF> area) {
    held_ = area;
    layOut();
}

void ChartView::setHover(std::optional<QPointF> pixel, int activeHandle) {
    hover_ = pixel;
    activeHandle_ = activeHandle;
    viewport()->update();
}

void ChartView::showCursor(PlotCursor cursor) {
    cursor_ = std::move(cursor);
    viewport()->update();
}

double ChartView::layOutLegend() {
    const QFontMetricsF metrics(fontOfSize(textSize - 1));
    const double titleWidth =
        QFontMetricsF(fontOfSize(textSize + 1, QFont::DemiBold)).horizontalAdvance(content_.title);
    QPointF at = content_.stacking == PlotContent::Stacking::Alone ? QPointF(inset, 23)
                                                                   : QPointF(inset + titleWidth + 16, 7);
    legend_.clear();
    const auto add = [&](const QString& name, const QPen& pen) {
        if (std::ranges::count(legend_, name, &LegendEntry::name) > 0) {
            return;
        }
        const double length = std::min(metrics.horizontalAdvance(name), 110.0) + 25;
        if (at.x() + length > width() && at.x() > inset) {
            at = {inset, at.y() + lineHeight};
        }
        legend_.append({name, pen, QRectF(at, QSizeF(length, lineHeight))});
        at.rx() += length;
    };
    for (const PlotSeries& series : content_.series) {
        add(series.name, series.style == Qt::NoPen
                             ? QPen(series.colour, series.width, Qt::DotLine, Qt::RoundCap)
                             : QPen(series.colour, series.width, series.style, Qt::FlatCap));
    }
    for (const PlotBand& band : content_.bands) {
        add(band.name, QPen(translucent(band.colour, 0.35), 8, Qt::SolidLine, Qt::FlatCap));
    }
    return at.y() + lineHeight;
}

void ChartView::layOut() {
    const double legendEnd = layOutLegend();
    const bool labelsX = content_.stacking != PlotContent::Stacking::Above;
    xAxis_->setLabelsVisible(labelsX);
    const Range y = content_.y.range;
    const auto digits = std::max(tickLabel(y.min + tickStep(y, 8)).size(), tickLabel(y.max).size());
    const bool wide = content_.stacking == PlotContent::Stacking::Alone && digits > 5;
    const QRectF free = QRectF(rect()).adjusted(
        wide ? 70 : 56, legendEnd + (content_.stacking == PlotContent::Stacking::Alone ? 8 : 5), -14,
        labelsX ? -38 : -6);
    // The plot must not move under a drag because its legend has grown.
    plotRect_ = held_ && plotRect_.bottomRight() == free.bottomRight() ? plotRect_ : free;
    if (plotRect_.width() < 10 || plotRect_.height() < 10) {
        return;
    }
    const PlotAxis& x = content_.x;
    shown_ = held_.value_or(QRectF(QPointF(x.even(x.range.min), content_.y.range.min),
                                   QPointF(x.even(x.range.max), content_.y.range.max)));
    if (content_.equalScales && !held_) {
        const double perPixel =
            std::max(shown_.width() / plotRect_.width(), shown_.height() / plotRect_.height());
        const QPointF centre = shown_.center();
        shown_.setSize(plotRect_.size() * perPixel);
        shown_.moveCenter(centre);
    }
    if (chart()->plotArea() != plotRect_) {
        chart()->setPlotArea(plotRect_);
        chart()->layout()->invalidate(); // a new area moves the series, but leaves the axes where they were
    }
    setTicks(*xAxis_, x, {shown_.left(), shown_.right()}, plotRect_.width(),
             x.knee > 0.0 ? 26 : 18 + 6 * tickLabel(std::round(x.range.max)).size());
    setTicks(*yAxis_, content_.y, {shown_.top(), shown_.bottom()}, plotRect_.height(), 22);
    updateSeries();
    viewport()->update();
}

void ChartView::updateSeries() {
    while (lines_.size() < content_.series.size()) {
        auto* line = lines_.emplace_back(new QLineSeries);
        chart()->addSeries(line);
        line->attachAxis(xAxis_);
        line->attachAxis(yAxis_);
    }
    for (qsizetype i = 0; i < lines_.size(); ++i) {
        lines_[i]->setVisible(i < content_.series.size() && content_.series[i].style != Qt::NoPen);
        if (lines_[i]->isVisible()) {
            const PlotSeries& series = content_.series[i];
            QList<QPointF> points =
                held_ ? series.points : decimated(series.points, static_cast<int>(plotRect_.width() / 2));
            for (QPointF& point : points) {
                point.setX(content_.x.even(point.x()));
            }
            lines_[i]->setPen(QPen(series.colour, series.width, series.style));
            lines_[i]->replace(points);
        }
    }
}

QPointF ChartView::toPixel(const QPointF& value) const {
    return {plotRect_.left() +
                plotRect_.width() * (content_.x.even(value.x()) - shown_.left()) / shown_.width(),
            plotRect_.bottom() - plotRect_.height() * (value.y() - shown_.top()) / shown_.height()};
}

QPointF ChartView::toEven(const QPointF& pixel) const {
    return {shown_.left() + shown_.width() * (pixel.x() - plotRect_.left()) / plotRect_.width(),
            shown_.top() + shown_.height() * (plotRect_.bottom() - pixel.y()) / plotRect_.height()};
}

QPointF ChartView::toValue(const QPointF& pixel) const {
    return {content_.x.value(toEven(pixel).x()), toEven(pixel).y()};
}

void ChartView::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    layOut();
}

void ChartView::changeEvent(QEvent* event) {
    QChartView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        restyle();
    }
}

void ChartView::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, theme().panel);
    for (const PlotBand& band : content_.bands) {
        const QRectF area(QPointF(plotRect_.left(), toPixel({0, band.range.max}).y()),
                          QPointF(plotRect_.right(), toPixel({0, band.range.min}).y()));
        painter->fillRect(area & plotRect_, translucent(band.colour, 0.13));
    }
}

void ChartView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    paintDots(*painter);
    paintHeader(*painter);
    paintHandles(*painter);
    paintCursor(*painter);
    if (activeHandle_ >= 0 && activeHandle_ < content_.handles.size()) {
        const PlotHandle& handle = content_.handles[activeHandle_];
        paintReadOut(*painter, handle.name, handle.at);
    } else if (hover_ && plotRect_.contains(*hover_)) {
        paintNearest(*painter, *hover_);
    }
}

/// Qt Charts would make an item of each.
void ChartView::paintDots(QPainter& painter) const {
    for (const PlotSeries& series : content_.series) {
        if (series.style != Qt::NoPen) {
            continue;
        }
        painter.setPen(QPen(series.colour, series.width, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF& point : series.points) {
            if (const QPointF pixel = toPixel(point); plotRect_.adjusted(-1, -1, 1, 1).contains(pixel)) {
                painter.drawPoint(pixel);
            }
        }
    }
}

/// Qt Charts reads its own titles and legend as markup and cuts them short, so these are drawn here.
void ChartView::paintHeader(QPainter& painter) const {
    painter.setPen(theme().text);
    painter.setFont(fontOfSize(textSize + 1, QFont::DemiBold));
    painter.drawText(QRectF(inset, 5, width() - inset, 18), Qt::AlignVCenter, content_.title);
    painter.setFont(fontOfSize(textSize - 1));
    for (const LegendEntry& entry : legend_) {
        painter.setPen(entry.pen);
        painter.drawLine(QLineF(entry.area.left(), entry.area.center().y(), entry.area.left() + 12,
                                entry.area.center().y()));
        painter.setPen(theme().muted);
        painter.drawText(entry.area.adjusted(16, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(entry.name, Qt::ElideRight, 112));
    }
    painter.setFont(fontOfSize(textSize));
    painter.drawText(QRectF(0, height() - 19, plotRect_.left() + plotRect_.right(), lineHeight),
                     Qt::AlignCenter,
                     content_.stacking == PlotContent::Stacking::Above ? QString() : content_.x.title);
    painter.save();
    painter.translate(3, plotRect_.center().y());
    painter.rotate(-90);
    painter.drawText(QRectF(-200, 0, 400, lineHeight), Qt::AlignCenter, content_.y.title);
    painter.restore();
}

void ChartView::paintHandles(QPainter& painter) const {
    for (int i = 0; i < content_.handles.size(); ++i) {
        const QPointF at = toPixel(content_.handles[i].at);
        if (plotRect_.adjusted(-2, -2, 2, 2).contains(at)) {
            painter.setPen(QPen(theme().accent, 2));
            painter.setBrush(i == activeHandle_ ? theme().accent : theme().text);
            painter.drawEllipse(at, 5.0, 5.0);
        }
    }
}

void ChartView::paintCursor(QPainter& painter) const {
    if (content_.x.range.contains(cursor_.x)) {
        painter.fillRect(
            QRectF(std::round(toPixel({cursor_.x, 0}).x()), plotRect_.top(), 1, plotRect_.height()),
            theme().text);
    }
    painter.setFont(fontOfSize(textSize, QFont::DemiBold));
    QRectF room(QPointF(legend_.empty() ? 0.0 : legend_.back().area.right(), 5),
                QPointF(plotRect_.right(), 23));
    for (auto reading = cursor_.readings.rbegin(); reading != cursor_.readings.rend() && room.width() > 40;
         ++reading) {
        painter.setPen(reading->second);
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, reading->first);
        room.setRight(room.right() -
                      std::max(painter.fontMetrics().horizontalAdvance(reading->first) + 6, 42));
    }
}

void ChartView::paintNearest(QPainter& painter, const QPointF& pixel) const {
    const PlotSeries* nearest = nullptr;
    QPointF value;
    double distance = 40.0;
    for (const PlotSeries& series : content_.series) {
        for (const QPointF& point : series.points) {
            if (const double apart = QLineF(pixel, toPixel(point)).length(); apart < distance) {
                std::tie(nearest, value, distance) = std::tuple(&series, point, apart);
            }
        }
    }
    if (nearest != nullptr) {
        painter.setPen(QPen(theme().panel, 1.5));
        painter.setBrush(nearest->colour);
        painter.drawEllipse(toPixel(value), 4.0, 4.0);
        paintReadOut(painter, nearest->name, value);
    }
}

void ChartView::paintReadOut(QPainter& painter, const QString& name, const QPointF& value) const {
    const auto number = [](double v) {
        return std::abs(v) >= 1000.0 ? QString::number(v, 'f', 0) : QString::number(v, 'g', 3);
    };
    const QString text =
        QString("%1\n%2: %3\n%4: %5")
            .arg(name, content_.x.title, number(value.x()), content_.y.title, number(value.y()));
    painter.setFont(fontOfSize(textSize));
    QRectF box = painter.boundingRect(QRectF(), Qt::AlignLeft, text).adjusted(-6, -4, 6, 4);
    const QPointF at = toPixel(value);
    box.moveTopLeft({std::max(std::min(at.x() + 12, width() - box.width() - 2), 2.0),
                     at.y() + 14 + box.height() < height() ? at.y() + 14 : at.y() - 14 - box.height()});
    painter.setPen(theme().border);
    painter.setBrush(translucent(theme().field, 0.94));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(theme().text);
    painter.drawText(box.adjusted(6, 4, 0, 0), Qt::AlignLeft, text);
}

} // namespace pitbench
