#include "views/panels/engine/engine_plots.h"

#include "model/analysis/engine_rig.h"
#include "model/document/qt_text.h"
#include "model/schema/diff.h"
#include "model/units/number_text.h"
#include "views/plots/plot.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"

#include <QHBoxLayout>

namespace pitbench {

EnginePlots::EnginePlots(const Garage& garage, const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), units_(&units), torque_(new Plot(tr("Torque"))), power_(new Plot(tr("Power"))),
      fuel_(new Plot(tr("Fuel flow"))) {
    makePanel(this);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 0, 2);
    row->setSpacing(0);
    for (Plot* plot : {torque_, power_, fuel_}) {
        row->addWidget(plot, plot == torque_ ? 4 : 3);
    }
    const auto driven = [&garage] { return garage.find<Engine>("vehicle.engine"); };
    connect(torque_, &Plot::dragStarted, this, [driven] { driven().document->beginGesture(); });
    connect(torque_, &Plot::dragFinished, this, [driven] { driven().document->endGesture(); });
    connect(torque_, &Plot::handleMoved, this, [this, driven](int handle, const QPointF& to) {
        const double torque = convert(to.y(), units_->shown(unit::newtonMetre), unit::newtonMetre);
        emit editing(driven().document);
        driven().edit(tr("drag the torque curve"), [&](Engine& engine) {
            if (handle < std::ssize(engine.torqueCurve)) {
                moveTorquePoint(engine, handle, unit::rpm(1000.0 * to.x()), unit::newtonMetre(torque));
            }
        });
    });
}

void EnginePlots::addTorqueCurve(PlotContent& content, const Engine& engine) const {
    constexpr std::size_t mostHandles = 40; // more would hide the curve, and are edited in the table
    const auto pointAt = [&](AngularSpeed speed) {
        return QPointF(unit::rpm.of(speed) / 1000.0,
                       units_->number(ratedTorque(engine, speed).value(), unit::newtonMetre));
    };
    const AngularSpeed from = std::min(engine.idle, engine.torqueCurve.front().speed);
    const AngularSpeed to = std::max(engine.limiter, engine.torqueCurve.back().speed);
    PlotSeries rated{tr("curve"), theme().second, {}, 1.3};
    for (int i = 0; i <= 160; ++i) {
        rated.points << pointAt(from + (i / 160.0) * (to - from));
    }
    content.series.prepend(rated);
    content.x.range.max = 1.04 * unit::rpm.of(to) / 1000.0;
    for (std::size_t i = 0; engine.torqueCurve.size() <= mostHandles && i < engine.torqueCurve.size(); ++i) {
        content.handles << PlotHandle{tr("Point %1").arg(i + 1), pointAt(engine.torqueCurve[i].speed)};
    }
}

void EnginePlots::display(const Engine& engine, const Engine& saved, double load) {
    constexpr int points = 80;
    std::vector<EngineReading> now;
    std::vector<EngineReading> before;
    for (int i = 0; i <= points; ++i) {
        now.push_back(
            atMapLoad(engine, engine.idle + (1.0 * i / points) * (engine.limiter - engine.idle), load));
        before.push_back(atThrottle(saved, now.back().point.speed, now.back().point.load));
    }
    const bool edited = !identical(engine, saved);
    const auto draw = [&](Plot* plot, const Unit& stored, double (*valueOf)(const EngineReading&)) {
        const auto curve = [&](const std::vector<EngineReading>& readings) {
            QList<QPointF> line;
            for (const EngineReading& reading : readings) {
                line << QPointF(unit::rpm.of(reading.point.speed) / 1000.0,
                                units_->number(valueOf(reading), stored));
            }
            return line;
        };
        PlotContent content{.x = {tr("Speed (1000 rpm)"), {0, unit::rpm.of(engine.limiter) / 1000.0}},
                            .series = {{tr("at %1").arg(toQt(formatAmount(load, engine.ecu.loadAxisUnit()))),
                                        theme().accent, curve(now), 2.0}}};
        if (edited) {
            content.series.prepend({tr("saved"), theme().muted, curve(before), 1.3, Qt::DashLine});
        }
        if (plot == torque_) {
            addTorqueCurve(content, engine);
        }
        content.y = {toQt(units_->title(plot->objectName().toStdString(), stored)),
                     roundedExtent(content, 1.0)};
        content.y.range.max *= plot == torque_ ? 1.15 : 1.0; // room to drag into
        plot->display(std::move(content));
    };
    draw(torque_, unit::newtonMetre, [](const EngineReading& reading) { return reading.torque.value(); });
    draw(power_, unit::kilowatt, [](const EngineReading& reading) { return reading.power().value(); });
    draw(fuel_, unit::litrePerHour,
         [](const EngineReading& reading) { return reading.volumeFlow().value(); });
}

} // namespace pitbench
