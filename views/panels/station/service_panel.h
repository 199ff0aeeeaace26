#pragma once

#include "model/document/garage.h"
#include "model/live/frame.h"
#include "model/units/display_units.h"

#include <QWidget>

class QDoubleSpinBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace pitbench {

class PresetBox;

/// Buys fuel and tyres, sets pressures and orders setups for the running car.
class ServicePanel : public QWidget {
    Q_OBJECT

public:
    ServicePanel(Library& library, Garage& garage, const DisplayUnits& units, QWidget* parent = nullptr);

    void display(const Frame& frame);

signals:
    /// To be run on the simulation's thread.
    void requested(const std::function<void(pitbench::Run&)>& service);
    void parkingToggled(bool park);
    void ignitionToggled();
    void editRequested(pitbench::Document* document);

private:
    QLayout* makeHeader();
    QWidget* makeFuel();
    QWidget* makeTyreBay(Library& library);
    QWidget* makePressures();
    QWidget* makePresets(Library& library, Garage& garage);
    QPushButton* serviceButton(const QString& text);
    void showConditions();
    void showHistory();
    void showFuel();
    void showStock();
    void showPressures();

    const DisplayUnits* units_;
    Frame frame_;
    std::vector<QWidget*> needService_;
    std::array<QLabel*, 3> conditions_{};
    QPushButton* park_ = nullptr;
    QPushButton* ignition_ = nullptr;
    QLabel* wallet_ = nullptr;
    QLabel* notice_ = nullptr;
    QLabel* history_ = nullptr;
    QProgressBar* gauge_ = nullptr;
    QLabel* fuel_ = nullptr;
    QLabel* sale_ = nullptr;
    PresetBox* compound_ = nullptr;
    QLabel* stock_ = nullptr;
    std::array<QLabel*, 2> fitted_{};
    std::array<QDoubleSpinBox*, 2> targets_{};
    std::array<QLabel*, 2> live_{};
};

} // namespace pitbench
