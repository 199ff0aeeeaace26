#pragma once

#include <QImage>

namespace pitbench {

inline constexpr int treeKinds = 4;

/// Trees side by side, standing on the bottom edge. Red is how well lit a leaf is, and green is cover.
QImage treeMap();

} // namespace pitbench
