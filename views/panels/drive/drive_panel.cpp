#include "views/panels/drive/drive_panel.h"

#include "model/document/qt_text.h"
#include "model/physics/grip.h"
#include "model/physics/pressure.h"
#include "views/panels/drive/tyre_tile.h"
#include "views/panels/library/preset_box.h"
#include "views/plots/plot.h"
#include "views/theme/choice_box.h"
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
    std::function<const Readings&(const TyreSample&)> readings;
    double leastSpan;
    Range (*target)(const Tyre&); ///< In SI units. Null for a graph without a band.
};

Range pressureTarget(const Tyre& tyre) {
    return {(tyre.pressure.optimum - optimumBand).value(), (tyre.pressure.optimum + optimumBand).value()};
}

Range temperatureTarget(const Tyre& tyre) {
    const TemperatureSpan half = bestWindow * tyre.temperature.width;
    return {(tyre.temperature.optimum - half).value(), (tyre.temperature.optimum + half).value()};
}

/// The mean surface, then each zone's, then each zone's durability.
Graph treadGraph(int choice) {
    if (choice == 0) {
        return {"Surface", &unit::celsius, &TyreSample::surface, 60.0, temperatureTarget};
    }
    const std::size_t zone = (choice - 1) % zoneKeys.size();
    const char* label = Zones<const char*>{"Inner", "Middle", "Outer"}[zone];
    if (choice <= std::ssize(zoneKeys)) {
        return {label, &unit::celsius,
                [zone](const TyreSample& s) -> const Readings& { return s.zoneSurface[zone]; }, 60.0,
                temperatureTarget};
    }
    return {label, &unit::percent,
            [zone](const TyreSample& s) -> const Readings& { return s.zoneDurability[zone]; }, 2.0, nullptr};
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
            series.points << QPointF(sample.time, shown.fromSi(graph.readings(sample)[wheel]));
        }
    }
    const auto addBand = [&](const QString& name, Range range, const QColor& colour) {
        content.bands.append({name, {shown.fromSi(range.min), shown.fromSi(range.max)}, colour});
    };
    if (graph.target != nullptr) {
        const Range front = graph.target(frame.parameters->fitment(0).tyre);
        const Range rear = graph.target(frame.parameters->fitment(2).tyre);
        if (front.min == rear.min && front.max == rear.max) {
            addBand(QObject::tr("target"), front, theme().good);
        } else {
            addBand(QObject::tr("front target"), front, wheelColour(0));
            addBand(QObject::tr("rear target"), rear, wheelColour(2));
        }
    }
    content.y = {toQt(units.title(graph.label, *graph.unit)),
                 roundedExtent(content, graph.leastSpan * graph.unit->scale / shown.scale)};
    return content;
}

} // namespace

DrivePanel::DrivePanel(Library& library, Garage& garage, const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), units_(&units), pressure_(new Plot(tr("Pressure"))),
      temperature_(new Plot(tr("Temperature"))),
      treadGraph_(new ChoiceBox(tr("Tread graph"),
                                {tr("Mean heat"), tr("Inner heat"), tr("Middle heat"), tr("Outer heat"),
                                 tr("Inner wear"), tr("Middle wear"), tr("Outer wear")})) {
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
    auto* corner = new QHBoxLayout(temperature_);
    corner->setContentsMargins(0, 0, 10, 0);
    corner->addWidget(treadGraph_, 0, Qt::AlignTop | Qt::AlignRight);
    treadGraph_->setFixedHeight(22);
    connect(treadGraph_, &QComboBox::activated, this, [this] {
        if (plotted_.parameters != nullptr) {
            replot(plotted_);
        }
        emit chose();
    });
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
    PlotContent tread = rolling(treadGraph(treadGraph_->currentIndex()), history_, frame, *units_);
    const bool ofWear = treadGraph_->currentIndex() > std::ssize(zoneKeys);
    temperature_->setObjectName(ofWear ? tr("Durability") : tr("Temperature"));
    temperature_->setAccessibleName(temperature_->objectName());
    temperature_->display(std::move(tread));
    plotted_ = frame;
}

} // namespace pitbench
