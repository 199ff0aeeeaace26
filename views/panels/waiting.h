#pragma once

#include "model/analysis/progress.h"

class QString;
class QWidget;

namespace pitbench {

/// Runs work on another thread, under a progress dialog once it has taken a moment. Throws what the work
/// throws, and returns false if the user cancelled it.
bool waitFor(QWidget* parent, const QString& text, const std::function<void(const Progress&)>& work);

} // namespace pitbench
