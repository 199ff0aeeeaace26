#pragma once

#include "model/units/display_units.h"
#include "views/panels/analyse/shown_stretch.h"
#include "views/plots/plot_content.h"

namespace pitbench {

/// One plot of the overlay: a channel of each stretch, the four wheels' versions of one, or the time delta.
class ChannelPlot {
public:
    /// For a wheel's channel, give the front left's.
    ChannelPlot(const Overlay& overlay, std::size_t channel, const DisplayUnits& units);

    /// How far each stretch is behind the first.
    explicit ChannelPlot(const Overlay& overlay);

    const QString& name() const { return name_; }

    /// With a lowest and a highest point for each of `columns` slices of the range.
    PlotContent content(Along along, Range range, int columns) const;
    PlotCursor cursor(Along along, double place) const;

private:
    struct Line {
        Stretch stretch;
        PlotSeries style;
        std::span<const float> values;
        QString run{}; ///< Said before its reading, where the colour does not tell the runs apart.
    };

    void measure();

    QString name_;
    const Unit* stored_ = &unit::second;
    const Unit* shown_ = &unit::second;
    std::vector<Line> lines_;
    std::vector<std::shared_ptr<std::vector<float>>> delays_;
    Range extent_;
};

} // namespace pitbench
