#version 330 core
#pragma include daylight.glsl
#pragma include ground.glsl

in vec3 position;
in vec4 data; // distance from the racing line

void main() {
    Grain grain = grainAt(position.xy);
    float rubber = max(1.0 - 0.5 * data.x * data.x, 0.0);
    fragment = litGround(asphalt(grain) * (1.0 - 0.3 * rubber * rubber * (0.5 + grain.broad.g)), 1.0, grain,
                         position);
}
