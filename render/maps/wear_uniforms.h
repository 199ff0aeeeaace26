#pragma once

#include "model/analysis/studio.h"

#include <QHash>
#include <QVariant>

namespace pitbench {

/// The numbers that wear.glsl takes from a compound and its size, by name. `seed` picks one of the ways in
/// which it may wear. An aspect that is one layer leaves the others out.
QHash<QByteArray, QVariant> wearUniforms(const Tyre& tyre, const TyreSize& size, int seed,
                                         Aspect aspect = Aspect::Finished);

} // namespace pitbench
