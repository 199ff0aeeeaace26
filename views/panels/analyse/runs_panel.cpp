#include "views/panels/analyse/runs_panel.h"

#include "model/document/qt_text.h"
#include "model/formats/run_summary.h"
#include "model/formats/telemetry_csv.h"
#include "views/panels/analyse/job_bar.h"
#include "views/panels/waiting.h"
#include "views/theme/card.h"
#include "views/theme/dialogs.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace pitbench {
namespace {

QColor colourAt(qsizetype place) {
    return std::array{theme().accent, theme().second, theme().good, theme().text}[place];
}

/// Whether the same distance is the same place in both.
bool areComparable(const Telemetry& a, const Telemetry& b) {
    const Scenario& first = a.parameters().scenario;
    const Scenario& second = b.parameters().scenario;
    return first.driver.task == second.driver.task &&
           (!first.usesTrack() || first.track.points == second.track.points);
}

const QTreeWidgetItem* runOf(const QTreeWidgetItem* item) {
    return item->parent() == nullptr ? item : item->parent();
}

} // namespace

RunsPanel::RunsPanel(QWidget* parent) : QWidget(parent), tree_(new QTreeWidget), job_(new JobBar) {
    tree_->setObjectName("Runs");
    tree_->setAccessibleName(tr("Kept runs"));
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->setIndentation(11);
    tree_->setUniformRowHeights(true);
    tree_->setFont(fontOfSize(12));
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->header()->resizeSection(1, 66);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 8, 4, 6);
    grid->setSpacing(5);
    const auto addButton = [&](const QString& text, const QString& help, int row, int column, auto act) {
        QPushButton* button = namedButton(text);
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, act);
        grid->addWidget(button, row, column);
        return button;
    };
    addButton(tr("Run scenario"), tr("Has the autopilot drive the scenario as it now is, and keeps the run."),
              0, 0, &RunsPanel::scenarioWanted);
    addButton(tr("Keep drive"), tr("Keeps the last twenty minutes of what was driven in the 3D view."), 0, 1,
              &RunsPanel::driveWanted);
    grid->addWidget(tree_, 1, 0, 1, 2);
    grid->addWidget(job_, 2, 0, 1, 2);
    for (QPushButton* button :
         {addButton(tr("Export CSV"), tr("Writes every channel of the current run."), 3, 0,
                    &RunsPanel::exportCurrent),
          addButton(tr("Remove"), tr("Forgets the current run."), 3, 1, &RunsPanel::removeCurrent)}) {
        button->setEnabled(false);
        connect(this, &RunsPanel::changed, button,
                [this, button] { button->setEnabled(currentRun() != nullptr); });
    }
    connect(tree_, &QTreeWidget::itemChanged, this, &RunsPanel::noteTick);
    connect(tree_, &QTreeWidget::currentItemChanged, this, &RunsPanel::changed);
    connect(job_, &JobBar::failed, this, &RunsPanel::announced);
}

void RunsPanel::keep(const QString& name, const std::function<Telemetry(const Progress&)>& make) {
    if (tree_->topLevelItemCount() >= mostRuns) {
        emit announced(tr("%1 runs are kept, which is the most. Remove one first.").arg(mostRuns));
        return;
    }
    const auto made = std::make_shared<std::shared_ptr<const Telemetry>>();
    job_->start([=](const Progress& progress) { *made = std::make_shared<const Telemetry>(make(progress)); },
                [=, this] { add(name, *made); });
}

void RunsPanel::add(const QString& name, std::shared_ptr<const Telemetry> telemetry) {
    const auto row = [](const QString& text, double seconds) {
        auto* item = new QTreeWidgetItem(QStringList{text, toQt(formatLapTime(seconds))});
        item->setCheckState(0, Qt::Unchecked);
        item->setToolTip(0, asToolTip(text));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        return item;
    };
    QTreeWidgetItem* run = row(QStringLiteral("%1 · %2").arg(++kept_).arg(name),
                               telemetry->tape().end() - telemetry->tape().start());
    const Scenario& scenario = telemetry->parameters().scenario;
    run->setToolTip(
        0, asToolTip(run->text(0) + '\n' +
                     toQt(scenario.vehicle.name + ", " + scenario.name + ", " + scenario.track.name)));
    const auto& laps = telemetry->laps();
    for (const Telemetry::Lap& lap : laps) {
        run->addChild(row(tr("Lap %1").arg(lap.number), lap.time));
    }
    QTreeWidgetItem* best =
        laps.empty() ? run
                     : run->child(static_cast<int>(std::ranges::min_element(laps, {}, &Telemetry::Lap::time) -
                                                   laps.begin()));
    runs_[run] = std::move(telemetry);
    tree_->addTopLevelItem(run);
    run->setExpanded(true);
    best->setCheckState(0, Qt::Checked);
    tree_->setCurrentItem(best);
}

/// A run from another track takes the place of all that were ticked. One tick too many takes that of the
/// oldest but the reference.
void RunsPanel::noteTick(QTreeWidgetItem* item) {
    const QSignalBlocker quiet(tree_);
    ticked_.removeAll(item);
    if (item->checkState(0) == Qt::Checked) {
        if (!ticked_.empty() && !areComparable(*runs_.at(runOf(item)), *runs_.at(runOf(ticked_.front())))) {
            for (QTreeWidgetItem* other : std::exchange(ticked_, {})) {
                other->setCheckState(0, Qt::Unchecked);
            }
        }
        ticked_ << item;
    }
    if (ticked_.size() > mostShown) {
        ticked_.takeAt(1)->setCheckState(0, Qt::Unchecked);
    }
    recolour();
    emit changed();
}

void RunsPanel::recolour() {
    const QSignalBlocker quiet(tree_);
    for (QTreeWidgetItemIterator item(tree_); *item != nullptr; ++item) {
        const qsizetype place = ticked_.indexOf(*item);
        for (const int column : {0, 1}) {
            (*item)->setData(column, Qt::ForegroundRole, place < 0 ? QVariant() : QVariant(colourAt(place)));
        }
    }
}

QTreeWidgetItem* RunsPanel::currentRun() const {
    QTreeWidgetItem* item = tree_->currentItem();
    return item == nullptr || item->parent() == nullptr ? item : item->parent();
}

void RunsPanel::removeCurrent() {
    const QTreeWidgetItem* run = currentRun();
    ticked_.removeIf([run](const QTreeWidgetItem* item) { return runOf(item) == run; });
    runs_.erase(run);
    delete run;
    tree_->setCurrentItem(ticked_.empty() ? tree_->topLevelItem(0) : ticked_.back());
    recolour();
    emit changed();
}

void RunsPanel::exportCurrent() {
    const auto telemetry = runs_.at(currentRun());
    const QString file = askWhereToSave(this, tr("Export telemetry"), "telemetry.csv", {tr("CSV (*.csv)")});
    if (file.isEmpty()) {
        return;
    }
    try {
        if (waitFor(this, tr("Writing the telemetry…"), [&](const Progress& progress) {
                saveTelemetry(telemetry->tape(), toPath(file), progress);
            })) {
            emit announced(tr("Exported %1").arg(file));
        }
    } catch (const std::runtime_error& error) {
        showProblem(this, tr("The telemetry was not exported."), toQt(error.what()));
    }
}

Overlay RunsPanel::overlay() const {
    Overlay shown;
    for (QTreeWidgetItem* item : ticked_) {
        const QTreeWidgetItem* run = item->parent();
        const QString number = runOf(item)->text(0).section(' ', 0, 0);
        shown.push_back({Stretch(runs_.at(runOf(item)), run == nullptr ? -1 : run->indexOfChild(item)),
                         run == nullptr ? tr("Run %1").arg(number)
                                        : tr("Run %1, %2").arg(number, item->text(0).toLower()),
                         colourAt(std::ssize(shown))});
    }
    return shown;
}

std::size_t RunsPanel::subject() const {
    const qsizetype place = ticked_.indexOf(tree_->currentItem());
    return place >= 0 ? place : std::max<qsizetype>(ticked_.size() - 1, 0);
}

} // namespace pitbench
