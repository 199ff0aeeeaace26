#include "views/plots/plot_content.h"

#include "model/formats/csv_writer.h"

#include <array>

namespace pitbench {

double tickStep(Range range, double ticks) {
    const double rough = (range.max - range.min) / std::max(ticks, 1.0);
    const double decade = std::pow(10.0, std::floor(std::log10(rough)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (multiple * decade >= rough) {
            return multiple * decade;
        }
    }
    return 10.0 * decade;
}

Range roundedExtent(const PlotContent& content, double least) {
    Range extent{HUGE_VAL, -HUGE_VAL};
    const auto include = [&](double y) { extent = {std::min(extent.min, y), std::max(extent.max, y)}; };
    for (const PlotSeries& series : content.series) {
        for (const QPointF& point : series.points) {
            include(point.y());
        }
    }
    for (const PlotBand& band : content.bands) {
        include(band.range.min);
        include(band.range.max);
    }
    if (extent.min > extent.max) {
        return {0.0, least};
    }
    const double padding =
        std::max(0.03 * (extent.max - extent.min), (least - (extent.max - extent.min)) / 2.0);
    extent = {extent.min >= 0.0 ? std::max(extent.min - padding, 0.0) : extent.min - padding,
              extent.max + padding};
    const double step = tickStep(extent, 12);
    return {step * std::floor(extent.min / step), step * std::ceil(extent.max / step)};
}

std::string plotCsv(const PlotContent& content) {
    std::string text = csvHeader(
        std::array<std::string, 3>{"Series", content.x.title.toStdString(), content.y.title.toStdString()});
    for (const PlotSeries& series : content.series) {
        std::string name = csvHeader(std::array{series.name.toStdString()});
        name.back() = ',';
        for (const QPointF& point : series.points) {
            text += name + csvNumbers(std::array{point.x(), point.y()});
        }
    }
    return text;
}

QList<QPointF> decimated(const QList<QPointF>& points, int columns) {
    const auto byX = [](const QPointF& a, const QPointF& b) { return a.x() < b.x(); };
    if (points.size() <= 2LL * columns || !std::ranges::is_sorted(points, byX)) {
        return points;
    }
    QList<QPointF> kept;
    for (qsizetype column = 0; column < columns; ++column) {
        const auto [low, high] =
            std::minmax_element(points.begin() + points.size() * column / columns,
                                points.begin() + points.size() * (column + 1) / columns,
                                [](const QPointF& a, const QPointF& b) { return a.y() < b.y(); });
        kept << *std::min(low, high) << *std::max(low, high);
    }
    return kept;
}

} // namespace pitbench
