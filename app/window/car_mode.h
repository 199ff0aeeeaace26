#pragma once

#include "app/window/road_mode.h"

namespace pitbench {

class CarPanel;
class CarSheet;
class PagedPanel;

class CarMode : public RoadMode {
    Q_OBJECT

public:
    CarMode(const Surroundings& surroundings, QObject* parent);

    QWidget* sidePanel() const override;
    QWidget* lowerPanel() const override;
    Document* subject() const override;

private:
    void showReadOuts(const Frame& frame) override;

    CarSheet* sheet_;
    CarPanel* panel_;
    PagedPanel* pages_;
};

} // namespace pitbench
