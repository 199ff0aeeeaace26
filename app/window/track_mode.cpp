#include "app/window/track_mode.h"

#include "app/window/transport.h"
#include "app/window/workbench.h"
#include "model/analysis/track_edits.h"
#include "model/sim/step.h"
#include "render/viewport.h"
#include "views/panels/track/plan_view.h"
#include "views/panels/track/track_panel.h"

namespace pitbench {

TrackMode::TrackMode(const Surroundings& surroundings, QObject* parent)
    : RoadMode(surroundings,
               {.title = tr("Track"),
                .hint = tr("Double-click to add a point, drag to move it, and Shift-click to choose a "
                           "stretch. Drag the green square to move the station. Scroll to zoom."),
                .kinds = {"track"},
                .wideSide = true},
               Camera::Chase, parent),
      editor_(new TrackEditor(bench->garage, this)), plan_(new PlanView(*editor_, bench->units)),
      panel_(new TrackPanel(bench->library, bench->garage, *editor_, bench->units)) {
    connect(editor_, &TrackEditor::changed, this, &Mode::refresh);
    connect(editor_, &TrackEditor::edited, this, [this](Document* document, const QString& refusal) {
        bench->inspect(document);
        if (!refusal.isEmpty()) {
            emit announced(refusal);
        }
    });
    connect(bench, &Workbench::preferencesChanged, this, [this] { editor_->setActive(isActive()); });
    connect(panel_, &TrackPanel::newTrackWanted, this, [this](bool closed) {
        bench->saver.create([closed] { return recipeOf(starterTrack(closed)); },
                            [this](Document* made) { bench->choose(made); });
    });
}

QWidget* TrackMode::sidePanel() const {
    return plan_;
}

QWidget* TrackMode::lowerPanel() const {
    return panel_;
}

Document* TrackMode::subject() const {
    return bench->garage.find<Track>("track").document;
}

void TrackMode::enter() {
    RoadMode::enter();
    editor_->setActive(true);
}

void TrackMode::leave() {
    editor_->setActive(false);
}

void TrackMode::display() {
    const std::shared_ptr<const Parameters>& p = bench->garage.parameters();
    if (transport->frame().playing || editor_->current() < 0 || !p->plan.usesTrack ||
        p->course.get() != &editor_->course()) {
        RoadMode::display();
        return;
    }
    State s = initialState(*p);
    s.lap.place = editor_->places()[editor_->current()];
    putBackOnRoad(*p, s);
    viewport->showDrive(p, s);
}

} // namespace pitbench
