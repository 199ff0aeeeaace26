#pragma once

#include "app/window/road_mode.h"

namespace pitbench {

class Dashboard;
class DrivePanel;

class DriveMode : public RoadMode {
    Q_OBJECT

public:
    DriveMode(const Surroundings& surroundings, QObject* parent);

    QWidget* sidePanel() const override;
    QWidget* lowerPanel() const override;

private:
    void showReadOuts(const Frame& frame) override;

    QWidget* side_;
    Dashboard* dashboard_;
    DrivePanel* panel_;
};

} // namespace pitbench
