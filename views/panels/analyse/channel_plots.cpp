#include "views/panels/analyse/channel_plots.h"

#include "model/document/qt_text.h"
#include "model/sim/channels.h"
#include "views/theme/theme.h"

namespace pitbench {

/// Wheels keep their colours, so there the stretches differ by dashes.
ChannelPlot::ChannelPlot(const Overlay& overlay, std::size_t channel, const DisplayUnits& units)
    : name_(toQt(channels()[channel].label)), stored_(channels()[channel].unit),
      shown_(&units.shown(*stored_)) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    const Channel& first = channels()[channel];
    for (std::size_t i = 0; i < overlay.size(); ++i) {
        const ShownStretch& shown = overlay[i];
        if (first.wheel < 0) {
            lines_.push_back({shown.stretch, {shown.name, shown.colour, {}}, shown.stretch.channel(channel)});
        }
        for (int wheel = 0; first.wheel >= 0 && wheel < wheelCount; ++wheel) {
            const std::size_t own = channelIndex(std::string(wheelKeys[wheel]) + first.key.substr(2));
            lines_.push_back({shown.stretch,
                              {wheelLabel(wheel), wheelColour(wheel), {}, 1.0, dashes[i]},
                              shown.stretch.channel(own),
                              wheel == 0 && overlay.size() > 1 ? shown.name : QString()});
        }
    }
    measure();
}

ChannelPlot::ChannelPlot(const Overlay& overlay) : name_(QObject::tr("Time behind")) {
    for (const ShownStretch& shown : overlay) {
        auto& delays = *delays_.emplace_back(std::make_shared<std::vector<float>>());
        for (std::size_t i = 0; i < shown.stretch.size(); ++i) {
            if (const auto delay = shown.stretch.delay(overlay.front().stretch, i)) {
                delays.push_back(&shown == &overlay.front() ? 0.0F : static_cast<float>(*delay));
            }
        }
        lines_.push_back({shown.stretch, {shown.name, shown.colour, {}}, delays});
    }
    measure();
}

void ChannelPlot::measure() {
    PlotContent ends;
    for (const Line& line : lines_) {
        if (!line.values.empty()) {
            const auto [low, high] = std::ranges::minmax(line.values);
            ends.series.append(
                {{}, {}, {{0, convert(low, *stored_, *shown_)}, {0, convert(high, *stored_, *shown_)}}});
        }
    }
    extent_ = roundedExtent(ends, 0.02);
}

PlotContent ChannelPlot::content(Along along, Range range, int columns) const {
    PlotContent content{.y = {toQt(shown_->symbol), extent_}};
    for (const Line& line : lines_) {
        PlotSeries& series = content.series.emplace_back(line.style);
        const std::size_t from = std::max<std::size_t>(line.stretch.sampleAt(along, range.min), 1) - 1;
        const std::size_t end = std::min(line.stretch.sampleAt(along, range.max) + 1, line.values.size());
        const auto add = [&](std::size_t i) {
            series.points.append(
                {line.stretch.place(along, i), shown_->fromSi(stored_->toSi(line.values[i]))});
        };
        // Slices keep their bounds as the view pans, so that peaks do not shimmer.
        const std::size_t slice = from < end ? (end - from) / std::max(columns, 1) + 1 : 1;
        for (std::size_t start = from / slice * slice; start < end; start += slice) {
            const auto values = line.values.subspan(start, std::min(slice, line.values.size() - start));
            const auto [low, high] = std::ranges::minmax_element(values);
            add(start + (std::min(low, high) - values.begin()));
            if (low != high) {
                add(start + (std::max(low, high) - values.begin()));
            }
        }
        // A wide line through a dense zigzag is slow to draw, and no clearer.
        series.width = slice > 8 ? 1.0 : series.width;
    }
    return content;
}

PlotCursor ChannelPlot::cursor(Along along, double place) const {
    PlotCursor cursor{place};
    const int decimals =
        std::clamp(2 - static_cast<int>(std::floor(std::log10(extent_.max - extent_.min))), 0, 4);
    for (const Line& line : lines_) {
        const std::size_t sample = line.stretch.sampleAt(along, place);
        if (sample < line.values.size() && place <= line.stretch.length(along)) {
            if (!line.run.isEmpty()) {
                constexpr int longest = 22;
                cursor.readings.append(
                    {"    " + (line.run.size() > longest ? line.run.left(longest - 1) + "…" : line.run),
                     theme().muted});
            }
            cursor.readings.append(
                {QString::number(convert(line.values[sample], *stored_, *shown_), 'f', decimals),
                 line.style.colour});
        }
    }
    return cursor;
}

} // namespace pitbench
