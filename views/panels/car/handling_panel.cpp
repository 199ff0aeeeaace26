#include "views/panels/car/handling_panel.h"

#include "model/analysis/figures.h"
#include "model/document/qt_text.h"
#include "model/schema/diagnostic.h"
#include "views/plots/plot.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"

#include <QGridLayout>

namespace pitbench {
namespace {

/// Saved presets need not fit together, and then there is nothing to compare with.
Handling testIfValid(const Scenario& scenario, const Parameters& like, const Progress& progress) {
    try {
        return testHandling(compile(scenario, &like), progress);
    } catch (const BadInput&) {
        return {};
    }
}

/// The saved car's curve is drawn where it differs.
PlotContent curvesOf(const std::vector<Vec2>& now, const std::vector<Vec2>& saved,
                     const std::function<QPointF(Vec2)>& shown) {
    const auto points = [&](const std::vector<Vec2>& curve) {
        QList<QPointF> list;
        std::ranges::transform(curve, std::back_inserter(list), shown);
        return list;
    };
    PlotContent content{.series = {{HandlingPanel::tr("now"), theme().accent, points(now), 2.2}}};
    if (const QList<QPointF> ghost = points(saved); !ghost.empty() && ghost != content.series[0].points) {
        content.series.append({HandlingPanel::tr("saved"), theme().muted, ghost, 1.3, Qt::DashLine});
    }
    return content;
}

} // namespace

HandlingPanel::HandlingPanel(Garage& garage, const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), garage_(&garage), units_(&units), understeer_(new Plot(tr("Understeer to the limit"))),
      step_(new Plot(tr("Step steer at 80 km/h"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 2, 0, 4);
    row->addLayout(makeSheet());
    row->addWidget(understeer_, 1);
    row->addWidget(step_, 1);
    connect(&garage, &Garage::changed, this, &HandlingPanel::request);
    refresh();
}

QLayout* HandlingPanel::makeSheet() {
    constexpr int perColumn = 7;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(7);
    grid->setVerticalSpacing(0);
    for (const Figure& figure : handlingFigures()) {
        const int line = static_cast<int>(rows_.size()) % perColumn;
        const int column = 3 * (static_cast<int>(rows_.size()) / perColumn);
        const Row& row = rows_.emplace_back(Row{plainLabel(), plainLabel()});
        row.value->setObjectName(toQt(figure.label));
        row.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        row.value->setFixedWidth(column == 0 ? 74 : 62);
        row.change->setObjectName(toQt(figure.label) + " change");
        row.change->setFixedWidth(46);
        grid->addWidget(plainLabel(toQt(figure.label), "muted"), line, column);
        grid->addWidget(row.value, line, column + 1);
        grid->addWidget(row.change, line, column + 2);
    }
    return grid;
}

void HandlingPanel::showEvent(QShowEvent* /*event*/) {
    request();
}

/// A test that has begun is left to finish, so that the sheet keeps moving during a drag.
void HandlingPanel::request() {
    if (!isVisible() || std::exchange(waiting_, true)) {
        return;
    }
    jobs_.add({tr("Testing…"), tr("The handling tests failed"), [this]() -> Jobs::Work {
                   waiting_ = false;
                   const auto savedScenario = garage_->savedScenario();
                   const auto known = savedScenario == savedScenario_ ? std::optional(saved_) : std::nullopt;
                   return [=, this, parameters = garage_->parameters()](const Progress& progress) {
                       return [=, this, now = testHandling(*parameters, progress),
                               saved = known ? *known : testIfValid(*savedScenario, *parameters, progress)] {
                           savedScenario_ = savedScenario;
                           now_ = now;
                           saved_ = saved;
                           refresh();
                       };
                   };
               }});
}

void HandlingPanel::refresh() {
    showFigures();
    showCurves();
}

void HandlingPanel::showFigures() {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Figure& figure = handlingFigures()[i];
        const Unit& shown = figure.unit == &unit::none ? unit::percent : units_->shown(*figure.unit);
        const Handling::Result& now = now_.*figure.test;
        const Handling::Result& saved = saved_.*figure.test;
        const double value = shown.fromSi(now.value_or(0.0));
        const bool small = std::abs(value) < 10.0 && figure.unit != &unit::none;
        const int fine = figure.unit == &unit::g || figure.test == &Handling::yawResponse ? 3 : 2;
        const int decimals = small ? fine : 1;
        rows_[i].value->setText(
            now ? QString::number(value, 'f', decimals).replace('-', "−") + ' ' + toQt(shown.symbol) : "–");

        const double scale = std::pow(10.0, decimals);
        const double change = now && saved ? std::round(scale * (value - shown.fromSi(*saved))) / scale : 0.0;
        const QString sign = change < 0.0 ? "−" : "+";
        rows_[i].change->setText(change == 0.0 ? QString()
                                               : sign + QString::number(std::abs(change), 'f', decimals));
        const char* verdict = figure.merit * change > 0.0 ? "good" : "error";
        setRole(*rows_[i].change, figure.merit == 0 ? "muted" : verdict);
    }
}

void HandlingPanel::showCurves() {
    PlotContent steady = curvesOf(now_.understeerCurve, saved_.understeerCurve, [](Vec2 point) {
        return QPointF(unit::g.fromSi(point.x), unit::degree.fromSi(point.y));
    });
    const double limit = unit::g.fromSi(std::max(now_.skidpad.value_or(0.0), saved_.skidpad.value_or(0.0)));
    steady.x = {tr("Lateral (g)"), {0.0, 0.2 * std::floor(limit / 0.2 + 1.0)}};
    steady.y = {tr("Extra steer (°)"), roundedExtent(steady, 2.0)};
    understeer_->display(std::move(steady));

    PlotContent step = curvesOf(now_.stepResponse, saved_.stepResponse,
                                [](Vec2 point) { return QPointF(point.x, unit::percent.of(point.y)); });
    step.x = {tr("Time (s)"), {-0.1, 1.2}};
    step.y = {tr("Yaw rate (% of steady)"), roundedExtent(step, 100.0)};
    step_->display(std::move(step));
}

} // namespace pitbench
