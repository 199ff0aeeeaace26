#include "model/physics/mixture.h"

#include "model/physics/lanes.h"

#include <algorithm>
#include <cmath>

namespace pitbench {
namespace {

template <class Bin, class ValueOf>
AxisPlace placeOn(const std::vector<Bin>& bins, double value, ValueOf valueOf) {
    const auto above = std::ranges::upper_bound(bins.begin() + 1, bins.end() - 1, value, {}, valueOf);
    const double low = valueOf(*(above - 1));
    return {static_cast<std::size_t>(above - bins.begin() - 1),
            std::clamp((value - low) / (valueOf(*above) - low), 0.0, 1.0)};
}

} // namespace

MapPlace placeOnMap(const EcuMap& ecu, AngularSpeed speed, double load) {
    return {placeOn(ecu.speeds, speed.value(), [](const Ecu::SpeedBin& bin) { return bin.speed.value(); }),
            placeOn(ecu.loads, load, [](const Ecu::LoadBin& bin) { return bin.load; })};
}

double valueAt(const Rows& cells, const MapPlace& place) {
    const auto along = [&](const std::vector<double>& row) {
        return row[place.speed.bin] +
               place.speed.fraction * (row[place.speed.bin + 1] - row[place.speed.bin]);
    };
    const double low = along(cells[place.load.bin]);
    return low + place.load.fraction * (along(cells[place.load.bin + 1]) - low);
}

double misfireShare(const Engine::Mixture& mixture, double lambda) {
    const double along = std::clamp((lambda - mixture.misfireFrom) / mixture.misfireSpan, 0.0, 1.0);
    return along * along * (3.0 - 2.0 * along);
}

double knockShare(const Engine::Mixture& mixture, double lambda, Pressure manifold) {
    // The end gas is as hot as its pressure to the power (γ − 1)/γ, about a quarter, and spare fuel cools it.
    const double charge = manifold.value() * (1.0 / atmosphere.value());
    if (charge * squared(squared(lambda)) <= squared(squared(mixture.knockFrom))) {
        return 0.0;
    }
    const double limit = mixture.knockFrom / std::sqrt(std::sqrt(charge));
    return std::clamp((lambda - limit) / mixture.knockSpan, 0.0, 1.0);
}

double torqueShare(const Engine::Mixture& mixture, double lambda) {
    const double lean = lambda - mixture.best;
    if (lean < 0.0) {
        return std::max(1.0 - mixture.richLoss * lean * lean, 0.0);
    }
    // A parabola at first, which straightens so that torque ends up following the fuel that there is to burn.
    const double loss = mixture.leanLoss * lean * lean / (1.0 + mixture.leanLoss * mixture.best * lean);
    return (1.0 - misfireShare(mixture, lambda)) / (1.0 + loss);
}

} // namespace pitbench
