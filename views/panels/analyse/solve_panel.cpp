#include "views/panels/analyse/solve_panel.h"

#include "model/document/qt_text.h"
#include "views/panels/job_bar.h"
#include "views/plots/plot.h"
#include "views/theme/choice_box.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"

namespace pitbench {
namespace {

Parameters withLaps(const Parameters& p, int laps) {
    Scenario scenario = p.scenario;
    scenario.laps = laps;
    return compile(scenario, &p);
}

} // namespace

SolveCard::SolveCard(const QString& title, const QString& name, Garage& garage, const DisplayUnits& units)
    : Card(title), name_(name), garage_(&garage), units_(&units), answer_(wrappingLabel("title")),
      remark_(wrappingLabel()), apply_(namedButton(tr("Apply"))), job_(new JobBar) {
    apply_->setObjectName("Apply " + name);
    answer_->setObjectName(name + " answer");
    remark_->setObjectName(name + " remark");
    connect(apply_, &QPushButton::clicked, this, &SolveCard::apply);
    connect(&garage, &Garage::changed, this, &SolveCard::forget);
    connect(job_, &JobBar::failed, remark_, &QLabel::setText);
}

void SolveCard::complete(const QString& purpose, const Graph& graph, const Prepare& prepare) {
    purpose_ = purpose;
    graph_ = graph;
    plot_ = new Plot(graph.title);
    plot_->setMinimumHeight(110);
    QPushButton* solve = namedButton(tr("Solve"));
    solve->setObjectName("Solve " + name_);
    connect(solve, &QPushButton::clicked, this, [this, prepare] {
        forget();
        const auto found = std::make_shared<Solution>();
        job_->start([found, work = prepare()](const Progress& progress) { *found = work(progress); },
                    [this, found] {
                        solution_ = found;
                        showSolution();
                    });
    });
    addAcross({solve, apply_});
    for (QWidget* part : std::initializer_list<QWidget*>{job_, answer_, remark_}) {
        addAcross({part});
    }
    finish(plot_);
    showSolution();
}

void SolveCard::forget() {
    job_->jobs().stop();
    if (solution_ || remark_->text() != purpose_) {
        solution_.reset();
        showSolution();
    }
}

void SolveCard::showSolution() {
    QStringList lines;
    for (const Solution::Entry& entry : solution_ ? solution_->answers : std::vector<Solution::Entry>()) {
        lines << toQt(entry.label + ": " + units_->text(entry.unit->toSi(entry.value), *entry.unit, 5));
    }
    const bool missed = solution_ && !solution_->reached;
    answer_->setText(lines.join('\n'));
    answer_->setVisible(!lines.empty());
    remark_->setText(solution_ ? (missed ? tr("Unreachable. ") : QString()) + toQt(solution_->remark)
                               : purpose_);
    setRole(*remark_, missed ? "error" : "muted");
    apply_->setText(missed ? tr("Apply nearest") : tr("Apply"));
    apply_->setEnabled(solution_ != nullptr);
    showCourse();
}

void SolveCard::showCourse() {
    plot_->setVisible(solution_ && solution_->course.size() > 1);
    if (plot_->isHidden()) {
        return;
    }
    PlotContent content{.x = {garage_->parameters()->scenario.usesTrack() ? tr("Laps") : tr("Time (s)"),
                              {0.0, std::max(solution_->course.back().reach, 0.01)}},
                        .stacking = PlotContent::Stacking::Lowest};
    for (int axle = 0; axle < graph_.axles; ++axle) {
        const QString name = QStringList{tr("left"), tr("front"), tr("rear")}[graph_.axles - 1 + axle];
        PlotSeries& series =
            content.series.emplace_back(PlotSeries{name, axle == 0 ? theme().accent : theme().second, {}});
        for (const Solution::Sample& sample : solution_->course) {
            series.points.append({sample.reach, units_->number(graph_.siValue(sample, axle), *graph_.unit)});
        }
    }
    content.y = {toQt(units_->shown(*graph_.unit).symbol), roundedExtent(content, 0.1)};
    plot_->display(std::move(content));
}

void SolveCard::apply() {
    const auto solution = solution_; // the edit makes every card forget
    std::vector<std::pair<const Field*, Value>> changes;
    for (const Solution::Entry& answer : solution->answers) {
        for (const std::string& path : answer.paths) {
            changes.emplace_back(&Scenario::table().at(path), answer.value);
        }
    }
    const auto [document, refusal] = garage_->edit(tr("apply the solved %1").arg(name_), changes);
    solution_ = solution;
    showSolution();
    apply_->setEnabled(false);
    if (refusal.isEmpty()) {
        apply_->setText(tr("Applied"));
        emit applied(document);
    } else {
        remark_->setText(refusal);
        setRole(*remark_, "error");
    }
}

SolvePanel::SolvePanel(Garage& garage, const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), garage_(&garage) {
    auto* pressure = new SolveCard(tr("Cold pressures"), "pressure", garage, units);
    pressure->complete(tr("Finds the cold targets that put each axle on its compound's optimum at the first "
                          "stop, or at the end of the run."),
                       {tr("Pressure"), &unit::bar, 2,
                        [](const Solution::Sample& s, int axle) { return s.pressure[axle].value(); }},
                       [this] {
                           return [p = garage_->parameters()](const Progress& progress) {
                               return solvePressure(*p, progress);
                           };
                       });

    auto* camber = new SolveCard(tr("Camber"), "camber", garage, units);
    QDoubleSpinBox* spread = numberBox(tr("Inner over outer"), spreadRange.min, spreadRange.max, 1, 0, " K");
    spread->setValue(usualSpread.value());
    camber->addRow(tr("Inner − outer"), spread);
    connect(spread, &QDoubleSpinBox::valueChanged, camber, &SolveCard::forget);
    camber->complete(
        tr("Finds the cambers that run the inner shoulders this much hotter than the outer ones."),
        {tr("Spread"), &unit::kelvinSpan, 2,
         [](const Solution::Sample& s, int axle) { return s.spread[axle].value(); }},
        [=, this] {
            return [p = garage_->parameters(), wanted = unit::kelvinSpan(spread->value())](
                       const Progress& progress) { return solveCamber(*p, wanted, progress); };
        });

    auto* life = new SolveCard(tr("Tyre life"), "life", garage, units);
    const QDoubleSpinBox* lifeLaps = addLaps(*life, tr("Laps to last"));
    auto* compound = new ChoiceBox(tr("Compound to solve"), {tr("The front's"), tr("The rear's")});
    life->addRow(tr("Compound"), compound);
    connect(compound, &QComboBox::currentIndexChanged, life, &SolveCard::forget);
    life->complete(tr("Finds the wear rate at which the compound just lasts, with no stop."),
                   {tr("Durability"), &unit::percent, 2,
                    [](const Solution::Sample& s, int axle) { return s.durability[axle]; }},
                   [=, this] {
                       return
                           [p = garage_->parameters(), laps = qRound(lifeLaps->value()),
                            axle = static_cast<Axles>(compound->currentIndex())](const Progress& progress) {
                               return solveLife(withLaps(*p, laps), progress, axle);
                           };
                   });

    auto* fuel = new SolveCard(tr("Fuel"), "fuel", garage, units);
    const QDoubleSpinBox* fuelLaps = addLaps(*fuel, tr("Laps to fuel"));
    fuel->complete(
        tr("Finds the least fuel to start with that finishes without a stop or a sputter."),
        {tr("Fuel"), &unit::litre, 1, [](const Solution::Sample& s, int /*axle*/) { return s.fuel.value(); }},
        [=, this] {
            return [p = garage_->parameters(), laps = qRound(fuelLaps->value())](const Progress& progress) {
                return solveFuel(withLaps(*p, laps), progress);
            };
        });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 6);
    for (SolveCard* card : {pressure, camber, life, fuel}) {
        row->addWidget(card, 1);
        connect(card, &SolveCard::applied, this, &SolvePanel::applied);
    }
}

/// It follows the scenario's own count whenever that changes. Any other kind of run is solved for its whole
/// length.
QDoubleSpinBox* SolvePanel::addLaps(SolveCard& card, const QString& name) {
    const Range allowed = Scenario::table().at("laps").range;
    QDoubleSpinBox* laps = numberBox(name, allowed.min, allowed.max, 1, 0);
    card.addRow(tr("Laps"), laps);
    const auto follow = [this, laps, last = std::make_shared<int>(0)] {
        const Scenario& scenario = garage_->parameters()->scenario;
        laps->setEnabled(scenario.usesTrack());
        if (std::exchange(*last, scenario.laps) != scenario.laps) {
            showQuietly(*laps, scenario.laps);
        }
    };
    follow();
    connect(garage_, &Garage::changed, laps, follow);
    connect(laps, &QDoubleSpinBox::valueChanged, &card, &SolveCard::forget);
    return laps;
}

} // namespace pitbench
