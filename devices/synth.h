#pragma once

#include "model/sim/parameters.h"
#include "model/sim/state.h"

#include <random>
#include <span>

namespace pitbench {

/// What the car is doing that can be heard. Shares run from 0 to 1.
struct Noises {
    double firingHz = 0.0;
    int cylinders = 4;
    double load = 0.0;
    double misfire = 0.0; ///< The share of firings that are missed.
    double speed = 0.0;   ///< m/s
    double squeal = 0.0;
    double scrape = 0.0;
    double wheelHz = 0.0;
    int blownTyres = 0; ///< It pops each time that this rises.
};

Noises noisesOf(const Parameters& p, const State& s);

/// Makes the car's sound from pulses, noise and resonators.
class Synth {
public:
    static constexpr int sampleRate = 48000;

    /// Levels glide to these over some milliseconds.
    void hear(const Noises& noises);

    /// Mono, within ±1.
    void render(std::span<float> samples);

private:
    /// Chamberlin's state-variable filter.
    struct Resonator {
        double band(double input, double hertz, double sharpness);

        double low = 0.0;
        double middle = 0.0;
    };

    double noise() { return 2.0 * static_cast<double>(generator_()) / std::minstd_rand::max() - 1.0; }
    double engine();
    double tyres();
    double pop();

    Noises wanted_;
    Noises now_;
    bool heard_ = false;
    std::minstd_rand generator_;
    double crank_ = 0.0; ///< In firings.
    int cylinder_ = 0;
    double pulse_ = 0.0;
    double wheel_ = 0.0;
    double wander_ = 0.0;
    double burst_ = 0.0;
    double hiss_ = 0.0;
    std::array<Resonator, 3> exhaust_;
    std::array<Resonator, 2> squeal_;
    std::array<Resonator, 2> rim_;
    Resonator road_;
    Resonator thump_;
    Resonator leak_;
};

} // namespace pitbench
