#version 330 core
#pragma include daylight.glsl
#pragma include surface.glsl
#pragma include wear.glsl
#pragma include rubber.glsl

uniform float fine;

// Follows the line of sight down into the cuts, over the tyre's curve. Gives the place where it meets
// rubber, and 1 if it instead leaves through a groove, which notches the outline.
vec3 sighted(mat3 frame, float level) {
    vec3 sight = normalize(position - eyePosition) * frame;
    float dive = max(-sight.z, 0.02);
    float deepest = treadDepth * max(1.0 - level, 0.0) * (1.0 - blur);
    float rise = 3.1416 * sight.x * sight.x / extent.x + 1e-7; // half the curvature along the line
    float slack = dive * dive - 4.0 * rise * deepest;
    float reach = slack > 0.0 ? 2.0 * deepest / (dive + sqrt(slack)) : dive / rise;
    vec2 perMillimetre = vec2(sight.x / extent.x, -0.5 * sight.y / extent.y);

    vec2 texels = place * vec2(repeats.z, 1.0) * vec2(textureSize(maskMap, 0));
    float lod = 0.5 * log2(length(dFdx(texels)) * length(dFdy(texels))) + mipBias;
    float steps = fine > 0.5 ? 14.0 : 5.0;
    float before = 0.0;
    float gapBefore = 0.0;
    float gone = 0.0;
    float gap = 1.0;
    for (float i = 0.0; i <= steps && gap > 0.0; ++i) {
        before = gone;
        gapBefore = i == 0.0 ? 0.0 : gap;
        gone = reach * i * (i + steps) / (2.0 * steps * steps);
        vec2 at = (place + gone * perMillimetre) * vec2(repeats.z, 1.0);
        float floorDepth = treadDepth * (depthOf(textureLod(maskMap, at, lod).g) - level);
        gap = floorDepth - gone * (dive - rise * gone) - 0.01;
    }
    float met = gap > 0.0 ? gone : mix(before, gone, gapBefore / max(gapBefore - gap, 1e-5));
    return vec3(place + met * perMillimetre, float(gap > 0.0 && slack < 0.0));
}

void main() {
    mat3 frame = surfaceFrame();
    Abrasion worn = abrasionAt(place);
    vec3 met = sighted(frame, worn.level);
    fragment = shown(wornTread(met.xy, worn, pixelSize()), frame);
    if (met.z > 0.0) {
        discard;
    }
}
