#pragma once

#include "views/panels/analyse/channel_plots.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace pitbench {

class TimelinePlot;

/// The overlay's channels, one under another, with one range and one cursor.
class TelemetryPanel : public QWidget {
    Q_OBJECT

public:
    explicit TelemetryPanel(const DisplayUnits& units, QWidget* parent = nullptr);

    /// The controls to stand beside the page's tab.
    QList<QWidget*> controls() const;

    void display(const Overlay& overlay);

    Along along() const;
    double cursorPlace() const { return cursor_; }

    /// The view follows a cursor that leaves it.
    void moveCursor(double place);

signals:
    /// `byUser` is false when it was moved through moveCursor() or by a change of axis.
    void cursorMoved(bool byUser);

private:
    void addChannelMenu();
    void rebuild();
    void showRange(Range range);
    void showCursor(double place, bool byUser);
    double length() const;
    std::size_t lowestInView() const;

    const DisplayUnits* units_;
    QComboBox* along_;
    QPushButton* chooser_;
    QLabel* empty_;
    QVBoxLayout* stack_;
    QScrollArea* scroller_;
    Overlay overlay_;
    std::vector<std::size_t> channels_;
    std::vector<ChannelPlot> contents_;
    std::vector<TimelinePlot*> plots_;
    Range range_;
    double cursor_ = 0.0;
    bool zoomed_ = false;
};

} // namespace pitbench
