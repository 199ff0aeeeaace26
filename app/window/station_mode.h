#pragma once

#include "app/window/road_mode.h"

namespace pitbench {

class Dashboard;
class ServicePanel;

class StationMode : public RoadMode {
    Q_OBJECT

public:
    StationMode(const Surroundings& surroundings, QObject* parent);

    QWidget* sidePanel() const override;
    QWidget* lowerPanel() const override;
    Document* subject() const override;

private:
    void showReadOuts(const Frame& frame) override;

    Dashboard* dashboard_;
    ServicePanel* panel_;
};

} // namespace pitbench
