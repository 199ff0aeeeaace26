#version 330 core
#pragma include daylight.glsl

in vec3 local;

uniform mat4 toWorld;
uniform vec3 tyre; // radius, half width, and the axle's height

float fromTyre(vec3 at) {
    vec2 over = vec2(length(at.xz - vec2(0.0, tyre.z)) - tyre.x, abs(at.y) - tyre.y) + 0.03;
    return length(max(over, 0.0)) + min(max(over.x, over.y), 0.0) - 0.03;
}

void main() {
    float scale = length(toWorld[0].xyz);
    vec2 at = local.xy * scale;

    // The share of the sky that an endless cylinder hides, times the share of it that this one is.
    float clearance = max(length(vec2(at.x, tyre.z)) - tyre.x, 0.0) + 0.012 +
                      0.35 * max(abs(at.y) - tyre.y, 0.0) + 0.25 * abs(at.x);
    vec2 ends = 0.94 * tyre.y + vec2(-at.y, at.y);
    ends /= sqrt(ends * ends + clearance * clearance);
    float hidden = min(tyre.x * tyre.z / (at.x * at.x + tyre.z * tyre.z), 1.0) * 0.5 * (ends.x + ends.y);

    vec3 toLamp = vec3(keyDirection.xy * mat2(toWorld) / scale, keyDirection.z);
    float open = 0.0;
    for (float i = 0.0; i < 3.0; ++i) {
        float along = tyre.x * (0.15 + i * (0.4 + 0.22 * i));
        float clear = smoothstep(-0.3, 0.4, fromTyre(vec3(at, 0.0) + along * toLamp) / (along + 0.04));
        open = i == 0.0 ? clear : open * (0.3 + 0.7 * clear);
    }
    // The concrete's grain is drawn here, near the tyre, because the whole floor would cost too much.
    vec3 grain = texture(noiseMap, 1.3 * at, -1.0).rgb;
    float light = (1.0 - 0.985 * hidden) * (1.0 - 0.6 * hidden * hidden) * (0.42 + 0.58 * open) *
                  (0.68 + 0.16 * grain.r + 0.14 * grain.g + 0.3 * grain.b);
    fragment =
        vec4(0.0, 0.0, 0.0, (1.0 - sqrt(min(light, 1.0))) * (1.0 - smoothstep(0.55, 1.0, length(local.xy))));
}
