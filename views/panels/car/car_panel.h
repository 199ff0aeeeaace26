#pragma once

#include "model/document/garage.h"
#include "model/live/frame.h"
#include "model/units/display_units.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace pitbench {

class Plot;

/// Stock or upgraded wheels and tank, which edit the setup, and the gearing.
class CarPanel : public QWidget {
    Q_OBJECT

public:
    CarPanel(const Garage& garage, const DisplayUnits& units, QWidget* parent = nullptr);

    void display(const Frame& frame);

signals:
    /// Just before the setup's document changes.
    void editing(pitbench::Document* document);

private:
    struct AxleControls {
        QComboBox* kind = nullptr;
        QDoubleSpinBox* width = nullptr;
        QDoubleSpinBox* aspect = nullptr;
        QDoubleSpinBox* rim = nullptr;
        QLabel* summary = nullptr;
    };

    QWidget* makeAxle(bool front);
    QWidget* makeTank();
    void changeTank(Volume capacity);
    void edit(const QString& description, const std::function<void(Setup&)>& change);
    void showSetup();
    void replot();

    const Garage* garage_;
    const DisplayUnits* units_;
    std::array<AxleControls, 2> axles_;
    QComboBox* tankKind_ = nullptr;
    QDoubleSpinBox* capacity_ = nullptr;
    QLabel* tankSummary_ = nullptr;
    QLabel* refusal_;
    Plot* gearing_;
    Frame frame_;
};

} // namespace pitbench
