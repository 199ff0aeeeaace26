#pragma once

#include "app/window/mode.h"

namespace pitbench {

class StudioPanel;
class TyrePanel;

class TyresMode : public Mode {
    Q_OBJECT

public:
    TyresMode(const Surroundings& surroundings, QObject* parent);

    QWidget* sidePanel() const override;
    QWidget* lowerPanel() const override;
    Document* subject() const override;

private:
    void display() override;

    StudioPanel* studio_;
    TyrePanel* plots_;
};

} // namespace pitbench
