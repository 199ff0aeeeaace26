#pragma once

namespace pitbench {

/// The controls. Pedals run from 0 to 1.
struct Input {
    enum class Shifting {
        AsBuilt,   ///< As the vehicle's gearbox says.
        Automatic, ///< Any forward gear means "drive".
        Manual,
    };

    double steer = 0.0; ///< −1 to 1 of the lock; positive turns left.
    double throttle = 0.0;
    double brake = 0.0;
    double handbrake = 0.0;
    double clutch = 0.0; ///< Pressing it opens the clutch, which otherwise works itself.
    int gear = 1;        ///< −1 is reverse and 0 neutral.
    Shifting shifting = Shifting::AsBuilt;
    bool ignition = true;
    bool tractionControl = true; ///< The dashboard switch, where the car has it.
    bool lineLock = false;       ///< The pedal brakes only the front wheels.
};

} // namespace pitbench
