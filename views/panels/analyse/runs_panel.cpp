#include "views/panels/analyse/runs_panel.h"

#include "model/document/project.h"
#include "model/document/qt_text.h"
#include "model/formats/run_summary.h"
#include "model/formats/telemetry_csv.h"
#include "model/schema/diagnostic.h"
#include "views/panels/analyse/run_name.h"
#include "views/panels/job_bar.h"
#include "views/theme/card.h"
#include "views/theme/dialogs.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"

#include <QDir>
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

std::string nameAfter(const Telemetry* before, const Telemetry& run, bool driven, const DisplayUnits& units) {
    constexpr int mostNamed = 3;
    const Scenario& scenario = run.parameters().scenario;
    QStringList words = before == nullptr ? QStringList{benchName(scenario)}
                                          : describeChanges(before->parameters().scenario, scenario, units);
    if (words.size() > mostNamed) {
        words = words.first(mostNamed) << RunsPanel::tr("%1 more").arg(words.size() - mostNamed);
    }
    if (driven || words.empty()) {
        words.prepend(driven ? RunsPanel::tr("drive") : RunsPanel::tr("no change"));
    }
    return words.join(", ").simplified().toStdString();
}

} // namespace

RunsPanel::RunsPanel(const DisplayUnits& units, Jobs& exports, QWidget* parent)
    : QWidget(parent), units_(&units), exports_(&exports), tree_(new QTreeWidget), job_(new JobBar) {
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

std::filesystem::path RunsPanel::fileOf(int number) const {
    return folder_ / ("run-" + std::to_string(number) + ".yaml");
}

void RunsPanel::clear() {
    job_->jobs().stop();
    const QSignalBlocker quiet(tree_);
    ticked_.clear();
    runs_.clear();
    tree_->clear();
    kept_ = 0;
    emit changed();
}

bool RunsPanel::useFolder(const std::filesystem::path& folder) {
    clear();
    folder_ = folder;
    std::set<int> numbers;
    for (const QString& file : QDir(pathToQt(folder)).entryList({"run-*.yaml"}, QDir::Files)) {
        numbers.insert(file.chopped(5).mid(4).toUShort());
    }
    numbers.erase(0);
    for (const int number : numbers) {
        kept_ = number;
        job_->jobs().add({}, {},
                         [this, number, file = fileOf(number)](const Progress& progress) -> Jobs::Finish {
                             return [this, number, run = loadKeptRun(file, progress)] { add(number, run); };
                         });
    }
    return !numbers.empty();
}

void RunsPanel::keep(bool driven, const std::function<Telemetry(const Progress&)>& make) {
    const auto prepare = [=, this]() -> Jobs::Work {
        const int count = tree_->topLevelItemCount();
        if (count >= mostRuns) {
            emit announced(tr("%1 runs are kept, which is the most. Remove one first.").arg(mostRuns));
            return {};
        }
        return [=, this, number = kept_ + 1, file = fileOf(kept_ + 1), units = *units_,
                before = count == 0 ? nullptr
                                    : runs_.at(tree_->topLevelItem(count - 1))](const Progress& progress) {
            KeptRun run{{}, std::make_shared<const Telemetry>(make(progress)), driven};
            run.name = nameAfter(before.get(), *run.telemetry, driven, units);
            QString problem;
            try {
                Project::makeStateFolder(file.parent_path());
                saveKeptRun(run, file);
            } catch (const BadInput& error) {
                problem = tr("This run is kept only until the window closes: %1").arg(toQt(error.what()));
            }
            return [=, this] {
                add(kept_ = number, run);
                if (!problem.isEmpty()) {
                    emit announced(problem);
                }
            };
        };
    };
    job_->jobs().add({{}, {}, prepare});
}

void RunsPanel::add(int number, const KeptRun& kept) {
    const std::shared_ptr<const Telemetry>& telemetry = kept.telemetry;
    const auto row = [](const QString& text, double seconds) {
        auto* item = new QTreeWidgetItem(QStringList{text, toQt(formatLapTime(seconds))});
        item->setCheckState(0, Qt::Unchecked);
        item->setToolTip(0, asToolTip(text));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        return item;
    };
    QTreeWidgetItem* run = row(QStringLiteral("%1 · %2").arg(number).arg(toQt(kept.name)),
                               telemetry->tape().end() - telemetry->tape().start());
    run->setData(0, Qt::UserRole, number);
    run->setToolTip(
        0, asToolTip(QStringList{run->text(0), runName(telemetry->parameters().scenario), run->text(1)}.join(
               '\n')));
    const auto& laps = telemetry->laps();
    for (const Telemetry::Lap& lap : laps) {
        run->addChild(row(tr("Lap %1").arg(lap.number), lap.time));
    }
    QTreeWidgetItem* best =
        laps.empty() ? run
                     : run->child(static_cast<int>(std::ranges::min_element(laps, {}, &Telemetry::Lap::time) -
                                                   laps.begin()));
    runs_[run] = telemetry;
    tree_->addTopLevelItem(run);
    run->setFirstColumnSpanned(true); // its name needs the room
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
    QFile::remove(pathToQt(fileOf(run->data(0, Qt::UserRole).toInt())));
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
    exports_->add(tr("Writing the telemetry…"), tr("The telemetry was not exported."),
                  [=, this](const Progress& progress) -> Jobs::Finish {
                      saveTelemetry(telemetry->tape(), toPath(file), progress);
                      return [=, this] { emit announced(tr("Exported %1").arg(file)); };
                  });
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
