#include "render/scenes/studio_scene.h"

#include "render/engine/canvas.h"

#include <QVector2D>

#include <numbers>

namespace pitbench {
namespace {

using std::numbers::pi;
constexpr double turntableSpeed = 0.45; // rad/s
constexpr float fieldOfView = 20.0F;

struct Angles {
    double turn;
    double elevation;
};

Angles anglesOf(Presentation::Viewpoint viewpoint) {
    constexpr std::array<Angles, 3> angles{{{0.76, 0.15}, {0.0, 0.035}, {pi / 2, 0.16}}};
    return angles[static_cast<std::size_t>(viewpoint)];
}

} // namespace

StudioScene::Place::Place(const Group& scene, TextureStore& store, const WheelMeshes& meshes, int seed)
    : wheel(scene, store, meshes, seed), shadow(scene, {"decal.vert", "tyre_shadow.frag", Stage::Decal}),
      caption(scene) {}

StudioScene::StudioScene(Canvas& canvas, TextureStore& store, int places)
    : group(canvas, Group::Light::Studio),
      backdrop_(group, {"backdrop.vert", "studio.frag", Stage::Backdrop}) {
    const WheelMeshes meshes(1.0);
    const WheelMeshes alone(0.38);
    const WheelMeshes inRow(0.25);
    for (int seed = 0; seed < places; ++seed) {
        places_.emplace_back(group, store, meshes, seed).wheel.setCoarseMeshes(seed == 0 ? alone : inRow);
    }
}

void StudioScene::setExhibits(const std::vector<Exhibit>& exhibits, const Presentation& presentation) {
    turned_ = presentation.viewpoint == presentation_.viewpoint ? turned_ : 0.0;
    exhibits_ = exhibits;
    presentation_ = presentation;
    for (std::size_t i = 0; i < places_.size(); ++i) {
        Place& place = places_[i];
        place.shadow.setVisible(i < exhibits.size());
        if (i < exhibits.size()) {
            place.wheel.fit(exhibits[i].tyre, exhibits[i].setting.size, presentation);
        } else {
            place.wheel.hide();
            place.caption.show({}, {}, 0.0);
        }
    }
    rolled_ = moves() ? rolled_ : 0.0;
}

bool StudioScene::moves() const {
    return !exhibits_.empty() && (presentation_.turntable || exhibits_.front().setting.speed != Speed());
}

void StudioScene::advance(double seconds) {
    const StudioSetting& setting = exhibits_.front().setting;
    turned_ = std::fmod(turned_ + (presentation_.turntable ? turntableSpeed * seconds : 0.0), 2.0 * pi);
    rolled_ = std::fmod(rolled_ + seconds * (setting.speed / setting.size.outerRadius()).value(), 2.0 * pi);
}

void StudioScene::stand(Place& place, const Exhibit& exhibit, const QMatrix4x4& spot) const {
    const StudioSetting& setting = exhibit.setting;
    const Footprint footprint = setting.footprint(exhibit.tyre);
    const double radius = setting.size.outerRadius().value();
    const double axle = radius - footprint.deflection.value();
    QMatrix4x4 hub = spot;
    hub.translate(point(0, 0, axle));
    place.wheel.pose({.hub = hub,
                      .angle = setting.spin.value() + rolled_,
                      .spin = setting.speed.value() / radius,
                      .durability = setting.conditions().durability,
                      .collapse = setting.blown ? 1.0 : 0.0,
                      .footprint = footprint,
                      .rotorDiameter = 0.74 * setting.size.rimDiameter});
    QMatrix4x4 floor = spot;
    floor.scale(static_cast<float>(1.9 * radius + 0.7 * setting.size.width.value()));
    place.shadow.place(floor);
    place.shadow.set("tyre", point(setting.blown ? 0.92 * radius : radius,
                                   (setting.blown ? 0.65 : 0.5) * setting.size.width.value(), axle));
}

void StudioScene::arrange(const Orbit& orbit) {
    if (exhibits_.empty()) {
        return;
    }
    const TyreSize& size = exhibits_.front().setting.size;
    const double radius = size.outerRadius().value();
    const double width = size.width.value();
    const Angles angles = anglesOf(presentation_.viewpoint);
    const double turn = angles.turn - orbit.azimuth + turned_;

    // The row closes up when the tyres show their treads, unless they are turning.
    const double widest = std::hypot(2.0 * radius, width);
    const double breadth =
        presentation_.turntable
            ? widest
            : std::min(2.0 * radius * std::abs(std::cos(turn)) + width * std::abs(std::sin(turn)), widest);
    const auto count = static_cast<double>(exhibits_.size());
    const double spacing = count > 1.0 ? std::max(1.03 * breadth, 1.25 * radius) : breadth;
    const bool captioned = !exhibits_.front().caption.empty();
    const double halfHeight =
        std::max(radius * (captioned ? 1.27 : 1.17), 0.535 * count * spacing / group.canvas().aspect());
    const double distance = halfHeight / std::tan(unit::degree(fieldOfView / 2).value()) + 0.35 * width;

    for (std::size_t i = 0; i < exhibits_.size(); ++i) {
        const QVector3D foot = point((0.5 * (count - 1.0) - i) * spacing, 0, 0);
        QMatrix4x4 spot;
        spot.translate(foot);
        spot.rotate(static_cast<float>(unit::degree.fromSi(turn + std::atan(foot.x() / distance))), 0, 0, 1);
        stand(places_[i], exhibits_[i], spot);
        places_[i].caption.show(QString::fromStdString(exhibits_[i].caption), foot, 0.95 / count);
    }
    backdrop_.set("pool", QVector2D(4.2 * radius + 0.8 * (count - 1.0) * spacing, 5.5 * radius));

    // Zooming in also moves up to the shoulder, where wear shows most.
    Orbit camera = orbit;
    camera.azimuth = 0.0;
    const double aim = radius * ((captioned ? 0.86 : 0.93) + 0.85 * std::max(1.0 - orbit.zoom, 0.0));
    group.canvas().look(camera.around(point(0, 0, aim), pi / 2, angles.elevation, distance, fieldOfView));
}

QStringList StudioScene::problems() const {
    QStringList problems;
    for (std::size_t i = 0; i < exhibits_.size(); ++i) {
        problems += places_[i].wheel.textures()->maps.problems;
    }
    problems.removeDuplicates();
    return problems;
}

} // namespace pitbench
