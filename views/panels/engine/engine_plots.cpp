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

EnginePlots::EnginePlots(const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), units_(&units), torque_(new Plot(tr("Torque"))), power_(new Plot(tr("Power"))),
      fuel_(new Plot(tr("Fuel flow"))) {
    makePanel(this);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 0, 2);
    row->setSpacing(0);
    for (Plot* plot : {torque_, power_, fuel_}) {
        row->addWidget(plot);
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
        content.y = {toQt(units_->title(plot->objectName().toStdString(), stored)),
                     roundedExtent(content, 1.0)};
        plot->display(std::move(content));
    };
    draw(torque_, unit::newtonMetre, [](const EngineReading& reading) { return reading.torque.value(); });
    draw(power_, unit::kilowatt, [](const EngineReading& reading) { return reading.power().value(); });
    draw(fuel_, unit::litrePerHour,
         [](const EngineReading& reading) { return reading.volumeFlow().value(); });
}

} // namespace pitbench
