#pragma once

#include "model/live/forecaster.h"

#include <QObject>

namespace pitbench {

class ForecastStrip;
class Workbench;

/// Asks for a forecast after every edit, and puts what comes back on the strip.
class Forecasting : public QObject {
    Q_OBJECT

public:
    Forecasting(Workbench& bench, ForecastStrip& strip);

private:
    void request();

    Workbench* bench_;
    ForecastStrip* strip_;
    std::uint64_t newest_ = 0;
    Forecaster forecaster_;
};

} // namespace pitbench
