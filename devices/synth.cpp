#include "devices/synth.h"

#include "model/analysis/trace.h"

#include <numbers>

namespace pitbench {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double sample = 1.0 / Synth::sampleRate;
constexpr double glideSeconds = 0.025;

/// No two cylinders' pulses reach the tailpipe alike, which gives an engine its burble.
constexpr std::array cylinderLoudness{1.0, 0.78, 0.93, 0.7, 0.97, 0.85, 0.66, 0.9};

void decay(double& level, double seconds) {
    level = level > 1e-9 ? level * (1.0 - sample / seconds) : 0.0; // tiny numbers are slow
}

} // namespace

Noises noisesOf(const Parameters& p, const State& s) {
    const PowertrainState& power = s.powertrain;
    // An engine's cylinders are not a field; about 0.6 litres each is usual.
    const int cylinders =
        2 * std::clamp(static_cast<int>(std::lround(unit::litre.of(p.vehicle().engine.displacement) / 1.2)),
                       2, 4);
    Noises noises{.firingHz = unit::rpm.of(power.engineSpeed) / 120.0 * cylinders,
                  .cylinders = cylinders,
                  .load = std::clamp(power.load, 0.0, 1.0),
                  .misfire = std::max({power.misfire, power.starved ? 0.85 : 0.0, power.running ? 0.0 : 1.0}),
                  .speed = s.speed()};
    const Trace trace = traceOf(p, s);
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const Scuff& scuff = trace.wheels[wheel];
        const double dryRubber = scuff.offRoad ? 0.0 : (1.0 - scuff.onRim) * (1.0 - 0.85 * s.weather.wetness);
        noises.squeal = std::min(noises.squeal + 0.6 * scuff.sliding * dryRubber, 1.0);
        noises.scrape = std::max(noises.scrape, scuff.sparks);
        noises.wheelHz = scuff.blown ? std::abs(lane(s.wheels.spin, wheel)) / (2.0 * pi) : noises.wheelHz;
        noises.blownTyres += scuff.blown ? 1 : 0;
    }
    return noises;
}

double Synth::Resonator::band(double input, double hertz, double sharpness) {
    const double step = 2.0 * pi * hertz * sample;
    low += step * middle;
    middle += step * (input + 1e-20 - low - middle / sharpness);
    return middle / sharpness;
}

void Synth::hear(const Noises& noises) {
    if (std::exchange(heard_, true) && noises.blownTyres > wanted_.blownTyres) {
        burst_ = hiss_ = 1.0;
    }
    wanted_ = noises;
}

double Synth::engine() {
    crank_ += now_.firingHz * sample;
    if (crank_ >= 1.0) {
        crank_ -= 1.0;
        cylinder_ = (cylinder_ + 1) % wanted_.cylinders;
        const bool fires = 0.5 + 0.5 * noise() >= wanted_.misfire;
        pulse_ = (fires ? 0.4 + 0.6 * now_.load : 0.05) * cylinderLoudness[cylinder_] * (1.0 + 0.1 * noise());
    }
    decay(pulse_, std::min(0.22 / (now_.firingHz + 1.0), 0.004));
    const double gas = pulse_ * (1.0 + 0.35 * noise());
    return 1.5 * exhaust_[0].band(gas, 85.0 + 0.35 * std::min(now_.firingHz, 900.0), 1.1) +
           0.7 * exhaust_[1].band(gas, 430.0, 2.5) + 0.5 * now_.load * exhaust_[2].band(gas, 1500.0, 1.5);
}

double Synth::tyres() {
    const double white = noise();
    wander_ += 14.0 * sample * (60.0 * noise() - wander_);
    const double pitch = (820.0 + 190.0 * now_.squeal) * (1.0 + 0.07 * wander_);
    const double squeal =
        6.0 * squeal_[0].band(white, pitch, 70.0) + 2.6 * squeal_[1].band(white, 1.93 * pitch, 45.0);

    // A flat tyre slaps the road twice a turn.
    wheel_ = std::fmod(wheel_ + 2.0 * now_.wheelHz * sample, 1.0);
    const double scrape = (0.55 + 0.45 * (1.0 - wheel_)) *
                          (1.1 * rim_[0].band(white, 2500.0, 7.0) + 0.8 * rim_[1].band(white, 4300.0, 5.0));
    const double roar = std::min(now_.speed / 70.0, 1.0) + 2.5 * now_.scrape * (1.0 - wheel_);
    return now_.squeal * squeal + now_.scrape * scrape + 0.5 * roar * road_.band(white, 220.0, 0.7);
}

double Synth::pop() {
    decay(burst_, 0.03);
    decay(hiss_, 0.3);
    const double white = noise();
    return 1.6 * burst_ * white + 14.0 * thump_.band(burst_, 70.0, 4.0) +
           0.5 * hiss_ * leak_.band(white, 3600.0, 1.2);
}

void Synth::render(std::span<float> samples) {
    for (float& out : samples) {
        for (double Noises::* level : {&Noises::firingHz, &Noises::load, &Noises::speed, &Noises::squeal,
                                       &Noises::scrape, &Noises::wheelHz}) {
            now_.*level += (wanted_.*level + 1e-20 - now_.*level) * (sample / glideSeconds);
        }
        out = static_cast<float>(0.8 * std::tanh(0.55 * engine() + 0.5 * tyres() + pop()));
    }
}

} // namespace pitbench
