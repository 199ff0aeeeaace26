#include "render/scenes/drive_scene.h"

#include "model/sim/course/relief.h"
#include "render/engine/canvas.h"
#include "render/maps/tree_map.h"
#include "render/meshes/course_mesh.h"
#include "render/meshes/land_mesh.h"
#include "render/meshes/roadside_mesh.h"
#include "render/meshes/station_mesh.h"

#include <QQuaternion>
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
      land_(group, {"ground.vert", "land.frag", Stage::Field}),
      openAsphalt_(group, {"ground.vert", "land.frag", Stage::Field}, openAsphaltMesh()),
      trees_(group, {"tree.vert", "tree.frag", Stage::Solid, true}),
      roadside_(group, {"plain.vert", "scenery.frag", Stage::Solid}),
      station_(group, {"plain.vert", "scenery.frag", Stage::Solid}),
      treeMap_(canvas, Texture::Content::Data, treeMap()), particles_(group) {
    for (const auto& [part, layer] : {std::pair(&markings_, 0.05),
                                      {&road_, 0.06},
                                      {&verge_, 0.07},
                                      {&land_, 0.08},
                                      {&openAsphalt_, 0.08},
                                      {&trees_, 0.08}}) {
        part->set("layer", layer);
    }
    trees_.set("treeMap", treeMap_.value());
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        marks_.emplace_back(group);
    }
}

void DriveScene::build(const std::shared_ptr<const Parameters>& parameters) {
    const Parameters& p = *parameters;
    if (parameters_ == nullptr || parameters_->course != p.course) {
        const std::vector<int> rows = roadRows(*p.course);
        const Mesh land = landMesh(*p.course, rows);
        road_.setMesh(roadMesh(*p.course, rows));
        verge_.setMesh(vergeMesh(*p.course, rows));
        land_.setMesh(land);
        trees_.setMesh(treeMesh(*p.course, land));
        roadside_.setMesh(roadsideMesh(*p.course));
        station_.setMesh(stationMesh(*p.course));
        markings_.setMesh(markingsMesh(*p.course));
    }
    parameters_ = parameters;
    const bool paved = p.scenario.pavedEverywhere();
    const bool isOpen = paved && !p.hasRelief();
    trees_.setVisible(!paved);
    for (Part* part : {&land_, &roadside_}) {
        part->setVisible(!isOpen);
    }
    openAsphalt_.setVisible(isOpen);
    for (Part* part : {&road_, &verge_, &markings_, &station_}) {
        part->setVisible(p.scenario.usesTrack() || (p.scenario.track.surround.paved && !p.course->hasRelief));
    }
    car_.fit(p);
}

void DriveScene::placeWorld(const State& s, double lead) {
    const Vec3 velocity = s.body.road.toWorld({s.body.velocity.x, s.body.velocity.y, 0.0});
    position_ = Vec3{s.body.position.x, s.body.position.y, s.body.elevation} + lead * velocity;
    const Vec2 position = position_.plan();
    const Vec2 start = originOf(*parameters_) - position;
    QMatrix4x4 world;
    world.translate(point(start.x, start.y, -position_.z));
    for (Part* part : {&road_, &verge_, &land_, &markings_, &trees_, &roadside_, &station_}) {
        part->place(world);
    }
    group.canvas().shared().set("wetness", s.weather.wetness);
    group.canvas().shared().set(
        "groundOffset", QVector2D(std::fmod(position.x, groundPeriod), std::fmod(position.y, groundPeriod)));
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        marks_[wheel].show(world, *car_.textures(wheel));
    }
    const bool isDrying =
        parameters_->weather.at(s.time + 1.0).wetness < parameters_->weather.at(s.time).wetness;
    particles_.show(world, s.time + lead, velocity.plan(), s.weather.wetness > 0.0 && !isDrying);
}

/// The chase camera swings round after the car, so that a slide shows.
void DriveScene::followCar(const State& s, double lead) {
    yaw_ = bearing(s.body.heading) + lead * s.body.yawRate;
    const double elapsed = s.time + lead - std::exchange(time_, s.time + lead);
    const bool jumped = s.steps == 0 || std::abs(elapsed) > 1.0;
    chaseYaw_ =
        yaw_ -
        (jumped ? 0.0 : std::remainder(yaw_ - chaseYaw_, 2.0 * pi) * std::exp(-3.5 * std::max(elapsed, 0.0)));
    up_ = s.body.road.up;
    node_ = s.lap.place.node;
    const double kept = jumped ? 0.0 : std::exp(-5.0 * std::max(elapsed, 0.0));
    chaseUp_ = direction(up_ + kept * (chaseUp_ - up_));
    lift_ = std::lerp(std::max(s.body.heave - 0.1, 0.0), lift_, kept);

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
        marks_[wheel].extend(trace, originOf(p), p, wheel);
    }
    particles_.shed(trace, originOf(p), p);
}

void DriveScene::clearTraces() {
    std::ranges::for_each(marks_, &SkidMarks::clear);
    particles_.clear();
}

View DriveScene::levelView(Camera camera, const Orbit& orbit) const {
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
    return orbit.around(
        QVector3D(QQuaternion::rotationTo(point(up_), {0, 0, 1}).rotatedVector(car_.hub(wheel)).toVector2D(),
                  0.95F * static_cast<float>(radius)),
        yaw_ + outward, 0.03, 4.6 * radius, 36.0F);
}

/// Cameras lie over with the road. The chase camera lags, and keeps the horizon half level so that banking
/// shows.
View DriveScene::view(Camera camera, const Orbit& orbit) const {
    View tilted = levelView(camera, orbit);
    if (!parameters_->hasRelief()) {
        return tilted;
    }
    const QVector3D up = point(camera == Camera::Chase ? chaseUp_ : up_);
    const QQuaternion tilt = QQuaternion::rotationTo({0, 0, 1}, up);
    tilted.eye = tilt.rotatedVector(tilted.eye) + static_cast<float>(lift_) * up;
    tilted.target = tilt.rotatedVector(tilted.target) + static_cast<float>(lift_) * up;
    tilted.up = (up + tilted.up).normalized();
    const Vec2 under = position_.plan() + Vec2{tilted.eye.x(), tilted.eye.y()};
    const double ground = groundAt(*parameters_->course, under, node_).elevation - position_.z;
    tilted.eye.setZ(std::max(tilted.eye.z(), static_cast<float>(ground) + 0.03F * tilted.eye.length()));
    return tilted;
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
