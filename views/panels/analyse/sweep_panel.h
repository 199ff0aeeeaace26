#pragma once

#include "views/panels/analyse/sweep_results.h"

#include <QWidget>

#include <mutex>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTableView;

namespace pitbench {

class ChoiceBox;
class Garage;
class JobBar;
class Library;
class Plot;
class SweepForm;
class SweepMap;

/// Runs the scenario over a range of some fields, and shows the results as they come.
class SweepPanel : public QWidget {
    Q_OBJECT

public:
    static constexpr std::size_t mostRuns = 100'000;

    SweepPanel(const Library& library, const Garage& garage, const DisplayUnits& units, Jobs& exports,
               QWidget* parent = nullptr);
    ~SweepPanel() override;

    /// After a change of units or theme.
    void refresh();

    const SweepResults& results() const { return results_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeControls();
    void start();
    void collect();
    void showStatus();
    void showResults();
    void showCurve();
    void exportCsv();
    void say(const QString& text, const char* role);

    const Garage* garage_;
    Jobs* exports_;
    std::shared_ptr<const Parameters> swept_;
    SweepResults results_;
    SweepForm* form_;
    ChoiceBox* figure_;
    QPushButton* export_;
    QLabel* status_;
    JobBar* job_;
    QTableView* table_;
    QStackedWidget* pictures_;
    Plot* curve_;
    SweepMap* map_;
    bool figureChosen_ = false; ///< By the user; until then it suits the scenario.
    std::mutex arrivals_;
    std::vector<SweepRow> arrived_;
};

} // namespace pitbench
