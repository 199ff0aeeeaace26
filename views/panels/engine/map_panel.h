#pragma once

#include "model/document/afr_model.h"
#include "model/live/frame.h"
#include "model/units/display_units.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;

namespace pitbench {

class HeatMap;

/// The air-fuel table with a tuner's keys and buttons, and a line on what the current cell gives.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    MapPanel(AfrModel& model, const DisplayUnits& units, QWidget* parent = nullptr);

    void display(const Frame& frame);
    void describeCell();

    /// The load of the current cell's row, in the map's unit.
    double currentLoad() const;

signals:
    void currentChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Operation = std::function<QString()>;

    QAction* addCommand(const QString& name, const QString& keys, const Operation& operation);
    void addCellCommands(QHBoxLayout& bar);
    void addTuneCommands(QHBoxLayout& bar);
    void addAxisCommands(Qt::Orientation axis);
    QString prompt(const QString& question, const QString& start,
                   std::function<QString(const QString&)> answer);
    void closePrompt();
    void report(const QString& refusal);
    QModelIndexList selection() const;

    AfrModel* model_;
    const DisplayUnits* units_;
    HeatMap* table_;
    QLabel* question_;
    QLineEdit* entry_;
    QLabel* status_;
    QLabel* refusal_;
    QHash<QString, QAction*> byKey_;
    std::function<QString(const QString&)> answer_;
};

} // namespace pitbench
