#pragma once

#include "views/plots/plot_content.h"

#include <QChartView>

#include <optional>

class QCategoryAxis;
class QLineSeries;

namespace pitbench {

/// Draws a PlotContent with Qt Charts. Only Plot uses it.
class ChartView : public QChartView {
public:
    explicit ChartView(QWidget* parent);

    void display(PlotContent content);
    const PlotContent& content() const { return content_; }

    /// What is in view, in even coordinates. While one is held, new content does not rescale the axes.
    QRectF shownArea() const { return shown_; }
    void hold(std::optional<QRectF> area);

    QRectF plotRect() const { return plotRect_; }
    QPointF toPixel(const QPointF& value) const;
    QPointF toEven(const QPointF& pixel) const;
    QPointF toValue(const QPointF& pixel) const;

    void setHover(std::optional<QPointF> pixel, int activeHandle);
    void showCursor(PlotCursor cursor);
    const PlotCursor& shownCursor() const { return cursor_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    struct LegendEntry {
        QString name;
        QPen pen;
        QRectF area;
    };

    void restyle();
    void layOut();
    double layOutLegend();
    void updateSeries();
    void paintDots(QPainter& painter) const;
    void paintHeader(QPainter& painter) const;
    void paintHandles(QPainter& painter) const;
    void paintCursor(QPainter& painter) const;
    void paintNearest(QPainter& painter, const QPointF& pixel) const;
    void paintReadOut(QPainter& painter, const QString& name, const QPointF& value) const;

    PlotContent content_;
    PlotCursor cursor_;
    QCategoryAxis* xAxis_;
    QCategoryAxis* yAxis_;
    QList<QLineSeries*> lines_;
    QList<LegendEntry> legend_;
    QRectF plotRect_;
    QRectF shown_;
    std::optional<QRectF> held_;
    std::optional<QPointF> hover_;
    int activeHandle_ = -1;
};

} // namespace pitbench
