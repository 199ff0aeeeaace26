#pragma once

#include "model/defs/scenario.h"
#include "render/maps/mould.h"

#include <filesystem>

namespace pitbench {

struct BakeOrder {
    TyreSize size;
    double durability = 1.0;
    QSize pixels{4096, 1024};
};

/// The whole way round a tyre, lettered and worn by the viewport's own shader code. It needs no display.
/// Throws BadInput if one of the user's images cannot be used.
MapSet bakeMaps(const Tyre& tyre, const BakeOrder& order);

/// Writes albedo.png, normal.png and mask.png in the folder, which it makes. Throws BadInput, before it
/// writes anything, if that would replace one of the tyre's own images or anything but an untouched export.
void exportMaps(const Tyre& tyre, const BakeOrder& order, const std::filesystem::path& folder);

/// A pack with the maps of both axles' tyres, new. Throws BadInput.
void exportPack(const Scenario& scenario, const std::filesystem::path& folder,
                QSize pixels = BakeOrder().pixels);

} // namespace pitbench
