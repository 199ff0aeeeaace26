// Where light comes from, and the step from light to screen colour. z is up.

#pragma include sun.glsl

uniform vec3 eyePosition;
uniform sampler2D noiseMap;
uniform float wetness;

out vec4 fragment;

const vec3 keyDirection = vec3(0.5, 0.5, 0.707); // the studio's main lamp
const vec3 skyLight = vec3(0.36, 0.44, 0.58);

// Rain brings cloud, which hides the sun and greys the sky.
float overcast() {
    return min(1.6 * wetness, 1.0);
}

vec3 sunlight() {
    return vec3(2.3, 2.1, 1.8) * (1.0 - 0.78 * overcast());
}

vec3 horizonColour() {
    return mix(vec3(0.66, 0.76, 0.88), vec3(0.42, 0.46, 0.52), overcast());
}

vec3 sky(float up) {
    float low = 1.0 - max(up, 0.0);
    low *= low;
    return mix(mix(vec3(0.085, 0.23, 0.62), vec3(0.2, 0.23, 0.28), overcast()), horizonColour(),
               low * low * low);
}

vec3 hazed(vec3 colour, float distance) {
    return mix(colour, horizonColour() * 0.82, distance / (distance + 3200.0 - 2700.0 * overcast()));
}

// A filmic curve, then a square root as the display's gamma.
vec4 toScreen(vec3 light) {
    vec3 mapped = light * (1.0 + light * 0.35) / (0.8 + light * (0.75 + light * 0.35));
    mapped *= 1.02 * mapped / (mapped + 0.018);
    return vec4(sqrt(clamp(mapped, 0.0, 1.0)), 1.0);
}

// 1 between the bounds, with edges a pixel soft.
float band(float x, float from, float to) {
    float pixel = fwidth(x) + 1e-6;
    return clamp((x - from) / pixel + 0.5, 0.0, 1.0) - clamp((x - to) / pixel + 0.5, 0.0, 1.0);
}
