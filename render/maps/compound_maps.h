#pragma once

#include "render/maps/mould.h"

#include <QStringList>
#include <QVector3D>

namespace pitbench {

inline constexpr int longestImageSide = 8192;
inline constexpr int mostImagePixels = 4096 * 4096;

/// A compound's maps when new: the user's own where it names any, and otherwise moulded.
struct CompoundMaps : MapSet {
    QVector3D repeats; ///< Of each map round the tyre.

    /// One pixel wide: what a spinning tyre shows. Colour is the mean albedo and alpha the mean occlusion.
    QImage spun;

    /// One line for each image that could not be used. With any, the albedo is a chequered placeholder.
    QStringList problems;
};

CompoundMaps compoundMaps(const Tread& tread, const MapFiles& files);

} // namespace pitbench
