// The outdoor light, and the step from light to screen colour. z is up.

uniform vec3 eyePosition;
uniform sampler2D noiseMap;

out vec4 fragment;

const vec3 sunDirection = vec3(-0.36, 0.48, 0.8);
const vec3 sunColour = vec3(2.1, 1.95, 1.7);
const vec3 horizonColour = vec3(0.66, 0.76, 0.88);
const vec3 zenithColour = vec3(0.1, 0.25, 0.62);
const vec3 skyLight = vec3(0.36, 0.44, 0.58);

vec3 sky(float up) {
    float low = 1.0 - max(up, 0.0);
    low *= low;
    return mix(zenithColour, horizonColour, low * low * low);
}

vec3 hazed(vec3 colour, float distance) {
    return mix(colour, horizonColour * 0.82, distance / (distance + 3200.0));
}

// A filmic curve, then a square root as the display's gamma.
vec4 toScreen(vec3 light) {
    vec3 mapped = light * (1.0 + light * 0.35) / (0.8 + light * (0.75 + light * 0.35));
    return vec4(sqrt(clamp(mapped, 0.0, 1.0)), 1.0);
}

// 1 between the bounds, with edges a pixel soft.
float band(float x, float from, float to) {
    float pixel = fwidth(x) + 1e-6;
    return clamp((x - from) / pixel + 0.5, 0.0, 1.0) - clamp((x - to) / pixel + 0.5, 0.0, 1.0);
}
