#version 330 core
#pragma include daylight.glsl
#pragma include surface.glsl

in vec3 local;
in vec3 position;
in vec3 normal;
in vec4 data; // colour and roughness, which is negative for metal

uniform float grime;    // brake dust, from 0 to 1
uniform float collapse; // the lip has been on the road
uniform float heat;     // 0 is black heat and 1 is bright orange
uniform float sparks;
uniform float width;

void main() {
    float radius = length(local.yz);
    float depth = min(local.x, 2.0 * (width - local.x) + 0.01);
    float ground = collapse * smoothstep(0.945, 0.975, radius);
    vec2 round = local.yz / max(radius, 0.01);
    vec3 marks = texture(noiseMap, 0.5 * round + vec2(4.0 * radius, 9.0 * local.x)).rgb;

    float dust = grime * (0.25 + 0.6 * smoothstep(0.004, 0.03, depth)) * (0.5 + marks.r);
    vec3 albedo = mix(data.rgb, vec3(0.035, 0.028, 0.022), 0.7 * dust);
    albedo = mix(albedo, vec3(0.62) * (0.1 + 1.6 * marks.g * marks.b), ground);
    float roughness = mix(abs(data.w) + 0.25 * dust, 0.25 + 0.5 * marks.g, ground);
    float occlusion = mix(1.0, 0.37 - 0.24 * smoothstep(0.5, 0.85, radius), smoothstep(0.008, 0.055, depth));
    vec3 light = shade(position, normalize(normal), albedo, roughness, max(data.w < 0.0 ? 0.9 : 0.0, ground),
                       occlusion);

    // The lip is hottest, and flashes hotter still where it meets the road.
    float glow =
        min(sqrt(heat) * (0.6 + 0.6 * marks.r) + 1.3 * sparks * (1.0 - smoothstep(0.0, 0.11, position.z)),
            1.25) *
        smoothstep(0.84, 0.99, radius);
    fragment = toScreen(light * (1.0 - 0.8 * min(glow, 1.0)) +
                        glow * glow * vec3(2.6, 0.08 + 0.42 * glow * glow, 0.01 + 0.03 * glow));
}
