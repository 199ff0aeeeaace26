#version 330 core
#pragma include daylight.glsl
#pragma include ground.glsl

in vec4
    data; // metres along and across from the middle, and the service bay's half sizes; 0 on the start line

void main() {
    Grain grain = grainHere();
    float border =
        1.0 - band(data.x, 0.4 - data.z, data.z - 0.4) * band(data.y, 0.25 - data.w, data.w - 0.25);
    vec3 bay =
        mix(surfaceColour(grain) * vec3(1.0, 2.6, 1.9), roadPaint(grain) * vec3(1.3, 0.85, 0.05), border);
    vec3 chequer = roadPaint(grain) * (0.04 + abs(stripes(data.x) - stripes(data.y)));
    fragment = litGround(data.z > 0.0 ? bay : chequer, 1.0, grain);
}
