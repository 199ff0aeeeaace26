#include <pitbench.h>
#include <stdio.h>

static int complain(void) {
    fprintf(stderr, "%s\n", pbLastError());
    return 1;
}

int main(int argc, char** argv) {
    PbPreset* tyre = pbPresetLoad(argc > 1 ? argv[1] : "sport");
    const PbRigInput input = {.load = 3500.0, .slipRatio = 0.04, .slipAngle = 0.05235987755982989};
    PbForces forces;
    if (tyre == NULL || pbTyreForces(tyre, &input, &forces) != PB_OK) {
        return complain();
    }
    printf("%.9g,%.9g\n", forces.fx, forces.fy);

    PbCar* car = pbCarCreate(tyre);
    pbPresetFree(tyre);
    const PbControls controls = {.throttle = 1.0, .gear = 1, .ignition = 1};
    for (int frame = 0; frame < 300; ++frame) {
        if (pbCarStep(car, &controls, 1.0 / 60.0) != PB_OK) {
            return complain();
        }
    }
    PbCarState state;
    pbCarRead(car, &state);
    printf("%.9g\n", state.forwardSpeed);
    pbCarFree(car);
    return 0;
}
