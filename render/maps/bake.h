#pragma once

#include "model/analysis/progress.h"
#include "model/defs/tyre.h"
#include "model/defs/tyre_size.h"
#include "render/maps/mould.h"

namespace pitbench {

struct BakeOrder {
    TyreSize size;
    double durability = 1.0;
    QSize pixels{4096, 1024};
    Progress progress{};
};

/// The whole way round a tyre, lettered and worn by the viewport's own shader code. It needs no display.
/// Throws BadInput if one of the user's images cannot be used.
MapSet bakeMaps(const Tyre& tyre, const BakeOrder& order);

} // namespace pitbench
