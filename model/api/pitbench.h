/* Pitbench's model for games, in C. Units are SI and axes follow ISO 8855: x forward, y left, z up.
 * Wheels are in the order front left, front right, rear left, rear right.
 *
 * No function throws, and the step and read functions never allocate. An object may be used by one thread
 * at a time; different objects need no locking. */
#ifndef PITBENCH_H
#define PITBENCH_H

/* NOLINTBEGIN(modernize-*): this header is C. */

#ifdef __cplusplus
extern "C" {
#endif

/* Changes when a declaration here changes in a way that breaks built programs. */
#define PB_API_VERSION 1
int pbApiVersion(void);

/* What a function that returns a status gives. After the two that follow PB_OK, nothing has changed. */
#define PB_OK 0
#define PB_BAD_INPUT 1
#define PB_DIVERGED 2
#define PB_ROLLED_OVER                                                                                       \
    3 /* pbCarStep() stopped where the car fell, and goes no further until pbCarPlace()                      \
       */

/* Why this thread's last call failed, as UTF-8. It stays valid until the next call that fails. */
const char* pbLastError(void);

/* ---- Presets ---- */

typedef struct PbPreset PbPreset;

/* A bundled name, a YAML or JSON file, or a pack's folder. Null on failure. */
PbPreset* pbPresetLoad(const char* nameOrPath);

/* The same from text, such as an asset in the game's own archive. */
PbPreset* pbPresetParse(const char* yamlOrJson);

/* Sets a field by its dotted key, from text as `--set` takes it: "1.3", "33 psi" or "slick". */
int pbPresetSet(PbPreset* preset, const char* path, const char* value);

/* Gets a number or a flag, in the unit that its key ends in. */
int pbPresetGet(const PbPreset* preset, const char* path, double* value);

void pbPresetFree(PbPreset* preset);

/* ---- One tyre in steady state, as `pitbench curve` gives it ---- */

typedef struct PbRigInput {
    double load;      /* N */
    double slipRatio; /* -1 is a locked wheel */
    double slipAngle; /* rad; positive gives a negative fy */
    double camber;    /* rad; positive leans right */
} PbRigInput;

typedef struct PbForces {
    double fx, fy; /* N, in the wheel's own axes */
    double mz;     /* N m */
} PbForces;

/* Of a tyre preset: new, dry, and at its best temperature and pressure. */
int pbTyreForces(const PbPreset* tyre, const PbRigInput* input, PbForces* forces);

/* ---- A car ---- */

typedef struct PbCar PbCar;

/* From a scenario or a pack; any other preset takes its place in the default run, on endless asphalt. The
 * car keeps its own copy. Null on failure. */
PbCar* pbCarCreate(const PbPreset* preset);
void pbCarFree(PbCar* car);

/* As pbPresetSet() on the car's scenario, such as "weather.wetness". Motion, heat, wear and fuel carry on. */
int pbCarSet(PbCar* car, const char* path, const char* value);

/* Stands the car at a place, rolling straight ahead at `speed`. Heat, wear and fuel stay. */
int pbCarPlace(PbCar* car, double x, double y, double heading, double speed);

/* The same, on the ground above or below a height. That picks a bridge or the road under it. */
int pbCarPlaceAt(PbCar* car, double x, double y, double z, double heading, double speed);

#define PB_ASPHALT 0
#define PB_CONCRETE 1
#define PB_GRAVEL 2
#define PB_GRASS 3
#define PB_SNOW 4
#define PB_ICE 5

typedef struct PbGround {
    double height;    /* m */
    double normal[3]; /* x, y and z, of any length, with z above 0 */
    int surface;      /* PB_ASPHALT to PB_ICE */
} PbGround;

/* Fills in the ground straight above or below a point near a wheel. It arrives as level asphalt at the
 * point's own height. It must not call this library. */
typedef void (*PbGroundQuery)(void* context, double x, double y, double z, PbGround* ground);

/* Has pbCarStep() drive on the game's terrain, asking for each wheel 100 times a simulated second, and stands
 * the car on it. A null query goes back to the scenario's ground. */
int pbCarSetGround(PbCar* car, PbGroundQuery query, void* context);

/* Adds as much of this fuel as fits. */
int pbCarRefuel(PbCar* car, double litres);

/* Fits a new, cold tyre of the same compound to a wheel, from 0 to 3. */
int pbCarRenewTyre(PbCar* car, int wheel);

/* Either way of stepping runs as many of the scenario's fixed steps as fit in `seconds`, up to 10, and
 * carries the rest over, so the frame rate changes nothing. */

typedef struct PbControls {
    double steer;                              /* -1 to 1; positive turns left */
    double throttle, brake, handbrake, clutch; /* 0 to 1 */
    int gear;     /* -1 reverse, 0 neutral; with an automatic gearbox any forward gear means drive */
    int ignition; /* 0 is off */
} PbControls;

/* Steps the whole car. With null controls, the autopilot drives. */
int pbCarStep(PbCar* car, const PbControls* controls, double seconds);

typedef struct PbHub {
    double load;         /* N, from the game's suspension; 0 in the air */
    double forwardSpeed; /* m/s, of the hub over the ground, in the wheel's own axes */
    double leftSpeed;
    double camber;      /* rad; positive leans right */
    double driveTorque; /* N m */
    double brakeTorque; /* N m, 0 or more */
    double surfaceGrip; /* 1 on asphalt */
} PbHub;

typedef struct PbChassis {
    PbHub hubs[4];
    double engineSpeed; /* rad/s; 0 for an engine that is off */
    double throttle;    /* 0 to 1 */
} PbChassis;

/* Steps only the tyres, the spin of their wheels and the fuel, for a game that moves its own chassis. The
 * forces to put on that chassis, averaged over the step, go into `forces`. Keep `seconds` to 1/30 or less. */
int pbCarStepTyres(PbCar* car, const PbChassis* chassis, double seconds, PbForces forces[4]);

typedef struct PbWheelState {
    PbForces forces;
    double load;          /* N */
    double spin, angle;   /* rad/s and rad */
    double steer, travel; /* rad, and m of bump */
    double radius;        /* m, rolling; it falls to the rim's after a blowout */
    double stiffness;     /* N/m, vertical */
    double slip;          /* 1 at the peak, in any direction */
    double durability;    /* 1 to 0 */
    double pressure;      /* Pa, gauge */
    double temperature;   /* K, of the tread */
    int blown;
} PbWheelState;

typedef struct PbCarState {
    double time;
    double x, y, heave;             /* m, of the centre of mass; heave is from its design height */
    double heading, pitch, roll;    /* rad */
    double forwardSpeed, leftSpeed; /* m/s */
    double yawRate;                 /* rad/s */
    double engineSpeed;             /* rad/s */
    double engineTorque;            /* N m */
    double fuelLitres;
    double mass; /* kg, fuel included */
    PbWheelState wheels[4];
    int gear;
    int engineRunning;
} PbCarState;

int pbCarRead(const PbCar* car, PbCarState* state);

typedef struct PbPose {
    double position[3];    /* m, of the centre of mass, in the world */
    double orientation[4]; /* a unit quaternion, w first, that turns the body's axes into the world's */
    double velocity[3];    /* m/s, in the world */
    double hubs[4][3];     /* m, of each wheel's centre, in the world */
} PbPose;

/* On a slope, PbCarState's heave, pitch and roll are against the road. This gives them in the world. */
int pbCarReadPose(const PbCar* car, PbPose* pose);

/* Any telemetry channel, in the unit that its key ends in. The index is -1 for an unknown key, and the value
 * of a bad index is 0. */
int pbChannelIndex(const char* key);
double pbCarChannel(const PbCar* car, int index);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */

#endif
