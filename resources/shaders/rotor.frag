#version 330 core
#pragma include daylight.glsl
#pragma include surface.glsl

in vec3 local; // the rotor's radius is 1
in vec3 position;
in vec3 normal;
in vec4 data;

uniform mat4 toWorld;
uniform float blur;
uniform float grime;

void main() {
    float radius = length(local.yz);
    float turn = atan(local.z, local.y) / 6.2831853;
    float onFace = band(radius, 0.61, 0.985);
    float scoring = texture(noiseMap, vec2(0.9 * radius, 0.3)).b;

    // Three rings of holes, in curved rows, and one of bolts.
    float ring = clamp(round((radius - 0.7) / 0.1), 0.0, 2.0);
    vec2 fromHole =
        vec2((fract(turn * 15.0 + 0.24 * ring) - 0.5) * radius * 0.419, radius - 0.7 - 0.1 * ring);
    float hole = band(length(fromHole), -1.0, 0.019) * (1.0 - blur);
    float bolt =
        band(length(vec2((fract(turn * 10.0) - 0.5) * 0.33, radius - 0.52)), -1.0, 0.024) * (1.0 - blur);

    // Turning leaves fine rings, which spread each highlight along a radius.
    vec3 outwards = normalize(mat3(toWorld) * vec3(0.0, local.yz));
    vec3 toLight = normalize(normalize(eyePosition - position) + keyDirection);
    vec3 n = normalize(normalize(normal) +
                       onFace * outwards * (0.6 * dot(outwards, toLight) + 0.1 * (scoring - 0.5)));
    vec3 albedo =
        mix(data.rgb * mix(1.0, 1.0 + (0.6 + 1.6 * grime) * (scoring - 0.5), onFace), vec3(0.5), bolt) *
        mix(vec3(1.0), vec3(0.62, 0.55, 0.5), grime);
    // Ten spokes stand in front of it, and the barrel overhangs its top.
    float open =
        (0.3 + 0.06 * cos(62.83 * (turn - 0.15)) * (1.0 - blur)) * (1.0 - 0.45 * radius * outwards.z);
    fragment = toScreen(shade(position, n, albedo, -data.w, 0.9, open * (1.0 - 0.93 * hole)));
}
