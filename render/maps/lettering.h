#pragma once

#include "model/defs/tyre.h"
#include "model/defs/tyre_size.h"

#include <QImage>

namespace pitbench {

/// What is moulded into a sidewall.
struct Lettering {
    QString model;
    QString size; ///< With the rating.
    QString construction;
    double shape = 1.0; ///< Half the way round the sidewall, over its height.

    static Lettering of(const Tyre& tyre, const TyreSize& size);

    bool operator==(const Lettering&) const = default;
};

/// Half of a sidewall unrolled, with the shoulder at the top. Red is paint, green is relief, and blue and
/// alpha are its lean.
QImage letteringMap(const Lettering& lettering);

} // namespace pitbench
