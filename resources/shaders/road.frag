#version 330 core
#pragma include daylight.glsl
#pragma include ground.glsl

in vec3 position;
in vec4 data; // outside the edge, along the lap, kerb share or distance from the racing line, offset

uniform vec4 bay; // the service area: its middle along the lap, half its length, and its two offsets
uniform float lapLength;

float stripes(float x) {
    return clamp((abs(fract(x) - 0.5) - 0.25) / (fwidth(x) + 1e-5) + 0.5, 0.0, 1.0);
}

void main() {
    Grain grain = grainAt(position.xy);
    float outside = data.x;
    float atEdge = step(-2.0, outside);
    vec3 white = vec3(0.5) * (0.7 + 0.5 * grain.fine.b);

    float rubber = (1.0 - atEdge) * (1.0 - smoothstep(0.2, 1.5, abs(data.z)));
    vec3 albedo = asphalt(grain) * (1.0 - 0.3 * rubber * (0.5 + grain.broad.g));
    float verge = band(outside + 0.3 * grain.fine.r, 0.5, 9.0) * (1.0 - paved);
    albedo =
        mix(albedo, grass(grain) * mix(vec3(1.7, 1.1, 1.3), vec3(1.0), smoothstep(0.6, 2.4, outside)), verge);

    float kerb = band(outside, 0.0, 1.1 * data.z) * atEdge * (1.0 - paved);
    albedo = mix(albedo, white * mix(vec3(1.0), vec3(0.75, 0.04, 0.03), stripes(data.y / 2.4)), kerb);
    albedo = mix(albedo, white, band(outside, -0.2, -0.03));

    float fromMiddle = abs(data.y - bay.x - lapLength * round((data.y - bay.x) / lapLength));
    float fromSide = abs(data.w - 0.5 * (bay.z + bay.w)) - 0.5 * abs(bay.w - bay.z);
    float inBay = band(fromMiddle, -1.0, bay.y) * band(fromSide, -99.0, 0.0);
    float border = 1.0 - band(fromMiddle, -1.0, bay.y - 0.4) * band(fromSide, -99.0, -0.25);
    albedo = mix(albedo, mix(albedo * vec3(1.0, 2.6, 1.9), white * vec3(1.3, 0.85, 0.05), border), inBay);

    float chequer = abs(stripes(data.y) - stripes(data.w));
    albedo = mix(albedo, white * (0.04 + chequer), band(data.y, 0.25, 1.75) * step(outside, -0.2));
    fragment = litGround(albedo, 1.0 - verge * (1.0 - kerb), distance(position, eyePosition));
}
