#pragma once

#include "model/analysis/overlay.h"

#include <QColor>
#include <QString>

namespace pitbench {

/// A run or lap that is ticked for the overlay.
struct ShownStretch {
    Stretch stretch;
    QString name;
    QColor colour;
};

/// The first is what the others' time is measured against.
using Overlay = std::vector<ShownStretch>;

} // namespace pitbench
