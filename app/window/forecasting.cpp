#include "app/window/forecasting.h"

#include "app/window/workbench.h"
#include "model/document/qt_text.h"
#include "views/panels/analyse/run_name.h"
#include "views/panels/forecast/forecast_strip.h"

namespace pitbench {

Forecasting::Forecasting(Workbench& bench, ForecastStrip& strip)
    : QObject(&strip), bench_(&bench), strip_(&strip), forecaster_([this](const Forecaster::Report& report) {
          QMetaObject::invokeMethod(
              this,
              [this, report] {
                  if (report.request == newest_) {
                      strip_->display(report);
                  }
              },
              Qt::QueuedConnection);
      }) {
    connect(&bench.garage, &Garage::changed, this, &Forecasting::request);
    connect(&bench, &Workbench::preferencesChanged, &strip, &ForecastStrip::refresh);
    request();
}

void Forecasting::request() {
    Garage& garage = bench_->garage;
    const Scenario& scenario = garage.parameters()->scenario;
    const QString name = toQt(scenario.name).simplified();
    QStringList edited;
    for (const Field& field : Scenario::table().fields) {
        const Document* document = garage.boundTo(field.nested != nullptr ? field.path : "");
        if (document != nullptr && document->isModified()) {
            edited << bench_->library.labelOf(*document).simplified();
        }
    }
    edited.removeDuplicates();
    strip_->markStale(scenario.usesTrack() ? QStringLiteral("%1, %2 %3")
                                                 .arg(name, QString::number(scenario.lapsToDrive()),
                                                      scenario.lapsToDrive() == 1 ? tr("lap") : tr("laps"))
                                           : name,
                      benchName(scenario), edited, garage.problem());
    newest_ = forecaster_.request(garage.parameters(), garage.savedScenario());
}

} // namespace pitbench
