#version 330 core
#pragma include daylight.glsl
#pragma include ground.glsl

in vec4 data; // distance from the racing line and from each edge, and 1 where the road is paved

void main() {
    Grain grain = grainHere();
    // Rubber darkens the racing line, and on loose ground the wheels sweep two ruts along it.
    float fromTrack = mix(2.6 * (abs(data.x) - 0.75), data.x, data.w);
    float worn = max(1.0 - 0.5 * fromTrack * fromTrack, 0.0);
    vec3 albedo = surfaceColour(grain) * (1.0 - 0.3 * worn * worn * (0.5 + grain.broad.g));
    albedo = mix(albedo, roadPaint(grain), data.w * band(min(data.y, data.z), 0.03, 0.2));
    fragment = litGround(albedo, darkTone.a, grain);
}
