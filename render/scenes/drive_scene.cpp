#include "render/scenes/drive_scene.h"

#include "model/sim/car/contact.h"
#include "render/meshes/course_mesh.h"

#include <QVector2D>

#include <numeric>

namespace pitbench {
namespace {

constexpr double pi = std::numbers::pi;

/// Ground textures repeat within this many metres.
constexpr double groundPeriod = 1280.0;

float degrees(double radians) {
    return static_cast<float>(unit::degree.fromSi(radians));
}

/// Each car keeps one colour, picked by its name.
QVector3D paintFor(const std::string& name) {
    constexpr std::array<QVector3D, 7> paints{{{0.5F, 0.02F, 0.012F},
                                               {0.012F, 0.09F, 0.42F},
                                               {0.75F, 0.42F, 0.01F},
                                               {0.02F, 0.22F, 0.16F},
                                               {0.55F, 0.57F, 0.6F},
                                               {0.72F, 0.13F, 0.012F},
                                               {0.02F, 0.28F, 0.45F}}};
    return paints[std::accumulate(name.begin(), name.end(), std::size_t{0},
                                  [](std::size_t total, unsigned char c) { return total + c; }) %
                  paints.size()];
}

} // namespace

DriveScene::DriveScene(Qt3DCore::QEntity* scene)
    : backdrop_(scene, {"backdrop.vert", "outdoors.frag", Stage::Backdrop}),
      road_(scene, {"plain.vert", "road.frag", Stage::Road}),
      scenery_(scene, {"plain.vert", "scenery.frag", Stage::Solid}),
      station_(scene, {"plain.vert", "scenery.frag", Stage::Solid}),
      shadow_(scene, {"plain.vert", "shadow.frag", Stage::Shadow}),
      body_(scene, {"plain.vert", "body.frag", Stage::Solid, true}) {
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        wheels_.emplace_back(scene, 56, wheel + 1);
    }
}

void DriveScene::build(const std::shared_ptr<const Parameters>& parameters) {
    const Parameters& p = *parameters;
    if (parameters_ == nullptr || parameters_->course != p.course) {
        road_.setMesh(roadMesh(*p.course));
        scenery_.setMesh(sceneryMesh(*p.course));
        station_.setMesh(stationMesh(*p.course));
        const LayBy& bay = p.course->layBy;
        road_.set("bay", QVector4D(point(bay.node * p.course->spacing, bay.halfLength, bay.side * bay.inner),
                                   bay.side * bay.outer));
        road_.set("lapLength", p.course->length());
    }
    if (const CarShape shape = CarShape::of(p); std::exchange(shape_, shape) != shape) {
        body_.setMesh(carMesh(shape));
    }
    parameters_ = parameters;
    const bool paved = p.scenario.pavedEverywhere();
    scenery_.setVisible(!paved);
    for (Part* part : {&road_, &station_}) {
        part->setVisible(p.scenario.usesTrack() || p.scenario.track.surround.paved);
    }
    for (Part* ground : {&backdrop_, &road_}) {
        ground->set("paved", paved ? 1.0 : 0.0);
        ground->set("wetness", p.scenario.weather.wetness);
    }
    for (Part* part : {&body_, &shadow_}) {
        part->set("extent", QVector4D(point(shape_.nose(), shape_.tail(), shape_.halfWidth), shape_.belt()));
        part->set("axles", QVector4D(point(shape_.wheelbase, shape_.frontRadius, shape_.rearRadius),
                                     shape_.tyreWidth));
    }
    body_.set("paint", paintFor(p.vehicle().name));
    body_.set("roofStart", shape_.hatchback() ? 0.15 : 0.36);
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        wheels_[wheel].fit(p.fitment(wheel).tyre, p.size(wheel));
    }
}

void DriveScene::placeWorld(Vec2 position) {
    const Vec2 start = parameters_->course->centre[0].position - position;
    QMatrix4x4 world;
    world.translate(point(start.x, start.y, 0));
    road_.place(world);
    scenery_.place(world);
    station_.place(world);
    const QVector2D offset(std::fmod(position.x, groundPeriod), std::fmod(position.y, groundPeriod));
    backdrop_.set("groundOffset", offset);
    road_.set("groundOffset", offset);
}

void DriveScene::placeWheel(int wheel, const State& s, const QMatrix4x4& car, double lead) {
    const Corners& c = parameters_->corners;
    const WheelState& w = s.wheels;
    const auto of = [wheel](const Lanes& lanes) { return lane(lanes, wheel); };
    QMatrix4x4 hub = car;
    hub.translate(point(of(s.loading.wheelX), of(c.y), of(c.radius) + of(w.height)));
    hub.rotate(degrees(std::atan2(of(w.steerSin), of(w.steerCos))), 0, 0, 1);
    hub.rotate(degrees(of(c.camber) + of(c.rollCamber) * s.body.roll), 1, 0, 0);
    hubs_[wheel] = hub.map(QVector3D());

    const Vehicle& vehicle = parameters_->vehicle();
    const Footprint footprint{unit::metre(std::max(-of(w.height), 0.0)),
                              unit::metre(of(w.load * s.contact.patchPerLoad)),
                              unit::metre(-of(leftward() * sideDeflection(*parameters_, s)))};
    wheels_[wheel].pose({hub, isLeft(wheel), of(w.angle) + lead * of(w.spin), of(w.spin),
                         s.tyres[wheel].durability, footprint,
                         (isFront(wheel) ? vehicle.front : vehicle.rear).rotorDiameter});
}

void DriveScene::show(const std::shared_ptr<const Parameters>& parameters, const State& s, double lead) {
    if (parameters != parameters_) {
        build(parameters);
    }
    const BodyState& body = s.body;
    placeWorld(body.position + lead * rotated(body.velocity, body.heading));
    yaw_ = std::atan2(body.heading.y, body.heading.x) + lead * body.yawRate;

    // The chase camera swings round after the car, so that a slide shows.
    const double elapsed = s.time + lead - std::exchange(time_, s.time + lead);
    const bool jumped = s.steps == 0 || std::abs(elapsed) > 1.0;
    chaseYaw_ =
        yaw_ -
        (jumped ? 0.0 : std::remainder(yaw_ - chaseYaw_, 2.0 * pi) * std::exp(-3.5 * std::max(elapsed, 0.0)));

    QMatrix4x4 car;
    car.rotate(degrees(yaw_), 0, 0, 1);
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        placeWheel(wheel, s, car, lead);
    }
    QMatrix4x4 shade = car;
    shade.translate(point(s.loading.toFront, 0, 0));
    shade.scale(1.0F + 2.0F * static_cast<float>(shape_.wheelbase),
                1.5F + static_cast<float>(shape_.halfWidth), 1);
    shadow_.place(shade);

    car.translate(point(0, 0, body.heave));
    car.rotate(degrees(body.pitch), 0, 1, 0);
    car.rotate(degrees(body.roll), 1, 0, 0);
    car.translate(point(s.loading.toFront, 0, 0));
    body_.place(car);
    body_.set("braking", s.input.brake > 0.02 ? 1.0 : 0.0);
}

View DriveScene::view(Camera camera, const Orbit& orbit) const {
    const double length = shape_.nose() - shape_.tail();
    if (camera == Camera::Chase) {
        return orbit.around(point(0, 0, 0.9 * shape_.height), chaseYaw_ + pi, 0.16, 1.55 * length, 42.0F);
    }
    if (camera == Camera::Orbit) {
        return orbit.around(point(0, 0, 0.48 * shape_.height), yaw_ + 0.8, 0.17, 1.5 * length, 30.0F);
    }
    const int wheel = static_cast<int>(camera) - static_cast<int>(Camera::FrontLeft);
    const double outward = (isLeft(wheel) ? 1.0 : -1.0) * (isFront(wheel) ? 1.0 : 2.15);
    const double radius = parameters_->size(wheel).outerRadius().value();
    return orbit.around(QVector3D(hubs_[wheel].toVector2D(), 0.95F * static_cast<float>(radius)),
                        yaw_ + outward, 0.03, 4.6 * radius, 36.0F);
}

} // namespace pitbench
