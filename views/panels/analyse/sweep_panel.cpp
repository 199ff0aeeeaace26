#include "views/panels/analyse/sweep_panel.h"

#include "model/document/qt_text.h"
#include "model/formats/files.h"
#include "model/formats/sweep_text.h"
#include "model/schema/diagnostic.h"
#include "model/schema/diff.h"
#include "views/panels/analyse/run_name.h"
#include "views/panels/analyse/sweep_form.h"
#include "views/panels/analyse/sweep_map.h"
#include "views/panels/job_bar.h"
#include "views/plots/plot.h"
#include "views/theme/card.h"
#include "views/theme/choice_box.h"
#include "views/theme/dialogs.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QStackedWidget>
#include <QTableView>

namespace pitbench {

SweepPanel::SweepPanel(const Library& library, const Garage& garage, const DisplayUnits& units, Jobs& exports,
                       QWidget* parent)
    : QWidget(parent), garage_(&garage), exports_(&exports), results_(units),
      form_(new SweepForm(library, garage)), figure_(new ChoiceBox(tr("Figure"))),
      export_(namedButton(tr("Export CSV"))), status_(wrappingLabel()), job_(new JobBar),
      table_(new QTableView), pictures_(new QStackedWidget), curve_(new Plot(tr("Sweep"))),
      map_(new SweepMap(results_)) {
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(&results_);
    sorted->setSortRole(SweepResults::sortRole);
    table_->setObjectName("Sweep results");
    table_->setAccessibleName(tr("Sweep results"));
    table_->setModel(sorted);
    table_->setSortingEnabled(true);
    table_->sortByColumn(-1, Qt::AscendingOrder);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setFont(fontOfSize(12));
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(20);
    table_->horizontalHeader()->setDefaultSectionSize(106);
    pictures_->addWidget(curve_);
    pictures_->addWidget(map_);

    auto* left = new QVBoxLayout;
    left->setSpacing(4);
    left->addWidget(form_);
    left->addWidget(makeControls());
    left->addWidget(table_, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 0, 2);
    row->addLayout(left, 1);
    row->addWidget(pictures_, 1);

    connect(form_, &SweepForm::submitted, this, &SweepPanel::start);
    connect(&garage, &Garage::changed, this, [this] {
        if (isVisible()) {
            showStatus();
        }
    });
    connect(job_, &JobBar::advanced, this, &SweepPanel::collect);
    curve_->display({.x = {tr("The field")}, .y = {results_.titleOf(0)}});
}

/// The job writes into members that go before the child widgets do.
SweepPanel::~SweepPanel() {
    job_->disconnect(this);
    job_->jobs().stop();
}

QWidget* SweepPanel::makeControls() {
    figure_->allowNarrow();
    for (std::size_t i = 0; i < figures().size(); ++i) {
        figure_->addItem(results_.titleOf(i));
    }
    connect(figure_, &QComboBox::currentIndexChanged, this, [this](int figure) {
        results_.chooseFigure(figure);
        showResults();
    });
    connect(figure_, &QComboBox::activated, this, [this](std::size_t figure) {
        figureChosen_ = true;
        if (results_.rowCount() > 0 && figure >= results_.sweep()->columns().size()) {
            start(); // the handling tests are run only when one of their figures is asked for
        }
    });
    QPushButton* run = namedButton(tr("Run sweep"));
    connect(run, &QPushButton::clicked, this, &SweepPanel::start);
    export_->setObjectName("Export sweep");
    export_->setEnabled(false);
    connect(export_, &QPushButton::clicked, this, &SweepPanel::exportCsv);
    status_->setObjectName("Sweep status");
    status_->hide();

    auto* controls = new QWidget;
    auto* grid = new QGridLayout(controls);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(4);
    grid->setColumnStretch(1, 1);
    grid->addWidget(run, 0, 0);
    grid->addWidget(figure_, 0, 1);
    grid->addWidget(export_, 0, 2);
    auto* progress = new QHBoxLayout;
    progress->addWidget(status_, 1);
    progress->addWidget(job_, 2);
    grid->addLayout(progress, 1, 0, 1, 3);
    return controls;
}

void SweepPanel::showEvent(QShowEvent* /*event*/) {
    showStatus();
}

void SweepPanel::refresh() {
    for (int row = 0; row < figure_->count(); ++row) {
        figure_->setItemText(row, results_.titleOf(row));
    }
    results_.chooseFigure(results_.figure());
    showResults();
}

void SweepPanel::say(const QString& text, const char* role) {
    status_->setText(text);
    setRole(*status_, role);
    status_->show();
}

void SweepPanel::start() {
    job_->jobs().stop();
    try {
        const auto sweep = std::make_shared<Sweep>(garage_->parameters(), form_->axes());
        if (figures()[results_.figure()].test != nullptr) {
            sweep->includeHandling();
        }
        if (sweep->size() > mostRuns) {
            throw BadInput(
                "sweep",
                tr("%1 runs are more than the %2 that the window holds; the sweep command takes more")
                    .arg(sweep->size())
                    .arg(mostRuns)
                    .toStdString());
        }
        swept_ = garage_->parameters();
        results_.start(sweep);
        if (!figureChosen_) {
            figure_->setCurrentIndex(static_cast<int>(
                figureIndex(garage_->parameters()->scenario.usesTrack() ? "best_lap_s" : "distance_m")));
        }
        showResults();
        job_->start([this, sweep](const Progress& progress) {
            const auto take = [this](const SweepRow& row) {
                const std::scoped_lock lock(arrivals_);
                arrived_.push_back(row);
            };
            sweep->run(take, 0, {}, progress);
        });
    } catch (const BadInput& error) {
        say(toQt(error.what()), "error");
    }
}

void SweepPanel::collect() {
    std::unique_lock lock(arrivals_);
    std::vector<SweepRow> rows = std::exchange(arrived_, {});
    lock.unlock();
    if (!rows.empty()) {
        results_.append(std::move(rows));
        showResults();
    }
    showStatus();
}

void SweepPanel::showStatus() {
    if (swept_ == nullptr) {
        return;
    }
    const auto& all = results_.rows();
    const bool outdated =
        swept_ != garage_->parameters() && !identical(swept_->scenario, garage_->parameters()->scenario);
    const auto failed = std::ranges::count_if(all, [](const SweepRow& row) { return !row.problem.empty(); });
    const bool stopped = !job_->jobs().isBusy() && all.size() < results_.sweep()->size();
    say(tr("%1 of %2 runs").arg(all.size()).arg(results_.sweep()->size()) +
            (failed > 0 ? tr(", %1 failed").arg(failed) : QString()) +
            (stopped ? tr("; cancelled") : QString()) +
            (outdated ? tr(". Out of date: these are of %1, as it was.").arg(runName(swept_->scenario))
                      : QString()),
        outdated ? "error" : "muted");
    export_->setEnabled(!all.empty());
    table_->setColumnWidth(static_cast<int>(results_.sweep()->axes().size()) + 1,
                           failed > 0 ? 420 : table_->horizontalHeader()->defaultSectionSize());
}

void SweepPanel::showResults() {
    if (const Sweep* sweep = results_.sweep()) {
        const bool isCurve = sweep->axes().size() == 1 && sweep->axes().front().field->isNumeric();
        QHeaderView& header = *table_->horizontalHeader();
        for (int column = 0; column < header.count(); ++column) {
            header.resizeSection(column,
                                 std::max(header.sectionSize(column), header.sectionSizeHint(column)));
        }
        pictures_->setCurrentIndex(isCurve ? 0 : 1);
        isCurve ? showCurve() : map_->refresh();
    }
}

void SweepPanel::showCurve() {
    const SweepAxis& axis = results_.sweep()->axes().front();
    const auto xOf = [](const SweepAxis::Stop& stop) { return std::get<double>(stop.value); };
    Range span{HUGE_VAL, -HUGE_VAL};
    for (const SweepAxis::Stop& stop : axis.stops) {
        if (axis.field->range.contains(xOf(stop))) {
            span = {std::min(span.min, xOf(stop)), std::max(span.max, xOf(stop))};
        }
    }
    span = span.min > span.max ? axis.field->range : span;
    PlotSeries series{toQt(figures()[results_.figure()].label), theme().accent, {}, 2.0};
    for (const SweepRow& row : results_.rows()) {
        if (const auto value = results_.shown(row, results_.figure())) {
            series.points.append({xOf(axis.stops[row.stops.front()]), *value});
        }
    }
    std::ranges::sort(series.points, {}, &QPointF::x);
    const double margin = span.max > span.min ? 0.0 : 1.0;
    PlotContent content{.x = {toQt(axis.field->path), {span.min - margin, span.max + margin}},
                        .series = {series}};
    content.y = {results_.titleOf(results_.figure()), roundedExtent(content, 1e-3)};
    curve_->display(std::move(content));
}

void SweepPanel::exportCsv() {
    const QString file = askWhereToSave(this, tr("Export sweep"), "sweep.csv", {tr("CSV (*.csv)")});
    if (file.isEmpty()) {
        return;
    }
    exports_->add(tr("Writing the sweep…"), tr("The sweep was not exported."),
                  [file, sweep = results_.sweep(), rows = results_.rows()](const Progress&) {
                      AtomicFile csv(toPath(file));
                      csv.write(sweepCsvHeader(*sweep));
                      for (const SweepRow& row : rows) {
                          csv.write(sweepCsvRow(*sweep, row));
                      }
                      csv.commit();
                      return Jobs::Finish();
                  });
}

} // namespace pitbench
