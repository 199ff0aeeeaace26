#pragma once

#include "views/panels/analyse/shown_stretch.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace pitbench {

class JobBar;

/// The runs that have been kept, each with its laps. Ticked rows are overlaid, and the current one is
/// replayed.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    static constexpr int mostRuns = 12;
    static constexpr int mostShown = 4;

    explicit RunsPanel(QWidget* parent = nullptr);

    /// Makes the telemetry in the background, then lists it and ticks its best lap.
    void keep(const QString& name, const std::function<Telemetry(const Progress&)>& make);

    Overlay overlay() const;

    /// The place in the overlay of the row to replay.
    std::size_t subject() const;

signals:
    void scenarioWanted();
    void driveWanted();
    void changed();
    void announced(const QString& message);

private:
    void add(const QString& name, std::shared_ptr<const Telemetry> telemetry);
    void noteTick(QTreeWidgetItem* item);
    void removeCurrent();
    void exportCurrent();
    QTreeWidgetItem* currentRun() const;
    void recolour();

    QTreeWidget* tree_;
    JobBar* job_;
    std::map<const QTreeWidgetItem*, std::shared_ptr<const Telemetry>> runs_;
    QList<QTreeWidgetItem*> ticked_; ///< Oldest first.
    int kept_ = 0;
};

} // namespace pitbench
