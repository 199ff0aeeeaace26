#version 330 core
#pragma include daylight.glsl
#pragma include ground.glsl

in vec3 ray;

// Both halves are worked out everywhere and then chosen, because texture gradients need their neighbours.
void main() {
    vec3 direction = normalize(ray);
    bool below = direction.z < 0.0;
    float distance = eyePosition.z / max(-direction.z, 1e-4);
    vec2 onGround = eyePosition.xy + distance * direction.xy;
    vec2 inClouds = 9.0 * direction.xy / (abs(direction.z) + 0.14) - groundOffset;
    Grain grain = grainAt(below ? onGround : inClouds);

    vec2 cell = (onGround + groundOffset) / 10.0;
    vec2 joints = 1.0 - min(abs(fract(cell) - 0.5) / (fwidth(cell) + 0.004), 1.0);
    if (below) {
        vec3 slabs = asphalt(grain) * (1.0 + 1.2 * max(joints.x, joints.y) * 12.0 / (12.0 + distance));
        fragment = litGround(mix(grass(grain), slabs, paved), paved, distance);
        return;
    }
    float cloud = smoothstep(0.52 - 0.5 * wetness, 0.8, grain.broad.r) * smoothstep(0.0, 0.12, direction.z);
    vec3 light = mix(sky(direction.z), vec3(1.15) - 0.7 * wetness, 0.85 * cloud);
    if (direction.z < 0.07) {
        vec2 ridges = textureLod(noiseMap, 0.4 * direction.xy, 0.0).rg;
        light = mix(light, horizonColour() * vec3(0.62, 0.68, 0.72),
                    clamp(600.0 * (0.085 * ridges.r - 0.012 - direction.z), 0.0, 1.0));
        light = mix(light, horizonColour() * vec3(0.36, 0.45, 0.42),
                    clamp(600.0 * (0.018 * ridges.g + 0.004 - direction.z), 0.0, 1.0));
    }
    fragment = toScreen(light);
}
