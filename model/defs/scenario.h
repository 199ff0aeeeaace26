#pragma once

#include "model/defs/setup.h"
#include "model/defs/station.h"
#include "model/defs/track.h"
#include "model/defs/vehicle.h"

namespace pitbench {

struct TracePoint {
    Time time;
    Speed speed;
    double grade = 0.0; ///< Rise over run.
};

/// From its time on, the road and the air settle towards it.
struct WeatherChange {
    Time time;
    double wetness = 0.0;
    TemperatureSpan warming{}; ///< Over the temperatures at the start.
};

/// When the autopilot pulls in.
struct StopRule {
    int everyLaps = 0;
    Volume fuelBelow;
    double durabilityBelow = 0.0;

    bool isPlanned() const { return everyLaps > 0 || fuelBelow > Volume{} || durabilityBelow > 0.0; }
};

/// One run: a car, its setup, a place, the weather and what the automatic driver is to do.
struct Scenario : DefinitionOf<Scenario> {
    enum class Task { Laps, Trace, Brake, Drift, Burnout, Idle };

    struct Driver {
        Task task = Task::Laps;
        double pace = 0.92;
        Length edgeMargin = unit::metre(0.8);
        Speed speed = unit::kilometrePerHour(0);
        Angle driftAngle = unit::degree(25);
        std::vector<TracePoint> trace;
    };
    struct Weather {
        double wetness = 0.0;
        Temperature air = unit::celsius(20);
        Temperature road = unit::celsius(20);
    };
    struct Outlook : Weather {
        std::vector<WeatherChange> changes;
        Time wetting = unit::second(90);
        Time drying = unit::second(480);
    };
    struct Ground {
        Angle slope = unit::degree(0);
        Angle uphillHeading = unit::degree(0);
    };
    struct Rates {
        double wear = 1.0;
        double fuel = 1.0;
    };

    struct Stop : StopRule {
        Setup order;
    };

    int laps = 3;
    Time duration = unit::second(0);
    Time step = unit::second(0.001);
    bool warmTyres = false;
    int seed = 1;
    double wallet = 5000.0;
    Driver driver;
    Outlook weather;
    Ground ground;
    Rates rates;
    Setup setup;
    Vehicle vehicle;
    Track track;
    Station station;
    Stop stop;

    /// Only laps keep to the track; every other task runs on open asphalt.
    bool usesTrack() const { return driver.task == Task::Laps; }
    int lapsToDrive() const { return track.closed ? laps : 1; }
    bool pavedEverywhere() const { return track.surround.paved || !usesTrack(); }

    /// A valid scenario opens and can be edited, but may still ask for what no run can do.
    std::optional<std::string> whyNotRun() const;

    static const Schema& table();
    void checkRelations(Problems& problems) const override;
};

} // namespace pitbench
