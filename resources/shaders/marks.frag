#version 330 core
#pragma include daylight.glsl

in vec3 local;
in vec3 extra; // turns of the tread, place across from −1 to 1, and 1 on earth or 2 on snow
in vec4 data;  // opacity, share of the pattern, share of that which is not smeared, and the rim's scratch

uniform sampler2D maskMap;
uniform sampler2D spunMap;
uniform float maskRepeats;

void main() {
    float v = 0.5 + 0.2 * extra.y;
    float raised = mix(texture(spunMap, vec2(0.5, v)).a,
                       texture(maskMap, vec2(extra.x * maskRepeats, v), -1.0).g, data.z);
    vec3 noise = texture(noiseMap, vec2(0.11 * extra.y, 0.02 * (local.x + local.y)), -1.0).rgb;
    float cover =
        data.x * mix(1.0, smoothstep(0.3, 0.95, raised), data.y) * (0.35 + 0.7 * noise.g + 0.5 * noise.b);
    cover = min(cover, 0.92) * (1.0 - smoothstep(0.75, 1.0, abs(extra.y)));
    float scratch = 0.8 * data.w * band(abs(extra.y), 0.84, 0.96) * smoothstep(0.3, 0.6, noise.g);
    fragment =
        mix(cover * vec4(mix(vec3(0.035), extra.z > 1.5 ? vec3(0.5, 0.55, 0.63) : vec3(0.2, 0.155, 0.1),
                             min(extra.z, 1.0)),
                         1.0),
            vec4(0.62, 0.62, 0.6, 1.0), scratch);
}
