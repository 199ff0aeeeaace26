#pragma once

#include "views/plots/plot_content.h"

#include <QWidget>

namespace pitbench {

class ChartView;

/// A line plot with a legend, a hover read-out, zoom and pan, export, and points to drag.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(const QString& name, QWidget* parent = nullptr);

    void display(PlotContent content);
    const PlotContent& content() const;

    void showCursor(PlotCursor cursor);
    const PlotCursor& shownCursor() const;

    /// Where a point of the data is in this widget.
    QPoint pixelOf(const QPointF& value) const;

    /// As PNG or CSV, by the file's name. Throws BadInput.
    void exportTo(const QString& fileName);

signals:
    void dragStarted();
    void handleMoved(int handle, QPointF value);
    void dragFinished();

protected:
    QPointF valueAt(const QPointF& pixel) const;

    /// A factor of zero shows everything again.
    virtual void zoom(double factor, const QPointF& pixel);

    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    int handleAt(const QPointF& pixel) const;
    void addMenu();

    ChartView* chart_;
    int handle_ = -1; ///< Under the pointer, or chosen by keyboard.
    bool dragging_ = false;
    bool zoomed_ = false;
    QPointF grab_;
};

/// Adds "Export PNG…" or the like to the widget's menu. `save` throws BadInput.
void addPlotExport(QWidget& widget, const QString& suffix,
                   const std::function<void(const QString& file)>& save);

/// As PNG, at twice its size. Throws BadInput.
void savePicture(QWidget& widget, const QString& file);

} // namespace pitbench
