#include "views/panels/track/track_editor.h"

#include "model/analysis/track_edits.h"

namespace pitbench {

TrackEditor::TrackEditor(Garage& garage, QObject* parent)
    : QObject(parent), garage_(&garage), parameters_(garage.parameters()) {
    connect(&garage, &Garage::changed, this, &TrackEditor::follow);
}

void TrackEditor::setActive(bool active) {
    active_ = active;
    follow();
}

void TrackEditor::follow() {
    if (!active_) {
        return;
    }
    const auto before = std::exchange(parameters_, garage_->parameters());
    if (before->scenario.track.identity != track().identity) {
        current_ = -1;
    }
    if (before->course != parameters_->course) {
        speeds_.clear();
    }
    places_ = placesOfPoints(track(), course());
    drive();
    emit changed();
}

void TrackEditor::drive() {
    if (std::exchange(waiting_, true)) {
        return;
    }
    jobs_.add({tr("Driving…"), tr("The track could not be driven"), [this]() -> Jobs::Work {
                   waiting_ = false;
                   return [this, parameters = parameters_](const Progress& progress) {
                       return [this, parameters, speeds = speedsAlong(*parameters, progress)] {
                           if (parameters->course == parameters_->course) {
                               speeds_ = speeds;
                               emit changed();
                           }
                       };
                   };
               }});
}

void TrackEditor::choose(int point, bool extend) {
    anchor_ = extend && current() >= 0 ? anchor_ : point;
    current_ = point;
    emit changed();
}

void TrackEditor::edit(const QString& description, const std::function<void(Track&)>& change) {
    const PresetRef<Track> preset = garage_->find<Track>("track");
    emit edited(preset.document, preset.edit(description, change));
}

void TrackEditor::addPoint(Vec2 at) {
    const bool extending = current() < 0 || current() + 1 == std::ssize(places_);
    int added = -1;
    edit(tr("add a point"),
         [&](Track& track) { added = static_cast<int>(insertPoint(track, at, extending)); });
    choose(added);
}

void TrackEditor::deleteChosen() {
    if (current() < 0) {
        return;
    }
    edit(tr("delete points"), [&](Track& track) {
        std::erase_if(track.points, [&](const TrackPoint& point) {
            return isChosen(static_cast<int>(&point - track.points.data()));
        });
    });
    choose(std::max(std::min(anchor_, current_) - 1, 0));
}

void TrackEditor::editChosen(const QString& description, const std::function<void(TrackPoint&)>& change) {
    edit(description, [&](Track& track) {
        for (int i = 0; TrackPoint & point : track.points) {
            if (isChosen(i++)) {
                change(point);
            }
        }
    });
    emit changed(); // a refused value goes back to what it was
}

void TrackEditor::beginDrag() {
    beforeDrag_ = garage_->find<Track>("track").get().points;
    garage_->find<Track>("track").document->beginGesture();
    garage_->find<Station>("station").document->beginGesture();
}

void TrackEditor::dragPoint(int point, Vec3 by) {
    if (point < std::ssize(beforeDrag_)) {
        edit(tr("move a point"), [&](Track& track) {
            track.points = beforeDrag_;
            movePoint(track, point, by);
        });
    }
}

void TrackEditor::dragStation(Vec2 to) {
    const Place place = course().centre.nearest(to);
    const double distance =
        std::round(std::clamp(course().distanceAt(place), 0.0, course().length() - course().spacing));
    const PresetRef<Station> preset = garage_->find<Station>("station");
    emit edited(preset.document, preset.edit(tr("move the station"), [&](Station& station) {
        station.area.distance = unit::metre(distance);
        station.area.side = place.offset > 0.0 ? Station::Side::Left : Station::Side::Right;
    }));
}

void TrackEditor::endDrag() {
    garage_->find<Track>("track").document->endGesture();
    garage_->find<Station>("station").document->endGesture();
}

} // namespace pitbench
