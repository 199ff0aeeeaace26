#pragma once

#include "app/window/mode.h"
#include "render/camera.h"
#include "views/panels/analyse/shown_stretch.h"

#include <QElapsedTimer>
#include <QTimer>

class QComboBox;
class QPushButton;

namespace pitbench {

class ChoiceBox;
class PagedPanel;
class RunsPanel;
class ScatterPanel;
class TelemetryPanel;
class TrackMap;

/// Kept runs and their replay, sweeps and solvers.
class AnalyseMode : public Mode {
    Q_OBJECT

public:
    AnalyseMode(const Surroundings& surroundings, QObject* parent);

    QString hint() const override;
    QWidget* sidePanel() const override;
    QWidget* lowerPanel() const override;

    /// The time on the tape of what the viewport shows.
    double replayTime() const { return time_; }

signals:
    void announced(const QString& message);
    void hintChanged();

private:
    void addSide();
    void addPages();
    void keepScenario();
    void keepDrive();
    void takeOverlay();
    void followCursor(bool byUser);
    void setReplaying(bool on);
    void advanceReplay();
    void showMoment(double time);

    void enter() override;
    void leave() override;
    void display() override;

    QWidget* side_;
    RunsPanel* runs_;
    TrackMap* map_;
    ChoiceBox* colouring_;
    QComboBox* camera_;
    QPushButton* replay_;
    PagedPanel* pages_;
    TelemetryPanel* telemetry_;
    ScatterPanel* scatter_;
    Overlay overlay_;
    std::size_t subject_ = 0;
    double time_ = 0.0;
    double traced_ = -1.0; ///< How far along the tape marks and smoke have been laid.
    bool visited_ = false;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace pitbench
