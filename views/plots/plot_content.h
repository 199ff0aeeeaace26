#pragma once

#include "model/schema/field.h"

#include <QColor>
#include <QList>
#include <QPointF>

#include <cmath>

namespace pitbench {

struct PlotAxis {
    QString title;
    Range range{0, 1};
    double knee = 0.0; ///< If set, the axis is linear below this and logarithmic above it.

    /// To and from the evenly spaced coordinate that the chart works in.
    double even(double value) const { return knee > 0.0 ? std::asinh(value / knee) : value; }
    double value(double even) const { return knee > 0.0 ? knee * std::sinh(even) : even; }
};

struct PlotSeries {
    QString name; ///< Series that share a name share one entry in the legend.
    QColor colour;
    QList<QPointF> points;
    double width = 1.6;
    Qt::PenStyle style = Qt::SolidLine; ///< With no pen, each point is a dot as wide as the line would be.
};

/// A shaded range of y.
struct PlotBand {
    QString name;
    Range range;
    QColor colour;
};

/// A point that the user can drag.
struct PlotHandle {
    QString name;
    QPointF at;
};

/// A vertical line, with what each series reads there.
struct PlotCursor {
    double x = NAN;
    QList<std::pair<QString, QColor>> readings{};
};

struct PlotContent {
    /// A plot in a stack has its title and legend on one line, and only the lowest labels x.
    enum class Stacking { Alone, Above, Lowest };

    QString title{};
    PlotAxis x{};
    PlotAxis y{};
    QList<PlotSeries> series{};
    QList<PlotBand> bands{};
    QList<PlotHandle> handles{};
    bool equalScales = false;
    Stacking stacking = Stacking::Alone;
};

/// A round distance between ticks, for about this many.
double tickStep(Range range, double ticks);

/// The range of the series' y values and the bands, at least `least` tall, out to round numbers.
Range roundedExtent(const PlotContent& content, double least);

/// One row for each point: series, x, y.
std::string plotCsv(const PlotContent& content);

/// At most a lowest and a highest point for each of `columns` slices of a series that runs left to right.
QList<QPointF> decimated(const QList<QPointF>& points, int columns);

} // namespace pitbench
