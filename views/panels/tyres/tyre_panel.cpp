#include "views/panels/tyres/tyre_panel.h"

#include "views/panels/library/preset_box.h"
#include "views/plots/plot.h"
#include "views/theme/parts.h"

#include <QLayout>

namespace pitbench {

TyrePanel::TyrePanel(Library& library, const DisplayUnits& units, QWidget* parent)
    : PagedPanel(parent), units_(&units),
      ghost_(new PresetBox(library, "tyre", tr("Ghost"), {tr("saved version"), tr("none")})) {
    QWidget* forces = addPage(tr("Forces"));
    addForcePlot(forces, tr("Lateral curve"), SlipAxis::Lateral);
    addForcePlot(forces, tr("Longitudinal curve"), SlipAxis::Longitudinal);
    addPlot(forces, tr("Friction ellipse"), &TyrePlots::frictionEllipse);

    QWidget* conditions = addPage(tr("Conditions"));
    addPlot(conditions, tr("Grip and temperature"), &TyrePlots::gripByTemperature);
    addPlot(conditions, tr("Grip and water"), &TyrePlots::gripByWetness);
    addPlot(conditions, tr("Grip and wear"), &TyrePlots::gripByDurability);
    addPlot(conditions, tr("Pressure and heat"), &TyrePlots::pressureByTemperature);

    QWidget* footprint = addPage(tr("Footprint"));
    addPlot(footprint, tr("Grip and camber"), &TyrePlots::gripByCamber);
    addPlot(footprint, tr("Grip and pressure"), &TyrePlots::gripByPressure);
    addPlot(footprint, tr("Grip and width"), &TyrePlots::gripByWidth);
    addPlot(footprint, tr("Load across the tread"), &TyrePlots::loadAcrossTread);

    ghost_->setMinimumContentsLength(11);
    addCorner(plainLabel(tr("Compare with"), "muted"));
    addCorner(ghost_);
    connect(ghost_, &QComboBox::currentIndexChanged, this, &TyrePanel::replot);
    connect(this, &PagedPanel::pageShown, this, &TyrePanel::replot);
}

Plot* TyrePanel::addPlot(QWidget* page, const QString& name,
                         std::function<PlotContent(const TyrePlots&)> content) {
    auto* plot = new Plot(name);
    page->layout()->addWidget(plot);
    plots_.emplace_back(plot, std::move(content));
    return plot;
}

void TyrePanel::addForcePlot(QWidget* page, const QString& name, SlipAxis axis) {
    const Plot* plot =
        addPlot(page, name, [axis](const TyrePlots& plots) { return plots.forceCurves(axis); });
    connect(plot, &Plot::dragStarted, this, [this] { tyre_->beginGesture(); });
    connect(plot, &Plot::dragFinished, this, [this] { tyre_->endGesture(); });
    connect(plot, &Plot::handleMoved, this, [this, axis, name](int handle, const QPointF& to) {
        tyre_->edit(tr("drag the %1").arg(name.toLower()), [&](Definition& tyre) {
            TyrePlots::moveHandle(dynamic_cast<Tyre&>(tyre), axis, handle, to, *units_);
        });
    });
}

void TyrePanel::display(Document* tyre, const StudioSetting& studio) {
    tyre_ = tyre;
    studio_ = studio;
    replot();
}

void TyrePanel::replot() {
    if (tyre_ == nullptr) {
        return;
    }
    TyrePlots plots{&dynamic_cast<const Tyre&>(tyre_->definition()), nullptr, tr("saved"), studio_, units_};
    if (const Document* other = ghost_->document()) {
        plots.ghost = &dynamic_cast<const Tyre&>(other->definition());
        plots.ghostName = ghost_->currentText();
    } else if (ghost_->currentIndex() == 0 && tyre_->isModified()) {
        plots.ghost = &dynamic_cast<const Tyre&>(tyre_->saved());
    }
    for (const auto& [plot, content] : plots_) {
        if (plot->isVisible()) {
            plot->display(content(plots));
        }
    }
}

} // namespace pitbench
