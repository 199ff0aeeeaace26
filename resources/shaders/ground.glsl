// Every surface, from one sample of each scale of noise. Needs daylight.glsl.

in vec3 position;
in vec4 darkTone;
in vec4 lightTone;
in vec2 facing;

uniform vec2 groundOffset;

struct Grain {
    vec3 broad;
    vec3 fine;
};

Grain grainHere() {
    vec2 at = position.xy + groundOffset;
    return Grain(texture(noiseMap, at / 64.0, -1.0).rgb, texture(noiseMap, at / 2.0, -1.0).rgb);
}

vec3 surfaceColour(Grain grain) {
    float detail =
        0.36 * grain.fine.g + 0.8 * grain.fine.b - 0.58 + (0.5 - 0.3 * darkTone.a) * (grain.broad.b - 0.5);
    return mix(darkTone.rgb, lightTone.rgb, 0.9 * grain.broad.r + 0.6 * grain.broad.g - 0.3) *
           (1.0 + lightTone.a * detail);
}

vec3 roadPaint(Grain grain) {
    return vec3(0.5) * (0.45 + 0.5 * grain.fine.b + 0.45 * grain.fine.g);
}

float stripes(float x) {
    return clamp((abs(fract(x) - 0.5) - 0.25) / (fwidth(x) + 1e-5) + 0.5, 0.0, 1.0);
}

// `gloss` is how far water can make a mirror of it. It lies deeper, and so smoother, in the hollows.
vec4 litGround(vec3 albedo, float gloss, Grain grain) {
    float away = distance(position, eyePosition);
    float steep = clamp(facing.y / away, 0.0, 1.0);
    float grazing = (1.0 - steep) * (1.0 - steep);
    grazing *= grazing;
    float puddle = clamp(6.0 * (0.6 * grain.broad.r + 0.4 * grain.broad.g - 0.8 + 0.32 * wetness), 0.0, 1.0);
    float water = wetness * mix(0.1 + 0.55 * grain.fine.b, 0.85, puddle);
    vec3 light =
        albedo * (1.0 - 0.45 * wetness) * (sunlight() * facing.x + skyLight * (1.0 + 0.6 * overcast()));
    light += horizonColour() * gloss *
             (0.04 * grazing * grazing + water * (0.03 + 0.75 * grazing * (1.0 - steep)));
    return toScreen(hazed(light, away));
}
