#pragma once

#include <functional>

class QMenu;

namespace pitbench {

class DisplayUnits;

/// Applies the remembered theme and display units, and adds the choices to a menu.
void addPreferences(QMenu& menu, DisplayUnits& units, const std::function<void()>& changed);

} // namespace pitbench
