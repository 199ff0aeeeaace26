#pragma once

#include "model/units/display_units.h"
#include "views/panels/track/track_editor.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace pitbench {

class Plot;
class ProfilePlot;

/// The choice of track, the chosen points' settings, and height, speed, gradient and radius along the road.
class TrackPanel : public QWidget {
    Q_OBJECT

public:
    TrackPanel(Library& library, Garage& garage, TrackEditor& editor, const DisplayUnits& units,
               QWidget* parent = nullptr);

    void refresh();

signals:
    void newTrackWanted(bool closed);

private:
    QWidget* makePointCard();
    void showPoint();
    void showAlong();

    TrackEditor* editor_;
    const DisplayUnits* units_;
    std::vector<std::function<void(const TrackPoint&)>> showers_; ///< One for each control of the card.
    QWidget* controls_ = nullptr;
    QLabel* status_;
    QComboBox* quantity_;
    ProfilePlot* profile_;
    Plot* along_;
};

} // namespace pitbench
