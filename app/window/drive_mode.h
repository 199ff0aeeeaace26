#pragma once

#include "app/window/mode.h"
#include "model/live/manual_driver.h"

#include <QElapsedTimer>

class QComboBox;
class QKeyEvent;

namespace pitbench {

class Dashboard;
class DrivePanel;
class Transport;
class Viewport;
class Workbench;

class DriveMode : public Mode {
    Q_OBJECT

public:
    DriveMode(Workbench& bench, Transport& transport, Viewport& viewport, QObject* parent);

    QString title() const override { return tr("Drive"); }
    QString hint() const override;
    QWidget* sidePanel() const override { return side_; }
    QWidget* lowerPanel() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void display() override;
    bool handleKey(const QKeyEvent& event);

    Transport* transport_;
    Viewport* viewport_;
    QWidget* side_;
    Dashboard* dashboard_;
    DrivePanel* panel_;
    QComboBox* camera_;
    Keys keys_;
    QElapsedTimer sinceReadOuts_;
};

} // namespace pitbench
