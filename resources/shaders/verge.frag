#version 330 core
#pragma include daylight.glsl
#pragma include ground.glsl

in vec4 data; // outside the edge, along the lap, 1 on a kerb, and 1 beside a loose road

// The worn ground beside the road, and its kerbs.
void main() {
    Grain grain = grainHere();
    float fresh = max(smoothstep(0.6, 2.4, data.x), darkTone.a);
    vec3 albedo = surfaceColour(grain) * mix(vec3(1.7, 1.1, 1.3), vec3(1.0), darkTone.r > 0.1 ? 1.0 : fresh);
    float spilt = data.w * smoothstep(1.3, 0.5, data.x + 1.6 * grain.broad.b - 0.9 * grain.fine.g);
    albedo = mix(albedo, vec3(0.15, 0.115, 0.075) * (0.4 + 1.2 * grain.fine.b), spilt);
    albedo =
        mix(albedo, roadPaint(grain) * mix(vec3(1.0), vec3(0.75, 0.04, 0.03), stripes(data.y / 2.4)), data.z);
    fragment = litGround(albedo, max(darkTone.a, data.z), grain);
}
