#include "render/scenes/car_view.h"

#include "model/sim/car/contact.h"
#include "model/sim/car/pose.h"
#include "render/meshes/chassis_mesh.h"

#include <QColor>
#include <QQuaternion>

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

namespace pitbench {
namespace {

float degrees(double radians) {
    return static_cast<float>(unit::degree.fromSi(radians));
}

QQuaternion toQt(Quaternion q) {
    return {static_cast<float>(q.w), point(q.v)};
}

/// In linear light.
QVector3D paintOf(const Vehicle& car) {
    const QColor paint(car.body.paint.c_str());
    const glm::vec3 linear = glm::convertSRGBToLinear(glm::vec3(paint.redF(), paint.greenF(), paint.blueF()));
    return {linear.r, linear.g, linear.b};
}

} // namespace

CarView::CarView(const Group& scene, TextureStore& store)
    : shadow_(scene, {"decal.vert", "car_shadow.frag", Stage::Decal}),
      body_(scene, {"plain.vert", "body.frag", Stage::Solid, true}),
      reflection_(scene, {"reflection.vert", "reflection.frag", Stage::Decal}),
      glassBody_(scene, {"plain.vert", "glass_body.frag", Stage::Veil}),
      chassis_(scene, {"plain.vert", "solid.frag", Stage::Solid}, chassisMesh({}, {})) {
    const WheelMeshes meshes(0.8);
    const WheelMeshes coarse(0.22);
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        wheels_.emplace_back(scene, store, meshes, wheel).setCoarseMeshes(coarse);
    }
    // The coarse meshes' entities must exist before the first frame.
    body_.setCoarseMesh(squareMesh());
    glassBody_.setCoarseMesh(squareMesh());
    chassis_.set("shelter", 0.0);
    chassis_.set("grime", 0.0);
    setSeeThrough(false);
}

void CarView::setSeeThrough(bool on) {
    seeThrough_ = on;
    body_.setVisible(!on);
    glassBody_.setVisible(on);
    chassis_.setVisible(on);
    shadow_.set("solidity", on ? 0.3 : 1.0);
    for (WheelView& wheel : wheels_) {
        wheel.setShelter(on ? 0.0 : 0.6);
    }
}

void CarView::fit(const Parameters& p) {
    if (const CarShape shape = CarShape::of(p); std::exchange(shape_, shape) != shape) {
        const Mesh fine = carMesh(shape, 1.0);
        const Mesh coarse = carMesh(shape, 0.42);
        for (Part* part : {&body_, &glassBody_}) {
            part->setMesh(fine);
            part->setCoarseMesh(coarse);
        }
        reflection_.setMesh(coarse);
    }
    for (Part* part : {&body_, &reflection_, &glassBody_, &shadow_}) {
        part->set("extent", QVector4D(point(shape_.nose(), shape_.tail(), shape_.halfWidth), shape_.belt()));
        part->set("axles", QVector4D(point(shape_.wheelbase, shape_.frontRadius, shape_.rearRadius),
                                     shape_.tyreWidth));
        part->set("paint", paintOf(p.vehicle()));
        part->set("roofStart", shape_.hatchback() ? 0.15 : 0.36);
    }
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        wheels_[wheel].fit(p.fitment(wheel).tyre, p.size(wheel));
    }
}

void CarView::poseWheel(int wheel, const Parameters& p, const State& s, const QMatrix4x4& car, double lead,
                        bool running) {
    const WheelPose pose = wheelPose(p, s, wheel);
    const WheelState& w = s.wheels;
    const auto of = [wheel](const Lanes& lanes) { return lane(lanes, wheel); };
    QMatrix4x4 hub = car;
    hub.translate(point(pose.hub));
    hub.rotate(toQt(pose.orientation));
    hubs_[wheel] = hub.map(QVector3D());

    const TyreState& tyre = s.tyres[wheel];
    wheels_[wheel].pose(
        {.hub = hub,
         .onLeft = isLeft(wheel),
         .angle = of(w.angle) + lead * of(w.spin),
         .spin = running ? of(w.spin) : 0.0,
         .durability = tyre.durability(),
         .collapse = tyre.collapse,
         .sparks = tyre.sparks,
         .rimTemperature = tyre.rim,
         .footprint = {unit::metre(pose.deflection), unit::metre(of(w.load * s.contact.patchPerLoad)),
                       unit::metre(-of(leftward() * sideDeflection(p, s)))},
         .rotorDiameter = (isFront(wheel) ? p.vehicle().front : p.vehicle().rear).rotorDiameter});
}

void CarView::pose(const Parameters& p, const State& s, double lead, bool running) {
    const Basis& road = s.body.road;
    QMatrix4x4 ahead;
    ahead.rotate(degrees(lead * s.body.yawRate), point(road.up));
    QMatrix4x4 car = ahead;
    car.rotate(QQuaternion::fromAxes(point(road.forward), point(road.left), point(road.up)));
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        poseWheel(wheel, p, s, car, lead, running);
    }
    QMatrix4x4 shade = car;
    shade.translate(point(s.loading.toFront - 0.5 * shape_.wheelbase, 0, 0));
    shade.scale(point(0.75 + 0.85 * shape_.wheelbase, 0.95 + shape_.halfWidth, 1));
    shadow_.place(shade);
    shadow_.setVisible(s.body.heave < 1.5);

    car = ahead;
    car.translate(point(s.body.heave * road.up));
    car.rotate(toQt(s.body.orientation));
    car.translate(point(s.loading.toFront, 0, 0));
    for (Part* part : {&body_, &reflection_, &glassBody_, &chassis_}) {
        part->place(car);
    }
    for (Part* part : {&body_, &reflection_}) {
        part->set("braking", s.input.brake > 0.02 ? 1.0 : 0.0);
    }
    reflection_.set("roadUp", point(road.up));
    reflection_.setVisible(s.weather.wetness > 0.0 && isPaving(s.ground.surface[0]) && !seeThrough_);
    if (seeThrough_) {
        ChassisPose pose{.tankAt = -p.vehicle().tank.behindFrontAxle.value(),
                         .tankVolume = p.tank.value(),
                         .fuelShare = (s.powertrain.fuel / p.tank).value()};
        const QMatrix4x4 toBody = car.inverted();
        for (int wheel = 0; wheel < wheelCount; ++wheel) {
            pose.hubs[wheel] = toBody.map(hubs_[wheel]);
            pose.driven[wheel] = lane(p.corners.driveShare, wheel) > 0.0;
        }
        chassis_.setVertices(chassisMesh(shape_, pose).vertices);
    }
}

} // namespace pitbench
