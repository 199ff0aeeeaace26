#version 330 core
#pragma include daylight.glsl

in vec3 position;
in vec3 normal;
in vec4 data;

void main() {
    vec3 light = sunlight() * max(dot(normalize(normal), sunDirection), 0.0) * 0.7 +
                 skyLight * (0.85 + 0.25 * normal.z) + 0.08;
    // Paint that is brighter than white is a lamp.
    fragment =
        toScreen(hazed(data.rgb * (data.r > 1.0 ? vec3(1.0) : light), distance(position, eyePosition)));
}
