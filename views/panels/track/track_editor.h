#pragma once

#include "model/document/garage.h"
#include "model/document/jobs.h"

namespace pitbench {

/// What the plan, the profile and the point's card share: the track on the bench, the chosen points, and the
/// edits that can be made to them.
class TrackEditor : public QObject {
    Q_OBJECT

public:
    TrackEditor(Garage& garage, QObject* parent);

    /// As last built. On a very long road, that is a moment behind the edits.
    const Track& track() const { return parameters_->scenario.track; }
    const Course& course() const { return *parameters_->course; }
    const std::vector<Place>& places() const { return places_; }
    const std::vector<double>& speeds() const { return speeds_; } ///< For each node; empty until driven.

    /// The point that was chosen last, or −1, and all that are chosen with it.
    int current() const { return current_ < std::ssize(places_) ? current_ : -1; }
    bool isChosen(int point) const {
        return current() >= 0 && point >= std::min(anchor_, current_) && point <= std::max(anchor_, current_);
    }
    void choose(int point, bool extend = false);

    /// Nothing is worked out while nobody looks.
    void setActive(bool active);

    void addPoint(Vec2 at);
    void deleteChosen();
    void editChosen(const QString& description, const std::function<void(TrackPoint&)>& change);

    /// Each move is from where the drag began, and all are one undo step.
    void beginDrag();
    void dragPoint(int point, Vec3 by);
    void dragStation(Vec2 to);
    void endDrag();

signals:
    void changed();
    void edited(pitbench::Document* document, const QString& refusal);

private:
    void edit(const QString& description, const std::function<void(Track&)>& change);
    void follow();
    void drive();

    Garage* garage_;
    std::shared_ptr<const Parameters> parameters_;
    std::vector<Place> places_;
    std::vector<double> speeds_;
    std::vector<TrackPoint> beforeDrag_;
    int current_ = -1;
    int anchor_ = -1;
    bool active_ = false;
    bool waiting_ = false;
    Jobs jobs_;
};

} // namespace pitbench
