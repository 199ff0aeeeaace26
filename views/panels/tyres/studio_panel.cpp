#include "views/panels/tyres/studio_panel.h"

#include "model/document/qt_text.h"
#include "model/units/number_text.h"
#include "views/theme/parts.h"

#include <QGridLayout>
#include <QSlider>

namespace pitbench {

using namespace unit;

StudioPanel::StudioPanel(const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), units_(&units), grid_(new QGridLayout(this)), summary_(plainLabel({}, "muted")) {
    makePanel(this);
    grid_->setContentsMargins(12, 8, 10, 8);
    grid_->setVerticalSpacing(9);
    grid_->setColumnMinimumWidth(2, 52);
    grid_->addWidget(plainLabel(tr("Studio"), "heading"), 0, 0, 1, 3);
    addRow(tr("Durability"), setting_.durability, percent, {0, 100}, 1);
    load_ = addRow(tr("Load"), setting_.load, newton, {0, 10000}, 50);
    pressure_ = addRow(tr("Pressure"), setting_.pressure, bar, {0.3, 4}, 0.05);
    addRow(tr("Width"), setting_.size.width, millimetre, TyreSize::widthRange, 5);
    addRow(tr("Aspect"), setting_.size.aspect, percent, TyreSize::aspectRange, 1);
    addRow(tr("Rim"), setting_.size.rimDiameter, inch, TyreSize::rimRange, 1);
    addRow(tr("Turn"), setting_.spin, degree, {0, 360}, 2);
    summary_->setWordWrap(true);
    grid_->addWidget(summary_, grid_->rowCount(), 0, 1, 3);
    grid_->setRowStretch(grid_->rowCount(), 1);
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
    for (const Row& row : rows_) {
        const QSignalBlocker quiet(row.slider);
        if (row.slider == load_ || row.slider == pressure_) {
            const double most =
                row.slider == load_ ? 2.5 * newton.of(tyre_.referenceLoad) : bar.of(tyre_.pressure.max);
            row.slider->setMaximum(qRound(std::max(most, row.get()) / row.step));
        }
        row.slider->setValue(qRound(row.get() / row.step));
        const Unit& shown = units_->shown(*row.unit);
        row.value->setText(toQt(formatAmount(convert(row.get(), *row.unit, shown), shown, 3)));
    }
    const TyreRig rig(tyre_, setting_.conditions());
    const Footprint footprint = rig.footprint(setting_.load);
    summary_->setText(tr("%1 · %2% of its grip left\nPatch %3 mm · squashed %4 mm")
                          .arg(toQt(formatTyreSize(setting_.size)))
                          .arg(qRound(percent.of(rig.grip())))
                          .arg(qRound(millimetre.of(footprint.patchLength)))
                          .arg(qRound(millimetre.of(footprint.deflection))));
}

} // namespace pitbench
