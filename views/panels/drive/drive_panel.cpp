#include "views/panels/drive/drive_panel.h"

#include "model/document/qt_text.h"
#include "model/physics/grip.h"
#include "model/physics/pressure.h"
#include "views/panels/drive/tyre_tile.h"
#include "views/panels/library/preset_box.h"
#include "views/plots/plot.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"

#include <QGridLayout>

namespace pitbench {
namespace {

constexpr double historySeconds = 240.0;
constexpr int replotMilliseconds = 200; // the graphs move under a pixel in this time

using Readings = std::array<double, wheelCount>;

struct Graph {
    const char* label;
    const Unit* unit;
    Readings TyreSample::* readings;
    double leastSpan;
    Range (*target)(const Tyre&); ///< In SI units.
};

Range pressureTarget(const Tyre& tyre) {
    return {(tyre.pressure.optimum - optimumBand).value(), (tyre.pressure.optimum + optimumBand).value()};
}

Range temperatureTarget(const Tyre& tyre) {
    const TemperatureSpan half = bestWindow * tyre.temperature.width;
    return {(tyre.temperature.optimum - half).value(), (tyre.temperature.optimum + half).value()};
}

PlotContent rolling(const Graph& graph, const std::deque<TyreSample>& history, const Frame& frame,
                    const DisplayUnits& units) {
    const Unit& shown = units.shown(*graph.unit);
    const double end = std::max(10.0 * std::ceil(frame.state.time / 10.0), 60.0);
    PlotContent content{.x = {QObject::tr("Time (s)"), {std::max(end - historySeconds, 0.0), end}}};
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        PlotSeries& series =
            content.series.emplace_back(PlotSeries{wheelLabel(wheel), wheelColour(wheel), {}, 1.0});
        for (const TyreSample& sample : history) {
            series.points << QPointF(sample.time, shown.fromSi((sample.*graph.readings)[wheel]));
        }
    }
    const Range front = graph.target(frame.parameters->fitment(0).tyre);
    const Range rear = graph.target(frame.parameters->fitment(2).tyre);
    const auto addBand = [&](const QString& name, Range range, const QColor& colour) {
        content.bands.append({name, {shown.fromSi(range.min), shown.fromSi(range.max)}, colour});
    };
    if (front.min == rear.min && front.max == rear.max) {
        addBand(QObject::tr("target"), front, theme().good);
    } else {
        addBand(QObject::tr("front target"), front, wheelColour(0));
        addBand(QObject::tr("rear target"), rear, wheelColour(2));
    }
    content.y = {toQt(units.title(graph.label, *graph.unit)),
                 roundedExtent(content, graph.leastSpan * graph.unit->scale / shown.scale)};
    return content;
}

} // namespace

DrivePanel::DrivePanel(Library& library, Garage& garage, const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), units_(&units), pressure_(new Plot(tr("Pressure"))),
      temperature_(new Plot(tr("Temperature"))) {
    makePanel(this);
    auto* grid = new QGridLayout;
    grid->setContentsMargins(10, 4, 2, 8);
    grid->setSpacing(6);
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        grid->addWidget(tiles_[wheel] = new TyreTile(wheel, units), wheel / 2, wheel % 2);
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addLayout(grid, 4);
    row->addWidget(pressure_, 3);
    row->addWidget(temperature_, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 2);
    layout->setSpacing(2);
    layout->addLayout(makeChoosers(library, garage));
    layout->addLayout(row, 1);
    sincePlot_.start();
}

QLayout* DrivePanel::makeChoosers(Library& library, Garage& garage) const {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 7, 10, 2);
    row->setSpacing(6);
    using Chooser = std::pair<QString, std::string>;
    for (const auto& chooser : {Chooser{tr("Run"), ""},
                                {tr("Car"), "vehicle"},
                                {tr("Track"), "track"},
                                {tr("Front"), "setup.front.tyre"},
                                {tr("Rear"), "setup.rear.tyre"}}) {
        const std::string slot = chooser.second;
        auto* box = new PresetBox(
            library, (slot.empty() ? Scenario::table() : *Scenario::table().at(slot).nested).kind,
            chooser.first);
        row->addWidget(plainLabel(chooser.first, "muted"));
        row->addWidget(box, 1);
        box->follow(garage, slot);
        connect(box, &QComboBox::activated, this, &DrivePanel::chose);
    }
    return row;
}

void DrivePanel::record(const std::vector<TyreSample>& samples) {
    for (const TyreSample& sample : samples) {
        while (!history_.empty() &&
               (history_.front().run != sample.run || history_.front().time < sample.time - historySeconds)) {
            history_.pop_front();
        }
        history_.push_back(sample);
    }
}

void DrivePanel::display(const Frame& frame) {
    if (!history_.empty() && history_.back().run < frame.run) {
        history_.clear();
    }
    for (TyreTile* tile : tiles_) {
        tile->display(frame);
    }
    if (!frame.playing || sincePlot_.elapsed() >= replotMilliseconds) {
        replot(frame);
    }
}

void DrivePanel::replot(const Frame& frame) {
    sincePlot_.restart();
    pressure_->display(rolling({"Pressure", &unit::bar, &TyreSample::pressure, 0.6, pressureTarget}, history_,
                               frame, *units_));
    temperature_->display(rolling({"Surface", &unit::celsius, &TyreSample::surface, 60.0, temperatureTarget},
                                  history_, frame, *units_));
}

} // namespace pitbench
