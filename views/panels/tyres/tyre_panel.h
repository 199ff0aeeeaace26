#pragma once

#include "model/document/library.h"
#include "views/panels/tyres/tyre_plots.h"
#include "views/theme/paged_panel.h"

#include <QPointer>

namespace pitbench {

class Plot;
class PresetBox;

/// The Tyres mode's plots, whose handles edit the open tyre.
class TyrePanel : public PagedPanel {
    Q_OBJECT

public:
    TyrePanel(Library& library, const DisplayUnits& units, QWidget* parent = nullptr);

    void display(Document* tyre, const StudioSetting& studio);

private:
    Plot* addPlot(QWidget* page, const QString& name, std::function<PlotContent(const TyrePlots&)> content);
    void addForcePlot(QWidget* page, const QString& name, SlipAxis axis);
    void replot();

    const DisplayUnits* units_;
    QPointer<Document> tyre_;
    StudioSetting studio_;
    PresetBox* ghost_;
    std::vector<std::pair<Plot*, std::function<PlotContent(const TyrePlots&)>>> plots_;
};

} // namespace pitbench
