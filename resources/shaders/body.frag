#version 330 core
#pragma include daylight.glsl
#pragma include arches.glsl
#pragma include bodywork.glsl

in vec3 local;
in vec3 position;
in vec3 normal;
in vec4 data;

uniform mat4 toWorld;

// A crease tilts the panel just above it one way, and the panel below it the other.
float crease(float height, float above, float under) {
    return mix(max(1.0 - height / above, 0.0), -0.6 * max(1.0 + height / under, 0.0), below(height, 0.0));
}

// The shell's pressed lines are too fine for its mesh.
vec3 pressed(vec3 n) {
    float y = abs(local.y);
    float upright = 1.0 - n.z * n.z;
    float shoulder =
        crease(local.z - extent.w + 0.2 + 0.035 * local.x, 0.07, 0.22) * below(extent.y + 0.4, local.x);
    float sill = crease(local.z - 0.3 + 0.03 * local.x, 0.16, 0.05) * within(local.x, -axles.x, 0.0);
    float bumper = crease(local.z - extent.w + 0.36, 0.05, 0.1) * below(local.x, -axles.x);
    float arch = outsideArch(local);
    float flare = max(1.0 - arch / 0.16, 0.0) * below(0.03, arch);
    vec2 fromAxle = local.xz - (local.x > -0.5 * axles.x ? vec2(0.0, axles.y) : vec2(-axles.x, axles.z));
    float bonnet = crease(y - 0.42 * extent.z + 0.1 * local.x, 0.1, 0.14) * below(-0.3 * axles.x, local.x) *
                   max(n.z, 0.0);
    vec3 tilt = vec3(1.2 * flare * fromAxle.x, 0.22 * bonnet * sign(local.y),
                     upright * 0.4 * (shoulder + sill + bumper) + 1.2 * flare * fromAxle.y);
    return mat3(toWorld) * tilt;
}

// What a polished panel mirrors: the ground, a dark line of trees, and the sky with its sun.
vec3 mirrored(vec3 towards) {
    float skyline = towards.z - 0.07 - 0.06 * towards.x * towards.y * (4.0 * towards.x * towards.x - 1.0);
    vec3 land = mix(vec3(0.02, 0.035, 0.02), vec3(0.1, 0.11, 0.1), clamp(-3.0 * towards.z, 0.0, 1.0));
    float sun = 1.0 / (1.0 + 260.0 * (1.0 - dot(towards, sunDirection)));
    return mix(land, 1.5 * sky(0.6 * towards.z) + 22.0 * sunlight() * sun * sun * (1.0 - overcast()),
               clamp(30.0 * skyline + 0.5, 0.0, 1.0));
}

void main() {
    Finish finish = finishAt(local, data);
    bool isShell = data.x < 0.5;
    if (isShell && outsideArch(local) < 0.0) {
        discard;
    }
    vec3 n = normalize(normal);
    finish.pale += within(abs(local.y), 0.03, 0.15) * step(0.55, n.z) * step(data.x, 1.5);
    finish.black = max(finish.black, float(isShell) * step(n.z, -0.75));
    n = normalize(n + float(isShell) * pressed(n));
    vec3 v = normalize(eyePosition - position);
    vec3 towards = reflect(-v, n);
    float seen = clamp(dot(n, v), 0.0, 1.0);
    float grazing = (1.0 - seen) * (1.0 - seen);

    // Flakes under a clear coat: the paint is brightest towards the sun and deepens as it turns away.
    float flake = max(dot(towards, sunDirection), 0.0);
    flake *= flake;
    vec3 albedo = albedoOf(finish);
    vec3 coat = mirrored(towards);
    vec3 light = albedo * (0.45 + 0.55 * seen) *
                 (skyLight * (0.5 + 0.3 * n.z) + 0.12 +
                  sunlight() * (0.3 * max(dot(n, sunDirection), 0.0) + 0.4 * flake * flake));
    light += min(coat, 1.2) * 0.3 * albedo +
             coat * (0.045 + 0.05 * finish.glass + 0.5 * grazing * grazing) * (1.0 - 0.85 * finish.black);
    light *= mix(0.5, 1.0, smoothstep(0.15, 0.6, local.z));
    fragment = gl_FrontFacing ? toScreen(light + finish.glow) : vec4(0.02, 0.02, 0.022, 1.0);
}
