#version 330 core
#pragma include daylight.glsl

in vec3 ray;

uniform vec3 tyre; // radius, width, patch length

void main() {
    vec3 direction = normalize(ray);
    vec2 at = eyePosition.xy + direction.xy * eyePosition.z / max(-direction.z, 1e-3);
    float reach = length(at) / tyre.x;
    vec3 grain = texture(noiseMap, at * 1.5).rgb;

    // A pool of light that fades into the wall, so that there is no horizon.
    float pool = 1.0 / (1.0 + 0.09 * reach * reach);
    vec3 light =
        vec3(0.011, 0.0125, 0.016) + vec3(0.085, 0.09, 0.1) * pool * (0.86 + 0.1 * grain.g + 0.18 * grain.b);
    light += vec3(0.03, 0.012, 0.005) * band(reach, 1.9, 1.915) * 6.0;

    // The floor darkens with how closely the tyre hangs over it.
    float gap = max(abs(at.x) - 0.5 * tyre.z, 0.0);
    float clearance = length(vec2(gap * gap / (1.4 * tyre.x), max(abs(at.y) - 0.42 * tyre.y, 0.0)));
    light *= 1.0 - 0.96 * exp(-clearance / (0.11 * tyre.x));
    vec2 thrown = (at + tyre.x * vec2(0.55, 0.22)) / vec2(1.15 * tyre.x, 0.5 * tyre.y + 0.42 * tyre.x);
    light *= mix(0.45, 1.0, smoothstep(0.45, 1.35, length(thrown)));

    fragment = toScreen(light);
    fragment.rgb +=
        (texelFetch(noiseMap, ivec2(gl_FragCoord.xy * 3.0) & 255, 0).b - 0.5) / 110.0; // hides banding
}
