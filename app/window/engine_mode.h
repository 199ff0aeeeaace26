#pragma once

#include "app/window/road_mode.h"

namespace pitbench {

class AfrModel;
class EnginePlots;
class MapPanel;

class EngineMode : public RoadMode {
    Q_OBJECT

public:
    EngineMode(const Surroundings& surroundings, QObject* parent);

    QWidget* sidePanel() const override;
    QWidget* lowerPanel() const override;
    Document* subject() const override;

private:
    void showReadOuts(const Frame& frame) override;
    void enter() override;
    void replot();

    AfrModel* model_;
    EnginePlots* plots_;
    MapPanel* panel_;
};

} // namespace pitbench
