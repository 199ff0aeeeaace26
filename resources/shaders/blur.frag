#version 330 core
#pragma include daylight.glsl
#pragma include surface.glsl

in vec3 position;
in vec3 normal;
in vec4 data;

uniform float blur;

// What the spokes average to: they cover more of the circle near the hub.
void main() {
    float radius = data.x;
    vec3 albedo = vec3(mix(0.22, 0.07, radius));
    fragment = vec4(toScreen(shade(position, normalize(normal), albedo, 0.45, 0.7, 1.0)).rgb,
                    0.86 * blur * smoothstep(0.11, 0.15, radius));
}
