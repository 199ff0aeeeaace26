#version 330 core
#pragma include daylight.glsl

in vec3 ray;

uniform vec2 groundOffset;

// One sample of noise gives the hills near the horizon and the clouds above them.
void main() {
    vec3 direction = normalize(ray);
    bool low = direction.z < 0.06;
    vec3 noise =
        textureLod(noiseMap, low ? 0.4 * direction.xy : 0.14 * direction.xy / (direction.z + 0.14), 0.0).rgb;
    float cloud = smoothstep(0.5 - 0.5 * wetness, 0.8, 0.88 * noise.r + 0.12 * noise.g) *
                  smoothstep(0.06, 0.13, direction.z);
    vec3 light = mix(sky(direction.z),
                     vec3(1.0, 1.02, 1.06) * (1.5 - 0.6 * noise.r) * (1.0 - 0.72 * overcast()), 0.85 * cloud);
    vec2 hills =
        clamp(700.0 * (vec2(0.075, 0.018) * noise.rg + vec2(-0.012, 0.004) - direction.z), 0.0, 1.0) *
        (1.0 - vec2(0.6, 0.5) * overcast());
    light = mix(light, horizonColour() * vec3(0.62, 0.68, 0.72), hills.x);
    fragment = toScreen(mix(light, horizonColour() * vec3(0.33, 0.42, 0.4), hills.y));
}
