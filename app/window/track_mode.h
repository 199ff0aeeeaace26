#pragma once

#include "app/window/road_mode.h"

namespace pitbench {

class PlanView;
class TrackEditor;
class TrackPanel;

/// Draws the road. While the run is paused, the viewport stands the car at the chosen point.
class TrackMode : public RoadMode {
    Q_OBJECT

public:
    TrackMode(const Surroundings& surroundings, QObject* parent);

    QWidget* sidePanel() const override;
    QWidget* lowerPanel() const override;
    Document* subject() const override;

signals:
    void announced(const QString& message);

private:
    void enter() override;
    void leave() override;
    void display() override;
    void showReadOuts(const Frame& /*frame*/) override {}

    TrackEditor* editor_;
    PlanView* plan_;
    TrackPanel* panel_;
};

} // namespace pitbench
