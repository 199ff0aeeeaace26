#include "views/panels/tyres/studio_panel.h"

#include "model/document/qt_text.h"
#include "model/physics/grip.h"
#include "model/units/number_text.h"
#include "views/panels/tyres/wear_gauge.h"
#include "views/theme/parts.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSlider>

namespace pitbench {

using namespace unit;

StudioPanel::StudioPanel(const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), units_(&units), grid_(new QGridLayout(this)), summary_(wrappingLabel()),
      grip_(plainLabel()), gauge_(new WearGauge) {
    grid_->setContentsMargins(12, 4, 10, 4);
    grid_->setVerticalSpacing(5);
    grid_->setColumnMinimumWidth(2, 56);
    addDurability();
    load_ = addRow(tr("Load"), setting_.load, newton, {0, 10000}, 50);
    pressure_ = addRow(tr("Pressure"), setting_.pressure, bar, {0.3, 4}, 0.05);
    sideForce_ = addRow(tr("Side force"), setting_.sideForce, newton, {-5000, 5000}, 50);
    addRow(tr("Spin"), setting_.spin, degree, {0, 360}, 2);
    addRow(tr("Speed"), setting_.speed, kilometrePerHour, {0, 60}, 1);
    addRow(tr("Width"), setting_.size.width, millimetre, TyreSize::widthRange, 5);
    addRow(tr("Aspect"), setting_.size.aspect, percent, TyreSize::aspectRange, 1);
    addRow(tr("Rim"), setting_.size.rimDiameter, inch, TyreSize::rimRange, 1);
    grid_->addWidget(summary_, grid_->rowCount(), 0, 1, 3);
    grid_->setRowStretch(grid_->rowCount(), 1);
}

/// Its slider has the full width, over the scale of stages.
void StudioPanel::addDurability() {
    QSlider* slider = addRow(tr("Durability"), setting_.durability, percent, {0, 100}, 1);
    grid_->addWidget(slider, grid_->rowCount(), 0, 1, 3);
    grid_->addWidget(gauge_, grid_->rowCount(), 0, 1, 3);
    auto* blown = new QCheckBox(tr("Blown"));
    blown->setObjectName("Blown");
    grip_->setObjectName("Grip left");
    grip_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const int row = grid_->rowCount();
    grid_->addWidget(blown, row, 0);
    grid_->addWidget(grip_, row, 1, 1, 2);
    connect(slider, &QSlider::valueChanged, blown, [blown] { blown->setChecked(false); });
    connect(blown, &QCheckBox::toggled, this, [this](bool on) {
        setting_.blown = on;
        showValues();
        emit changed();
    });
}

template <class Q>
QSlider* StudioPanel::addRow(const QString& name, Q& amount, const UnitOf<Q>& unit, Range range,
                             double step) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(name);
    slider->setRange(qRound(range.min / step), qRound(range.max / step));
    QLabel* value = plainLabel();
    value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const int row = grid_->rowCount();
    grid_->addWidget(plainLabel(name, "muted"), row, 0);
    grid_->addWidget(slider, row, 1);
    grid_->addWidget(value, row, 2);
    rows_.push_back({slider, value, &unit, step, [&amount, &unit] { return unit.of(amount); }});
    connect(slider, &QSlider::valueChanged, this, [this, &amount, &unit, step](int position) {
        amount = unit(position * step);
        showValues();
        emit changed();
    });
    return slider;
}

void StudioPanel::setTyre(const Tyre& tyre) {
    if (setting_.load == tyre_.referenceLoad) {
        setting_.load = tyre.referenceLoad;
    }
    if (setting_.pressure == tyre_.pressure.optimum) {
        setting_.pressure = tyre.pressure.optimum;
    }
    tyre_ = tyre;
    showValues();
}

void StudioPanel::showValues() {
    const TyreRig rig(tyre_, setting_.conditions());
    const Force mostSideForce = rig.peaks(setting_.load).fy;
    setting_.sideForce = std::clamp(setting_.sideForce, -mostSideForce, mostSideForce);
    for (const Row& row : rows_) {
        const QSignalBlocker quiet(row.slider);
        if (row.slider == load_ || row.slider == pressure_) {
            const double most =
                row.slider == load_ ? 2.5 * newton.of(tyre_.referenceLoad) : bar.of(tyre_.pressure.max);
            row.slider->setMaximum(qRound(std::max(most, row.get()) / row.step));
        }
        if (row.slider == sideForce_) {
            const int steps = qRound(newton.of(mostSideForce) / row.step);
            row.slider->setRange(-steps, steps);
        }
        row.slider->setValue(qRound(row.get() / row.step));
        const Unit& shown = units_->shown(*row.unit);
        row.value->setText(toQt(formatAmount(convert(row.get(), *row.unit, shown), shown, 3)));
    }
    gauge_->display(tyre_, setting_.conditions().durability);
    const double grip = setting_.blown ? gripOnRim(tyre_) : rig.grip();
    grip_->setText(tr("%1% of its grip left").arg(qRound(percent.of(grip))));
    setRole(*grip_, grip < 1.0 ? "error" : "good");
    const Footprint footprint = setting_.footprint(tyre_);
    const bool flat = footprint.deflection < rig.footprint(setting_.load).deflection ||
                      footprint.patchLength > 1.5 * setting_.size.outerRadius();
    if (setting_.blown || flat) {
        summary_->setText(setting_.blown ? tr("Standing on its rim") : tr("Too soft for this load"));
    } else {
        summary_->setText(tr("Patch %1 mm · squashed %2 mm")
                              .arg(qRound(millimetre.of(footprint.patchLength)))
                              .arg(qRound(millimetre.of(footprint.deflection))));
    }
}

} // namespace pitbench
