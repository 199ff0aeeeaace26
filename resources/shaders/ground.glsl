// Asphalt and grass, from one sample of each scale of noise. Needs daylight.glsl.

uniform vec2 groundOffset;
uniform float paved;

struct Grain {
    vec3 broad;
    vec3 fine;
};

Grain grainAt(vec2 position) {
    vec2 at = position + groundOffset;
    return Grain(texture(noiseMap, at / 64.0, -1.0).rgb, texture(noiseMap, at / 2.0, -1.0).rgb);
}

vec3 asphalt(Grain grain) {
    return vec3(0.05, 0.051, 0.054) * (0.55 + 0.4 * grain.broad.r + 0.22 * grain.broad.b) *
           (0.5 + 0.3 * grain.fine.g + 0.85 * grain.fine.b);
}

vec3 grass(Grain grain) {
    vec3 colour = mix(vec3(0.022, 0.058, 0.012), vec3(0.105, 0.115, 0.036),
                      0.9 * grain.broad.r + 0.6 * grain.broad.g - 0.3);
    return colour * (0.15 + 0.5 * grain.broad.b + 0.5 * grain.fine.g + 0.7 * grain.fine.b);
}

vec3 roadPaint(Grain grain) {
    return vec3(0.5) * (0.45 + 0.5 * grain.fine.b + 0.45 * grain.fine.g);
}

float stripes(float x) {
    return clamp((abs(fract(x) - 0.5) - 0.25) / (fwidth(x) + 1e-5) + 0.5, 0.0, 1.0);
}

// `gloss` is how far water can make a mirror of it. It lies deeper, and so smoother, in the hollows.
vec4 litGround(vec3 albedo, float gloss, Grain grain, vec3 position) {
    float away = distance(position, eyePosition);
    float steep = eyePosition.z / away;
    float grazing = (1.0 - steep) * (1.0 - steep);
    grazing *= grazing;
    float puddle = clamp(6.0 * (0.6 * grain.broad.r + 0.4 * grain.broad.g - 0.8 + 0.32 * wetness), 0.0, 1.0);
    float water = wetness * mix(0.1 + 0.55 * grain.fine.b, 0.85, puddle);
    vec3 light =
        albedo * (1.0 - 0.45 * wetness) * (sunlight() * sunDirection.z + skyLight * (1.0 + 0.6 * overcast()));
    light += horizonColour() * gloss *
             (0.04 * grazing * grazing + water * (0.03 + 0.75 * grazing * (1.0 - steep)));
    return toScreen(hazed(light, away));
}
