#version 330 core
#pragma include daylight.glsl

in vec3 ray;

uniform vec2 pool; // half the width and depth of the light on the floor

void main() {
    vec2 at = eyePosition.xy + ray.xy * eyePosition.z / max(-ray.z, 1e-4);
    vec2 reach = at / pool;

    // The floor fades into the wall, so that there is no horizon, and the wall glows behind the tyres.
    float onFloor = 1.0 / (1.0 + dot(reach, reach));
    vec2 onWall = vec2(ray.x, ray.z + 0.1 * abs(ray.y)) / max(abs(ray.y), 1e-3);
    float glow = 1.0 / (1.0 + 14.0 * dot(onWall, onWall));
    vec3 light = vec3(0.024, 0.026, 0.032) + vec3(0.1, 0.108, 0.125) * glow * glow * (1.0 - onFloor) +
                 vec3(0.3, 0.3, 0.315) * onFloor * onFloor;

    fragment = toScreen(light);
    fragment.rgb +=
        (fract(52.983 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.005837)))) - 0.5) / 170.0; // hides banding
}
