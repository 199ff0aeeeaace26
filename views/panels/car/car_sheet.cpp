#include "views/panels/car/car_sheet.h"

#include "model/analysis/engine_rig.h"
#include "model/document/qt_text.h"
#include "views/theme/parts.h"

#include <QGridLayout>

namespace pitbench {

CarSheet::CarSheet(const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), units_(&units), title_(plainLabel({}, "heading")) {
    makePanel(this);
    title_->setMinimumWidth(1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 8, 12, 8);
    grid->addWidget(title_, 0, 0, 1, 2);
    for (const QString& name : {tr("Mass"), tr("On the front"), tr("Power"), tr("Torque"), tr("Drive"),
                                tr("Front tyres"), tr("Rear tyres"), tr("Fuel"), tr("Odometer")}) {
        QLabel* value = values_.emplace_back(plainLabel());
        value->setObjectName(name);
        value->setAlignment(Qt::AlignRight);
        grid->addWidget(plainLabel(name, "muted"), static_cast<int>(values_.size()), 0);
        grid->addWidget(value, static_cast<int>(values_.size()), 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
}

void CarSheet::display(const Frame& frame) {
    using namespace unit;
    const Parameters& p = *frame.parameters;
    const State& s = frame.state;
    const EngineOutput output = ratedOutput(p.vehicle().engine);
    const auto amount = [&](double value, const Unit& stored, int digits) {
        return toQt(units_->text(value, stored, digits));
    };
    const QStringList drives{tr("front wheels"), tr("rear wheels"), tr("all wheels")};
    const QStringList texts{
        amount(s.loading.mass, kilogram, 5),
        amount(s.loading.toRear / (s.loading.toFront + s.loading.toRear), percent, 3),
        amount(output.power.value(), kilowatt, 3),
        amount(output.torque.value(), newtonMetre, 3),
        drives[static_cast<int>(p.vehicle().driveline.drive)],
        toQt(formatTyreSize(p.size(0))),
        toQt(formatTyreSize(p.size(2))),
        tr("%1 of %2").arg(amount(s.powertrain.fuel.value(), litre, 3), amount(p.tank.value(), litre, 3)),
        tr("%1 km").arg(kilometre.fromSi(s.body.odometer), 0, 'f', 2)};
    title_->setText(toQt(p.vehicle().name).simplified());
    for (qsizetype i = 0; i < texts.size(); ++i) {
        values_[i]->setText(texts[i]);
    }
}

} // namespace pitbench
