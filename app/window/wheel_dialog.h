#pragma once

#include "devices/controller.h"

class QWidget;

namespace pitbench {

/// Asks the user to work each control in turn. Someone else must keep polling the controller. Empty if
/// cancelled or unplugged.
std::optional<WheelLayout> askForWheelLayout(QWidget* parent, const Controller& controller);

} // namespace pitbench
