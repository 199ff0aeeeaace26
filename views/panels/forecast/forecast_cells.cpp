#include "views/panels/forecast/forecast_cells.h"

#include "model/document/qt_text.h"
#include "model/formats/run_summary.h"
#include "views/theme/theme.h"

namespace pitbench {
namespace {

using Cell = ForecastStrip::Cell;
using Item = Forecast::Maybe Forecast::*;

QString tr(const char* text) {
    return ForecastStrip::tr(text);
}

/// How one figure is written.
struct Form {
    const Unit* unit = &unit::none;
    int decimals = 0;
    QString suffix{};
    int better = 0; ///< 1 if more is better, and −1 if less is.
};

class Writer {
public:
    explicit Writer(const Forecaster::Report& report) : report_(&report) {}

    /// Several items are written side by side, with one unit.
    Cell cell(const QString& name, const QString& help, std::initializer_list<Item> items,
              const Form& form) const {
        Cell cell{name, help};
        QStringList values;
        QStringList changes;
        bool changed = false;
        for (const Item item : items) {
            const Forecast::Maybe& now = report_->now.*item;
            if (!now) {
                return {name, help, QStringLiteral("–")};
            }
            values << (now->extrapolated ? "≈" : "") +
                          QString::number(form.unit->fromSi(now->value), 'f', form.decimals);
            const Forecast::Maybe saved = report_->saved && report_->saved->purpose == report_->now.purpose
                                              ? *report_->saved.*item
                                              : std::nullopt;
            const double scale = std::pow(10.0, form.decimals);
            const double change =
                saved ? std::round(scale * (now->value - saved->value) / form.unit->scale) / scale : 0.0;
            changes << (change < 0.0 ? "−" : "+") + QString::number(std::abs(change), 'f', form.decimals);
            changed = changed || change != 0.0;
            cell.merit = change > 0.0 ? form.better : -form.better;
        }
        cell.value =
            values.join(" / ") + ' ' + (form.suffix.isEmpty() ? toQt(form.unit->symbol) : form.suffix);
        cell.change = changed ? changes.join(" / ") : QString();
        return cell;
    }

    Cell life(const QString& name, const QString& help, Item item) const {
        const double value = (report_->now.*item).value_or(Estimate()).value;
        const Form inLaps{&unit::none, value < 100.0 ? 1 : 0, tr("laps"), 1};
        const Form inTime{value < 600.0 ? &unit::second : &unit::minute, 0, {}, 1};
        Cell written = cell(name, help, {item}, report_->now.inLaps ? inLaps : inTime);
        constexpr double endless = 1e6;
        return value < endless ? written : Cell{name, help, QStringLiteral("–")};
    }

private:
    const Forecaster::Report* report_;
};

/// A line for each wheel.
QString acrossTreads(const Forecast& forecast, const QString& what,
                     const std::function<QString(const TyreState&, std::size_t)>& reading) {
    QString text = '\n' + tr("%1 at the first stop or the end, inner / middle / outer:").arg(what);
    for (int wheel = 0; wheel < wheelCount; ++wheel) {
        const TyreState& tyre = forecast.tyres[wheel];
        text += QString("\n%1  %2 / %3 / %4")
                    .arg(wheelLabel(wheel), reading(tyre, 0), reading(tyre, 1), reading(tyre, 2));
    }
    return text;
}

} // namespace

std::vector<Cell> forecastCells(const Forecaster::Report& report, const DisplayUnits& units) {
    const Writer writer(report);
    const Forecast& now = report.now;
    const auto form = [&](const Unit& stored, double resolution, int better) {
        const Unit& shown = units.shown(stored);
        return Form{&shown, shown.decimalsFor(stored.scale * resolution), {}, better};
    };
    static constexpr Unit perDistance{"L/100 km", "", "", 1e-8};
    const QString projected =
        tr(" With ≈, it lies past the end of the run and is projected from the last lap's wear.");

    const QString wears = acrossTreads(now, tr("Durability"), [](const TyreState& tyre, std::size_t zone) {
        return QString("%1%").arg(unit::percent.of(tyre.tread[zone]), 0, 'f', 1);
    });
    const QString heats = acrossTreads(now, tr("Surface"), [&](const TyreState& tyre, std::size_t zone) {
        return toQt(units.text(tyre.temperature.zones[zone].value(), unit::celsius, 3));
    });

    Cell lap = writer.cell(now.stage == Forecast::Stage::FirstLap ? tr("First lap") : tr("Best lap"),
                           tr("The autopilot's time."), {&Forecast::lapTime}, {&unit::second, 2, {}, -1});
    lap.value = now.lapTime ? toQt(formatLapTime(now.lapTime->value)) : lap.value;
    const Cell distance = writer.cell(tr("Distance"), tr("How far the car goes in this run."),
                                      {&Forecast::distance}, form(unit::metre, 0.1, 0));
    const Cell lateral = writer.cell(tr("Lateral grip"),
                                     now.inLaps ? tr("The mean over the best lap, at the autopilot's pace.")
                                                : tr("The mean over the run."),
                                     {&Forecast::lateral}, {&unit::g, 3, {}, 1});
    const Cell fade = writer.life(tr("Grip fades after"),
                                  tr("When the first tyre reaches its grip threshold.") + projected + wears,
                                  &Forecast::fade);
    const Cell blowout =
        writer.life(tr("Blowout after"), tr("When the first tyre is worn through.") + projected + wears,
                    &Forecast::blowout);
    Cell hot = writer.cell(tr("Hot, front / rear"),
                           tr("Each axle's mean pressure at the first stop, or at the end."),
                           {&Forecast::frontHot, &Forecast::rearHot}, form(unit::bar, 0.01, 0));
    hot.width = 1.55;
    Cell peak = writer.cell(tr("Peak tread"), tr("The hottest that any tread's surface gets.") + heats,
                            {&Forecast::peakTemperature}, form(unit::celsius, 1.0, 0));
    peak.width = 0.75;
    const Cell fuel =
        writer.cell(now.inLaps ? tr("Fuel per lap") : tr("Fuel used"),
                    tr("Up to the first stop, or the end."), {&Forecast::fuel}, form(unit::litre, 0.001, -1));
    const Cell range = writer.cell(
        tr("Range"), tr("On the fuel that the run starts with. With ≈, it is projected from the fuel used."),
        {&Forecast::range}, form(unit::kilometre, 0.1, 1));

    switch (now.purpose) {
    case Forecast::Purpose::Circuit:
        return {lap, fade, blowout, hot, peak, fuel, range};
    case Forecast::Purpose::Skidpad:
        return {lateral, lap, fade, blowout, hot, peak};
    case Forecast::Purpose::Trace:
        return {writer.cell(tr("Consumption"), tr("Over the whole trace."), {&Forecast::consumption},
                            {&perDistance, 2, {}, -1}),
                fuel,
                distance,
                range,
                hot,
                peak};
    case Forecast::Purpose::Brake:
        return {writer.cell(tr("Stopping distance"), tr("From the start to rest."), {&Forecast::distance},
                            form(unit::metre, 0.01, -1)),
                writer.cell(tr("Deceleration"), tr("The mean over that distance."), {&Forecast::deceleration},
                            {&unit::g, 3, {}, 1}),
                writer.cell(tr("Time"), tr("From the start to rest."), {&Forecast::duration},
                            {&unit::second, 2, {}, -1}),
                hot, peak};
    case Forecast::Purpose::Drift:
        return {lateral, distance, fade, blowout, hot, peak, fuel};
    case Forecast::Purpose::Burnout:
        return {fade, blowout, hot, peak, fuel};
    default:
        return {writer.cell(tr("Fuel flow"), tr("The mean over the run."), {&Forecast::fuelFlow},
                            form(unit::litrePerHour, 0.001, -1)),
                fuel};
    }
}

} // namespace pitbench
