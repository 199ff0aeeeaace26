#pragma once

#include <QColor>
#include <QFont>

namespace pitbench {

struct Theme {
    bool dark = true;
    QColor window, panel, field, border, grid;
    QColor text, muted;
    QColor accent, onAccent, good, warning, bad;
    QColor second, third; ///< For curves beside the accent that belong to no wheel.
};

/// The colours in use, for widgets that paint themselves. They get a style change event when it changes.
const Theme& theme();

void applyTheme(bool dark);

/// A wheel's colour everywhere, from Okabe and Ito's colour-blind-safe set.
QColor wheelColour(int wheel);

/// "FL"…
QString wheelLabel(int wheel);

QColor translucent(QColor colour, double opacity);

QFont fontOfSize(int pixels, QFont::Weight weight = QFont::Normal);

} // namespace pitbench
