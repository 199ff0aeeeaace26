#pragma once

#include "model/analysis/studio.h"
#include "model/units/display_units.h"
#include "views/plots/plot_content.h"

namespace pitbench {

/// What the Tyres mode plots.
struct TyrePlots {
    enum Handle { PeakHandle, SlidingHandle };

    const Tyre* tyre = nullptr;
    const Tyre* ghost = nullptr; ///< May be null.
    QString ghostName;
    StudioSetting studio;
    const DisplayUnits* units = nullptr;

    PlotContent forceCurves(SlipAxis axis) const;
    PlotContent frictionEllipse() const;
    PlotContent gripByTemperature() const;
    PlotContent gripByWetness() const;
    PlotContent gripByDurability() const;
    PlotContent gripByCamber() const;
    PlotContent gripByPressure() const;
    PlotContent gripByWidth() const;

    /// On the outside wheel, at the studio's size and pressure.
    PlotContent loadAcrossTread() const;
    PlotContent pressureByTemperature() const;

    /// Reshapes the curve so that a handle of forceCurves() lands on this point.
    static void moveHandle(Tyre& tyre, SlipAxis axis, int handle, const QPointF& to,
                           const DisplayUnits& units);
};

} // namespace pitbench
