#version 330 core
#pragma include daylight.glsl

in vec3 local;

uniform mat4 toWorld;
uniform float solidity;
uniform vec4 extent; // nose, tail, half width, belt height
uniform vec4 axles;  // wheelbase, front and rear radius, tyre width

float outsideBox(vec2 at, vec2 halfSize, float radius) {
    vec2 over = abs(at) - halfSize + radius;
    return length(max(over, 0.0)) + min(max(over.x, over.y), 0.0) - radius;
}

void main() {
    vec2 scale = vec2(length(toWorld[0]), length(toWorld[1]));
    vec2 at = local.xy * scale - vec2(0.5 * axles.x, 0.0);
    vec2 thrown = -vec2(dot(toWorld[0].xy, sunDirection.xy), dot(toWorld[1].xy, sunDirection.xy)) /
                  (scale * sunDirection.z);
    vec2 centred = at - vec2(0.5 * (extent.x + extent.y), 0.0);
    vec2 halfSize = vec2(0.5 * (extent.x - extent.y), extent.z);

    float sun = min(outsideBox(centred - 0.45 * thrown, halfSize, 0.55),
                    outsideBox(centred + vec2(0.3, 0.0) - 1.15 * thrown, halfSize * vec2(0.4, 0.7), 0.5));
    float under = outsideBox(centred, halfSize, 0.55);
    vec2 fromWheel = vec2(abs(at.x + 0.5 * axles.x) - 0.5 * axles.x, abs(at.y) - extent.z + 0.5 * axles.w);
    float tyre = outsideBox(fromWheel, vec2(0.16, 0.5 * axles.w), 0.05);

    float body = mix(0.55 + 0.35 * overcast(), 1.0, smoothstep(-0.06, 0.06, sun)) *
                 mix(0.3, 1.0, smoothstep(-0.35, 0.3, under));
    float light = mix(1.0, body, solidity) * mix(0.3, 1.0, smoothstep(-0.04, 0.14, tyre));
    fragment = vec4(0.0, 0.005, 0.02, 1.0) * (1.0 - light);
}
