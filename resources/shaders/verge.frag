#version 330 core
#pragma include daylight.glsl
#pragma include ground.glsl

in vec3 position;
in vec4 data; // outside the edge, along the lap, and the kerb's share

// The white line, the kerb, and the worn ground beside them.
void main() {
    Grain grain = grainAt(position.xy);
    float outside = data.x;
    float verge = band(outside + 0.3 * grain.fine.r, 0.5, 9.0) * (1.0 - paved);
    vec3 albedo =
        mix(asphalt(grain), grass(grain) * mix(vec3(1.7, 1.1, 1.3), vec3(1.0), smoothstep(0.6, 2.4, outside)),
            verge);

    float kerb = band(outside, 0.0, 1.1 * data.z) * (1.0 - paved);
    float stripe = stripes(data.y / 2.4);
    albedo = mix(albedo, roadPaint(grain) * mix(vec3(1.0), vec3(0.75, 0.04, 0.03), stripe), kerb);
    albedo = mix(albedo, roadPaint(grain), band(outside, -0.2, -0.03));
    fragment = litGround(albedo, 1.0 - verge * (1.0 - kerb), grain, position);
}
