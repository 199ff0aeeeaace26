#version 330 core
#pragma include daylight.glsl
#pragma include surface.glsl

in vec3 position;
in vec3 normal;
in vec3 around;
in vec4 data; // turn, height from bead to tread, place across the width

uniform sampler2D treadMap;
uniform sampler2D sidewallMap;
uniform float pitches;
uniform float treadDepth; // millimetres
uniform float wear;       // 1 − durability
uniform float seed;
uniform float blur;

const float sharper = -0.7; // mipmap bias, because most of a tyre is seen at a slant

struct Rubber {
    vec3 albedo;
    float roughness;
    float metallic;
    float occlusion;
    vec2 slope; // round the tyre, and along its profile
};

// What is left of a cut that was `depth` deep, from 0 to 1, once `worn` of the tread has gone.
float remaining(float depth, float worn) {
    return max(depth - worn, 0.0);
}

// Noise is sampled twice: evenly for blotches, and stretched for marks that run round the tyre.
void addTread(inout Rubber rubber, float share, vec3 blotch, vec3 streak) {
    float across = data.z + (data.z < 0.5 ? -0.5 : 0.5) * (1.0 - data.y) - 0.02 * sign(data.z - 0.5);
    vec2 at = vec2(data.x * pitches, clamp(across, 0.002, 0.998));
    vec3 height = texture(treadMap, at, sharper).rgb;
    vec2 slope = vec2(texture(treadMap, at + vec2(pitches * 0.0005, 0.0)).b,
                      texture(treadMap, at + vec2(0.0, 0.004)).b) -
                 height.b;

    float shoulder = smoothstep(0.25, 0.46, abs(data.z - 0.5));
    float worn = wear * (0.72 + 0.3 * shoulder + smoothstep(0.4, 0.9, wear) * 0.9 * (streak.r - 0.4));
    float cut = remaining(1.0 - mix(height.r, height.g, blur), worn) * share;
    float relief = min(treadDepth / 6.0, 1.3);
    float block = share * (1.0 - smoothstep(0.0, 0.15, cut));

    rubber.slope -= 2.4 * slope * remaining(1.0, worn) * relief * share * vec2(1.0 - blur, 1.0);
    rubber.occlusion *= 1.0 - 0.92 * min(sqrt(cut) * 1.15 * relief, 1.0);

    // The road first scrubs the mould's sheen off the blocks, then polishes bands into them.
    float scrubbed = block * smoothstep(0.0, 0.25, wear);
    rubber.albedo = mix(rubber.albedo, vec3(0.028, 0.027, 0.026) * (0.6 + 0.5 * streak.b + 0.4 * streak.g),
                        0.8 * scrubbed);
    rubber.roughness = mix(rubber.roughness, 0.78, scrubbed);
    rubber.roughness -= 0.32 * block * smoothstep(0.2, 0.65, wear) * smoothstep(0.35, 0.65, streak.r);

    float grained = block * shoulder * smoothstep(0.4, 0.85, wear) * (1.0 - blur);
    rubber.albedo *= 1.0 + grained * 1.6 * (blotch.g - 0.4);
    rubber.slope += grained * 0.9 * (blotch.gb - 0.5);

    // Torn patches, with a dark lip, open onto the belt's crossed cords.
    float thinness = smoothstep(0.68, 1.0, wear) * 0.27 + 0.1 * shoulder + 0.6 * mix(blotch.r, 0.5, blur) +
                     0.4 * streak.r - 0.92;
    float torn = share * smoothstep(0.68, 0.76, wear) * smoothstep(-0.015, 0.0, thinness);
    float bare = torn * smoothstep(0.005, 0.025, thinness);
    float phase = (data.x * 130.0 + data.z * (thinness > 0.07 ? -26.0 : 26.0)) * 6.2832;
    float cord = 0.5 + 0.5 * sin(phase) * max(1.0 - fwidth(data.z * 52.0), 0.0) * (1.0 - blur);
    rubber.albedo = mix(rubber.albedo * (1.0 - 0.7 * torn),
                        vec3(0.2, 0.165, 0.12) * (0.12 + cord) * (0.5 + blotch.g), bare);
    rubber.metallic = 0.45 * bare;
    rubber.occlusion = mix(rubber.occlusion, 1.0, bare);
    rubber.slope *= 1.0 - bare;
}

void addSidewall(inout Rubber rubber, float share, vec3 blotch, vec3 streak) {
    vec2 at = vec2(data.x * (data.z < 0.5 ? 2.0 : -2.0) + 0.8, 1.0 - data.y);
    vec3 mould = texture(sidewallMap, at, sharper).rgb;
    vec2 slope =
        vec2(texture(sidewallMap, at + vec2(0.001, 0.0)).b, texture(sidewallMap, at - vec2(0.0, 0.012)).b) -
        mould.b;
    rubber.slope -= 0.55 * share * slope * vec2(1.0 - blur, 1.0) * (1.0 - 0.5 * wear);

    float fresh = 1.0 - smoothstep(0.0, 0.9, wear * (0.6 + 1.1 * blotch.g));
    float painted = mix(mould.r, 0.2 * band(data.y, 0.34, 0.66), blur) * share;
    rubber.albedo = mix(rubber.albedo, vec3(0.4, 0.39, 0.36), painted * (0.07 + 0.93 * fresh * fresh));

    float scuff = share * smoothstep(0.15, 0.75, wear) *
                  smoothstep(0.5, 0.75, 0.55 * streak.g + 0.45 * blotch.r + 0.1 * data.y);
    rubber.albedo += vec3(0.036, 0.034, 0.031) * scuff * (0.3 + streak.b);
    rubber.roughness = mix(rubber.roughness, 0.9, scuff);

    float crack = (1.0 - smoothstep(0.0, 0.022, abs(blotch.g - 0.5))) * smoothstep(0.45, 0.65, blotch.r) *
                  smoothstep(0.6, 0.8, data.y);
    rubber.occlusion *= 1.0 - 0.8 * crack * share * smoothstep(0.45, 0.9, wear) * (1.0 - blur);
}

void main() {
    float profile = data.z + (data.z < 0.5 ? -0.4 : 0.4) * (1.0 - data.y);
    vec3 blotch = mix(texture(noiseMap, vec2(data.x * 5.0, profile * 0.9) + seed).rgb, vec3(0.5), blur);
    vec3 streak = texture(noiseMap, vec2(0.035 * sin(data.x * 6.2832), profile * 1.3) + 1.7 * seed).rgb;

    // Ageing turns black, satin rubber brown and matt.
    float aged = smoothstep(0.0, 0.6, wear) * (0.55 + 0.7 * blotch.r);
    Rubber rubber = Rubber(mix(vec3(0.009, 0.0095, 0.0105), vec3(0.017, 0.0145, 0.0125), aged),
                           0.46 + 0.24 * aged + 0.1 * blotch.b, 0.0, 1.0, vec2(0.0));
    float tread = smoothstep(0.85, 0.9, data.y);
    addSidewall(rubber, 1.0 - tread, blotch, streak);
    addTread(rubber, tread, blotch, streak);

    vec3 n = normalize(normal);
    vec3 t = normalize(around);
    n = normalize(n + rubber.slope.x * t + rubber.slope.y * cross(n, t));
    fragment = toScreen(
        shade(position, n, rubber.albedo, rubber.roughness, rubber.metallic, 0.8 * rubber.occlusion));
}
