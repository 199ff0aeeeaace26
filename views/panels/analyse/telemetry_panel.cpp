#include "views/panels/analyse/telemetry_panel.h"

#include "model/sim/channels.h"
#include "views/plots/timeline_plot.h"
#include "views/theme/card.h"
#include "views/theme/choice_box.h"
#include "views/theme/parts.h"

#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

namespace pitbench {

TelemetryPanel::TelemetryPanel(const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), units_(&units),
      along_(new ChoiceBox(tr("Overlay by"), {tr("By distance"), tr("By time")})),
      chooser_(namedButton(tr("Channels"))),
      empty_(plainLabel(tr("Press Run scenario, or drive and then press Keep drive.\nTick runs or laps to "
                           "lay them over each other."),
                        "muted")),
      stack_(new QVBoxLayout), scroller_(new QScrollArea),
      channels_{channelIndex("speed_kmh"), channelIndex("fl_temperature_c")} {
    connect(along_, &QComboBox::currentIndexChanged, this, [this] {
        const Along before = along() == Along::Time ? Along::Distance : Along::Time;
        cursor_ = overlay_.empty() ? 0.0 : overlay_.front().stretch.convert(before, cursor_, along());
        zoomed_ = false;
        rebuild();
    });
    addChannelMenu();

    empty_->setAlignment(Qt::AlignCenter);
    stack_->setContentsMargins(0, 0, 0, 0);
    stack_->setSpacing(0);
    stack_->addWidget(empty_);
    auto* page = new QWidget;
    makePanel(page);
    page->setLayout(stack_);
    scroller_->setWidget(page);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    const auto moveAxis = [this] { showRange(zoomed_ ? range_ : Range{}); };
    connect(scroller_->verticalScrollBar(), &QScrollBar::valueChanged, this, moveAxis);
    connect(scroller_->verticalScrollBar(), &QScrollBar::rangeChanged, this, moveAxis, Qt::QueuedConnection);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scroller_);
}

void TelemetryPanel::addChannelMenu() {
    auto* menu = new QMenu(chooser_);
    const std::array groups{menu->addMenu(tr("Car")), menu->addMenu(tr("Wheels"))};
    for (std::size_t i = 0; i < channels().size() && channels()[i].wheel <= 0; ++i) {
        QAction* action =
            groups[channels()[i].wheel + 1]->addAction(QString::fromStdString(channels()[i].label));
        action->setObjectName(QString::fromStdString(channels()[i].key));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(channels_, i) > 0);
        connect(action, &QAction::toggled, this, [this, i](bool on) {
            std::erase(channels_, i);
            channels_.insert(channels_.end(), on ? 1 : 0, i);
            rebuild();
        });
    }
    chooser_->setMenu(menu);
    chooser_->setMinimumWidth(96);
}

QList<QWidget*> TelemetryPanel::controls() const {
    return {along_, chooser_};
}

Along TelemetryPanel::along() const {
    return static_cast<Along>(along_->currentIndex());
}

double TelemetryPanel::length() const {
    double longest = 0.01;
    for (const ShownStretch& shown : overlay_) {
        longest = std::max(longest, shown.stretch.length(along()));
    }
    return longest;
}

void TelemetryPanel::display(const Overlay& overlay) {
    overlay_ = overlay;
    rebuild();
}

void TelemetryPanel::rebuild() {
    contents_.clear();
    if (overlay_.size() > 1) {
        contents_.emplace_back(overlay_);
    }
    for (std::size_t i = 0; i < channels_.size() && !overlay_.empty(); ++i) {
        contents_.emplace_back(overlay_, channels_[i], *units_);
    }
    while (plots_.size() < contents_.size()) {
        TimelinePlot* plot = plots_.emplace_back(new TimelinePlot({}));
        connect(plot, &TimelinePlot::rangeWanted, this, &TelemetryPanel::showRange);
        connect(plot, &TimelinePlot::cursorWanted, this, [this](double place) { showCursor(place, true); });
        stack_->addWidget(plot, 1);
    }
    for (std::size_t i = 0; i < plots_.size(); ++i) {
        plots_[i]->setVisible(i < contents_.size());
        stack_->setStretchFactor(plots_[i],
                                 i + 1 == contents_.size() ? 4 : 3); // the lowest has the x axis too
        plots_[i]->setObjectName(i < contents_.size() ? contents_[i].name() : QString());
        plots_[i]->setAccessibleName(plots_[i]->objectName());
    }
    empty_->setVisible(overlay_.empty());
    showRange(zoomed_ ? range_ : Range{});
    showCursor(cursor_, false);
}

/// That plot labels the shared axis, however far the stack is scrolled.
std::size_t TelemetryPanel::lowestInView() const {
    const QScrollBar& bar = *scroller_->verticalScrollBar();
    const int bottom = bar.value() + scroller_->viewport()->height();
    std::size_t lowest = std::max<std::size_t>(contents_.size(), 1) - 1;
    while (bar.value() < bar.maximum() && lowest > 0 && plots_[lowest]->geometry().bottom() > bottom) {
        --lowest;
    }
    return lowest;
}

void TelemetryPanel::showRange(Range range) {
    const double whole = length();
    const double narrowest = std::min(along() == Along::Time ? 0.5 : 5.0, whole);
    const double span = range.max > range.min ? std::clamp(range.max - range.min, narrowest, whole) : whole;
    const double from = std::clamp(0.5 * (range.min + range.max - span), 0.0, whole - span);
    range_ = {from, from + span};
    zoomed_ = span < whole;
    const std::size_t lowest = lowestInView();
    for (std::size_t i = 0; i < contents_.size(); ++i) {
        PlotContent content = contents_[i].content(along(), range_, std::max(width(), 400) / 2 - 45);
        content.x = {along() == Along::Time ? tr("Time (s)") : tr("Distance (m)"), range_};
        content.stacking = i == lowest ? PlotContent::Stacking::Lowest : PlotContent::Stacking::Above;
        plots_[i]->display(std::move(content));
    }
}

void TelemetryPanel::showCursor(double place, bool byUser) {
    cursor_ = std::clamp(place, 0.0, length());
    if (!range_.contains(cursor_)) {
        showRange({cursor_ - 0.1 * (range_.max - range_.min), cursor_ + 0.9 * (range_.max - range_.min)});
    }
    for (std::size_t i = 0; i < contents_.size(); ++i) {
        plots_[i]->showCursor(contents_[i].cursor(along(), cursor_));
    }
    emit cursorMoved(byUser);
}

void TelemetryPanel::moveCursor(double place) {
    showCursor(place, false);
}

} // namespace pitbench
