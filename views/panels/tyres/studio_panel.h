#pragma once

#include "model/analysis/studio.h"
#include "model/units/display_units.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QLabel;
class QSlider;

namespace pitbench {

class WearGauge;

/// Sliders that wear, load, inflate and size the tyre in the studio. They edit no document.
class StudioPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudioPanel(const DisplayUnits& units, QWidget* parent = nullptr);

    /// Load and pressure follow the tyre's own figures until the user moves them.
    void setTyre(const Tyre& tyre);
    const StudioSetting& setting() const { return setting_; }

signals:
    void changed();

private:
    struct Row {
        QSlider* slider;
        QLabel* value;
        const Unit* unit;
        double step;
        std::function<double()> get;
    };

    template <class Q>
    QSlider* addRow(const QString& name, Q& amount, const UnitOf<Q>& unit, Range range, double step);
    void addDurability();
    void showValues();

    const DisplayUnits* units_;
    QGridLayout* grid_;
    QLabel* summary_;
    QLabel* grip_;
    WearGauge* gauge_;
    QSlider* sideForce_ = nullptr;
    QSlider* load_ = nullptr;
    QSlider* pressure_ = nullptr;
    std::vector<Row> rows_;
    StudioSetting setting_;
    Tyre tyre_;
};

} // namespace pitbench
