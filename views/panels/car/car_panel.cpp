#include "views/panels/car/car_panel.h"

#include "model/analysis/gearing.h"
#include "model/document/qt_text.h"
#include "model/units/number_text.h"
#include "views/plots/plot.h"
#include "views/theme/card.h"
#include "views/theme/choice_box.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"

namespace pitbench {
namespace {

using namespace unit;

QComboBox* stockOrUpgraded(const QString& name) {
    return new ChoiceBox(name, {CarPanel::tr("Stock"), CarPanel::tr("Upgraded")});
}

/// The usual first upgrade: an inch more rim and a wider tyre, at about the same diameter.
TyreSize plusOne(const TyreSize& stock) {
    const Length width = std::min(stock.width + millimetre(20), millimetre(TyreSize::widthRange.max));
    const Length rim = std::min(stock.rimDiameter + inch(1), inch(TyreSize::rimRange.max));
    const double aspect = 5.0 * std::round(percent.of((stock.outerRadius() - rim / 2.0) / width) / 5.0);
    return {width, percent(std::clamp(aspect, TyreSize::aspectRange.min, TyreSize::aspectRange.max)), rim};
}

} // namespace

CarPanel::CarPanel(const Garage& garage, const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), garage_(&garage), units_(&units), refusal_(wrappingLabel("error")),
      gearing_(new Plot(tr("Force in each gear"))) {
    makePanel(this);
    refusal_->setObjectName("Car refusal");
    refusal_->hide();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 2, 0, 6);
    grid->setSpacing(6);
    grid->addWidget(makeAxle(true), 0, 0);
    grid->addWidget(makeAxle(false), 0, 1);
    grid->addWidget(makeTank(), 0, 2);
    grid->addWidget(refusal_, 1, 0, 1, 3);
    grid->addWidget(gearing_, 0, 3, 2, 1);
    grid->setRowStretch(0, 1);
    for (int column = 0; column < 4; ++column) {
        grid->setColumnStretch(column, column < 3 ? 1 : 2);
    }
    connect(&garage, &Garage::changed, this, &CarPanel::showSetup);
    showSetup();
}

QWidget* CarPanel::makeAxle(bool front) {
    const QString side = front ? tr("Front") : tr("Rear");
    const auto box = [&](const QString& what, Range range, double step, const char* suffix) {
        return numberBox(side + ' ' + what, range.min, range.max, step, 0, suffix);
    };
    const AxleControls& axle = axles_[front ? 0 : 1] = {
        stockOrUpgraded(tr("%1 wheels").arg(side)), box(tr("width"), TyreSize::widthRange, 10, " mm"),
        box(tr("aspect"), TyreSize::aspectRange, 5, " %"), box(tr("rim"), TyreSize::rimRange, 1, " in"),
        wrappingLabel()};
    auto* card = new Card(tr("%1 wheels").arg(side));
    card->addAcross({axle.kind});
    card->addRow(tr("Width"), axle.width);
    card->addRow(tr("Aspect"), axle.aspect);
    card->addRow(tr("Rim"), axle.rim);
    card->addAcross({axle.summary});
    card->finish();

    const auto fit = [this, front](const std::string& size) {
        edit(tr("change a wheel size"),
             [&](Setup& setup) { (front ? setup.front : setup.rear).size = size; });
    };
    connect(axle.kind, &QComboBox::activated, this, [this, fit, front](int upgraded) {
        const Vehicle& car = garage_->parameters()->vehicle();
        fit(upgraded == 1 ? formatTyreSize(plusOne((front ? car.front : car.rear).size)) : Fitment{}.size);
    });
    for (const QDoubleSpinBox* part : {axle.width, axle.aspect, axle.rim}) {
        connect(part, &QDoubleSpinBox::valueChanged, this, [fit, axle] {
            fit(formatTyreSize(
                {millimetre(axle.width->value()), percent(axle.aspect->value()), inch(axle.rim->value())}));
        });
    }
    return card;
}

QWidget* CarPanel::makeTank() {
    auto* card = new Card(tr("Tank"));
    card->addAcross({tankKind_ = stockOrUpgraded(tr("Tank"))});
    card->addRow(tr("Holds"), capacity_ = numberBox(tr("Tank capacity"), 1,
                                                    Setup::table().at("tank_l").range.max, 5, 0, " L"));
    card->addAcross({tankSummary_ = wrappingLabel()});
    card->finish();
    connect(tankKind_, &QComboBox::activated, this, [this](int upgraded) {
        const double stock = litre.of(garage_->parameters()->vehicle().tank.capacity);
        changeTank(
            litre(upgraded == 1 ? std::min(5.0 * std::round(0.3 * stock + 0.5), capacity_->maximum()) : 0.0));
    });
    connect(capacity_, &QDoubleSpinBox::valueChanged, this,
            [this](double litres) { changeTank(litre(litres)); });
    return card;
}

void CarPanel::changeTank(Volume capacity) {
    edit(tr("change the tank"), [&](Setup& setup) {
        setup.tank = capacity;
        const Volume holds = setup.tankOn(garage_->parameters()->vehicle());
        if (const auto reason = whyNotHold(holds, frame_.state.powertrain.fuel)) {
            throw BadValue(*reason);
        }
        setup.fuel = std::min(setup.fuel, holds);
    });
}

void CarPanel::edit(const QString& description, const std::function<void(Setup&)>& change) {
    const auto setup = garage_->find<Setup>("setup");
    emit editing(setup.document);
    const QString reason = setup.edit(description, [&](Setup& edited) {
        change(edited);
        Problems problems;
        edited.checkFit(garage_->parameters()->vehicle(), "setup", problems);
        if (!problems.empty()) {
            throw BadValue(problems.front().message);
        }
    });
    refusal_->setText(tr("Not changed: %1").arg(reason));
    refusal_->setVisible(!reason.isEmpty());
    showSetup();
}

void CarPanel::showSetup() {
    const Parameters& p = *garage_->parameters();
    for (const int wheel : {0, 2}) {
        const AxleControls& axle = axles_[wheel / 2];
        const TyreSize& size = p.size(wheel);
        const TyreSize& stock = (isFront(wheel) ? p.vehicle().front : p.vehicle().rear).size;
        axle.kind->setCurrentIndex(size == stock ? 0 : 1);
        showQuietly(*axle.width, millimetre.of(size.width));
        showQuietly(*axle.aspect, percent.of(size.aspect));
        showQuietly(*axle.rim, inch.of(size.rimDiameter));
        const QString diameter = tr("%1 mm across").arg(qRound(2.0 * millimetre.of(size.outerRadius())));
        const QString change =
            QString::asprintf("%+.1f%%", 100.0 * (size.outerRadius() / stock.outerRadius()).value() - 100.0);
        axle.summary->setText(
            size == stock ? diameter
                          : tr("%1, %2 on the stock %3").arg(diameter, change, toQt(formatTyreSize(stock))));
    }
    tankKind_->setCurrentIndex(p.tank == p.vehicle().tank.capacity ? 0 : 1);
    showQuietly(*capacity_, litre.of(p.tank));
    const auto mass = [&](Mass value) { return toQt(units_->text(value.value(), kilogram)); };
    tankSummary_->setText(
        tr("A full tank of fuel weighs %1.").arg(mass(p.tank * fuelDensity)) +
        (p.tankHardware == Mass{}
             ? QString()
             : tr(" The tank itself adds %1, and comes with no fuel.").arg(mass(p.tankHardware))));
}

void CarPanel::display(const Frame& frame) {
    const bool changed = frame.parameters != frame_.parameters || !frame.playing;
    frame_ = frame;
    if (changed) {
        showSetup();
        replot();
    }
}

void CarPanel::replot() {
    const Parameters& p = *frame_.parameters;
    const auto shown = [&](const RoadForce& point) {
        return QPointF(units_->number(point.speed.value(), kilometrePerHour),
                       units_->number(point.force.value(), newton));
    };
    PlotContent content;
    Speed fastest;
    for (int gear = 1; gear <= std::ssize(p.vehicle().gearbox.gears); ++gear) {
        PlotSeries& series =
            content.series.emplace_back(PlotSeries{tr("full throttle"), theme().accent, {}, 1.8});
        for (const RoadForce& point : tractiveForce(p, frame_.state, gear)) {
            series.points << shown(point);
            fastest = std::max(fastest, point.speed);
        }
    }
    PlotSeries& resistance =
        content.series.emplace_back(PlotSeries{tr("drag and rolling"), theme().second, {}, 1.4});
    for (int i = 0; i <= 40; ++i) {
        resistance.points << shown({fastest * (i / 40.0), roadLoad(p, frame_.state, fastest * (i / 40.0))});
    }
    content.x = {toQt(units_->title("Speed", kilometrePerHour)), {0, resistance.points.back().x()}};
    content.y = {toQt(units_->title("Force", newton)), roundedExtent(content, 1.0)};
    gearing_->display(std::move(content));
}

} // namespace pitbench
