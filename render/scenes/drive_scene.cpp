#include "render/scenes/drive_scene.h"

#include "render/engine/canvas.h"
#include "render/maps/tree_map.h"
#include "render/meshes/course_mesh.h"
#include "render/meshes/station_mesh.h"

#include <QVector2D>

namespace pitbench {
namespace {

using std::numbers::pi;

/// Ground textures repeat within this many metres.
constexpr double groundPeriod = 1280.0;
constexpr double joltSeconds = 1.0;

Vec2 originOf(const Parameters& p) {
    return p.course->centre[0].position;
}

} // namespace

DriveScene::DriveScene(Canvas& canvas, TextureStore& store)
    : group(canvas), car_(group, store), sky_(group, {"backdrop.vert", "sky.frag", Stage::Backdrop}),
      road_(group, {"ground.vert", "road.frag", Stage::Road}),
      verge_(group, {"ground.vert", "verge.frag", Stage::Road}),
      markings_(group, {"ground.vert", "markings.frag", Stage::Road}),
      field_(group, {"ground.vert", "field.frag", Stage::Field}, fieldMesh()),
      trees_(group, {"tree.vert", "tree.frag", Stage::Solid, true}),
      gantry_(group, {"plain.vert", "scenery.frag", Stage::Solid}),
      station_(group, {"plain.vert", "scenery.frag", Stage::Solid}),
      treeMap_(canvas, Texture::Content::Data, treeMap()), particles_(group) {
    trees_.set("treeMap", treeMap_.value());
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        marks_.emplace_back(group);
    }
}

void DriveScene::build(const std::shared_ptr<const Parameters>& parameters) {
    const Parameters& p = *parameters;
    if (parameters_ == nullptr || parameters_->course != p.course) {
        road_.setMesh(roadMesh(*p.course));
        trees_.setMesh(treeMesh(*p.course));
        gantry_.setMesh(gantryMesh(*p.course));
        station_.setMesh(stationMesh(*p.course));
        verge_.setMesh(vergeMesh(*p.course));
        markings_.setMesh(markingsMesh(*p.course));
    }
    parameters_ = parameters;
    const bool paved = p.scenario.pavedEverywhere();
    trees_.setVisible(!paved);
    gantry_.setVisible(!paved);
    for (Part* part : {&road_, &verge_, &markings_, &station_}) {
        part->setVisible(p.scenario.usesTrack() || p.scenario.track.surround.paved);
    }
    for (Part* ground : {&field_, &verge_}) {
        ground->set("paved", paved ? 1.0 : 0.0);
    }
    group.canvas().shared().set("wetness", p.scenario.weather.wetness);
    car_.fit(p);
}

void DriveScene::placeWorld(const State& s, double lead) {
    const Vec2 velocity = rotated(s.body.velocity, s.body.heading);
    const Vec2 position = s.body.position + lead * velocity;
    const Vec2 start = originOf(*parameters_) - position;
    QMatrix4x4 world;
    world.translate(point(start.x, start.y, 0));
    for (Part* part : {&road_, &verge_, &markings_, &trees_, &gantry_, &station_}) {
        part->place(world);
    }
    group.canvas().shared().set(
        "groundOffset", QVector2D(std::fmod(position.x, groundPeriod), std::fmod(position.y, groundPeriod)));
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        marks_[wheel].show(world, *car_.textures(wheel));
    }
    particles_.show(world, s.time + lead, velocity, parameters_->scenario.weather.wetness);
}

/// The chase camera swings round after the car, so that a slide shows.
void DriveScene::followCar(const State& s, double lead) {
    yaw_ = bearing(s.body.heading) + lead * s.body.yawRate;
    const double elapsed = s.time + lead - std::exchange(time_, s.time + lead);
    const bool jumped = s.steps == 0 || std::abs(elapsed) > 1.0;
    chaseYaw_ =
        yaw_ -
        (jumped ? 0.0 : std::remainder(yaw_ - chaseYaw_, 2.0 * pi) * std::exp(-3.5 * std::max(elapsed, 0.0)));

    const long blown = std::ranges::count_if(s.tyres, &TyreState::blown);
    sinceBlowout_ = std::exchange(blown_, blown) < blown ? 0.0 : sinceBlowout_ + std::max(elapsed, 0.0);
    sinceBlowout_ = jumped ? HUGE_VAL : sinceBlowout_;
}

void DriveScene::show(const std::shared_ptr<const Parameters>& parameters, const State& s, double lead,
                      bool running) {
    if (parameters != parameters_) {
        build(parameters);
    }
    placeWorld(s, lead);
    followCar(s, lead);
    car_.pose(*parameters, s, lead, running);
}

void DriveScene::leave(const Parameters& p, const Trace& trace) {
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        marks_[wheel].extend(trace.wheels[wheel], originOf(p), p, wheel);
    }
    particles_.shed(trace, originOf(p), p);
}

void DriveScene::clearTraces() {
    std::ranges::for_each(marks_, &SkidMarks::clear);
    particles_.clear();
}

View DriveScene::view(Camera camera, const Orbit& orbit) const {
    const CarShape& shape = car_.shape();
    const double length = shape.nose() - shape.tail();
    if (camera == Camera::Chase) {
        return orbit.around(point(0, 0, 0.74 * shape.height), chaseYaw_ + pi, 0.115, 1.72 * length, 36.0F);
    }
    if (camera == Camera::Orbit) {
        return orbit.around(point(0, 0, 0.45 * shape.height), yaw_ + 0.8, 0.15, 1.45 * length, 28.0F);
    }
    const int wheel = static_cast<int>(camera) - static_cast<int>(Camera::FrontLeft);
    const double outward = (isLeft(wheel) ? 1.0 : -1.0) * (isFront(wheel) ? 1.0 : 2.15);
    const double radius = parameters_->size(wheel).outerRadius().value();
    return orbit.around(QVector3D(car_.hub(wheel).toVector2D(), 0.95F * static_cast<float>(radius)),
                        yaw_ + outward, 0.03, 4.6 * radius, 36.0F);
}

void DriveScene::aim(Camera camera, const Orbit& orbit) const {
    View jolted = view(camera, orbit);
    if (sinceBlowout_ < joltSeconds) {
        const double size = 0.03 * jolted.eye.distanceToPoint(jolted.target) *
                            std::pow(1.0 - sinceBlowout_ / joltSeconds, 3.0);
        const double sway = size * std::sin(47.0 * sinceBlowout_);
        jolted.target += point(sway, sway, size * std::cos(33.0 * sinceBlowout_));
    }
    group.canvas().look(jolted);
}

QStringList DriveScene::problems() const {
    QStringList problems;
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        problems += car_.textures(wheel)->maps.problems;
    }
    problems.removeDuplicates();
    return problems;
}

} // namespace pitbench
