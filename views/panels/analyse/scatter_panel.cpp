#include "views/panels/analyse/scatter_panel.h"

#include "model/document/qt_text.h"
#include "model/sim/channels.h"
#include "views/panels/analyse/channel_box.h"
#include "views/plots/plot.h"
#include "views/theme/card.h"
#include "views/theme/theme.h"

#include <QHBoxLayout>

namespace pitbench {
namespace {

struct ReadyMade {
    const char* name;
    const char* across;
    const char* up;
};

constexpr std::array readyMades{
    ReadyMade{QT_TR_NOOP("g-g"), "lateral_g", "longitudinal_g"},
    ReadyMade{QT_TR_NOOP("Side force against slip"), "fl_slip_angle_deg", "fl_fy_n"},
    ReadyMade{QT_TR_NOOP("Drive force against slip"), "rl_slip_ratio", "rl_fx_n"},
    ReadyMade{QT_TR_NOOP("Balance against lateral g"), "lateral_g", "balance_deg"},
    ReadyMade{QT_TR_NOOP("Steering torque against angle"), "road_wheel_deg", "steering_torque_nm"}};

Range extentAcross(const PlotContent& content) {
    PlotContent turned = content;
    for (PlotSeries& series : turned.series) {
        std::ranges::for_each(series.points, [](QPointF& point) { point = point.transposed(); });
    }
    return roundedExtent(turned, 0.02);
}

} // namespace

ScatterPanel::ScatterPanel(const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), units_(&units), readyMade_(new ChoiceBox(tr("Ready-made plot"))),
      across_(makeChannelBox(tr("Channel across"))), up_(makeChannelBox(tr("Channel up"))),
      scatter_(new Plot(tr("Channel against channel"))), laps_(new Plot(tr("Lap times"))) {
    for (const ReadyMade& plot : readyMades) {
        readyMade_->addItem(tr(plot.name));
    }
    readyMade_->setPlaceholderText(tr("Your own"));
    auto* card = new Card(tr("Plot"));
    card->addAcross({readyMade_});
    card->addRow(tr("Across"), across_);
    card->addRow(tr("Up"), up_);
    card->finish();
    card->setFixedWidth(250);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 0, 6);
    row->addWidget(card);
    row->addWidget(scatter_, 3);
    row->addWidget(laps_, 2);
    connect(readyMade_, &QComboBox::activated, this, &ScatterPanel::chooseReadyMade);
    for (const QComboBox* box : {across_, up_}) {
        connect(box, &QComboBox::activated, this, [this] {
            readyMade_->setCurrentIndex(-1);
            replot();
        });
    }
    chooseReadyMade(0);
}

void ScatterPanel::chooseReadyMade(int index) {
    across_->setCurrentIndex(static_cast<int>(channelIndex(readyMades[index].across)));
    up_->setCurrentIndex(static_cast<int>(channelIndex(readyMades[index].up)));
    replot();
}

void ScatterPanel::display(const Overlay& overlay) {
    overlay_ = overlay;
    replot();
}

void ScatterPanel::showEvent(QShowEvent* /*event*/) {
    replot();
}

void ScatterPanel::replot() {
    constexpr std::size_t mostDots = 3000; // for each stretch; more only thicken the cloud
    if (!isVisible()) {
        return;
    }
    const Unit& xUnit = *channels()[across_->currentIndex()].unit;
    const Unit& yUnit = *channels()[up_->currentIndex()].unit;
    PlotContent content{.equalScales = &xUnit == &unit::g && &yUnit == &unit::g};
    for (const ShownStretch& shown : overlay_) {
        const auto xs = shown.stretch.channel(across_->currentIndex());
        const auto ys = shown.stretch.channel(up_->currentIndex());
        PlotSeries& series =
            content.series.emplace_back(PlotSeries{shown.name, shown.colour, {}, 2.2, Qt::NoPen});
        for (std::size_t i = 0; i < xs.size(); i += xs.size() / mostDots + 1) {
            series.points.append(
                {convert(xs[i], xUnit, units_->shown(xUnit)), convert(ys[i], yUnit, units_->shown(yUnit))});
        }
    }
    content.x = {toQt(units_->title(across_->currentText().toStdString(), xUnit)), extentAcross(content)};
    content.y = {toQt(units_->title(up_->currentText().toStdString(), yUnit)), roundedExtent(content, 0.02)};
    scatter_->display(std::move(content));
    plotLapTimes();
}

void ScatterPanel::plotLapTimes() {
    PlotContent content;
    std::vector<const Telemetry*> runs;
    int last = 2;
    for (const ShownStretch& shown : overlay_) {
        const Telemetry& run = shown.stretch.telemetry();
        if (std::ranges::count(runs, &run) > 0) {
            continue;
        }
        runs.push_back(&run);
        QList<QPointF> times;
        for (const Telemetry::Lap& lap : run.laps()) {
            times.append({1.0 * lap.number, lap.time});
            last = std::max(last, lap.number);
        }
        content.series.append({shown.name, shown.colour, times});
        content.series.append({shown.name, shown.colour, times, 6.0, Qt::NoPen});
    }
    content.x = {tr("Lap"), {0.0, std::max(last + 1.0, 6.0)}};
    content.y = {tr("Time (s)"), roundedExtent(content, 1.0)};
    laps_->display(std::move(content));
}

} // namespace pitbench
