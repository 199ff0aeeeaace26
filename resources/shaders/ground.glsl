// Asphalt and grass, from one sample of each scale of noise. Needs daylight.glsl.

uniform vec2 groundOffset;
uniform float paved;

struct Grain {
    vec3 broad;
    vec3 fine;
};

Grain grainAt(vec2 position) {
    vec2 at = position + groundOffset;
    return Grain(texture(noiseMap, at / 64.0).rgb, texture(noiseMap, at / 2.0).rgb);
}

vec3 asphalt(Grain grain) {
    return vec3(0.036, 0.037, 0.04) * (0.62 + 0.3 * grain.broad.r + 0.16 * grain.broad.b) *
           (0.55 + 0.2 * grain.fine.g + 0.85 * grain.fine.b);
}

vec3 grass(Grain grain) {
    vec3 colour =
        mix(vec3(0.028, 0.062, 0.014), vec3(0.075, 0.1, 0.028), 0.7 * grain.broad.r + 0.3 * grain.broad.g);
    return colour * (0.45 + 0.3 * grain.broad.b + 0.3 * grain.fine.g + 0.5 * grain.fine.b);
}

// `gloss` is how far water can make a mirror of it.
vec4 litGround(vec3 albedo, float gloss, float distance) {
    float grazing = 1.0 - eyePosition.z / distance;
    grazing *= grazing;
    grazing *= grazing;
    vec3 light = albedo * (1.0 - 0.4 * wetness) * (sunlight() * sunDirection.z + skyLight);
    light += horizonColour() * gloss * grazing * grazing * (0.05 + 0.5 * wetness);
    return toScreen(hazed(light, distance));
}
