#include "views/panels/tyres/tyre_plots.h"

#include "model/analysis/curve_handles.h"
#include "model/document/qt_text.h"
#include "model/physics/pressure.h"
#include "views/theme/theme.h"

#include <QObject>

namespace pitbench {
namespace {

using namespace unit;

QList<QPointF> sampled(int count, const std::function<QPointF(double)>& pointAt) {
    QList<QPointF> points;
    for (int i = 0; i <= count; ++i) {
        points << pointAt(static_cast<double>(i) / count);
    }
    return points;
}

const Unit& slipUnit(SlipAxis axis) {
    return axis == SlipAxis::Lateral ? static_cast<const Unit&>(degree) : percent;
}

/// The tyre at three loads, the ghost, and the studio's tyre when it is in some other state.
QList<PlotSeries> atLoads(const TyrePlots& plots,
                          const std::function<QList<QPointF>(const TyreRig&, Force)>& shape) {
    const TyreRig rig(*plots.tyre);
    const Force reference = plots.tyre->referenceLoad;
    const auto name = [&](Force load) { return toQt(plots.units->text(load.value(), newton)); };
    QList<PlotSeries> series{{name(0.5 * reference), theme().second, shape(rig, 0.5 * reference), 1.3},
                             {name(reference), theme().accent, shape(rig, reference), 2.4},
                             {name(1.5 * reference), theme().third, shape(rig, 1.5 * reference), 1.3}};
    if (plots.ghost != nullptr) {
        series.append(
            {plots.ghostName, theme().muted, shape(TyreRig(*plots.ghost), reference), 1.3, Qt::DashLine});
    }
    if (const TyreRig studio(*plots.tyre, plots.studio.conditions());
        studio.grip() < 1.0 || plots.studio.load != reference) {
        series.append({QObject::tr("studio"), theme().good, shape(studio, plots.studio.load), 1.6});
    }
    return series;
}

/// The peaks at the tyre's own reference load.
RigPeaks peaksIn(const Tyre& tyre, const RigConditions& conditions, Angle lean = {}) {
    return TyreRig(tyre, conditions).peaks(tyre.referenceLoad, lean);
}

PlotContent gripAgainst(const TyrePlots& plots, const QString& label, const Unit& stored, Range range,
                        const std::function<RigPeaks(const Tyre&, double)>& peaksAt, double leastSpan = 0.5) {
    const auto shown = [&](double number) { return convert(number, stored, plots.units->shown(stored)); };
    const auto curve = [&](const Tyre& tyre, Force RigPeaks::* axis) {
        return sampled(60, [&](double along) {
            const double x = std::lerp(range.min, range.max, along);
            return QPointF(shown(x), peaksAt(tyre, x).*axis / tyre.referenceLoad);
        });
    };
    PlotContent content{
        .x = {toQt(plots.units->title(label.toStdString(), stored)), {shown(range.min), shown(range.max)}},
        .series = {{QObject::tr("lateral"), theme().accent, curve(*plots.tyre, &RigPeaks::fy), 2.2},
                   {QObject::tr("longitudinal"), theme().second, curve(*plots.tyre, &RigPeaks::fx), 1.3}}};
    if (plots.ghost != nullptr) {
        content.series.append(
            {plots.ghostName, theme().muted, curve(*plots.ghost, &RigPeaks::fy), 1.3, Qt::DashLine});
    }
    content.y = {QObject::tr("Peak grip (μ)"), roundedExtent(content, leastSpan)};
    return content;
}

} // namespace

PlotContent TyrePlots::forceCurves(SlipAxis axis) const {
    const bool lateral = axis == SlipAxis::Lateral;
    const Unit& xUnit = slipUnit(axis);
    PlotContent content{.x = {toQt(units->title(lateral ? "Slip angle" : "Slip ratio", xUnit)),
                              {0, xUnit.fromSi(fullSlip(axis))},
                              7.0}};
    const auto pointAt = [&](const TyreRig& rig, Force load, double slip) {
        const Force force = lateral ? -rig.forces(load, 0.0, radian(slip)).fy : rig.forces(load, slip, {}).fx;
        return QPointF(xUnit.fromSi(slip), units->number(force.value(), newton));
    };
    content.series = atLoads(*this, [&](const TyreRig& rig, Force load) {
        return sampled(90, [&](double along) {
            const double x = content.x.value(along * content.x.even(content.x.range.max));
            return pointAt(rig, load, std::min(xUnit.toSi(x), fullSlip(axis)));
        });
    });
    content.y = {toQt(units->title(lateral ? "Side force" : "Drive or brake force", newton)),
                 roundedExtent(content, 1.0)};
    const TyreRig rig(*tyre);
    content.handles = {
        {QObject::tr("Peak: drag for grip and slip"),
         pointAt(rig, tyre->referenceLoad, peakSlip(curveOf(*tyre, axis), axis))},
        {QObject::tr("Sliding grip: drag up or down"), pointAt(rig, tyre->referenceLoad, fullSlip(axis))}};
    return content;
}

void TyrePlots::moveHandle(Tyre& tyre, SlipAxis axis, int handle, const QPointF& to,
                           const DisplayUnits& units) {
    const double grip = units.shown(newton).toSi(to.y()) / tyre.referenceLoad.value();
    if (handle == PeakHandle) {
        movePeak(curveOf(tyre, axis), axis, slipUnit(axis).toSi(to.x()), grip);
    } else {
        moveSlidingGrip(curveOf(tyre, axis), axis, grip);
    }
}

PlotContent TyrePlots::frictionEllipse() const {
    const auto shown = [&](Force lateral, Force longitudinal) {
        return QPointF(units->number(lateral.value(), newton), units->number(longitudinal.value(), newton));
    };
    PlotContent content{.equalScales = true};
    content.series = atLoads(*this, [&](const TyreRig& rig, Force load) {
        const RigPeaks peaks = rig.peaks(load);
        return sampled(72, [&](double along) {
            const double angle = 2.0 * std::numbers::pi * along;
            return shown(peaks.fy * std::cos(angle), peaks.fx * std::sin(angle));
        });
    });
    const TyreRig rig(*tyre);
    for (const double angle : {-5.0, -2.0, 2.0, 5.0}) {
        const auto sweep = sampled(48, [&](double along) {
            const RigForces forces =
                rig.forces(tyre->referenceLoad, std::pow(2.0 * along - 1.0, 3), degree(angle));
            return shown(forces.fy, forces.fx);
        });
        content.series.append({QObject::tr("at 2° and 5°"), translucent(theme().accent, 0.45), sweep, 1.0});
    }
    double reach = 0.0;
    for (const PlotSeries& series : content.series) {
        for (const QPointF& point : series.points) {
            reach = std::max({reach, 1.04 * point.x(), 1.04 * point.y()});
        }
    }
    content.x = {toQt(units->title("Side force", newton)), {-reach, reach}};
    content.y = {toQt(units->title("Drive or brake", newton)), {-reach, reach}};
    return content;
}

PlotContent TyrePlots::gripByTemperature() const {
    return gripAgainst(*this, QObject::tr("Surface"), celsius, {0, 180},
                       [](const Tyre& of, double x) { return peaksIn(of, {.temperature = celsius(x)}); });
}

PlotContent TyrePlots::gripByWetness() const {
    return gripAgainst(*this, QObject::tr("Wetness"), percent, {0, 100},
                       [](const Tyre& of, double x) { return peaksIn(of, {.wetness = percent(x)}); });
}

PlotContent TyrePlots::gripByDurability() const {
    PlotContent content =
        gripAgainst(*this, QObject::tr("Durability"), percent, {0, 100},
                    [](const Tyre& of, double x) { return peaksIn(of, {.durability = percent(x)}); });
    const double x = percent.of(studio.durability);
    content.series.append(
        {QObject::tr("studio"), theme().good, {{x, content.y.range.min}, {x, content.y.range.max}}, 1.3});
    return content;
}

PlotContent TyrePlots::gripByCamber() const {
    const double most = std::max(10.0, std::ceil(2.0 * degree.of(tyre->camber.best)));
    return gripAgainst(
        *this, QObject::tr("Lean into the turn"), degree, {-4, most},
        [](const Tyre& of, double x) { return peaksIn(of, {}, degree(x)); }, 0.1);
}

PlotContent TyrePlots::gripByPressure() const {
    const double best = bar.of(tyre->pressure.optimum);
    return gripAgainst(
        *this, QObject::tr("Live pressure"), bar, {0.5 * best, 1.5 * best},
        [](const Tyre& of, double x) { return peaksIn(of, {.pressure = bar(x)}); }, 0.1);
}

PlotContent TyrePlots::gripByWidth() const {
    const double usual = millimetre.of(tyre->referenceWidth);
    return gripAgainst(
        *this, QObject::tr("Width"), millimetre, {0.6 * usual, 1.6 * usual},
        [](const Tyre& of, double x) { return peaksIn(of, {.size = TyreSize{millimetre(x)}}); }, 0.1);
}

PlotContent TyrePlots::loadAcrossTread() const {
    const TyreRig rig(*tyre, studio.conditions());
    const auto steps = [&](Angle camber, double effort) {
        QList<QPointF> points;
        for (int zone = 0; const double share : rig.treadLoad(camber, effort)) {
            points << QPointF(100.0 * zone / 3.0, percent.of(share));
            points << QPointF(100.0 * ++zone / 3.0, percent.of(share));
        }
        return points;
    };
    const Angle best = -tyre->camber.best;
    const QString camber = QString("−%1°").arg(degree.of(tyre->camber.best), 0, 'g', 3);
    PlotContent content{
        .x = {QObject::tr("From the inner edge (%)"), {0, 100}},
        .series = {{QObject::tr("%1 turning").arg(camber), theme().accent, steps(best, 1.0), 2.2},
                   {QObject::tr("straight"), theme().second, steps(best, 0.0), 1.3},
                   {QObject::tr("0° turning"), theme().third, steps({}, 1.0), 1.3}}};
    content.y = {QObject::tr("Share of load (%)"), roundedExtent(content, 30.0)};
    return content;
}

PlotContent TyrePlots::pressureByTemperature() const {
    const auto curve = [&](const Tyre& of) {
        return sampled(60, [&](double along) {
            const Temperature carcass = celsius(120.0 * along);
            return QPointF(
                units->number(carcass.value(), celsius),
                units->number(livePressure(of, of.pressure.cold, celsius(20), carcass).value(), bar));
        });
    };
    const Pressure optimum = tyre->pressure.optimum;
    PlotContent content{.series = {{QObject::tr("live"), theme().accent, curve(*tyre), 2.2}},
                        .bands = {{QObject::tr("optimum"),
                                   {units->number((optimum - optimumBand).value(), bar),
                                    units->number((optimum + optimumBand).value(), bar)},
                                   theme().good}}};
    if (ghost != nullptr) {
        content.series.append({ghostName, theme().muted, curve(*ghost), 1.3, Qt::DashLine});
    }
    content.x = {toQt(units->title("Carcass", celsius)),
                 {content.series[0].points.front().x(), content.series[0].points.back().x()}};
    content.y = {toQt(units->title("Pressure", bar)), roundedExtent(content, 0.5)};
    return content;
}

} // namespace pitbench
