#include "render/scenes/particles.h"

#include "render/engine/gl_support.h"

namespace pitbench {
namespace {

constexpr int sparkCapacity = 400;
constexpr int raindrops = 700;
constexpr double sparksPerSecond = 420.0;

// The shaders fade each particle out within these times.
constexpr double puffLife = 2.4;
constexpr double sparkLife = 0.7;

constexpr int puffCapacity = 160;
constexpr double puffSpacing = 0.42; // m

/// From one wheel. Each puff is drawn over much of the picture, which is slow in software.
double puffsPerSecond(const Trace& trace) {
    const double least = glSupport().fullQuality ? 24.0 : 6.0;
    return std::clamp(norm(trace.velocity) / puffSpacing, least, 70.0);
}

QVector3D flat(Vec2 v, double height = 0.0) {
    return point(v.x, v.y, height);
}

} // namespace

Particles::Particles(const Group& scene)
    : clouds_(scene, {"cloud.vert", "cloud.frag", Stage::Veil}, puffCapacity),
      sparks_(scene, {"spark.vert", "streak.frag", Stage::Veil}, sparkCapacity),
      rain_(scene, {"rain.vert", "streak.frag", Stage::Veil}, raindrops) {
    for (int drop = 0; drop < raindrops; ++drop) {
        rain_.addParticle({{random(), random(), random()}, {}, {random(), 0, 0, 0}});
    }
    rain_.flush();
    sparks_.set("life", sparkLife);
}

void Particles::puff(const Trace& trace, const Scuff& scuff, Vec2 at, Cloud cloud, double density) {
    const Vec2 thrown = (std::min(norm(scuff.slide), 9.0) / (norm(scuff.slide) + 1e-6)) * scuff.slide;
    const QVector3D velocity =
        flat(0.35 * thrown + (cloud == Cloud::Spray ? 0.55 : 0.25) * trace.velocity) + 0.8F * scatter();
    // Puffs that come quickly are thinner, and fade before two wheels can fill the pool.
    const double rate = puffsPerSecond(trace);
    const double life = std::min(cloud == Cloud::Spray ? 0.8 : puffLife, 0.5 * puffCapacity / rate);
    const double thickness = density * (rate > 12.0 ? 0.6 : 1.25);
    const double early = 0.02 * random();
    clouds_.addParticle(
        {flat(at - 0.15 * scuff.heading - early * trace.velocity, scuff.elevation), velocity,
         QVector4D(point(trace.time - early, thickness, static_cast<int>(cloud) + 0.99 * random()), life)});
    lastPuff_ = trace.time;
}

void Particles::spark(const Trace& trace, const Scuff& scuff, Vec2 at, double width) {
    const Vec2 lip = at + (random() < 0.5F ? 0.5 : -0.5) * width * leftOf(scuff.heading);
    const float energy =
        0.6F + 0.12F * static_cast<float>(std::min(norm(trace.velocity) + norm(scuff.slide), 25.0));
    const QVector3D velocity = flat((0.55 + 0.3 * random()) * trace.velocity + 0.5 * random() * scuff.slide) +
                               energy * random() * scatter();
    const double early = 0.02 * random(); // spreads them between two traces
    sparks_.addParticle({flat(lip - early * trace.velocity, scuff.elevation), velocity,
                         QVector4D(point(trace.time - early, 0.35 + 0.65 * random(), 0), 0)});
    lastSpark_ = trace.time;
}

void Particles::shed(const Trace& trace, Vec2 origin, const Parameters& p) {
    const bool first = !time_;
    const double elapsed = std::clamp(trace.time - time_.value_or(trace.time), 0.0, 0.1);
    time_ = trace.time;
    const double spray = trace.wetness * std::min(norm(trace.velocity) / 35.0, 1.0);
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const Scuff& scuff = trace.wheels[wheel];
        const Vec2 at = scuff.at - origin;
        Owed& owed = owed_[wheel];
        const double dust = scuff.contact * std::min(norm(trace.velocity) / 40.0 + scuff.sliding, 1.0) *
                            p.scenario.track.figuresOf(scuff.surface).looseness;
        const bool isFrozen = scuff.surface >= Surface::Snow;
        const std::array densities{std::sqrt(scuff.smoke), isFront(wheel) ? 0.0 : 0.4 * spray,
                                   isFrozen ? 0.0 : 0.7 * dust * (1.0 - trace.wetness),
                                   isFrozen ? 0.7 * dust : 0.0};
        const auto* thickest = std::ranges::max_element(densities);
        owed.puffs += *thickest > 0.06
                          ? elapsed * puffsPerSecond(trace) * (thickest == densities.begin() ? 1.0 : 0.35)
                          : 0.0;
        for (; owed.puffs >= 1.0; owed.puffs -= 1.0) {
            puff(trace, scuff, at, static_cast<Cloud>(thickest - densities.begin()), *thickest);
        }
        if (!std::exchange(owed.blown, scuff.blown) && scuff.blown && !first) {
            for (int burst = 0; burst < 4; ++burst) {
                puff(trace, scuff, at, Cloud::Smoke, 0.9);
            }
        }
        for (owed.sparks += elapsed * sparksPerSecond * scuff.sparks; owed.sparks >= 1.0;
             owed.sparks -= 1.0) {
            spark(trace, scuff, at, p.size(wheel).width.value());
        }
    }
}

void Particles::clear() {
    clouds_.clear();
    sparks_.clear();
    owed_ = {};
    time_.reset();
}

void Particles::show(const QMatrix4x4& world, double time, Vec2 velocity, bool isRaining) {
    // An empty pool costs nothing to draw.
    if (time > lastPuff_ + puffLife) {
        clouds_.clear();
    }
    if (time > lastSpark_ + sparkLife) {
        sparks_.clear();
    }
    rain_.setVisible(isRaining);
    for (QuadPool* pool : {&clouds_, &sparks_, &rain_}) {
        pool->flush();
        pool->place(world);
        pool->set("now", time);
        pool->set("travel", flat(velocity));
    }
}

} // namespace pitbench
