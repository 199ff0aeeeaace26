#pragma once

#include "model/analysis/solve/solve.h"
#include "model/document/garage.h"
#include "model/units/display_units.h"
#include "views/theme/card.h"

class QLabel;

namespace pitbench {

class JobBar;
class Plot;

/// One goal: its button, its answer, and the button that applies it.
class SolveCard : public Card {
    Q_OBJECT

public:
    /// Gives the work for the run as it now is. That runs on another thread.
    using Prepare = std::function<std::function<Solution(const Progress&)>()>;

    /// `name` goes into its buttons' names.
    SolveCard(const QString& title, const QString& name, Garage& garage, const DisplayUnits& units);

    /// What the card plots of the run with the answer in place: one figure, or each axle's.
    struct Graph {
        QString title;
        const Unit* unit;
        int axles;
        double (*siValue)(const Solution::Sample& sample, int axle);
    };

    /// After the card's own rows.
    void complete(const QString& purpose, const Graph& graph, const Prepare& prepare);

    /// An answer no longer holds once the run or the goal has changed.
    void forget();

signals:
    void applied(pitbench::Document* document);

private:
    void showSolution();
    void showCourse();
    void apply();

    QString name_;
    QString purpose_;
    Garage* garage_;
    const DisplayUnits* units_;
    QLabel* answer_;
    QLabel* remark_;
    QPushButton* apply_;
    JobBar* job_;
    Graph graph_{};
    Plot* plot_ = nullptr;
    std::shared_ptr<Solution> solution_;
};

/// The solvers side by side.
class SolvePanel : public QWidget {
    Q_OBJECT

public:
    SolvePanel(Garage& garage, const DisplayUnits& units, QWidget* parent = nullptr);

signals:
    /// So that its undo history can be the one in use.
    void applied(pitbench::Document* document);

private:
    QDoubleSpinBox* addLaps(SolveCard& card, const QString& name);

    Garage* garage_;
};

} // namespace pitbench
