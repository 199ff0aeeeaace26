#pragma once

#include "app/window/mode.h"

namespace pitbench {

class StudioPanel;
class TyrePanel;
class Viewport;
class Workbench;

class TyresMode : public Mode {
    Q_OBJECT

public:
    TyresMode(Workbench& bench, Viewport& viewport, QObject* parent);

    QString title() const override { return tr("Tyres"); }
    QString hint() const override;
    QWidget* sidePanel() const override;
    QWidget* lowerPanel() const override;

private:
    void display() override;

    Workbench* bench_;
    Viewport* viewport_;
    StudioPanel* studio_;
    TyrePanel* plots_;
};

} // namespace pitbench
