#pragma once

#include "model/formats/kept_run.h"
#include "model/units/display_units.h"
#include "views/panels/analyse/shown_stretch.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace pitbench {

class JobBar;
class Jobs;

/// The runs that have been kept, each with its laps. Ticked rows are overlaid, and the current one is
/// replayed.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    static constexpr int mostRuns = 12;
    static constexpr int mostShown = 4;

    RunsPanel(const DisplayUnits& units, Jobs& exports, QWidget* parent = nullptr);

    /// Lists the runs whose files are in this folder, in place of all others, and keeps new ones there.
    /// Returns whether there are any.
    bool useFolder(const std::filesystem::path& folder);
    void clear();

    /// Makes the telemetry in the background, names it by what has changed since the run before, then lists
    /// it and ticks its best lap.
    void keep(bool driven, const std::function<Telemetry(const Progress&)>& make);

    Overlay overlay() const;

    /// The place in the overlay of the row to replay.
    std::size_t subject() const;

signals:
    void scenarioWanted();
    void driveWanted();
    void changed();
    void announced(const QString& message);

private:
    std::filesystem::path fileOf(int number) const;
    void add(int number, const KeptRun& kept);
    void noteTick(QTreeWidgetItem* item);
    void removeCurrent();
    void exportCurrent();
    QTreeWidgetItem* currentRun() const;
    void recolour();

    const DisplayUnits* units_;
    Jobs* exports_;
    std::filesystem::path folder_;
    QTreeWidget* tree_;
    JobBar* job_;
    std::map<const QTreeWidgetItem*, std::shared_ptr<const Telemetry>> runs_;
    QList<QTreeWidgetItem*> ticked_; ///< Oldest first.
    int kept_ = 0;
};

} // namespace pitbench
