#version 330 core
#pragma include daylight.glsl
#pragma include surface.glsl

in vec3 local;
in vec3 position;
in vec3 normal;

uniform float blur;

// What the spokes average to: they cover more of the circle near the hub.
void main() {
    float radius = length(local.yz);
    float rings = texture(noiseMap, vec2(0.2 * radius, 0.3)).g;
    vec3 albedo = vec3(mix(0.34, 0.085, sqrt(radius)) * (0.75 + 0.5 * rings));
    fragment = toScreen(shade(position, normalize(normal), albedo, 0.42, 0.8, 1.0)) * blur *
               smoothstep(0.12, 0.16, radius);
}
