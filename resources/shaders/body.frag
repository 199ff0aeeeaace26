#version 330 core
#pragma include daylight.glsl
#pragma include surface.glsl
#pragma include arches.glsl

in vec3 local;
in vec3 position;
in vec3 normal;
in vec4 data; // part; on the cabin, back to front and side to top

uniform vec3 paint;
uniform float roofStart;
uniform float braking;

struct Finish {
    float black; // matt trim
    float glass;
    vec3 glow;
};

Finish shell() {
    float across = abs(local.y) / extent.z;
    float z = local.z;
    float nose = band(local.x, extent.x - 0.5, 9.0);
    float tail = band(local.x, -99.0, extent.y + 0.3);

    float lampHeight = 2.0 * axles.y - 0.115 + 0.17 * across * across;
    float headlamp = nose * band(across, 0.46, 0.88) * band(z - lampHeight, -0.035, 0.035);
    float grille = nose * (band(across + 0.5 * z, -1.0, 0.62) * band(z, 0.25, 0.42) +
                           band(across, 0.6, 0.8) * band(z, 0.25, 0.38));
    float panel = tail * band(z - extent.w, -0.17, -0.07) * band(across, -1.0, 0.9);
    float diffuser = tail * band(z + 0.12 * across * across, -1.0, 0.46);
    float plate = tail * band(across, -1.0, 0.24) * band(z - extent.w, -0.32, -0.22);
    float door =
        band(abs(local.x + 0.5 * axles.x + 0.06 * z) - 0.25 * axles.x, -0.004, 0.004) * step(0.85, across);
    float lip = band(outsideArch(local), -1.0, 0.014) + band(z, -1.0, 0.2);

    vec3 glow = vec3(2.2, 2.4, 2.8) * headlamp * band(z - lampHeight, -0.022, -0.004);
    glow += vec3(1.0, 0.015, 0.01) * (0.5 + 3.5 * braking) * panel * band(z - extent.w, -0.145, -0.095) *
            band(across, 0.3, 0.86);
    return Finish(min(grille + diffuser + plate + 0.8 * door + lip, 1.0), min(headlamp + panel, 1.0), glow);
}

Finish cabin() {
    float along = data.y;
    float over = data.z;
    float screens =
        band(over, 0.56, 2.0) * (band(along, 0.69, 2.0) + band(along, 0.3 * roofStart, roofStart - 0.02));
    float sides = band(over, -1.0, 0.45) * band(along - 0.12 * over, 0.6 * roofStart, 2.0);
    return Finish(min(sides * band(along, 0.44, 0.465) + band(local.z, -1.0, extent.w - 0.01), 1.0),
                  min(screens + sides, 1.0), vec3(0.0));
}

void main() {
    Finish onShell = shell();
    Finish onCabin = cabin();
    float stripe = band(abs(local.y), 0.035, 0.17) * band(local.z, 0.45, 9.0) *
                   max(step(0.25, normal.z), step(0.0, local.x));
    int part = int(data.x + 0.5);
    if (part == 0 && outsideArch(local) < 0.0) {
        discard;
    }
    if (!gl_FrontFacing) {
        fragment = vec4(0.02, 0.02, 0.022, 1.0);
        return;
    }
    Finish finish = Finish(float(part == 2), 0.0, vec3(0.0));
    if (part == 0) {
        finish = onShell;
    } else if (part == 1) {
        finish = onCabin;
    }
    vec3 n = normalize(normal);
    vec3 albedo = mix(paint, vec3(0.62), stripe);
    albedo = mix(mix(albedo, vec3(0.004, 0.006, 0.009), finish.glass), vec3(0.008), finish.black);
    float roughness = mix(0.16 - 0.1 * finish.glass, 0.8, finish.black);
    vec3 light =
        shade(position, n, albedo * 0.55, roughness, 0.0, mix(0.55, 1.0, smoothstep(0.15, 0.6, local.z)));
    // The flakes under the clear coat, and the far side of the glass.
    vec3 mirrored = surroundings(reflect(normalize(position - eyePosition), n), 0.05);
    light += (0.35 * albedo + 0.05 * finish.glass) * mirrored * (1.0 - finish.black);
    fragment = toScreen(light + finish.glow);
}
