// What is painted, glazed and lit where on the body. Needs arches.glsl.

uniform vec3 paint;
uniform float roofStart;
uniform float braking;

struct Finish {
    float black; // matt trim
    float glass;
    float pale; // stripes, plate and bright metal
    vec3 glow;
};

float perPixel; // set before use

// Like band(), for lengths on the body, and cheaper.
float within(float x, float from, float to) {
    return clamp((0.5 * (to - from) - abs(x - 0.5 * (from + to))) * perPixel + 0.5, 0.0,
                 min((to - from) * perPixel, 1.0));
}

float below(float x, float limit) {
    return clamp((limit - x) * perPixel + 0.5, 0.0, 1.0);
}

Finish noseAndTail(vec3 at) {
    float y = abs(at.y);
    float across = y / extent.z;
    float nose = below(extent.x - 0.55, at.x);
    float tail = below(at.x, extent.y + 0.34);

    float lamp = at.z - 2.0 * axles.y + 0.13 - 0.19 * across * across;
    float headlamp =
        nose * within(y + 1.5 * lamp, 0.44 * extent.z, 0.9 * extent.z) * within(lamp, -0.04, 0.035);
    float intake =
        within(at.z, 0.235, 0.42) * below(y + 0.6 * at.z, 0.72 * extent.z) +
        within(at.z - 0.12 * across, 0.16, 0.3) * within(y + 0.3 * at.z, 0.74 * extent.z, 0.95 * extent.z);
    float lens = below(length(vec2(fract(y / 0.11) * 0.11 - 0.055, lamp - 0.008)), 0.017);

    float high = at.z - extent.w;
    float panel = tail * within(high, -0.17 + 0.05 * across * across, -0.06) * below(y, 0.93 * extent.z);
    float bars = within(high, -0.092, -0.074) +
                 within(high - 0.04 * across * across, -0.156, -0.138) * below(0.42 * extent.z, y);
    float diffuser = below(at.z + 0.5 * max(y - 0.62 * extent.z, 0.0), 0.5);
    float recess = within(high, -0.335, -0.2) * below(y - 0.4 * high, 0.42);
    float plate = within(high, -0.32, -0.215) * below(y, 0.24);

    vec3 glow = vec3(2.2, 2.4, 2.8) * headlamp * (within(lamp, -0.034, -0.022) + 0.5 * lens);
    glow += vec3(1.0, 0.008, 0.004) * panel * (0.035 + bars * (0.65 + 3.5 * braking));
    return Finish(nose * intake + tail * (diffuser + recess * (1.0 - plate)), headlamp + panel, tail * plate,
                  glow);
}

Finish onShell(vec3 at) {
    Finish finish = noseAndTail(at);
    float y = abs(at.y);
    float flank = below(0.82 * extent.z, y);
    float along = at.x + 0.5 * axles.x + 0.35 * (at.z - 0.55) * (at.z - 0.55);
    float door = within(abs(along) - 0.235 * axles.x, -0.003, 0.003);
    float handle =
        within(along, -0.2 * axles.x, -0.2 * axles.x + 0.15) * within(at.z - extent.w, -0.135, -0.115);
    float lids =
        within(y, 0.66 * extent.z, 0.66 * extent.z + 0.005) * below(0.62, at.z) * below(extent.y + 0.2, at.x);
    finish.black += flank * (door + handle) + 0.8 * lids + below(outsideArch(at), 0.008) + below(at.z, 0.2);
    return finish;
}

// `place` runs from the cabin's back to its front, and from its side to its top, in about metres.
Finish onCabin(vec3 at, vec2 place) {
    float screens =
        below(0.555, place.y) * (below(0.69, place.x) + within(place.x, 0.3 * roofStart, roofStart - 0.02));
    float sides = below(place.y, 0.46) * below(0.6 * roofStart, place.x - 0.12 * place.y);
    return Finish(sides * within(place.x + 0.04 * place.y, 0.44, 0.465) + below(at.z, extent.w),
                  screens + sides, 0.0, vec3(0.0));
}

// `data` is the part (shell, cabin, black trim, painted trim, bright trim) and the place on the cabin.
Finish finishAt(vec3 at, vec4 data) {
    perPixel = 1.0 / (length(fwidth(at)) * 0.6 + 1e-5);
    int part = int(data.x + 0.5);
    Finish finish = Finish(float(part == 2), 0.0, float(part == 4), vec3(0.0));
    Finish shell = onShell(at);
    perPixel *= 2.0;
    Finish cabin = onCabin(at, data.yz);
    perPixel *= 0.5;
    if (part == 0) {
        finish = shell;
    } else if (part == 1) {
        finish = cabin;
    }
    finish.black = min(finish.black, 1.0);
    finish.glass = min(finish.glass, 1.0);
    return finish;
}

vec3 albedoOf(Finish finish) {
    return mix(mix(mix(paint, vec3(0.55), finish.pale), vec3(0.003, 0.004, 0.006), finish.glass), vec3(0.012),
               finish.black);
}
